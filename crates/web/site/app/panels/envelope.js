// The strip that shows the best guess at each card of the envelope.

import { cardArt } from "../art/cards.js";
import { ENVELOPE } from "../game/info.js";
import { candidates, chanceOf, markOf } from "../game/report.js";
import { classes, h } from "../lib/dom.js";
import { t, wording } from "../lib/messages.js";

/** @import { ViewModel } from "./view-model.js" */

const MOST_TIES = 3;

/** @param {{ model: ViewModel }} props */
export function EnvelopeStrip({ model }) {
  const { info } = model;
  const slots = candidates(info, model.odds.report).flatMap((cards, category) =>
    Array.from({ length: info.categories[category].hidden }, (_, rank) => slot(model, category, cards, rank)),
  );
  const many = slots.length > 3;
  const props = {
    class: classes({ many, read: model.odds.reading }),
    "aria-label": t("app-envelope-label"),
    tabindex: many && 0,
  };
  return h("ul.envelope", props, slots);
}

/**
 * @param {ViewModel} model
 * @param {number} category
 * @param {string[]} cards The category's candidates, likeliest first.
 * @param {number} rank Which of the category's hidden cards the slot stands for.
 */
function slot({ info, present, shown, odds: { report, reading } }, category, cards, rank) {
  const card = cards[rank];
  const chanceFor = (/** @type {string} */ other) => chanceOf(report, ENVELOPE, other) ?? 0;
  const isFound = (/** @type {string} */ other) => markOf(report, ENVELOPE, other) === "yes";
  const open = cards.filter((other) => !isFound(other));
  const ties = open.filter((other) => Math.abs(chanceFor(other) - chanceFor(card)) < 1e-9);
  const certain = isFound(card);
  const title = info.categoryTitle(info.categories[category].name);
  const props = { class: certain && "certain", "--chance": certain ? 1 : chanceFor(card) };
  // Among many equally likely cards none is named: the first would look like a guess.
  if (!certain && (ties.length === open.length || ties.length > MOST_TIES)) {
    const left = report?.envelope ? t("app-envelope-possible", { count: open.length }) : "…";
    return h(
      "li.slot",
      props,
      h("span.unknown", { "aria-hidden": "true" }, "?"),
      h("span.words", null, h("b.clip.category", null, title), h("small.clip", null, left)),
    );
  }
  const chance = wording.value.percent(chanceFor(card));
  const status = () => {
    if (certain && shown.supposed?.length) return t("app-envelope-supposed");
    if (certain) return present.without ? t("app-envelope-provisional") : t("app-envelope-certain");
    if (reading) return t("app-chance-hunch", { chance });
    return ties.length > 1 ? t("app-envelope-tied", { chance }) : t("app-envelope-chance", { chance });
  };
  return h(
    "li.slot",
    props,
    cardArt(info.art(card)),
    h(
      "span.words",
      null,
      h("b.clip", null, h("span.sr-only", null, title, " "), info.short(card)),
      h("small.clip", null, status()),
    ),
  );
}
