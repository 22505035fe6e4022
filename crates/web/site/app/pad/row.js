// A row of the pad: a short caption, and buttons of which one is pressed.

import { h } from "../lib/dom.js";
import { choices } from "../ui/controls.js";

/**
 * @template T
 * @param {string} label The row's name for screen readers.
 * @param {import("../lib/dom.js").Child} caption
 * @param {[T, string][]} options
 * @param {T | undefined} chosen
 * @param {(value: T) => unknown} choose
 */
export function labelledRow(label, caption, options, chosen, choose) {
  return h(
    "div.entry-row",
    { class: chosen === undefined && "open" },
    h("span.entry-caption", { "aria-hidden": "true" }, caption),
    choices(label, options, chosen, choose),
  );
}
