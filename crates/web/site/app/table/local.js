// A table against bots, which the engine deals and referees on this device.

import { onOtherTabsGames, saveGame, savedGame } from "../device/games.js";
import { ask } from "../engine/client.js";
import { redraw } from "../lib/dom.js";
import { randomKey } from "../lib/http.js";
import { attempt } from "../ui/overlay.js";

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
export async function dealHere(request) {
  const id = randomKey();
  const dealt = await take(id, 1, { create: { ...request, turn_seconds: undefined, start: true } });
  saveGame({ kind: "table", token: "", used: Date.now(), ...dealt });
  return `#/table/${id}`;
}

/** What a TableLine is to a hosted table. */
export class LocalLine {
  #saved;
  #closed;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  isSending = false;

  /**
   * @param {SavedTable} saved
   * @param {AbortSignal} closed
   */
  constructor(saved, closed) {
    this.#saved = saved;
    this.#closed = closed;
    onOtherTabsGames(() => closed.aborted || this.#awaitBot());
    this.#awaitBot();
  }

  /** Another tab may have moved the game on. */
  get saved() {
    const stored = savedGame(this.#saved.state.id);
    if (stored?.kind === "table" && stored.state.revision > this.#saved.state.revision) this.#saved = stored;
    return this.#saved;
  }

  get table() {
    return this.saved.state;
  }

  /** @param {object} json */
  async move(json) {
    if (this.isSending) return;
    this.isSending = true;
    await attempt(() => this.#step((saved) => ({ play: [saved, json] })));
    this.isSending = false;
    redraw();
  }

  /** @param {(saved: object | undefined) => object} stepFrom */
  async #step(stepFrom) {
    const before = this.saved;
    const { id, revision } = before.state;
    const after = await take(id, revision + 1, stepFrom(before.local?.saved));
    if (this.table.revision === revision) {
      this.#saved = { ...before, ...after };
      if (savedGame(id)) saveGame(this.#saved);
    }
    this.#awaitBot();
    redraw();
  }

  #awaitBot() {
    clearTimeout(this.#timer);
    const pause = this.saved.local?.botPause;
    if (typeof pause !== "number") return;
    const play = () => this.#closed.aborted || attempt(() => this.#step((saved) => ({ let_bot_play: saved })));
    this.#timer = setTimeout(play, pause);
  }
}
