// The list of turns, newest first.

import { icon } from "../art/icons.js";
import { lookerOf, partsOf } from "../game/events.js";
import { classes, component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {object} TurnOptions
 * @property {number[]} [pending] The turns that the server lacks.
 * @property {(index: number) => void} [edit]
 *
 * @typedef {{ pending: boolean, ignored: boolean, clashes: boolean, cited: boolean }} Flags
 */

/**
 * @param {ViewModel} model
 * @param {TurnOptions} [options]
 */
export function turnList(model, options) {
  const numbers = model.info.events.map((_, index) => index + 1).reverse();
  const cited = model.explanation.value?.events;
  if (numbers.length > 0) return someTurns(model, numbers, { ...options, cited });
  return h("div.empty", null, icon("turns"), h("h2", null, t("app-turns-none")), h("p", null, t("app-turns-to-come")));
}

/**
 * @param {ViewModel} model
 * @param {number[]} numbers
 * @param {TurnOptions & { cited?: number[] }} [options] `cited` are the turns that the open explanation uses.
 */
export function someTurns({ info, conflict }, numbers, { pending = [], cited = [], edit } = {}) {
  const turn = (/** @type {number} */ number) => {
    const event = info.events[number - 1];
    if (!event) return null;
    const { headline, outcome } = partsOf(info, event, number - 1);
    return component(Turn, {
      key: number,
      number,
      headline,
      outcome,
      edit,
      pending: pending.includes(number),
      ignored: Boolean(event.ignored) && !lookerOf(event),
      clashes: Boolean(conflict?.events.includes(number)),
      cited: cited.includes(number),
    });
  };
  return h("ol.turns", null, numbers.map(turn));
}

/** @param {Flags & { number: number, headline: string, outcome?: string, edit: TurnOptions["edit"] }} props */
function Turn({ number, headline, outcome, edit, pending, ignored, clashes, cited }) {
  const style = classes({ pending, ignored, clashes, cited });
  const tags = [
    pending && t("app-turns-pending"),
    ignored && t("app-turns-ignored"),
    clashes && t("app-turns-clashes"),
    cited && t("app-turns-cited"),
  ];
  const content = [
    h("span.sr-only", null, t("app-turns-number", { number }), " "),
    h("span.number", { "aria-hidden": "true" }, number),
    h(
      "span.words",
      null,
      h("span", null, headline),
      h(
        "small",
        null,
        outcome,
        tags.map((tag) => tag && h("span.tag", null, tag)),
      ),
    ),
  ];
  if (!edit) return h("li", null, h("div.turn", { class: style }, content));
  return h(
    "li",
    null,
    h(
      "button.turn",
      { type: "button", class: style, onclick: () => edit(number - 1) },
      content,
      icon("pencil"),
      h("span.sr-only", null, t("app-turns-correct")),
    ),
  );
}
