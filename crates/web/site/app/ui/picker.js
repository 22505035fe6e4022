// The card picker, and rows of cards for display.

import { cardArt } from "../art/cards.js";
import { classes, h, memo } from "../lib/dom.js";
import { capitalize } from "../lib/format.js";

/** @import { Cards } from "../game/cards.js" */
/** @import { Category } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Picker
 * @property {string[]} chosen
 * @property {(card: string, category: number) => unknown} pick
 * @property {(card: string) => "mine" | "cleared" | "guilty" | undefined} [known]
 * @property {(card: string) => boolean} [barred]
 * @property {Category[]} [categories] The categories to show. Defaults to all.
 */

const KNOWN = { mine: "yours", cleared: "not in the envelope", guilty: "in the envelope" };

/**
 * @param {Cards} deck
 * @param {Picker} picker
 */
export function cardPicker(deck, { chosen, pick, known, barred, categories = deck.categories }) {
  /** @type {(card: string, category: number) => Child} */
  const tile = (card, category) => {
    const state = known?.(card);
    const props = {
      type: "button",
      class: classes({ [state ?? ""]: state }),
      "aria-pressed": chosen.includes(card),
      "aria-label": card,
      title: state && `${card}: ${KNOWN[state]}`,
      disabled: barred?.(card),
      onclick: () => pick(card, category),
    };
    const art = deck.art(card);
    return h(
      "button.chip.card",
      props,
      memo(art, () => cardArt(art)),
      h("span.clip", null, deck.short(card)),
    );
  };
  const group = (/** @type {Category} */ { name, cards }, /** @type {number} */ category) =>
    h(
      "div.cards",
      { role: "group", "aria-label": capitalize(name) },
      cards.map((card) => tile(card, category)),
    );
  return h("div.picker", null, categories.map(group));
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
