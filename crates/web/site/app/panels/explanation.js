// The drawer that explains a cell of the sheet, or the solution.

import { chanceOf, markOf } from "../game/report.js";
import { afterRedraw, h } from "../lib/dom.js";
import { formatList, percent } from "../lib/format.js";
import { button, iconButton, placeholder } from "../ui/controls.js";
import { someTurns } from "./turns.js";

/** @import { Fact, Finding } from "../game/types.js" */
/** @import { ViewModel } from "./view-model.js" */

/** @param {ViewModel} model */
export function explanationDrawer(model) {
  const { why } = model.ui;
  if (!why || (why === "solution" && !model.solution)) return null;
  const close = () => {
    const cell = document.querySelector(".cell.open");
    model.ui.why = undefined;
    afterRedraw(() => cell instanceof HTMLElement && cell.focus());
  };
  const [title, body] = why === "solution" ? aboutSolution(model) : aboutCell(model, why.holder, why.card);
  const props = {
    key: JSON.stringify(why),
    "aria-label": "Why",
    tabindex: 0,
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close(),
    mounted: (/** @type {HTMLElement} */ drawer) => {
      drawer.focus({ preventScroll: true });
      document.querySelector(".cell.open")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    },
  };
  return h(
    "section.drawer.stack",
    props,
    h("div.heading", null, h("h2", null, title), iconButton("close", "Close", close)),
    body,
  );
}

/** @param {ViewModel} model */
function aboutSolution(model) {
  const caution = h("p", null, "This is certain if these answers were right. Could anyone have overlooked a card?");
  return [formatList(model.solution ?? []), reasoning(model, caution)];
}

/**
 * @param {ViewModel} model
 * @param {string} holder
 * @param {string} card
 */
function aboutCell(model, holder, card) {
  const { report } = model.shown;
  const who = model.info.title(holder);
  const mark = markOf(report, holder, card);
  if (mark !== "maybe") return [`${who} ${mark === "yes" ? "has" : "does not have"} ${card}`, reasoning(model)];
  const chance = chanceOf(report, holder, card);
  const deals = report?.odds?.deals ? `the ${BigInt(report.odds.deals).toLocaleString("en")} deals` : "the deals";
  const suppose = (/** @type {Fact} */ fact) => {
    model.ui.supposed = [...(model.shown.impossible ? [] : model.ui.supposed), fact];
    model.ui.why = undefined;
  };
  return [
    `${who} may have ${card}`,
    [
      h(
        "p",
        null,
        chance === undefined
          ? "Nothing so far settles it."
          : `This is true in ${report?.odds?.method === "exact" ? "" : "about "}${percent(chance)} of ${deals} that fit what you know.`,
      ),
      hunchAbout(model, holder, card),
      h(
        "div.actions",
        null,
        button("What if so?", () => suppose({ type: "has", player: holder, card })),
        button("What if not?", () => suppose({ type: "lacks", player: holder, cards: [card] })),
      ),
    ],
  ];
}

/**
 * @param {ViewModel} model
 * @param {string} holder
 * @param {string} card
 */
function hunchAbout({ odds: { report, reading } }, holder, card) {
  const why = reading?.hunches.find((hunch) => hunch.card === card)?.why;
  const chance = percent(chanceOf(report, holder, card) ?? 0);
  const words = ` Going by what the others have asked and shown, it is about ${chance}. `;
  return reading && h("p", null, h("span.tag.hunch", null, "Hunch"), words, why);
}

/**
 * @param {ViewModel} model
 * @param {import("../lib/dom.js").Child} [caution] A warning that introduces the turns. With it, the turns are listed
 *   before the steps.
 */
function reasoning(model, caution) {
  const answer = model.explanation;
  if (!answer.value) return placeholder(answer);
  const { events = [], complete } = answer.value;
  const logged = events.filter((number) => number <= model.shown.game.events.length - (model.shown.supposed ?? 0));
  const turns = logged.length > 0 && [
    caution ?? h("h3.caption", null, "It rests on"),
    !model.source.local && someTurns(model, logged),
  ];
  const steps = [caution && h("h3.caption", null, "The reasoning"), stepList(answer.value)];
  return [
    caution ? [turns, steps] : [steps, turns],
    logged.length < events.length &&
      h("p.note", null, "It also rests on your what-if, which is counted as the last turn."),
    complete === false && h("p.note", null, "The explanation was cut short: this position is very hard."),
  ];
}

/** @param {Finding} finding */
function stepList({ steps = [] }) {
  if (steps.length === 0) return h("p", null, "The set-up alone settles it.");
  return h(
    "ol.steps",
    null,
    steps.map(({ text, depth }) => h("li", { "--depth": depth }, text)),
  );
}
