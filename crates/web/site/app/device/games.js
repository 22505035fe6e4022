// This device's games, with their tokens and the last that was heard of each.

import { drop, keys, load, save, watch } from "./storage.js";

/** @import { GameEvent, Notebook, Setup, Table } from "../game/types.js" */
/** @import { Renamed } from "../setup/renames.js" */

/**
 * @typedef {{ at: number, was: GameEvent | null, now: GameEvent | null }} Change At index `at`, `now` takes the
 *   place of `was`. Without `was` it is an insertion, and without `now` a removal.
 * @typedef {Change & { key: string, appends: boolean, revision?: number }} Queued `revision` is fixed at the
 *   first try, so that every retry is the same request.
 * @typedef {{ before: Setup, after: Setup, renamed: Renamed, text?: string }} SetupChange `text` is a repair's.
 * @typedef {{ change: Change, why: string }} Refused
 *
 * @typedef {{ token: string, used: number, started?: number }} Kept `started` is when this device first had it.
 * @typedef {Kept & { kind: "notebook", state: Notebook, queue: Queued[], undo: (Change | SetupChange)[],
 *   redo: (Change | SetupChange)[], refused: Refused[] }} SavedNotebook
 * @typedef {Kept & { kind: "table", state: Table, move?: { json: object, key: string },
 *   local?: { saved: object, botPause: number | null } }} SavedTable A `local` one is refereed on this device.
 * @typedef {SavedNotebook | SavedTable} SavedGame
 */

const NAME_LENGTH = 64;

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
  save(`game.${game.state.id}`, { ...game, started: startOf(game).getTime(), used: Date.now() });
}

/** @param {SavedGame} game */
export function startOf({ started, used }) {
  return new Date(started ?? used);
}

/** @param {SavedGame} game */
export function playersOf(game) {
  return (game.kind === "table" ? game.state.seats : game.state.game.players).map(({ name }) => name);
}

/**
 * A name for the game's file that no other game has: "whodunit-2025-03-14-201530-Ana-Ben-Cy.txt".
 * @param {SavedGame} game
 * @param {string} extension
 */
export function fileName(game, extension) {
  const start = startOf(game);
  const local = new Date(start.getTime() - start.getTimezoneOffset() * 60_000).toISOString();
  const players = playersOf(game)
    .join("-")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  const name = `whodunit-${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(":", "")}-${players}`;
  return `${[...name].slice(0, NAME_LENGTH).join("").replace(/-+$/, "")}.${extension}`;
}

/**
 * Keeps a notebook that was just made or opened from a link, and gives its address.
 * @param {Notebook & { token: string }} opened
 */
export function keepNotebook({ token, id, revision, game, report, read_only }) {
  const state = { id, revision, game, report, read_only };
  saveGame({ kind: "notebook", token, used: Date.now(), state, queue: [], undo: [], redo: [], refused: [] });
  return `#/notebook/${id}`;
}

/**
 * Keeps a table that was just made, joined or opened from a link, and gives its address.
 * @param {Table & { token: string }} opened
 */
export function keepTable({ token, ...state }) {
  saveGame({ kind: "table", token, used: Date.now(), state });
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
