// Has the engine parse a text with the user's answers, and with its own proposals for what is not yet answered.

import { editions } from "../device/editions.js";
import { callEngine } from "../engine/client.js";
import { Cards } from "../game/cards.js";

/** @import { Deck, Game } from "../game/types.js" */
/** @import { Message } from "../package/wording.js" */

/**
 * @typedef {"asker" | "named" | "shower" | "shown" | "passed" | "skipped" | "kind" | "sentence" | "unread"} Role
 * @typedef {{ heading: string, role: Role | null, examples: string[] }} Column
 * @typedef {{ line?: number, message: Message, errors?: Remark[] }} Remark A problem or a warning.
 *
 * @typedef {object} Survey It mirrors `Survey` in crates/format/src/text.
 * @property {string[] | null} players The names in the turns, if no players are listed.
 * @property {string[]} listed
 * @property {boolean} has_me
 * @property {boolean} has_hand
 * @property {boolean} has_categories
 * @property {string} edition
 * @property {Column[]} columns
 *
 * @typedef {{ survey: Survey | null, game: Game | null, warnings: Remark[], problem: Remark | null }} Preview
 *
 * @typedef {object} Answers
 * @property {string[]} [players]
 * @property {number | null} [me] A seat, or null for an onlooker.
 * @property {string[]} hand
 * @property {Deck} [deck]
 * @property {(Role | null)[]} columns
 *
 * @typedef {Preview & { players: string[], categories: string[], proposedDeck?: string, handProblem?: Remark | null }} Understood
 */

/**
 * @param {{ text: string, answers: Answers }} question
 * @returns {Promise<Understood>}
 */
export async function understand({ text, answers }) {
  /** @type {Answers} A copy, since the user may go on answering. */
  const { players: entered, me: seat, hand, deck, columns } = JSON.parse(JSON.stringify(answers));
  /** @type {(answers: object) => Promise<Preview>} */
  const preview = (answers) => callEngine("import/preview", { text, answers });
  const plain = await preview({});
  const { survey } = columns.length > 0 ? await preview({ columns }) : plain;
  if (!plain.survey || !survey) return { ...plain, players: [], categories: [] };

  const players = survey.players ? (entered ?? survey.players) : survey.listed;
  const named = players.map((name) => name.trim()).filter(Boolean);
  const given = {
    columns,
    players: survey.players && named.length > 0 ? named : undefined,
    me: survey.has_me ? undefined : players[seat ?? -1]?.trim() || undefined,
    deck,
  };
  let found = await preview(given);
  let proposedDeck;
  if (found.problem && !deck && !survey.has_categories) {
    const other = await preview({ ...given, deck: survey.edition });
    if (problemsOf(other).length < problemsOf(found).length) [found, proposedDeck] = [other, survey.edition];
  }
  const wantsHand = found.game?.me && !survey.has_hand && hand.length > 0;
  const withHand = wantsHand ? await preview({ ...given, deck: proposedDeck ?? deck, hand }) : undefined;
  const { categories } = new Cards(found.game?.deck ?? survey.edition, await editions());
  return {
    ...(withHand?.game ? withHand : found),
    survey: plain.survey,
    players,
    categories: categories.map(({ name }) => name),
    proposedDeck,
    handProblem: withHand?.problem,
  };
}

/** @param {Preview} preview */
export function problemsOf({ problem }) {
  return problem ? (problem.errors ?? [problem]) : [];
}
