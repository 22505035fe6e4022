// The pad's controls for answers: "Who showed a card?", a row for each player, and the hint on what to show.

import { NOBODY } from "../game/info.js";
import { h } from "../lib/dom.js";
import { formatList } from "../lib/format.js";
import { bestToShow } from "../panels/advice.js";
import { button, choices, clipped } from "../ui/controls.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Answer, Answers, Said } from "./answers.js" */

/** @typedef {(entered: Answer[]) => void} SetAnswers */

/** @type {[Said, string][]} */
const SAID = [
  ["showed", "Showed"],
  ["passed", "Passed"],
  ["unasked", "Not asked"],
];

/**
 * @param {GameInfo} info
 * @param {Answers} answers
 * @param {SetAnswers} setAnswers
 */
export function firstAnswer(info, answers, setAnswers) {
  const players = answers.all.map(({ player }) => /** @type {[string, string]} */ ([player, player]));
  const shower = answers.all.find(({ player }) => player === answers.refuter);
  const which = shower && cardChoice(info, answers, shower, "Which card was shown", setAnswers);
  return [
    h("p.caption", { "aria-hidden": "true" }, "Who showed a card?"),
    choices(
      "Who showed a card",
      [...players, [NOBODY, "Nobody"]],
      answers.refuter,
      (refuter) => setAnswers(answers.refutedBy(refuter)),
      "chips answerers",
    ),
    which &&
      h(
        "div.which",
        null,
        h(
          "p.caption.clip",
          { role: "status" },
          `Which card did ${shower.player === info.me ? "you" : shower.player} show?`,
        ),
        which,
      ),
  ];
}

/**
 * @param {GameInfo} info
 * @param {Answers} answers
 * @param {SetAnswers} setAnswers
 */
export function eachAnswer(info, answers, setAnswers) {
  const row = (/** @type {Answer} */ answer) => {
    const { player, said } = answer;
    return h(
      "div.answer",
      null,
      h("b", null, clipped(player)),
      choices(`Answer of ${player}`, SAID, said, (now) => setAnswers(answers.saying(player, now)), "segments"),
      cardChoice(info, answers, { ...answer, card: answer.card ?? null }, `Card of ${player}`, setAnswers),
    );
  };
  const rest = answers.mayHavePassed;
  return h(
    "div.answers",
    null,
    answers.all.map(row),
    button("The rest passed", () => setAnswers(answers.passing(rest)), { disabled: rest.length === 0 }),
  );
}

/**
 * @param {GameInfo} info
 * @param {Answers} answers
 * @param {Answer} answer
 * @param {string} label
 * @param {SetAnswers} setAnswers
 */
function cardChoice(info, answers, answer, label, setAnswers) {
  /** @type {[string | null, string][]} */
  const cards = answers.showable(answer).map((card) => [card, info.short(card)]);
  if (cards.length === 0) return null;
  return choices(label, [...cards, [null, "Not seen"]], answer.card, (card) =>
    setAnswers(answers.showing(answer.player, card)),
  );
}

/**
 * Suggests which card to show. A placeholder is drawn while the advice loads, so that the layout does not shift.
 * @param {ViewModel} model
 * @param {string} asker
 * @param {string[]} cards One of each category.
 */
export function showHint(model, asker, cards) {
  const { info } = model;
  const held = cards.filter((card) => info.hand.includes(card));
  if (asker === info.me || held.length < 2) return null;
  const best = bestToShow(model, asker, cards);
  if (!best) return h("p.hint", null, `You hold ${formatList(held.map((card) => info.short(card)))}.`);
  const lead = info.everyoneAnswers ? "Show" : "If it reaches you, show";
  return h("p.hint", null, h("b", null, `${lead} ${info.short(best.card)}. `), best.why);
}
