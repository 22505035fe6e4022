// The Story panel, which charts the cards left for the envelope after each turn, or shows the review.

import { describeEvent } from "../game/events.js";
import { ENVELOPE } from "../game/info.js";
import { markOf } from "../game/report.js";
import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button, choices, placeholder } from "../ui/controls.js";
import { ReplaySlider } from "./replay.js";
import { RecordReview } from "./review.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Report } from "../game/types.js" */
/** @import { ViewModel } from "./view-model.js" */

/** @typedef {{ card: string, turn: number, isFound: boolean }} Finding When a card was placed in or out of the envelope. */

const WIDTH = 300;
const HEIGHT = 150;
const SHADES = 4;
/** A longer game is charted at evenly spaced turns. */
const MOST_BARS = 80;

/** @param {{ model: ViewModel, review?: boolean }} props */
export function Story({ model, review }) {
  const { ui } = model;
  /** @type {[boolean, string][]} */
  const pages = [
    [false, t("app-story-progress")],
    [true, t("app-review-title")],
  ];
  const choose = (/** @type {boolean} */ reviewing) => (ui.reviewing = reviewing);
  return h(
    "div.stack",
    null,
    review && choices(t("app-layout-story"), pages, Boolean(ui.reviewing), choose, "segments"),
    component(review && ui.reviewing ? RecordReview : Progress, { model }),
  );
}

/** @param {{ model: ViewModel }} props */
function Progress({ model }) {
  const { info, ui, present, timeline } = model;
  const findings = timeline.value && findingsOf(info, timeline.value);
  return [
    h("h2", null, t("app-story-title")),
    h("p.note", null, t("app-story-about")),
    findings ? chart(model, findings) : h("div.chart", null, placeholder(timeline)),
    component(ReplaySlider, { model }),
    model.solution && button(t("app-story-explain"), () => (ui.why = "solution")),
    findings &&
      breakthroughs(
        model,
        findings.filter(({ turn }) => turn > 0 && turn <= (ui.replay ?? present.turns)),
      ),
  ];
}

/**
 * @param {GameInfo} info
 * @param {Report} report
 * @returns {Finding[]}
 */
function findingsOf(info, report) {
  const turns = new Map(Object.entries(report.timeline?.[ENVELOPE] ?? {}));
  return info.categories
    .flatMap(({ cards }) => cards)
    .map((card) => ({ card, turn: turns.get(card) ?? Infinity, isFound: markOf(report, ENVELOPE, card) === "yes" }));
}

/**
 * @param {ViewModel} model
 * @param {Finding[]} findings
 */
function chart({ info, ui, present }, findings) {
  const bars = Math.min(present.turns, MOST_BARS);
  const turns = Array.from({ length: bars + 1 }, (_, bar) => Math.round((bar * present.turns) / (bars || 1)));
  const counts = turns.map((turn) => {
    const left = new Set(findings.filter((it) => it.isFound || it.turn > turn).map(({ card }) => card));
    return info.categories.map(({ cards }) => cards.filter((card) => left.has(card)).length);
  });
  const totals = counts.map(sum);
  const column = WIDTH / Math.max(turns.length, 8);
  const y = (/** @type {number} */ count) => HEIGHT - (count / totals[0]) * HEIGHT;
  const current = turns.findLastIndex((turn) => turn <= (ui.replay ?? Infinity));
  const bar = (/** @type {number[]} */ sizes, /** @type {number} */ point) =>
    h(
      "g",
      { class: point > current && "later" },
      sizes.map((size, category) => {
        const box = {
          x: point * column + column * 0.08,
          width: column * 0.84,
          y: y(sum(sizes.slice(category))),
          height: HEIGHT - y(size),
        };
        return h("rect", { ...box, class: `shade-${category % SHADES}` });
      }),
    );
  /** @type {(x: number, y: number, text: string | number, anchor?: string) => import("../lib/dom.js").Child} */
  const label = (x, y, text, anchor = "middle") => h("text", { x, y, "text-anchor": anchor }, text);
  const every = Math.ceil(turns.length / 8);
  const solved = y(sum(info.categories.map(({ hidden }) => hidden)));
  const summary = t("app-story-summary", { first: totals[0], last: totals[bars], turns: present.turns });
  const key = (/** @type {number} */ count, /** @type {number} */ category) =>
    h(
      "span",
      null,
      h("i", { class: `shade-${category % SHADES}` }),
      t("app-story-left", { category: info.categoryTitle(info.categories[category].name), count }),
    );
  return [
    h(
      "svg.chart",
      { viewBox: `-8 -16 ${WIDTH + 56} ${HEIGHT + 34}`, role: "img", "aria-label": summary },
      counts.map(bar),
      h("path", { d: `M0 ${solved}H${WIDTH}` }),
      label(WIDTH + 4, solved + 4, t("app-story-solved"), "start"),
      [...new Set([0, current])].map((point) => label((point + 0.5) * column, y(totals[point]) - 4, totals[point])),
      turns.map((turn, point) => point % every === 0 && label((point + 0.5) * column, HEIGHT + 14, turn)),
    ),
    h("p.legend", null, counts[current].map(key)),
  ];
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * Lists the turns that decided something about the envelope, newest first.
 * @param {ViewModel} model
 * @param {Finding[]} findings
 */
function breakthroughs({ info, present }, findings) {
  const entry = (/** @type {number} */ turn) => {
    const [found, cleared] = [true, false].map((wanted) =>
      findings.filter((it) => it.turn === turn && it.isFound === wanted).map(({ card }) => info.short(card)),
    );
    const headline = [
      found.length > 0 && `${t("app-story-found", { cards: found })} `,
      cleared.length > 0 && t("app-story-cleared", { cards: cleared }),
    ];
    const event = describeEvent(info, present.game.events[turn - 1], turn - 1);
    const words = h("span.words", null, h("b", null, headline), h("small", null, event));
    return h("li", null, h("div.turn", null, h("span.number", null, turn), words));
  };
  const turns = [...new Set(findings.map(({ turn }) => turn))].sort((one, other) => other - one);
  return turns.length > 0 && [h("h2", null, t("app-story-breakthroughs")), h("ol.turns", null, turns.map(entry))];
}
