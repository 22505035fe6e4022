// The pad's controls for answers: the short question, a row for each player, and the hint on what to show.

import { bestToShow } from "../casebook/advice.js";
import { NOBODY } from "../game/scene.js";
import { h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { button, choices, clipped } from "../ui/controls.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Scene } from "../game/scene.js" */
/** @import { Answer, Answers, Said } from "./answers.js" */

/** @typedef {(entered: Answer[]) => void} Enter */

/** @type {[Said, string][]} */
const SAID = [
  ["showed", "Showed"],
  ["passed", "Passed"],
  ["unasked", "Not asked"],
];

/**
 * @param {Scene} scene
 * @param {Answers} answers
 * @param {Enter} enter
 */
export function firstAnswer(scene, answers, enter) {
  const players = answers.all.map(({ player }) => /** @type {[string, string]} */ ([player, player]));
  const shower = answers.all.find(({ player }) => player === answers.refuter);
  const which = shower && cardChoice(scene, answers, shower, "Which card was shown", enter);
  return [
    h("p.caption", { "aria-hidden": "true" }, "Who showed a card?"),
    choices(
      "Who showed a card",
      [...players, [NOBODY, "Nobody"]],
      answers.refuter,
      (refuter) => enter(answers.refutedBy(refuter)),
      "chips answerers",
    ),
    which &&
      h(
        "div.which",
        null,
        h(
          "p.caption.clip",
          { role: "status" },
          `Which card did ${shower.player === scene.me ? "you" : shower.player} show?`,
        ),
        which,
      ),
  ];
}

/**
 * @param {Scene} scene
 * @param {Answers} answers
 * @param {Enter} enter
 */
export function eachAnswer(scene, answers, enter) {
  const row = (/** @type {Answer} */ answer) => {
    const { player, said } = answer;
    return h(
      "div.answer",
      null,
      h("b", null, clipped(player)),
      choices(`Answer of ${player}`, SAID, said, (now) => enter(answers.saying(player, now)), "segments"),
      cardChoice(scene, answers, { ...answer, card: answer.card ?? null }, `Card of ${player}`, enter),
    );
  };
  const rest = answers.mayHavePassed;
  return h(
    "div.answers",
    null,
    answers.all.map(row),
    button("The rest passed", () => enter(answers.passing(rest)), { disabled: rest.length === 0 }),
  );
}

/**
 * @param {Scene} scene
 * @param {Answers} answers
 * @param {Answer} answer
 * @param {string} label
 * @param {Enter} enter
 */
function cardChoice(scene, answers, answer, label, enter) {
  /** @type {[string | null, string][]} */
  const cards = answers.showable(answer).map((card) => [card, scene.short(card)]);
  if (cards.length === 0) return null;
  return choices(label, [...cards, [null, "Not seen"]], answer.card, (card) =>
    enter(answers.showing(answer.player, card)),
  );
}

/**
 * It takes its place before the advice arrives, so that the pad does not move then.
 * @param {Casebook} book
 * @param {string} asker
 * @param {string[]} cards One of each category.
 */
export function showHint(book, asker, cards) {
  const { scene } = book;
  const held = cards.filter((card) => scene.hand.includes(card));
  if (asker === scene.me || held.length < 2) return null;
  const best = bestToShow(book, asker, cards);
  if (!best) return h("p.hint", null, `You hold ${listed(held.map((card) => scene.short(card)))}.`);
  const lead = scene.everyoneAnswers ? "Show" : "If it reaches you, show";
  return h("p.hint", null, h("b", null, `${lead} ${scene.short(best.card)}. `), best.why);
}
