// A puzzle on paper: its clues and its grid, and on a second page its solution.

import { partsOf } from "../game/events.js";
import { h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { briefing } from "../puzzle/case.js";
import { levelName, solutionOf, titleOf } from "../puzzle/catalog.js";
import { paperGrid } from "./grid.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Mystery } from "../game/types.js" */
/** @import { Puzzle } from "../puzzle/catalog.js" */

/**
 * @param {GameInfo} info
 * @param {Puzzle} puzzle
 * @param {Mystery} mystery
 */
export function puzzlePages(info, puzzle, mystery) {
  const heading = (/** @type {string} */ title) =>
    h("header", null, h("h2", null, title), h("p", null, puzzle.day && levelName(puzzle.level)));
  const clues = info.events.map((event, index) => {
    const { headline, outcome } = partsOf(info, event, index);
    return h("li", null, headline, h("b", null, outcome));
  });
  const steps = mystery.hints.flatMap((hint) => hint.steps);
  return [
    h(
      "section.paper",
      null,
      h(
        "div.puzzle-page",
        null,
        heading(titleOf(puzzle)),
        h(
          "div.paper-text",
          null,
          h("h3", null, t("app-puzzle-question")),
          briefing(info).map((sentence) => h("p", null, sentence)),
          h("p", null, t("app-print-your-cards", { cards: info.hand.map((card) => info.short(card)) })),
          h("ol", null, clues),
          h("h3.answer-line", null, t("app-puzzle-your-accusation")),
        ),
        paperGrid(info, info.players, (holder, card) => info.dealtMarkAt(holder, card)),
        h("footer", null, t("app-print-play-online", { link: new URL(`#/puzzle/${puzzle.path}`, location.href).href })),
      ),
    ),
    h(
      "section.paper",
      null,
      h(
        "div.solution-page",
        null,
        heading(t("app-print-solution-of", { puzzle: titleOf(puzzle) })),
        h("h3", null, t("app-print-envelope-holds", { cards: solutionOf(mystery) })),
        h(
          "ol",
          null,
          steps.map(({ depth, message }) => h("li", { class: depth > 0 && "in-case" }, word(message))),
        ),
      ),
    ),
  ];
}
