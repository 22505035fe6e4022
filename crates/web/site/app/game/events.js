// Describes events in English.

import { formatList } from "../lib/format.js";
import { FORGOTTEN, NOBODY } from "./info.js";

/** @import { GameInfo } from "./info.js" */
/** @import { GameEvent, Suggestion } from "./types.js" */

/**
 * @param {GameInfo} info
 * @param {GameEvent} event
 * @param {number} [at] The event's index. Needed only if it is neither in the record nor the next event.
 * @returns {{ who: string, did: string, cards: string[], outcome: string }}
 */
export function partsOf(info, event, at) {
  switch (event.type) {
    case "suggestion":
      return {
        who: event.by,
        did: "suggests",
        cards: info.byCategory(event.cards),
        outcome: answerOf(info, event, at),
      };
    case "accusation":
      return {
        who: event.by,
        did: "accuses",
        cards: info.byCategory(event.cards),
        outcome: event.correct ? "Right" : "Wrong",
      };
    case "has":
      return { who: info.title(event.player), did: "has", cards: [event.card], outcome: "" };
    case "lacks":
      return { who: info.title(event.player), did: "lacks", cards: event.cards, outcome: "" };
    case "has_one_of":
      return { who: info.title(event.player), did: "has one of", cards: event.cards, outcome: "" };
    case "count": {
      const { player, cards, min = 0, max = cards.length } = event;
      return { who: info.title(player), did: `has ${min === max ? min : `${min} to ${max}`} of`, cards, outcome: "" };
    }
    case "leaves":
      return { who: event.player, did: "leaves, laying down", cards: event.cards, outcome: "" };
  }
}

/**
 * @param {GameInfo} info
 * @param {GameEvent} event
 * @param {number} [at]
 */
export function describeEvent(info, event, at) {
  const { who, did, cards, outcome } = partsOf(info, event, at);
  return `${who} ${did} ${formatCards(info, cards)}${outcome && `: ${outcome}`}`;
}

/**
 * @param {GameInfo} info
 * @param {string[]} cards
 */
export function formatCards(info, cards) {
  return cards.map((card) => (card === FORGOTTEN ? "(forgotten)" : info.short(card))).join(", ") || "nothing";
}

/**
 * @param {GameInfo} info
 * @param {Suggestion} suggestion
 * @param {number} [at]
 */
function answerOf(info, suggestion, at) {
  const { responses, refuted_by: refuter, shown } = suggestion;
  /** @type {(player: string, card?: string) => string} */
  const shows = (player, card) => `${player} shows ${card ? info.short(card) : "a card"}`;
  if (responses?.length === 0) return "Nobody is asked";
  const answers = responses?.map(({ player, showed, card }) => (showed ? shows(player, card) : `${player} passes`));
  const answer = answers?.join(", ") ?? (!refuter || refuter === NOBODY ? "Nobody shows" : shows(refuter, shown));
  const skipped = skippedIn(info, suggestion, at);
  return skipped.length > 0 ? `${answer}, skipping ${formatList(skipped)}` : answer;
}

/**
 * The players who should have been asked but have no recorded answer.
 * @param {GameInfo} info
 * @param {Suggestion} suggestion
 * @param {number} [at]
 */
function skippedIn(info, suggestion, at = info.events.indexOf(suggestion)) {
  const { by, responses, skipped = [] } = suggestion;
  if (!responses) return skipped;
  const players = info.after(by, at < 0 ? undefined : at);
  const answerBy = (/** @type {string} */ player) => responses.find((response) => response.player === player);
  const end = info.everyoneAnswers ? -1 : players.findIndex((player) => answerBy(player)?.showed);
  return players.slice(0, end < 0 ? undefined : end).filter((player) => !answerBy(player));
}

/**
 * "turn 3", or "turns 3, 5 and 9".
 * @param {number[]} numbers
 */
export function formatTurns(numbers) {
  return `${numbers.length === 1 ? "turn" : "turns"} ${formatList(numbers.map(String))}`;
}
