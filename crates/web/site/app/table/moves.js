// The controls for a player's own turn: the card picker and the move buttons.

import { placeList, placesIn } from "../board/places.js";
import { cardStatus } from "../game/report.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { confirmAccusation } from "./accusation.js";
import { goalOf } from "./board.js";

/** @import { Advice, Place, Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */

/**
 * @typedef {import("./hosted-client.js").HostedClient} Hosted
 * @typedef {Pick<Hosted, "table" | "isSending" | "move" | "manualMarks"> & Partial<Pick<Hosted, "presence">>} TableClient
 */

/** @param {Table} table */
export function isMyTurn({ prompt }) {
  return Boolean(prompt && !prompt.moves.includes("show"));
}

/**
 * Whether the card picker is open. A summoned player first chooses between asking and moving on.
 * @param {ViewModel} model
 * @param {Table} table
 */
export function isPicking({ ui }, { prompt }) {
  const moves = prompt?.moves ?? [];
  if (moves.includes("accuse") && ui.move?.accusing) return true;
  return moves.includes("suggest") && (!moves.includes("roll") || Boolean(ui.move));
}

/**
 * @param {ViewModel} model
 * @param {TableClient} client
 * @param {{ type: string, cards?: string[], to?: Place }} move
 */
export function play({ ui }, client, move) {
  ui.move = ui.goal = undefined;
  client.move(move);
}

/**
 * @param {ViewModel} model
 * @param {TableClient} client
 * @param {string[]} cards
 */
export function accuse(model, client, cards) {
  confirmAccusation(model, client, cards, () => play(model, client, { type: "accuse", cards }));
}

/**
 * The cards picked so far, including the room if the pawn's position fixes it.
 * @param {ViewModel} model
 * @param {Table} table
 */
function picked({ info, ui }, { prompt }) {
  const room = ui.move?.accusing ? undefined : prompt?.room;
  const fixed = room ? info.categoryOf(room) : -1;
  const cards = (ui.move?.cards ?? []).filter((card) => info.categoryOf(card) !== fixed);
  return { room, fixed, chosen: room ? [...cards, room] : cards };
}

/**
 * @param {ViewModel} model
 * @param {Table} table
 */
export function movePicker(model, table) {
  const { info, ui } = model;
  const { fixed, chosen } = picked(model, table);
  const pick = (/** @type {string} */ card) => {
    const others = chosen.filter((other) => info.categoryOf(other) !== info.categoryOf(card));
    ui.move = { accusing: Boolean(ui.move?.accusing), cards: chosen.includes(card) ? others : [...others, card] };
  };
  const categories = info.categories.filter((_, index) => index !== fixed);
  return cardPicker(info, { chosen, pick, categories, known: (card) => cardStatus(info, model.present.report, card) });
}

/**
 * @param {ViewModel} model
 * @param {TableClient} client
 * @param {Advice | undefined} advice
 */
export function turnButtons(model, client, advice) {
  const { info, ui, solution } = model;
  const { table, isSending: disabled } = client;
  const { board, prompt } = table;
  const may = (/** @type {string} */ type) => prompt?.moves.some((move) => move === type);
  const goal = goalOf(model, table, advice);
  const advised = advice?.next.type;
  const picking = isPicking(model, table);
  const accusing = picking && ui.move?.accusing;
  const { room, chosen } = picked(model, table);
  const cards = picking && chosen.length === info.categories.length ? info.byCategory(chosen) : undefined;
  // If the board fixed the room, the picked cards are for a suggestion and must not become an accusation.
  const accused = solution ?? (room ? undefined : cards);
  const startAccusing = () => (ui.move = { cards: picking ? chosen : [], accusing: true });
  /** @type {(label: string, type: string, leads?: boolean) => import("../lib/dom.js").Child} */
  const plain = (label, type, leads) =>
    may(type) &&
    button(label, () => play(model, client, { type }), { class: leads && !solution && "primary", disabled });
  const accusation = button("Accuse", () => (accused ? accuse(model, client, accused) : startAccusing()), {
    class: solution && "danger solid",
    disabled: disabled || (picking && !room && !accused),
  });
  const goesBack = picking && board && (accusing || may("roll"));
  return h(
    "div.actions",
    { class: may("move") && !picking && "walking" },
    goesBack && button("Back", () => (ui.move = undefined)),
    accusation,
    !goesBack && plain("End turn", "pass", !picking && !may("roll")),
    picking
      ? may("suggest") &&
          !(board && accusing) &&
          button("Suggest", () => play(model, client, { type: "suggest", cards }), {
            class: "primary",
            disabled: disabled || !cards,
          })
      : [
          may("suggest") &&
            button("Ask here", () => (ui.move = { cards: [], accusing: false }), {
              class: advised === "suggest" && "primary",
              disabled,
            }),
          plain("Secret passage", "passage", advised === "passage"),
          plain("Roll", "roll", advised !== "passage" && advised !== "suggest"),
          may("move") &&
            board && [
              h(
                "label",
                null,
                h("span.sr-only", null, "Where to"),
                placeList(board.plan, placesIn(board.reach), goal, (to) => (ui.goal = to)),
              ),
              button("Go", () => play(model, client, { type: "move", to: goal }), {
                class: "primary",
                disabled: disabled || !goal,
              }),
            ],
        ],
  );
}
