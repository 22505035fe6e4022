// Types for the engine's `notebook` operation. They mirror `ReplicaRequest` in crates/api/src/notebook.

import { callEngine } from "../engine/client.js";
import { word } from "../lib/messages.js";

/** @import { Rounds } from "../game/info.js" */
/** @import { Effect, Game, GameEvent, NotebookView, Pull, Push, Setup } from "../game/types.js" */
/** @import { Message } from "../package/wording.js" */
/** @import { Renamed } from "../setup/renames.js" */

/**
 * @typedef {object} Change `now` replaces `was`. Without `was` the event is added, and without `now` it is removed.
 * @property {number} [at] The event's index when the user made the change. Without it, `now` is appended.
 * @property {GameEvent | null} was
 * @property {GameEvent | null} now
 * @property {GameEvent} [before] The event before which `now` is inserted.
 *
 * @typedef {{ text: string, message?: Message, mine: string[], theirs: string[], both: boolean }} Dispute
 * @typedef {"mine" | "theirs" | "both"} Side
 * @typedef {{ new: { game: Game, revision?: number } } | { saved: unknown }} Origin
 * @typedef {"undo" | "redo" | "forget_history" | "detach"
 *   | { turn: Change }
 *   | { set_up: Setup & { renamed: Renamed } }
 *   | { send: { key: string } }
 *   | { answered: { key: string, revision?: number } }
 *   | { receive: { since: number, pull: Pull } }
 *   | { choose: { dispute: Dispute, side: Side } }} Action
 * @typedef {{ type: "create", key: string, game: Game }
 *   | { type: "push", key: string, revision: number, push: Push }} Outgoing
 * @typedef {{ refusal: { detail: string, message?: Message } | null, effect: Effect | null }} Outcome
 *
 * @typedef {object} ReplicaStatus
 * @property {Rounds} rounds
 * @property {number[]} unsent The numbers of the turns that the server does not have yet.
 * @property {boolean} is_sent
 * @property {Dispute | null} dispute
 * @property {boolean} repeats Whether the last turn repeats the suggestion before it.
 *
 * @typedef {ReplicaStatus & { saved: unknown, view: NotebookView, outgoing: Outgoing | null, twice: number,
 *   set_aside?: Game[], outcomes: Outcome[] }} Answer
 */

/**
 * @param {Origin} from
 * @param {Action[]} actions
 * @returns {Promise<Answer>}
 */
export function runReplica(from, actions) {
  return callEngine("notebook", { from, actions });
}

/** @param {NonNullable<Outcome["refusal"]>} refusal */
export function refusalText({ detail, message }) {
  return message ? word(message) : detail;
}
