// The strip that shows the best guess at the envelope.

import { cardArt } from "../art/cards.js";
import { ENVELOPE } from "../game/info.js";
import { candidates, chanceOf, markOf } from "../game/report.js";
import { classes, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";

/** @import { ViewModel } from "./view-model.js" */

/** @param {ViewModel} model */
export function envelopeStrip({ info, present, shown: { supposed }, odds: { report, reading } }) {
  const sure = supposed ? "if so" : present.without ? "provisional" : "certain";
  const slot = (/** @type {string[]} */ cards, /** @type {number} */ category) => {
    const [best] = cards;
    const chance = chanceOf(report, ENVELOPE, best);
    const certain = markOf(report, ENVELOPE, best) === "yes";
    const ties = cards.filter(
      (card) => Math.abs((chanceOf(report, ENVELOPE, card) ?? 0) - (chance ?? 0)) < 1e-9,
    ).length;
    const { name } = info.categories[category];
    // If all cards are equally likely, no card is named: the first would look like a guess.
    const hasLead = report?.envelope && (certain || ties < cards.length);
    const odds = certain ? sure : `${percent(chance ?? 0)}${reading ? " hunch" : ties > 1 ? `, tied` : ""}`;
    return h(
      "li.slot",
      { class: certain && "certain", "--chance": certain ? 1 : (chance ?? 0) },
      hasLead ? cardArt(info.art(best)) : h("span.unknown", { "aria-hidden": "true" }, "?"),
      h(
        "span.words",
        null,
        hasLead
          ? h("b.clip", null, h("span.sr-only", null, `${name}: `), info.short(best))
          : h("b.clip.category", null, name),
        h("small.clip", null, hasLead ? odds : report?.envelope ? `${cards.length} possible` : "…"),
      ),
    );
  };
  const many = info.categories.length > 3;
  const props = {
    class: classes({ many, read: reading }),
    "aria-label": "Best guess at the envelope",
    tabindex: many && 0,
  };
  return h("ul.envelope", props, candidates(info, report).map(slot));
}
