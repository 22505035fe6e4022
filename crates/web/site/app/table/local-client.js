// The client for a game against bots, which the engine deals and referees on this device.

import { onOtherTabsGames, saveGame, savedGame } from "../device/games.js";
import { EngineError, callEngine } from "../engine/client.js";
import { redraw } from "../lib/dom.js";
import { errorMessage, randomKey } from "../lib/http.js";
import { toast } from "../ui/overlay.js";
import { ManualMarks } from "./manual-marks.js";
import { savedTable } from "./saved.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Table } from "../game/types.js" */

/**
 * @param {string} id
 * @param {number} revision
 * @param {object} step
 * @returns {Promise<Pick<SavedTable, "state" | "local">>}
 */
async function runStep(id, revision, step) {
  const seed = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
  /** @type {{ saved: object, view: Table, bot_pause_ms: number | null }} */
  const {
    saved,
    view,
    bot_pause_ms: botPause,
  } = await callEngine("table", { id, revision, seed, step }, { odds: true });
  return { state: view, local: { saved, botPause } };
}

/**
 * Starts a game, and returns its URL fragment. Local games have no turn timer.
 * @param {object} request The same options as for a hosted table.
 */
export function startLocalGame(request) {
  return begin({ create: { ...request, turn_seconds: undefined, start: true } });
}

/**
 * Starts the next game of a series, and returns its URL fragment.
 * @param {SavedTable} saved
 */
export function startLocalRematch({ local, state }) {
  return begin({ rematch: local?.saved }, state.id);
}

/**
 * @param {object} step
 * @param {string} [previous]
 */
async function begin(step, previous) {
  const id = randomKey();
  saveGame({ kind: "table", token: "", used: Date.now(), previous, ...(await runStep(id, 1, step)) });
  return `#/table/${id}`;
}

/**
 * Has the engine check a table's options, by the same rules as the server.
 * @param {object} options
 * @returns {Promise<import("../setup/validation.js").Issue[]>}
 */
export async function validateOptions(options) {
  try {
    await runStep("", 1, { create: options });
    return [];
  } catch (error) {
    if (error instanceof EngineError) return [{ at: error.pointer ?? "", text: error.message }];
    throw error;
  }
}

/** Has the same interface as `HostedClient`. */
export class LocalClient {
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
    this.manualMarks = new ManualMarks(saved.state.id, closed);
    onOtherTabsGames(() => closed.aborted || this.#scheduleBot());
    this.#scheduleBot();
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
    const after = await runStep(id, revision + 1, step).catch((error) => toast(errorMessage(error)));
    this.#isBusy = false;
    this.#loadIfNewer();
    if (after && this.table.revision === revision) {
      this.saved = { ...this.saved, ...after };
      if (savedGame(id)) saveGame(this.saved);
    }
    this.#scheduleBot();
  }

  /** Another tab may have advanced the game. */
  #loadIfNewer() {
    const stored = savedTable(this.table.id);
    if (stored && stored.state.revision > this.table.revision) this.saved = stored;
  }

  #scheduleBot() {
    this.#loadIfNewer();
    clearTimeout(this.#timer);
    const { saved, botPause } = this.saved.local ?? {};
    if (typeof botPause === "number") this.#timer = setTimeout(() => this.#step({ let_bot_play: saved }), botPause);
    redraw();
  }
}
