// The list of turns, newest first.

import { icon } from "../art/icons.js";
import { partsOf } from "../game/events.js";
import { classes, h } from "../lib/dom.js";

/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {object} TurnOptions
 * @property {number[]} [pending]
 * @property {(index: number) => void} [edit]
 */

/**
 * @param {ViewModel} model
 * @param {TurnOptions} [options]
 */
export function turnList(model, options) {
  const numbers = model.info.events.map((_, index) => index + 1).reverse();
  if (numbers.length > 0) return someTurns(model, numbers, options);
  return h(
    "div.empty",
    null,
    icon("turns"),
    h("h2", null, "No turns yet"),
    h("p", null, "Every suggestion at the table will be listed here. Log the passes too: they rule cards out."),
  );
}

/**
 * @param {ViewModel} model
 * @param {number[]} numbers
 * @param {TurnOptions} [options]
 */
export function someTurns(model, numbers, { pending = [], edit } = {}) {
  const { info } = model;
  const cited = model.explanation.value?.events ?? [];
  const turn = (/** @type {number} */ number) => {
    const event = info.events[number - 1];
    if (!event) return null;
    const { headline, outcome } = partsOf(info, event);
    const flags = {
      pending: pending.includes(number),
      ignored: event.ignored,
      clashes: model.conflict?.events.includes(number),
      cited: cited.includes(number),
    };
    const tags = classes(flags);
    const content = [
      h("span.number", null, h("span.sr-only", null, "Turn "), number),
      h(
        "span.words",
        null,
        h("span", null, headline),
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
        h("span.sr-only", null, "Correct"),
      ),
    );
  };
  return h("ol.turns", null, numbers.map(turn));
}
