// The engine's notebook, as `ReplicaRequest` in crates/api/src/notebook/request.rs takes and gives it.

import { ask } from "../engine/client.js";

/** @import { Effect, Game, GameEvent, NotebookView, Pull, Push, Setup } from "../game/types.js" */
/** @import { Rounds } from "../game/scene.js" */
/** @import { Renamed } from "../setup/renames.js" */

/**
 * @typedef {object} Change `now` takes the place of `was`. Without `was` it is added, and without `now` it is removed.
 * @property {number} [at] The index at which the player saw it. Without one, `now` goes to the end.
 * @property {GameEvent | null} was
 * @property {GameEvent | null} now
 * @property {GameEvent} [before] The event before which `now` is inserted.
 *
 * @typedef {{ text: string, mine: string[], theirs: string[], both: boolean }} Dispute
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
 * @typedef {{ refusal: { detail: string } | null, effect: Effect | null }} Outcome
 *
 * @typedef {object} Standing
 * @property {Rounds} rounds
 * @property {number[]} unsent The numbers of the turns that the server lacks.
 * @property {boolean} is_sent
 * @property {Dispute | null} dispute
 * @property {boolean} repeats Whether the last turn asks the same as the one before.
 *
 * @typedef {Standing & { saved: unknown, view: NotebookView, outgoing: Outgoing | null, twice: number,
 *   outcomes: Outcome[] }} Answer
 */

/**
 * @param {Origin} from
 * @param {Action[]} actions
 * @returns {Promise<Answer>}
 */
export function run(from, actions) {
  return ask("notebook", { from, actions });
}
