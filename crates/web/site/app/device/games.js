// The notebooks and tables saved on this device. Property names here are part of the stored format.

import { batch } from "../lib/signals.js";
import { hasServer } from "../lib/site.js";
import { randomKey } from "../package/random-key.js";
import { migrated } from "./migration.js";
import { dequeue, queued, queuedKeys } from "./queue.js";
import { archive, drop, isOld, keys, load, save } from "./storage.js";

/** @import { Game, Notebook, NotebookView, Table } from "../game/types.js" */
/** @import { Action, Change, Origin, ReplicaStatus } from "../notebook/replica.js" */

/**
 * @typedef {{ id: string, token: string, gone?: boolean, revoked?: boolean }} Remote A notebook on the server.
 *
 * @typedef {object} Refusal A change that the engine rejected.
 * @property {Change} [change]
 * @property {string} [unread] The text of an entry that the engine could not parse.
 * @property {import("../package/wording.js").Message} [message] The reason.
 * @property {string} [why] The reason in English, as released versions stored it.
 *
 * @typedef {object} NotebookData
 * @property {"notebook"} kind
 * @property {Origin} from The engine's state of the notebook, which is opaque to the app.
 * @property {Notebook & Partial<NotebookView>} state What the app displays. Its `id` is local to this device.
 * @property {ReplicaStatus} [standing] The sync status. Missing until the engine has first processed the notebook.
 * @property {string} [version] A random value that changes whenever the engine's state is saved.
 * @property {string} [build] The version of the app that made `standing` and the report. Another makes them anew.
 * @property {string[]} applied The keys of the queue's entries that `from` already includes.
 * @property {Action[]} [backlog] Actions from a migration, which are applied before the queue.
 * @property {Refusal[]} refused
 * @property {Remote} [remote]
 * @property {boolean} [isSetAside] Whether this is the version of another notebook that lost a dispute.
 * @property {number} [merges] How many times the server's copy has been merged in.
 * @property {{ message?: import("../package/wording.js").Message, setup: string }} [repair] The last repair of the
 *   set-up, and the resulting set-up.
 *
 * @typedef {object} PendingMove
 * @property {object} json
 * @property {string} key
 * @property {number} [revision]
 * @property {string} [refused] The code of the server's refusal. Released versions stored a sentence.
 * @property {import("../game/types.js").Notice["message"]} [reason] The refusal's message.
 *
 * @typedef {object} TableData
 * @property {"table"} kind
 * @property {string} token
 * @property {Table} state
 * @property {string} [code] The join code, kept after the game ends.
 * @property {string} [gone] Why this device can no longer open the table, as a problem's code. Released versions
 *   stored a sentence.
 * @property {number} [handBacksSeen]
 * @property {number} [accusationsSeen] The number of the last accusation whose announcement was dismissed.
 * @property {PendingMove} [move] A pending move, as release a5a40c6 stored it.
 * @property {{ saved: object, botPause: number | null }} [local] The engine's state of a game against bots on this
 *   device.
 * @property {string} [previous] The id of the previous game in a local series.
 *
 * @typedef {{ used: number, started?: number }} Timestamps When the game was last used, and when it was first saved on
 *   this device.
 * @typedef {Timestamps & NotebookData} SavedNotebook
 * @typedef {Timestamps & TableData} SavedTable
 * @typedef {SavedNotebook | SavedTable} SavedGame
 */

const NOTEBOOK_FORMAT = 2;
const NAME_LENGTH = 64;
/** How many games stay out of the archive. They are in memory before the first paint. */
const RECENT_GAMES = 20;
/** The families of keys that belong to a game. */
const FAMILIES = ["game", "place", "pencil", "coach"];

/**
 * @param {string} id
 * @returns {SavedGame | undefined}
 */
export function savedGame(id) {
  /** @type {SavedGame | import("./migration.js").QueuedNotebook | undefined} */
  const game = load(`game.${id}`);
  return game && "queue" in game ? migrated(game) : game;
}

/** All saved games, most recently used first. The first call parses the whole archive. */
export function savedGames() {
  return gamesAt(keys("game."));
}

/** How many games there are. The archive is counted without being parsed. */
export function gameCount() {
  return keys("game.").filter((key) => isOld(key) || load(key)).length;
}

/** The games that were used last, newest first. */
export function recentGames() {
  return activeGames().slice(0, RECENT_GAMES);
}

/** The games that have not been archived for their age: the recent ones, and all that may have something to send. */
export function activeGames() {
  return gamesAt(keys("game.").filter((key) => !isOld(key)));
}

/** @param {string[]} gameKeys */
function gamesAt(gameKeys) {
  return gameKeys.flatMap((key) => savedGame(idOf(key)) ?? []).sort((one, other) => other.used - one.used);
}

/**
 * @param {SavedGame} game
 * @param {number} [used] When the player last used the game.
 */
export function saveGame(game, used = Date.now()) {
  const value = { ...game, started: startOf(game).getTime(), used };
  save(`game.${game.state.id}`, value, game.kind === "notebook" ? NOTEBOOK_FORMAT : undefined);
}

/**
 * The entries of a notebook's queue that the engine has not applied yet.
 * @param {SavedNotebook} saved
 * @returns {import("./queue.js").Entry<Action>[]}
 */
export function pendingEntries({ state, applied }) {
  return queued(state.id).filter(({ key }) => !applied.includes(key));
}

/**
 * Whether a notebook has changes that the server has not received.
 * @param {SavedNotebook} saved
 */
export function hasUnsent({ standing, backlog, remote }) {
  return standing
    ? !standing.is_sent && !remote?.gone
    : !remote || Boolean(backlog?.some((step) => step !== "forget_history"));
}

/**
 * Whether a change or a move is still waiting for the engine or the server.
 * @param {SavedGame} game
 */
export function hasPendingWork(game) {
  if (game.kind === "table") return queuedKeys(game.state.id).length > 0;
  return (hasServer && hasUnsent(game)) || pendingEntries(game).length > 0;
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
 * A distinct file name for the game, such as "whodunit-2025-03-14-201530-Ana-Ben-Cy.txt".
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
 * Saves a new notebook, or one opened from a link, and returns its local id.
 * @param {Game} game
 * @param {Notebook & { token: string }} [hosted]
 */
export function addNotebook(game, hosted) {
  // The id may be taken by a copy that the player kept after the server lost the notebook.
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
 * Saves the version of a notebook that lost a dispute, as a notebook of its own.
 * @param {Game} game
 */
export function addSetAside(game) {
  saveGame({ .../** @type {SavedNotebook} */ (savedGame(addNotebook(game))), isSetAside: true });
}

/**
 * Saves a table that was just created, joined or opened from a link, and returns its URL fragment.
 * @param {Table & { token: string }} opened
 */
export function addTable({ token, ...state }) {
  const known = savedGame(state.id);
  const existing = known?.kind === "table" && { ...known, gone: undefined };
  saveGame({ ...existing, kind: "table", token, used: Date.now(), state });
  return `#/table/${state.id}`;
}

/** @param {string} id */
export function deleteGame(id) {
  batch(() => {
    for (const family of FAMILIES) drop(`${family}.${id}`);
    queuedKeys(id).forEach(dequeue);
  });
}

/** Makes room in `localStorage`, by archiving all but the recent games and those with something to send. */
export function archiveOldGames() {
  const old = activeGames()
    .slice(RECENT_GAMES)
    .filter((game) => !hasPendingWork(game));
  const ids = old.map(({ state }) => state.id);
  // A notebook keeps its last entries after it has applied them.
  ids.flatMap(queuedKeys).forEach(dequeue);
  return archive(ids.flatMap((id) => FAMILIES.map((family) => `${family}.${id}`)));
}

/** @param {string} key */
function idOf(key) {
  return key.slice("game.".length);
}
