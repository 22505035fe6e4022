// Reads what earlier releases stored.

import { DELETIONS, enqueue } from "./queue.js";
import { drop, keys, load } from "./storage.js";

/** @import { Notebook } from "../game/types.js" */
/** @import { Action, Change } from "../notebook/replica.js" */
/** @import { Remote, SavedNotebook } from "./games.js" */

/**
 * @typedef {object} QueuedNotebook Format 1: the server's game, a queue of unsent changes, and undo and redo stacks.
 * @property {"notebook"} kind
 * @property {string} token
 * @property {number} used
 * @property {number} [started]
 * @property {Notebook} state
 * @property {(Change & { appends: boolean })[]} queue
 * @property {Change[]} undo
 * @property {Change[]} redo
 * @property {SavedNotebook["refused"]} refused
 */

/**
 * Converts a notebook to format 2. The engine rebuilds the history from a list of actions: apply the queued changes,
 * revert to the start of the history, replay to its end, and undo back to the present.
 * @param {QueuedNotebook} old
 * @returns {SavedNotebook}
 */
export function migrated({ token, used, started, state, queue, undo, redo, refused }) {
  /** @type {Action[]} */
  const backlog = [
    ...queue.map(({ at, was, now, appends }) => ({ turn: { at: appends ? undefined : at, was, now } })),
    ...undo.toReversed().map(({ at, was, now }) => ({ turn: { at, was: now, now: was } })),
    /** @type {const} */ ("forget_history"),
    ...[...undo, ...redo.toReversed()].map((turn) => ({ turn })),
    ...redo.map(() => /** @type {const} */ ("undo")),
  ];
  const from = { new: { game: state.game, revision: state.revision } };
  return {
    kind: "notebook",
    used,
    started,
    state,
    remote: { id: state.id, token },
    from,
    backlog,
    applied: [],
    refused,
  };
}

/** Release 8b577e7 kept unsent moves and deletions under keys of their own. This puts them in the offline queue. */
export function migrateQueues() {
  for (const key of keys("move.")) {
    enqueue(key.slice("move.".length), load(key));
    drop(key);
  }
  for (const key of keys("deleted.")) {
    /** @type {Remote | undefined} */
    const remote = load(key);
    if (remote) enqueue(DELETIONS, { path: `notebooks/${remote.id}`, token: remote.token });
    drop(key);
  }
}
