// A move at a hosted table is stored on the device, and retried from any screen until the server answers. It carries
// the game's step number, so it cannot be played in a later turn.

import { saveGame } from "../device/games.js";
import { drop, keys, load, save, watch } from "../device/storage.js";
import { redraw } from "../lib/dom.js";
import { ApiError, backOff, errorMessage, randomKey, request } from "../lib/http.js";
import { savedTable } from "./saved.js";

/** @import { PendingMove, SavedTable } from "../device/games.js" */
/** @import { Table } from "../game/types.js" */

const STALE = ["stale_move", "stale_revision"];

/** @type {Set<string>} The tables whose move this page is sending. */
const sending = new Set();
/** @type {Map<string, (table: Table) => void>} For each open table, the function that displays an update. */
export const receivers = new Map();

watch("move.", redraw);

/**
 * @param {string} id
 * @returns {PendingMove | undefined}
 */
export function pendingMove(id) {
  return load(`move.${id}`);
}

/** @param {string} id */
export function discardMove(id) {
  drop(`move.${id}`);
}

/**
 * @param {SavedTable} saved
 * @param {object} json
 * @param {string} [key]
 */
export function queueMove({ state: { id, step, revision } }, json, key = randomKey()) {
  // A view stored by release a5a40c6 has no step number, so its revision is used instead.
  save(`move.${id}`, step === undefined ? { json, key, revision } : { json: { ...json, step }, key });
  sendMove(id);
}

export function sendPendingMoves() {
  for (const key of keys()) if (key.startsWith("move.")) sendMove(key.slice("move.".length));
}

/** @param {string} id */
export async function sendMove(id) {
  if (sending.has(id)) return;
  sending.add(id);
  for (let failures = 0, move; (move = pendingMove(id)) && !move.refused; redraw()) {
    const { key } = move;
    const isStillPending = () => pendingMove(id)?.key === key;
    try {
      receive(await request("POST", `tables/${id}/moves?odds=true`, { token: savedTable(id)?.token, ...move }));
      if (isStillPending()) discardMove(id);
    } catch (error) {
      if (error instanceof ApiError && error.isTransient) await backOff(failures++);
      else if (isStillPending()) save(`move.${id}`, { ...move, refused: reasonOf(error) });
    }
  }
  sending.delete(id);
}

/** @param {Table} table */
function receive(table) {
  const saved = savedTable(table.id);
  const receiver = receivers.get(table.id);
  if (receiver) receiver(table);
  else if (saved && saved.state.revision < table.revision) saveGame({ ...saved, state: table });
}

/** @param {unknown} error */
function reasonOf(error) {
  return error instanceof ApiError && STALE.includes(error.code) ? "The game had moved on." : errorMessage(error);
}
