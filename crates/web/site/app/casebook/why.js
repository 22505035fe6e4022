// Why a cell is what it is, or why the case is solved.

import { chanceOf, markOf } from "../game/report.js";
import { afterRedraw, h } from "../lib/dom.js";
import { listed, percent } from "../lib/words.js";
import { button, iconButton, waiting } from "../ui/controls.js";
import { someTurns } from "./turns.js";

/** @import { Fact, Finding } from "../game/types.js" */
/** @import { Casebook } from "./casebook.js" */

/** @param {Casebook} book */
export function whyDrawer(book) {
  const { why } = book.place;
  if (!why || (why === "solution" && !book.solution)) return null;
  const close = () => {
    const cell = document.querySelector(".cell.open");
    book.place.why = undefined;
    afterRedraw(() => cell instanceof HTMLElement && cell.focus());
  };
  const [title, body] = why === "solution" ? aboutSolution(book) : aboutCell(book, why.holder, why.card);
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

/** @param {Casebook} book */
function aboutSolution(book) {
  const caution = h("p", null, "This is certain if these answers were right. Could anyone have overlooked a card?");
  return [listed(book.solution ?? []), reasoning(book, caution)];
}

/**
 * @param {Casebook} book
 * @param {string} holder
 * @param {string} card
 */
function aboutCell(book, holder, card) {
  const { report } = book.shown;
  const who = book.scene.title(holder);
  const mark = markOf(report, holder, card);
  if (mark !== "maybe") return [`${who} ${mark === "yes" ? "has" : "does not have"} ${card}`, reasoning(book)];
  const chance = chanceOf(report, holder, card);
  const deals = report?.odds?.deals ? `the ${BigInt(report.odds.deals).toLocaleString("en")} deals` : "the deals";
  const suppose = (/** @type {Fact} */ fact) => {
    book.place.supposed = [...(book.shown.impossible ? [] : book.place.supposed), fact];
    book.place.why = undefined;
  };
  return [
    `${who} may have ${card}`,
    [
      h(
        "p",
        null,
        chance === undefined
          ? "Nothing so far settles it."
          : `That is so in ${report?.odds?.method === "exact" ? "" : "about "}${percent(chance)} of ${deals} that fit what you know.`,
      ),
      hunchAbout(book, holder, card),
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
 * @param {Casebook} book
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
 * @param {Casebook} book
 * @param {import("../lib/dom.js").Child} [caution] Given when the turns matter more than the steps.
 */
function reasoning(book, caution) {
  const answer = book.finding;
  if (!answer.value) return waiting(answer);
  const { events = [], complete } = answer.value;
  const logged = events.filter((number) => number <= book.shown.game.events.length - (book.shown.supposed ?? 0));
  const turns = logged.length > 0 && [
    caution ?? h("h3.caption", null, "It rests on"),
    !book.source.local && someTurns(book, logged),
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
