// A table against bots, which the engine deals and referees on this device.

import { onOtherTabsGames, saveGame, savedGame } from "../device/games.js";
import { Refusal, ask } from "../engine/client.js";
import { redraw } from "../lib/dom.js";
import { messageOf, randomKey } from "../lib/http.js";
import { toast } from "../ui/overlay.js";
import { Pencil } from "./pencil.js";
import { savedTable } from "./saved.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Table } from "../game/types.js" */

/**
 * @param {string} id
 * @param {number} revision
 * @param {object} step
 * @returns {Promise<Pick<SavedTable, "state" | "local">>}
 */
async function take(id, revision, step) {
  const seed = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
  /** @type {{ saved: object, view: Table, bot_pause_ms: number | null }} */
  const { saved, view, bot_pause_ms: botPause } = await ask("table", { id, revision, seed, step }, { odds: true });
  return { state: view, local: { saved, botPause } };
}

/**
 * Deals, and gives the table's address. Nobody is kept waiting here, so there is no timer.
 * @param {object} request As for a hosted table.
 */
export function dealHere(request) {
  return begin({ create: { ...request, turn_seconds: undefined, start: true } });
}

/**
 * Deals the next game at a finished table, and gives its address.
 * @param {SavedTable} saved
 */
export function dealAgain({ local, state }) {
  return begin({ rematch: local?.saved }, state.id);
}

/**
 * @param {object} step
 * @param {string} [previous]
 */
async function begin(step, previous) {
  const id = randomKey();
  saveGame({ kind: "table", token: "", used: Date.now(), previous, ...(await take(id, 1, step)) });
  return `#/table/${id}`;
}

/**
 * The engine's objection to a table's options, which a server would share.
 * @param {object} options
 * @returns {Promise<import("../setup/faults.js").Fault[]>}
 */
export async function objectionsTo(options) {
  try {
    await take("", 1, { create: options });
    return [];
  } catch (error) {
    if (error instanceof Refusal) return [{ at: error.pointer, text: error.message }];
    throw error;
  }
}

/** What a TableLine is to a hosted table. */
export class LocalLine {
  #closed;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isBusy = false;
  isSending = false;

  /**
   * @param {SavedTable} saved
   * @param {AbortSignal} closed
   */
  constructor(saved, closed) {
    this.saved = saved;
    this.#closed = closed;
    this.pencil = new Pencil(saved.state.id, closed);
    onOtherTabsGames(() => closed.aborted || this.#carryOn());
    this.#carryOn();
  }

  get table() {
    return this.saved.state;
  }

  /** @param {object} json */
  move(json) {
    this.#step({ play: [this.saved.local?.saved, json] });
  }

  /** @param {object} step */
  async #step(step) {
    if (this.#isBusy || this.#closed.aborted) return;
    this.#isBusy = true;
    const { id, revision } = this.table;
    const after = await take(id, revision + 1, step).catch((error) => toast(messageOf(error)));
    this.#isBusy = false;
    this.#catchUp();
    if (after && this.table.revision === revision) {
      this.saved = { ...this.saved, ...after };
      if (savedGame(id)) saveGame(this.saved);
    }
    this.#carryOn();
  }

  /** Another tab may have moved the game on. */
  #catchUp() {
    const stored = savedTable(this.table.id);
    if (stored && stored.state.revision > this.table.revision) this.saved = stored;
  }

  #carryOn() {
    this.#catchUp();
    clearTimeout(this.#timer);
    const { saved, botPause } = this.saved.local ?? {};
    if (typeof botPause === "number") this.#timer = setTimeout(() => this.#step({ let_bot_play: saved }), botPause);
    redraw();
  }
}
