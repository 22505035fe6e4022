// Deletes games from the server, as soon as it can be reached.

import { Problem, request } from "../lib/http.js";
import { deleteGame, savedGame } from "./games.js";
import { DELETIONS, dequeue, enqueue, queued } from "./queue.js";
import { Sender } from "./sender.js";

/** @import { SavedGame } from "./games.js" */
/** @typedef {{ path: string, token: string }} Deletion */

const sender = new Sender(() => queued(DELETIONS).length > 0, sendOne);

/**
 * The request that deletes a game from the server, if it is there and this device may delete it.
 * @param {SavedGame} game
 * @returns {Deletion | undefined}
 */
export function deletionOf(game) {
  if (game.kind === "table") {
    const { local, gone, token, state } = game;
    return !local && !gone && state.you.host ? { path: `tables/${state.id}`, token } : undefined;
  }
  const { remote, state } = game;
  return remote && !remote.gone && !state.read_only
    ? { path: `notebooks/${remote.id}`, token: remote.token }
    : undefined;
}

/**
 * Deletes a game from this device and, if it may, from the server.
 * @param {string} id
 */
export function removeGame(id) {
  const game = savedGame(id);
  const deletion = game && deletionOf(game);
  if (deletion) queueDeletion(deletion);
  deleteGame(id);
}

/** @param {Deletion} deletion */
export function queueDeletion(deletion) {
  enqueue(DELETIONS, deletion);
  sendDeletions();
}

export function sendDeletions() {
  sender.start();
}

async function sendOne() {
  const [{ key, action }] = /** @type {import("./queue.js").Entry<Deletion>[]} */ (queued(DELETIONS));
  try {
    const answer = await request("DELETE", action.path, { token: action.token });
    if (answer !== undefined) throw new Error("A deletion has no answer, so this one is a proxy's.");
  } catch (error) {
    if (!(error instanceof Problem) || error.isTransient) throw error;
  }
  dequeue(key);
}
