// This device's games, with their tokens and the last that was heard of each.

import { drop, keys, load, save, watch } from "./storage.js";

/** @import { GameEvent, Notebook, Table } from "../game/types.js" */

/**
 * @typedef {{ at: number, was: GameEvent | null, now: GameEvent | null }} Change At index `at`, `now` takes the
 *   place of `was`. Without `was` it is an insertion, and without `now` a removal.
 * @typedef {Change & { key: string, appends: boolean, revision?: number }} Queued `revision` is fixed at the
 *   first try, so that every retry is the same request.
 * @typedef {{ change: Change, why: string }} Refused
 *
 * @typedef {{ kind: "notebook", token: string, used: number, state: Notebook, queue: Queued[],
 *   undo: Change[], redo: Change[], refused: Refused[] }} SavedNotebook
 * @typedef {{ kind: "table", token: string, used: number, state: Table, move?: { json: object, key: string } }} SavedTable
 * @typedef {SavedNotebook | SavedTable} SavedGame
 */

/**
 * @param {string} id
 * @returns {SavedGame | undefined}
 */
export function savedGame(id) {
  return load(`game.${id}`);
}

/** The most recently used first. */
export function savedGames() {
  const games = keys().flatMap((key) => (key.startsWith("game.") ? (savedGame(key.slice("game.".length)) ?? []) : []));
  return games.sort((one, other) => other.used - one.used);
}

/** @param {SavedGame} game */
export function saveGame(game) {
  save(`game.${game.state.id}`, { ...game, used: Date.now() });
}

/**
 * Keeps a notebook that was just made or opened from a link, and gives its address.
 * @param {Notebook & { token: string }} opened
 */
export function keepNotebook({ token, id, revision, game, report, read_only }) {
  const state = { id, revision, game, report, read_only };
  saveGame({ kind: "notebook", token, used: 0, state, queue: [], undo: [], redo: [], refused: [] });
  return `#/notebook/${id}`;
}

/**
 * Keeps a table that was just made, joined or opened from a link, and gives its address.
 * @param {Table & { token: string }} opened
 */
export function keepTable({ token, ...state }) {
  saveGame({ kind: "table", token, used: 0, state });
  return `#/table/${state.id}`;
}

/** @param {string} id */
export function forgetGame(id) {
  drop(`game.${id}`);
  drop(`place.${id}`);
}

/** @param {() => void} listener Called when another tab changes a game. */
export function onOtherTabsGames(listener) {
  watch("game.", listener);
}
