// The controls for a player's own turn: the card picker and the move buttons.

import { placeList, placesIn } from "../board/places.js";
import { ENVELOPE } from "../game/info.js";
import { cardStatus } from "../game/report.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { mediaQuery, useMemo } from "../lib/signals.js";
import { button } from "../ui/controls.js";
import { cardPicker, usualColumns } from "../ui/picker.js";
import { confirmAccusation } from "./accusation.js";
import { goalOf } from "./board.js";
import { changeDraft, draftOf, isPicking, picked } from "./draft.js";

/** @import { Advice } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Client, Move } from "./client.js" */

/** On a short phone, a large category has longer rows, so that the picker does not scroll between taps. */
const short = mediaQuery("(max-height: 700px)");
const LARGE_CATEGORY = 7;
const LONGEST_ROW = 5;

/**
 * @param {ViewModel} model
 * @param {Client} client
 * @param {Move} move
 */
export function play({ ui }, client, move) {
  ui.move = undefined;
  client.move(move);
}

/**
 * @param {ViewModel} model
 * @param {Client} client
 * @param {string[]} cards
 */
export function accuse(model, client, cards) {
  confirmAccusation(model, client, cards, () => play(model, client, { type: "accuse", cards }));
}

/** @param {{ model: ViewModel, client: Client }} props */
export function MovePicker({ model, client }) {
  const { info } = model;
  const pick = useMemo(() => (/** @type {string} */ card) => toggleCard(model, client, card), [model, client]);
  const { fixed, chosen } = picked(model, client.table);
  const known = (/** @type {string} */ card) =>
    cardStatus(info, model.present.report, card) ?? (model.deduces ? undefined : markedStatus(client, card));
  const categories = info.categories.filter((_, index) => index !== fixed);
  const columns = categories.map(({ cards }) => {
    const fewestRows = short.value && cards.length >= LARGE_CATEGORY && Math.ceil(cards.length / LONGEST_ROW);
    return Math.max(usualColumns(info, cards), fewestRows ? Math.ceil(cards.length / fewestRows) : 0);
  });
  return cardPicker(info, { chosen, pick, known, categories, columns });
}

/**
 * @param {ViewModel} model
 * @param {Client} client
 * @param {string} card
 */
function toggleCard(model, { table }, card) {
  const [{ info }, { chosen }] = [model, picked(model, table)];
  const others = chosen.filter((other) => info.categoryOf(other) !== info.categoryOf(card));
  changeDraft(model, table, { cards: chosen.includes(card) ? others : [...others, card] });
}

/**
 * What the player's own marks say of a card.
 * @param {Client} client
 * @param {string} card
 */
function markedStatus({ marks }, card) {
  const row = marks.list.value.filter((cell) => cell.card === card);
  const inEnvelope = row.find(({ holder }) => holder === ENVELOPE)?.mark;
  if (inEnvelope === "yes") return "guilty";
  if (inEnvelope === "no" || row.some(({ mark }) => mark === "yes")) return "cleared";
  return row.some(({ mark }) => mark === "maybe") ? "maybe" : undefined;
}

/** @param {{ model: ViewModel, client: Client, advice: Advice | undefined }} props */
export function MoveButtons({ model, client, advice }) {
  const { info, solution } = model;
  const { table, isSending: disabled } = client;
  const { prompt } = table;
  const may = (/** @type {string} */ type) => prompt?.moves.some((move) => move === type);
  const advised = advice?.next.type;
  const picking = isPicking(model, table);
  const accusing = picking && draftOf(model, table)?.accusing;
  const { room, chosen } = picked(model, table);
  const cards = picking && chosen.length === info.categories.length ? info.byCategory(chosen) : undefined;
  // If the board fixed the room, the picked cards are for a suggestion and must not become an accusation.
  const accused = solution ?? (room ? undefined : cards);
  const startAccusing = () => changeDraft(model, table, { cards: picking ? chosen : [], accusing: true });
  /** @type {(label: string, type: string, leads?: boolean) => import("../lib/dom.js").Child} */
  const plain = (label, type, leads) =>
    may(type) &&
    button(label, () => play(model, client, { type }), { class: leads && !solution && "primary", disabled });
  const accusation = button(t("app-table-accuse"), () => (accused ? accuse(model, client, accused) : startAccusing()), {
    class: (solution || accusing) && "danger solid",
    disabled: disabled || (picking && !room && !accused),
  });
  const goesBack = accusing || (picking && may("roll"));
  const suggest = () => play(model, client, { type: "suggest", cards });
  const askHere = () => changeDraft(model, table, {});
  return h(
    "div.actions",
    { class: may("move") && !picking && "choosing-place" },
    goesBack && button(t("app-back"), () => (model.ui.move = undefined)),
    accusation,
    !goesBack && plain(t("app-table-end-turn"), "pass", !picking && !may("roll")),
    picking
      ? !accusing && button(t("app-table-suggest"), suggest, { class: "primary", disabled: disabled || !cards })
      : [
          may("suggest") &&
            button(t("app-table-ask-here"), askHere, { class: advised === "suggest" && "primary", disabled }),
          plain(t("app-table-passage"), "passage", advised === "passage"),
          plain(t("app-table-roll"), "roll", advised !== "passage" && advised !== "suggest"),
          may("move") && walkControls(model, client, advice),
        ],
  );
}

/**
 * @param {ViewModel} model
 * @param {Client} client
 * @param {Advice | undefined} advice
 */
function walkControls(model, client, advice) {
  const { table, isSending } = client;
  if (!table.board) return null;
  const to = goalOf(model, table, advice);
  const list = placeList(table.board.plan, placesIn(table.board.reach), to, (goal) =>
    changeDraft(model, table, { goal }),
  );
  const go = () => play(model, client, { type: "move", to });
  return [
    h("label", null, h("span.sr-only", null, t("app-table-where-to")), list),
    button(t("app-table-go"), go, { class: "primary", disabled: isSending || !to }),
  ];
}
