// This device's games.

import { randomKey } from "../lib/http.js";
import { hasServer } from "../lib/site.js";
import { entryKeys, waitingEntries } from "./journal.js";
import { migrated } from "./migration.js";
import { drop, keys, load, save, watch } from "./storage.js";

/** @import { Game, Notebook, NotebookView, Table } from "../game/types.js" */
/** @import { Action, Change, Origin, Standing } from "../notebook/replica.js" */

/**
 * @typedef {{ id: string, token: string, gone?: boolean, revoked?: boolean }} Remote A notebook on the server.
 *
 * @typedef {object} NotebookCopy
 * @property {"notebook"} kind
 * @property {Origin} from The notebook itself, which only the engine reads.
 * @property {Notebook & Partial<NotebookView>} state What is drawn of it. The id is this device's own.
 * @property {Standing} [standing] Missing until the engine has seen the notebook.
 * @property {string} [version] New with each answer of the engine.
 * @property {string[]} applied The entries of the journal that `from` has.
 * @property {Action[]} [backlog] What comes before the journal.
 * @property {{ change?: Change, unread?: string, why: string }[]} refused `unread` is the text of an entry that the
 *   engine could not read.
 * @property {Remote} [remote]
 * @property {number} [merges] How often the server's copy has been taken in.
 * @property {{ text: string, setup: string }} [repair] The last repair of the set-up, and what it led to.
 *
 * @typedef {{ json: object, key: string, revision?: number, refused?: string }} KeptMove
 *
 * @typedef {object} TableCopy
 * @property {"table"} kind
 * @property {string} token
 * @property {Table} state
 * @property {string} [code] The join code, which outlasts the game.
 * @property {string} [gone] Why the server no longer lets this device in.
 * @property {number} [handBacksSeen]
 * @property {KeptMove} [move] Where an earlier version kept it.
 * @property {{ saved: object, botPause: number | null }} [local] For a table that is refereed on this device.
 * @property {string} [previous] The id of the game before a local one.
 *
 * @typedef {{ used: number, started?: number }} Kept `started` is when this device first had it.
 * @typedef {Kept & NotebookCopy} SavedNotebook
 * @typedef {Kept & TableCopy} SavedTable
 * @typedef {SavedNotebook | SavedTable} SavedGame
 */

const NOTEBOOK_FORMAT = 2;
const NAME_LENGTH = 64;

/**
 * @param {string} id
 * @returns {SavedGame | undefined}
 */
export function savedGame(id) {
  /** @type {SavedGame | import("./migration.js").QueuedNotebook | undefined} */
  const game = load(`game.${id}`);
  return game && "queue" in game ? migrated(game) : game;
}

/** The most recently used first. */
export function savedGames() {
  const games = keys().flatMap((key) => (key.startsWith("game.") ? (savedGame(key.slice("game.".length)) ?? []) : []));
  return games.sort((one, other) => other.used - one.used);
}

/** @param {SavedGame} game */
export function saveGame(game) {
  const value = { ...game, started: startOf(game).getTime(), used: Date.now() };
  save(`game.${game.state.id}`, value, game.kind === "notebook" ? NOTEBOOK_FORMAT : undefined);
}

/**
 * Whether a server has yet to get some of a notebook.
 * @param {SavedNotebook} saved
 */
export function hasUnsent({ standing, backlog, remote }) {
  return standing
    ? !standing.is_sent && !remote?.gone
    : !remote || Boolean(backlog?.some((step) => step !== "forget_history"));
}

/** Whether the engine or a server has work left from an earlier page. */
export function hasLooseEnds() {
  const isLoose = (/** @type {SavedGame} */ game) =>
    game.kind === "notebook" &&
    ((hasServer && hasUnsent(game)) || waitingEntries(game.state.id, game.applied).length > 0);
  return savedGames().some(isLoose) || keys().some((key) => key.startsWith("deleted."));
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
 * Keeps a new notebook, or one that was opened from a link, and gives its id.
 * @param {Game} game
 * @param {Notebook & { token: string }} [hosted]
 */
export function keepNotebook(game, hosted) {
  // A copy that was kept when its server lost it may still be here under the link's id.
  const holder = hosted && savedGame(hosted.id);
  const isFree = !holder || (holder.kind === "notebook" && holder.state.read_only);
  const id = hosted && isFree ? hosted.id : randomKey().slice(0, 20);
  const state = { id, revision: hosted?.revision ?? 0, game, report: null, read_only: hosted?.read_only ?? false };
  const remote = hosted && { id: hosted.id, token: hosted.token };
  const from = { new: { game, revision: hosted?.revision } };
  saveGame({ kind: "notebook", used: Date.now(), state, from, remote, applied: [], refused: [] });
  return id;
}

/**
 * Keeps a table that was just made, joined or opened from a link, and gives its address.
 * @param {Table & { token: string }} opened
 */
export function keepTable({ token, ...state }) {
  const known = savedGame(state.id);
  const kept = known?.kind === "table" && { ...known, gone: undefined };
  saveGame({ ...kept, kind: "table", token, used: Date.now(), state });
  return `#/table/${state.id}`;
}

/** @param {string} id */
export function forgetGame(id) {
  for (const kind of ["game", "place", "move", "pencil"]) drop(`${kind}.${id}`);
  entryKeys(id).forEach(drop);
}

/** @param {() => void} listener Called when another tab changes a game. */
export function onOtherTabsGames(listener) {
  watch("game.", listener);
  watch("change.", listener);
}
