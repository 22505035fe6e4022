// Events in words.

import { listed } from "../lib/words.js";
import { FORGOTTEN, NOBODY } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { GameEvent, Suggestion } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 * @param {number} [at] Its index, if it is not in the record and not its next event.
 * @returns {{ who: string, did: string, cards: string[], outcome: string }}
 */
export function partsOf(scene, event, at) {
  switch (event.type) {
    case "suggestion":
      return {
        who: event.by,
        did: "suggests",
        cards: scene.byCategory(event.cards),
        outcome: answerOf(scene, event, at),
      };
    case "accusation":
      return {
        who: event.by,
        did: "accuses",
        cards: scene.byCategory(event.cards),
        outcome: event.correct ? "Right" : "Wrong",
      };
    case "has":
      return { who: scene.title(event.player), did: "has", cards: [event.card], outcome: "" };
    case "lacks":
      return { who: scene.title(event.player), did: "lacks", cards: event.cards, outcome: "" };
    case "has_one_of":
      return { who: scene.title(event.player), did: "has one of", cards: event.cards, outcome: "" };
    case "leaves":
      return { who: event.player, did: "leaves, laying down", cards: event.cards, outcome: "" };
  }
}

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 * @param {number} [at]
 */
export function sentenceOf(scene, event, at) {
  const { who, did, cards, outcome } = partsOf(scene, event, at);
  return `${who} ${did} ${cardsInWords(scene, cards)}${outcome && `: ${outcome}`}`;
}

/**
 * @param {Scene} scene
 * @param {string[]} cards
 */
export function cardsInWords(scene, cards) {
  return cards.map((card) => (card === FORGOTTEN ? "(forgotten)" : scene.short(card))).join(", ") || "nothing";
}

/**
 * @param {Scene} scene
 * @param {Suggestion} suggestion
 * @param {number} [at]
 */
function answerOf(scene, suggestion, at) {
  const { responses, refuted_by: refuter, shown } = suggestion;
  /** @type {(player: string, card?: string) => string} */
  const shows = (player, card) => `${player} shows ${card ? scene.short(card) : "a card"}`;
  if (responses?.length === 0) return "Nobody is asked";
  const answers = responses?.map(({ player, showed, card }) => (showed ? shows(player, card) : `${player} passes`));
  const answer = answers?.join(", ") ?? (!refuter || refuter === NOBODY ? "Nobody shows" : shows(refuter, shown));
  const skipped = skippedIn(scene, suggestion, at);
  return skipped.length > 0 ? `${answer}, skipping ${listed(skipped)}` : answer;
}

/**
 * Those whom the question should have reached, and who have no answer on record.
 * @param {Scene} scene
 * @param {Suggestion} suggestion
 * @param {number} [at]
 */
function skippedIn(scene, suggestion, at = scene.events.indexOf(suggestion)) {
  const { by, responses, skipped = [] } = suggestion;
  if (!responses) return skipped;
  const players = scene.after(by, at < 0 ? undefined : at);
  const answerBy = (/** @type {string} */ player) => responses.find((response) => response.player === player);
  const end = scene.everyoneAnswers ? -1 : players.findIndex((player) => answerBy(player)?.showed);
  return players.slice(0, end < 0 ? undefined : end).filter((player) => !answerBy(player));
}

/**
 * "turn 3", or "turns 3, 5 and 9".
 * @param {number[]} numbers
 */
export function turnsInWords(numbers) {
  return `${numbers.length === 1 ? "turn" : "turns"} ${listed(numbers.map(String))}`;
}
