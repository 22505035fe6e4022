// A move at a hosted table waits in the offline queue, and is retried from any screen until the server answers. It
// carries the game's step number, so it cannot be played in a later turn.

import { amend, dequeue, enqueue, queued, queuedKeys } from "../device/queue.js";
import { Sender } from "../device/sender.js";
import { Problem, request } from "../lib/http.js";
import { batch } from "../lib/signals.js";
import { randomKey } from "../package/random-key.js";
import { receiveTable, savedTable } from "./saved.js";

/** @import { PendingMove, SavedTable } from "../device/games.js" */
/** @import { Table } from "../game/types.js" */

/** @type {Map<string, Sender>} */
const senders = new Map();

/**
 * @param {string} id
 * @returns {PendingMove | undefined}
 */
export function pendingMove(id) {
  return entryOf(id)?.action;
}

/** @param {string} id */
export function discardMove(id) {
  queuedKeys(id).forEach(dequeue);
}

/**
 * @param {SavedTable} saved
 * @param {object} json
 * @param {string} [key]
 */
export function queueMove({ state: { id, step, revision } }, json, key = randomKey()) {
  discardMove(id);
  // A view stored by release a5a40c6 has no step number, so its revision is used instead.
  enqueue(id, step === undefined ? { json, key, revision } : { json: { ...json, step }, key });
  sendMove(id);
}

/** @param {string} id */
export function sendMove(id) {
  const isWaiting = () => entryOf(id) && !pendingMove(id)?.refused;
  const sender = senders.get(id) ?? new Sender(isWaiting, () => post(id));
  senders.set(id, sender);
  sender.start();
}

/** @param {string} id */
function entryOf(id) {
  return /** @type {import("../device/queue.js").Entry<PendingMove>[]} */ (queued(id)).at(0);
}

/** @param {string} id */
async function post(id) {
  const [entry, token] = [entryOf(id), savedTable(id)?.token];
  if (!entry) return;
  try {
    /** @type {Table} */
    const table = await request("POST", `tables/${id}/moves?odds=true`, { token, ...entry.action });
    batch(() => {
      receiveTable(table, token);
      dequeue(entry.key);
    });
  } catch (error) {
    if (!(error instanceof Problem) || error.isTransient) throw error;
    amend(entry.key, { ...entry.action, refused: error.code, reason: error.document.message });
  }
}
