// What the engine says about a turn that is being entered. The types mirror crates/api/src/pad.

import { callEngineSync } from "../engine/client.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Setup, Suggestion } from "../game/types.js" */

/**
 * @typedef {{ cards: string[], size: number }} Slot A question names `size` of these cards.
 *
 * @typedef {object} PadRules
 * @property {("suggestion" | "count")[]} questions The kinds of question in this game, the usual one first.
 * @property {Slot[]} suggestion
 * @property {Slot[]} accusation
 * @property {"first" | "everyone" | "anyone"} answering
 * @property {Record<string, string[]>[]} attributes The deck's groups, in rows that share no card.
 * @property {Record<string, number[]>} hand_sizes
 *
 * @typedef {{ player: string, showed?: boolean, card?: string }} Entry An answer that the user entered. Without
 *   `showed` the player was not asked, and the card `NOT_SEEN` is one that the user does not know.
 *
 * @typedef {object} AnswerRow
 * @property {string} player
 * @property {"showed" | "passed" | "unasked" | null} said
 * @property {string | null} card
 * @property {boolean} is_seen Whether the notebook's owner sees a card that this player shows.
 * @property {string[]} options
 *
 * @typedef {{ entered: Entry[], rows: AnswerRow[], event: Suggestion | null, may_peek: boolean }} Answers
 */

export const NOT_SEEN = "?";

/**
 * @param {Setup} setup
 * @returns {PadRules}
 */
export function padRules(setup) {
  return callEngineSync("pad", setup);
}

/**
 * The answers to a suggestion. Without `entered`, they start from those that it records.
 * @param {GameInfo} info
 * @param {number | undefined} at The suggestion's index, unless it is the next event.
 * @param {{ suggestion: object, detailed: boolean, entered?: Entry[], add?: Entry, rest_passed?: boolean }} request
 * @returns {Answers}
 */
export function answersTo(info, at, request) {
  // The other events make no difference, and a tap must not take longer as the game goes on.
  const events = info.events.slice(0, at).filter(({ type }) => type === "leaves");
  return callEngineSync("pad/answers", { game: { ...info.game, events }, rest_passed: false, ...request });
}
