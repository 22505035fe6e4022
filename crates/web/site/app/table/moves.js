// The moves of a player's own turn: the cards to pick, and the buttons that play.

import { placeList, placesIn } from "../board/places.js";
import { standing } from "../game/report.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { confirmAccusation } from "./accusation.js";
import { goalOf } from "./house.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Advice, Place, Table } from "../game/types.js" */

/**
 * @typedef {import("./line.js").TableLine} Hosted
 * @typedef {Pick<Hosted, "table" | "isSending" | "move" | "pencil"> & Partial<Pick<Hosted, "presence">>} TableLine
 */

/** @param {Table} table */
export function isMyTurn({ prompt }) {
  return Boolean(prompt && !prompt.moves.includes("show"));
}

/**
 * Whether the cards are laid out. A summoned player first chooses between asking and leaving.
 * @param {Casebook} book
 * @param {Table} table
 */
export function isPicking({ place }, { prompt }) {
  const moves = prompt?.moves ?? [];
  if (moves.includes("accuse") && place.move?.accusing) return true;
  return moves.includes("suggest") && (!moves.includes("roll") || Boolean(place.move));
}

/**
 * @param {Casebook} book
 * @param {TableLine} line
 * @param {{ type: string, cards?: string[], to?: Place }} move
 */
export function play({ place }, line, move) {
  place.move = place.goal = undefined;
  line.move(move);
}

/**
 * @param {Casebook} book
 * @param {TableLine} line
 * @param {string[]} cards
 */
export function accuse(book, line, cards) {
  confirmAccusation(book, line, cards, () => play(book, line, { type: "accuse", cards }));
}

/**
 * The cards picked so far, and the room if the board has settled it.
 * @param {Casebook} book
 * @param {Table} table
 */
function picked({ scene, place }, { prompt }) {
  const room = place.move?.accusing ? undefined : prompt?.room;
  const fixed = room ? scene.categoryOf(room) : -1;
  const cards = (place.move?.cards ?? []).filter((card) => scene.categoryOf(card) !== fixed);
  return { room, fixed, chosen: room ? [...cards, room] : cards };
}

/**
 * @param {Casebook} book
 * @param {Table} table
 */
export function movePicker(book, table) {
  const { scene, place } = book;
  const { fixed, chosen } = picked(book, table);
  const pick = (/** @type {string} */ card) => {
    const others = chosen.filter((other) => scene.categoryOf(other) !== scene.categoryOf(card));
    place.move = { accusing: Boolean(place.move?.accusing), cards: chosen.includes(card) ? others : [...others, card] };
  };
  const categories = scene.categories.filter((_, index) => index !== fixed);
  return cardPicker(scene, { chosen, pick, categories, known: (card) => standing(scene, book.present.report, card) });
}

/**
 * @param {Casebook} book
 * @param {TableLine} line
 * @param {Advice | undefined} advice
 */
export function turnButtons(book, line, advice) {
  const { scene, place, solution } = book;
  const { table, isSending: disabled } = line;
  const { board, prompt } = table;
  const may = (/** @type {string} */ type) => prompt?.moves.some((move) => move === type);
  const goal = goalOf(book, table, advice);
  const advised = advice?.next.type;
  const picking = isPicking(book, table);
  const accusing = picking && place.move?.accusing;
  const { room, chosen } = picked(book, table);
  const cards = picking && chosen.length === scene.categories.length ? scene.byCategory(chosen) : undefined;
  // Cards that were picked for a question, or a room that the board forced on it, are no choice of the accuser's.
  const charge = solution ?? (room ? undefined : cards);
  const startAccusing = () => (place.move = { cards: picking ? chosen : [], accusing: true });
  /** @type {(label: string, type: string, leads?: boolean) => import("../lib/dom.js").Child} */
  const plain = (label, type, leads) =>
    may(type) && button(label, () => play(book, line, { type }), { class: leads && !solution && "primary", disabled });
  const accusation = button("Accuse", () => (charge ? accuse(book, line, charge) : startAccusing()), {
    class: solution && "danger solid",
    disabled: disabled || (picking && !room && !charge),
  });
  const goesBack = picking && board && (accusing || may("roll"));
  return h(
    "div.actions",
    { class: may("move") && !picking && "walking" },
    goesBack && button("Back", () => (place.move = undefined)),
    accusation,
    !goesBack && plain("End turn", "pass", !picking && !may("roll")),
    picking
      ? may("suggest") &&
          !(board && accusing) &&
          button("Suggest", () => play(book, line, { type: "suggest", cards }), {
            class: "primary",
            disabled: disabled || !cards,
          })
      : [
          may("suggest") &&
            button("Ask here", () => (place.move = { cards: [], accusing: false }), {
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
                h("span.unseen", null, "Where to"),
                placeList(board.plan, placesIn(board.reach), goal, (to) => (place.goal = to)),
              ),
              button("Go", () => play(book, line, { type: "move", to: goal }), {
                class: "primary",
                disabled: disabled || !goal,
              }),
            ],
        ],
  );
}
