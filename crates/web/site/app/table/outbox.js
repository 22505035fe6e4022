// A move at a hosted table is kept on the device, and sent from any screen until the server has answered it.
// It names the point in the game for which it was made, so it cannot be played in a later turn.

import { saveGame } from "../device/games.js";
import { drop, keys, load, save, watch } from "../device/storage.js";
import { redraw } from "../lib/dom.js";
import { ApiError, messageOf, pause, randomKey, request } from "../lib/http.js";
import { savedTable } from "./saved.js";

/** @import { KeptMove, SavedTable } from "../device/games.js" */
/** @import { Table } from "../game/types.js" */

const STALE = ["stale_move", "stale_revision"];

/** @type {Set<string>} The tables whose move this page is sending. */
const sending = new Set();
/** @type {Map<string, (table: Table) => void>} Who draws each table that is open. */
export const receivers = new Map();

watch("move.", redraw);

/**
 * @param {string} id
 * @returns {KeptMove | undefined}
 */
export function keptMove(id) {
  return load(`move.${id}`);
}

/** @param {string} id */
export function forgetMove(id) {
  drop(`move.${id}`);
}

/**
 * @param {SavedTable} saved
 * @param {object} json
 * @param {string} [key]
 */
export function keepMove({ state: { id, step, revision } }, json, key = randomKey()) {
  // A view that an earlier version stored has no step, and its revision is as safe.
  save(`move.${id}`, step === undefined ? { json, key, revision } : { json: { ...json, step }, key });
  sendMove(id);
}

export function sendKeptMoves() {
  for (const key of keys()) if (key.startsWith("move.")) sendMove(key.slice("move.".length));
}

/** @param {string} id */
export async function sendMove(id) {
  if (sending.has(id)) return;
  sending.add(id);
  for (let failures = 0, move; (move = keptMove(id)) && !move.refused; redraw()) {
    const { key } = move;
    const isStillKept = () => keptMove(id)?.key === key;
    try {
      receive(await request("POST", `tables/${id}/moves?odds=true`, { token: savedTable(id)?.token, ...move }));
      if (isStillKept()) forgetMove(id);
    } catch (error) {
      if (error instanceof ApiError && error.passing) await pause(failures++);
      else if (isStillKept()) save(`move.${id}`, { ...move, refused: reasonOf(error) });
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
  return error instanceof ApiError && STALE.includes(error.code) ? "The game had moved on." : messageOf(error);
}
