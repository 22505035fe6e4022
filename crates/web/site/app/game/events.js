// Events in words.

import { listed } from "../lib/words.js";
import { FORGOTTEN, NOBODY } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { GameEvent, Suggestion } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 * @returns {{ who: string, did: string, cards: string[], outcome: string }}
 */
export function partsOf(scene, event) {
  switch (event.type) {
    case "suggestion":
      return { who: event.by, did: "suggests", cards: scene.byCategory(event.cards), outcome: answerOf(scene, event) };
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
 */
export function sentenceOf(scene, event) {
  const { who, did, cards, outcome } = partsOf(scene, event);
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
 */
function answerOf(scene, { responses, refuted_by: refuter, shown, skipped }) {
  /** @type {(player: string, card?: string) => string} */
  const shows = (player, card) => `${player} shows ${card ? scene.short(card) : "a card"}`;
  if (responses) {
    const answers = responses.map(({ player, showed, card }) => (showed ? shows(player, card) : `${player} passes`));
    return answers.join(", ") || "Nobody is asked";
  }
  const answer = !refuter || refuter === NOBODY ? "Nobody shows" : shows(refuter, shown);
  return skipped?.length ? `${answer}, skipping ${listed(skipped)}` : answer;
}

/**
 * "turn 3", or "turns 3, 5 and 9".
 * @param {number[]} numbers
 */
export function turnsInWords(numbers) {
  return `${numbers.length === 1 ? "turn" : "turns"} ${listed(numbers.map(String))}`;
}
