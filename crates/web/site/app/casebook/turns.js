// The record, newest turn first.

import { icon } from "../art/icons.js";
import { cardsInWords, partsOf } from "../game/events.js";
import { classes, h } from "../lib/dom.js";

/** @import { Casebook } from "./casebook.js" */

/**
 * @typedef {object} TurnOptions
 * @property {number[]} [pending]
 * @property {(index: number) => void} [edit]
 */

/**
 * @param {Casebook} book
 * @param {TurnOptions} [options]
 */
export function turnList(book, options) {
  const numbers = book.scene.events.map((_, index) => index + 1).reverse();
  if (numbers.length > 0) return someTurns(book, numbers, options);
  return h(
    "div.empty",
    null,
    icon("turns"),
    h("h2", null, "No turns yet"),
    h("p", null, "Every suggestion at the table will be listed here. A pass tells as much as a card."),
  );
}

/**
 * @param {Casebook} book
 * @param {number[]} numbers
 * @param {TurnOptions} [options]
 */
export function someTurns(book, numbers, { pending = [], edit } = {}) {
  const { scene } = book;
  const cited = book.finding.value?.events ?? [];
  const turn = (/** @type {number} */ number) => {
    const event = scene.events[number - 1];
    if (!event) return null;
    const { who, did, cards, outcome } = partsOf(scene, event);
    const flags = {
      pending: pending.includes(number),
      ignored: event.ignored,
      clashes: book.conflict?.events.includes(number),
      cited: cited.includes(number),
    };
    const tags = classes(flags);
    const content = [
      h("span.number", null, h("span.unseen", null, "Turn "), number),
      h(
        "span.words",
        null,
        h("span", null, h("b", null, h("bdi", null, who)), ` ${did} `, cardsInWords(scene, cards)),
        h("small", null, outcome, tags && tags.split(" ").map((tag) => h("span.tag", null, tag))),
      ),
    ];
    if (!edit) return h("li", null, h("div.turn", { class: tags }, content));
    return h(
      "li",
      null,
      h(
        "button.turn",
        { type: "button", class: tags, onclick: () => edit(number - 1) },
        content,
        icon("pencil"),
        h("span.unseen", null, "Correct"),
      ),
    );
  };
  return h("ol.turns", null, numbers.map(turn));
}
