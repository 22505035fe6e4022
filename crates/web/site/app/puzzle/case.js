// A puzzle's own panels: the task, the accusation, and the clue that stands above the sheet.

import { formatCards } from "../game/events.js";
import { ENVELOPE } from "../game/info.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { batch, useSignal } from "../lib/signals.js";
import { notice } from "../panels/notices.js";
import { someTurns } from "../panels/turns.js";
import { button, iconButton } from "../ui/controls.js";
import { cardPicker, fan } from "../ui/picker.js";
import { levelName, nextPuzzle } from "./catalog.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Puzzle } from "./catalog.js" */

/**
 * The sentences that a solver needs besides the clues.
 * @param {GameInfo} info
 */
export function briefing(info) {
  const { me = "", players, hand, faceUp, events, game, categories } = info;
  const everyoneAnswers = game.rules.answering === "everyone";
  const rules = everyoneAnswers ? t("app-puzzle-everyone-answers") : t("app-puzzle-first-answers", { players });
  return [
    t("app-puzzle-task", { player: me, rivals: players.filter((player) => player !== me), cards: hand.length }),
    categories.length > 1 ? t("app-puzzle-one-of-each") : t("app-puzzle-hidden", { count: categories[0].hidden }),
    faceUp.length > 0 && t("app-puzzle-face-up", { cards: formatCards(info, faceUp) }),
    events.some(({ type }) => type === "suggestion") && rules,
  ].filter((sentence) => sentence !== false);
}

/** @param {{ model: ViewModel, puzzle: Puzzle, accuse: () => void }} props */
export function OpenCase({ model, puzzle, accuse }) {
  const { info } = model;
  const chosen = accused(model);
  /** @type {(card: string, category: number) => void} */
  const pick = (card, category) =>
    batch(() => {
      const { hidden, cards } = info.categories[category];
      const replaced = chosen.filter((other) => other === card || (hidden === 1 && cards.includes(other)));
      for (const other of replaced) model.marks.set(ENVELOPE, other, null);
      if (!chosen.includes(card)) model.marks.set(ENVELOPE, card, "yes");
    });
  return h(
    "div.stack.case",
    null,
    h("div.heading", null, h("h2", null, t("app-puzzle-question")), h("span.tag", null, levelName(puzzle.level))),
    briefing(info).map((sentence) => h("p", null, sentence)),
    h("h3.caption", null, t("app-puzzle-your-cards")),
    fan(info, info.hand),
    button(t("app-puzzle-to-sheet"), () => model.show("sheet"), { class: "primary to-sheet" }),
    h("h3.caption", null, t("app-puzzle-your-accusation")),
    cardPicker(info, {
      chosen,
      pick,
      known: (card) => (info.hand.includes(card) ? "mine" : isCleared(model, card) ? "cleared" : undefined),
      barred: (card) => Boolean(model.info.dealtMarkAt(ENVELOPE, card)),
    }),
    button(t("app-puzzle-accuse"), accuse, { class: "primary", disabled: !namesEnvelope(model) }),
  );
}

/** @param {{ model: ViewModel, puzzle: Puzzle, solution: string[], share: () => void }} props */
export function SolvedCase({ model, puzzle, solution, share }) {
  const next = nextPuzzle(puzzle.deck, puzzle.level);
  return h(
    "div.stack",
    null,
    h(
      "div.reveal.stack",
      { "data-refocus": true, tabindex: -1 },
      h("span.stamp", null, t("app-puzzle-closed")),
      h("h2", null, t("app-puzzle-you-solved-it")),
      fan(model.info, solution),
    ),
    h("a.button.primary", { href: `#/puzzle/${next.path}` }, t("app-puzzle-next")),
    h(
      "div.actions",
      null,
      button(t("app-puzzle-reasoning"), () => (model.ui.why = "solution")),
      button(t("app-puzzle-share"), share),
    ),
    h("a.button", { href: "#/puzzles" }, t("app-puzzle-all")),
  );
}

/**
 * One clue at a time, for a phone, which has no room for the list beside the sheet. Once the ticks name a whole
 * envelope, it offers to accuse.
 * @param {{ model: ViewModel, isShown: boolean, accuse: () => void }} props
 */
export function ClueStrip({ model, isShown, accuse }) {
  const index = useSignal(0);
  if (!isShown) return null;
  const { info } = model;
  const count = info.events.length;
  const step = (/** @type {number} */ by) => () => (index.value = (index.value + by + count) % count);
  const cards = accused(model).map((card) => info.short(card));
  return [
    h(
      "div.clue-strip",
      { role: "group", "aria-label": t("app-puzzle-clues") },
      iconButton("back", t("app-puzzle-previous-clue"), step(-1)),
      h("div.grow", { "aria-live": "polite" }, someTurns(model, [index.value + 1])),
      iconButton("next", t("app-puzzle-next-clue"), step(1)),
    ),
    namesEnvelope(model) &&
      notice("calm", "envelope", t("app-puzzle-ticked", { cards }), button(t("app-puzzle-accuse"), accuse)),
  ];
}

/**
 * The cards that the player has ticked for the envelope.
 * @param {ViewModel} model
 */
export function accused(model) {
  return model.info.categories.flatMap(({ cards }) => cards).filter((card) => model.markAt(ENVELOPE, card) === "yes");
}

/** @param {ViewModel} model */
function namesEnvelope(model) {
  const ticked = accused(model);
  return model.info.categories.every(
    ({ cards, hidden }) => cards.filter((card) => ticked.includes(card)).length === hidden,
  );
}

/**
 * Whether the player's marks put a card outside the envelope.
 * @param {ViewModel} model
 * @param {string} card
 */
function isCleared(model, card) {
  return model.info.holders.some((holder) => model.markAt(holder, card) === (holder === ENVELOPE ? "no" : "yes"));
}
