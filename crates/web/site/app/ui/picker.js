// The card picker, and rows of cards for display.

import { cardArt } from "../art/cards.js";
import { classes, component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import { Cards } from "../game/cards.js" */
/** @import { Category } from "../game/types.js" */

/**
 * @typedef {"mine" | "cleared" | "guilty" | "maybe"} CardStatus
 *
 * @typedef {object} Picker
 * @property {string[]} chosen
 * @property {(card: string, category: number) => unknown} pick If it keeps its identity, only the cards that change are
 *   redrawn.
 * @property {(card: string) => CardStatus | undefined} [known]
 * @property {(card: string) => boolean} [barred]
 * @property {Category[]} [categories] The categories to show. Defaults to all.
 * @property {number[]} [columns] How many cards of each of those categories stand in a row.
 */

const USUAL_COLUMNS = 3;
/** For cards whose short names are single letters. */
const LETTER_COLUMNS = 7;

/**
 * @param {Cards} deck
 * @param {Picker} picker
 */
export function cardPicker(deck, { chosen, pick, known, barred, categories = deck.categories, columns }) {
  const group = (/** @type {Category} */ { name, cards }, /** @type {number} */ category) => {
    const across = columns?.[category] ?? usualColumns(deck, cards);
    const tile = (/** @type {string} */ card) =>
      component(Tile, {
        key: card,
        card,
        category,
        pick,
        label: deck.short(card),
        art: deck.art(card),
        status: known?.(card),
        isChosen: chosen.includes(card),
        isBarred: barred?.(card),
      });
    const props = { role: "group", "aria-label": deck.categoryTitle(name), "--columns": across };
    return h(
      "div.cards",
      {
        ...props,
        key: name,
        class: classes({ dense: across > USUAL_COLUMNS, letters: usualColumns(deck, cards) === LETTER_COLUMNS }),
      },
      cards.map(tile),
    );
  };
  return h("div.picker", null, categories.map(group));
}

/**
 * How many of these cards stand in a row where there is room enough.
 * @param {Cards} deck
 * @param {string[]} cards
 */
export function usualColumns(deck, cards) {
  const areLetters = cards.length > LETTER_COLUMNS && cards.every((card) => deck.short(card).length <= 2);
  return areLetters ? LETTER_COLUMNS : USUAL_COLUMNS;
}

/**
 * @param {{ card: string, category: number, pick: Picker["pick"], label: string, art?: string, status?: CardStatus,
 *   isChosen: boolean, isBarred?: boolean }} props
 */
function Tile({ card, category, pick, label, art, status, isChosen, isBarred }) {
  const props = {
    type: "button",
    class: status,
    "aria-pressed": isChosen,
    "aria-label": card,
    title: status && t("app-card-status", { card, status }),
    "data-note": status && t("app-card-note", { status }),
    disabled: isBarred,
    onclick: () => pick(card, category),
  };
  return h("button.chip.card", props, cardArt(art), h("span", null, label));
}

/**
 * Cards drawn as playing cards.
 * @param {Cards} deck
 * @param {string[]} cards
 */
export function fan(deck, cards) {
  return h(
    "ul.fan",
    null,
    cards.map((card) => h("li.face", null, cardArt(deck.art(card)), h("span.clip", null, deck.short(card)))),
  );
}
