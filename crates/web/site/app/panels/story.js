// The Story panel, which charts the cards left for the envelope after each turn, and the replay slider.

import { describeEvent } from "../game/events.js";
import { ENVELOPE } from "../game/info.js";
import { candidates, newlyDecided } from "../game/report.js";
import { h } from "../lib/dom.js";
import { pluralize } from "../lib/format.js";
import { onText, placeholder } from "../ui/controls.js";

/** @import { Report } from "../game/types.js" */
/** @import { ViewModel } from "./view-model.js" */

const WIDTH = 300;
const HEIGHT = 150;
const SHADES = 4;

/** @param {ViewModel} model */
export function storyPanel(model) {
  const { game } = model.present;
  const answer = model.present.report ? model.history.get(game) : {};
  const points = answer.value ?? (answer.error ? undefined : model.history.latest);
  return h(
    "div.stack",
    null,
    h("h2", null, "Narrowing it down"),
    h("p.note", null, "Cards that could still be in the envelope, after each turn."),
    points ? chart(model, points) : placeholder(answer),
    game.events.length > 0 && replaySlider(model),
    answer.value && findings(model, answer.value),
  );
}

/**
 * @param {ViewModel} model
 * @param {{ turn: number, report: Report }[]} points
 */
function chart({ info, ui }, points) {
  const counts = points.map(({ report }) => candidates(info, report).map((cards) => cards.length));
  const totals = counts.map(sum);
  const top = Math.max(...totals);
  const column = WIDTH / Math.max(points.length, 8);
  const y = (/** @type {number} */ count) => HEIGHT - (count / top) * HEIGHT;
  const current = points.findLastIndex(({ turn }) => turn <= (ui.replay ?? Infinity));
  const bar = (/** @type {number[]} */ sizes, /** @type {number} */ point) =>
    h(
      "g",
      { class: point > current && "later" },
      sizes.map((size, category) => {
        const box = {
          x: point * column + column * 0.08,
          width: column * 0.84,
          y: y(sum(sizes.slice(category))),
          height: (size / top) * HEIGHT,
        };
        return h("rect", { ...box, class: `shade-${category % SHADES}` });
      }),
    );
  /** @type {(x: number, y: number, text: string | number, anchor?: string) => import("../lib/dom.js").Child} */
  const label = (x, y, text, anchor = "middle") => h("text", { x, y, "text-anchor": anchor }, text);
  const every = Math.ceil(points.length / 8);
  const solved = y(info.categories.length);
  const summary = `From ${totals[0]} cards at the deal to ${totals.at(-1)} after ${pluralize(points[points.length - 1].turn, "turn")}`;
  return [
    h(
      "svg.chart",
      { viewBox: `-8 -16 ${WIDTH + 48} ${HEIGHT + 34}`, role: "img", "aria-label": summary },
      counts.map(bar),
      h("path", { d: `M0 ${solved}H${WIDTH}` }),
      label(WIDTH + 4, solved + 4, "solved", "start"),
      [...new Set([0, current])].map((point) => label((point + 0.5) * column, y(totals[point]) - 4, totals[point])),
      points.map(
        ({ turn }, point) => point % every === 0 && label((point + 0.5) * column, HEIGHT + 14, turn || "deal"),
      ),
    ),
    h(
      "p.legend",
      null,
      info.categories.map(({ name }, category) =>
        h("span", null, h("i", { class: `shade-${category % SHADES}` }), `${name}: ${counts[current][category]}`),
      ),
    ),
  ];
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * Lists the turns that decided something about the envelope, up to the replay position.
 * @param {ViewModel} model
 * @param {{ turn: number, report: Report }[]} points
 */
function findings({ info, ui, present }, points) {
  const entries = points.slice(1).flatMap(({ turn, report }, before) => {
    const learnt = newlyDecided(info, points[before].report, report).filter(({ holder }) => holder === ENVELOPE);
    if (learnt.length === 0 || turn > (ui.replay ?? Infinity)) return [];
    const named = (/** @type {string} */ wanted) =>
      learnt.flatMap(({ card, mark }) => (mark === wanted ? [info.short(card)] : [])).join(", ");
    const headline = [named("yes") && `Found ${named("yes")}`, named("no") && `Cleared ${named("no")}`]
      .filter(Boolean)
      .join(". ");
    const words = h(
      "span.words",
      null,
      h("b", null, headline),
      h("small", null, describeEvent(info, present.game.events[turn - 1])),
    );
    return [h("li", null, h("div.turn", null, h("span.number", null, turn), words))];
  });
  return entries.length > 0 && [h("h2", null, "Breakthroughs"), h("ol.turns", null, entries.reverse())];
}

/** @param {ViewModel} model */
export function replaySlider({ ui, present }) {
  const last = present.game.events.length;
  const turn = ui.replay ?? last;
  const oninput = onText((value) => (ui.replay = Number(value) < last ? Number(value) : undefined));
  const spoken = turn === 0 ? "the deal" : `after turn ${turn}`;
  return h(
    "label.replay",
    null,
    h("span.caption", null, "Replay"),
    h("input", { type: "range", min: 0, max: last, value: turn, "aria-valuetext": spoken, oninput }),
    h("span", { "aria-hidden": "true" }, `${turn}/${last}`),
  );
}
