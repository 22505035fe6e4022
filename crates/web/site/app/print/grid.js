// A detective's sheet on paper.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";

/** @import { Cards } from "../game/cards.js" */

/** With more columns than this, their headings are turned on their side. */
const WIDE_COLUMNS = 4;

/**
 * @param {Cards} deck
 * @param {string[]} headings One for each column.
 * @param {(column: number, card: string) => string | undefined} [markAt] The cells that are filled in already.
 */
export function paperGrid(deck, headings, markAt) {
  /** @type {(column: number, card: string) => import("../lib/dom.js").Child} */
  const cell = (column, card) => {
    const mark = markAt?.(column, card);
    return h("td", { class: mark }, mark && icon(mark === "yes" ? "yes" : "close"));
  };
  const row = (/** @type {string} */ card) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span.clip", null, deck.short(card))),
      headings.map((_, column) => cell(column, card)),
    );
  return h(
    "table.paper-grid",
    { class: headings.length > WIDE_COLUMNS && "narrow-columns" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td"),
        headings.map((name) => h(name ? "th" : "td", null, h("span.clip", null, name))),
      ),
    ),
    deck.categories.map(({ name, cards }) =>
      h(
        "tbody",
        null,
        h("tr.kind", null, h("th", { scope: "rowgroup", colspan: headings.length + 1 }, deck.categoryTitle(name))),
        cards.map(row),
      ),
    ),
  );
}
