// A detective's sheet on paper.

import { icon } from "../art/icons.js";
import { ENVELOPE } from "../game/info.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import { Cards } from "../game/cards.js" */

/** With more columns than this, their headings are turned on their side. */
const WIDE_COLUMNS = 5;
/** The column of the cards has room for at least so many letters. */
const MIN_LETTERS = 15;

/**
 * @param {Cards} deck
 * @param {string[]} players Each has a column, and the envelope has the last.
 * @param {(holder: string, card: string) => string | undefined} [markAt] The cells that are filled in already.
 */
export function paperGrid(deck, players, markAt) {
  const holders = [...players, ENVELOPE];
  const lengths = deck.categories.flatMap(({ cards }) => cards.map((card) => deck.short(card).length));
  /** @type {(holder: string, card: string) => import("../lib/dom.js").Child} */
  const cell = (holder, card) => {
    const mark = markAt?.(holder, card);
    return h("td", { class: mark }, mark && icon(mark === "yes" ? "yes" : "close"));
  };
  const row = (/** @type {string} */ card) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span.clip", null, deck.short(card))),
      holders.map((holder) => cell(holder, card)),
    );
  return h(
    "table.paper-grid",
    { class: holders.length > WIDE_COLUMNS && "narrow-columns", "--letters": Math.max(MIN_LETTERS, ...lengths) },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td"),
        players.map((name) => h(name ? "th" : "td", null, h("span.clip", null, name))),
        h("th", null, icon("envelope"), h("span.sr-only", null, t("app-holder-envelope"))),
      ),
    ),
    deck.categories.map(({ name, cards }) =>
      h(
        "tbody",
        null,
        h("tr.kind", null, h("th", { scope: "rowgroup", colspan: holders.length + 1 }, deck.categoryTitle(name))),
        cards.map(row),
      ),
    ),
  );
}
