// The client for a game against bots, which the engine deals and referees on this device.

import { saveGame, savedGame } from "../device/games.js";
import { EngineError, callEngine } from "../engine/client.js";
import { errorMessage } from "../lib/messages.js";
import { effectUntil, signal } from "../lib/signals.js";
import { randomKey } from "../package/random-key.js";
import { toast } from "../ui/overlay.js";
import { TableClient } from "./client.js";
import { ManualMarks } from "./manual-marks.js";
import { isOutdated } from "./saved.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Table } from "../game/types.js" */

/** How much longer a bot waits after each step that failed. */
const RETRY_MS = 2000;

/**
 * @param {string} id
 * @param {number} revision
 * @param {object} step
 * @returns {Promise<Pick<SavedTable, "state" | "local">>}
 */
async function runStep(id, revision, step) {
  const seed = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
  /** @type {{ saved: object, view: Table, bot_pause_ms: number | null }} */
  const answer = await callEngine("table", { id, revision, seed, step }, { odds: true });
  return { state: answer.view, local: { saved: answer.saved, botPause: answer.bot_pause_ms } };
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
 * Has the engine check a table's options, by the same rules as the server, and returns its refusal.
 * @param {object} options
 */
export async function refusalOf(options) {
  try {
    await runStep("", 1, { create: options });
    return null;
  } catch (error) {
    if (error instanceof EngineError) return error;
    throw error;
  }
}

export class LocalClient extends TableClient {
  /** Steps run one after another, each on the state that the last one left. */
  #steps = Promise.resolve();
  #failures = signal(0);
  isSending = false;
  /** Nobody can be absent. */
  presence = undefined;

  /**
   * @param {SavedTable} saved
   * @param {AbortSignal} closed
   */
  constructor(saved, closed) {
    super(saved);
    this.marks = new ManualMarks(this.id);
    const stored = savedGame(this.id);
    if (stored?.kind === "table" && isOutdated(stored.state)) this.#step((view) => ({ view }));
    effectUntil(closed, () => {
      const [pause, { step }] = [this.saved.local?.botPause, this.table];
      if (typeof pause !== "number") return;
      const play = () => this.#step((table) => ({ let_bot_play: table }), step);
      const timer = setTimeout(play, pause + this.#failures.value * RETRY_MS);
      return () => clearTimeout(timer);
    });
  }

  /** @param {import("./client.js").Move} move */
  move(move) {
    this.#step((table) => ({ play: [table, move] }), this.table.step);
  }

  /** @param {number} pause */
  pace(pause) {
    return this.#step((table) => ({ pace: [table, pause] }));
  }

  skip() {
    return this.#step((skip) => ({ skip }));
  }

  /**
   * @param {(table: object | undefined) => object} stepOf
   * @param {number} [onlyAt] The step is dropped if the game has moved on from here.
   */
  #step(stepOf, onlyAt) {
    const run = async () => {
      const { revision, step } = this.table;
      if ((onlyAt ?? step) !== step) return;
      const after = await runStep(this.id, revision + 1, stepOf(this.saved.local?.saved));
      // Another tab may have advanced the game meanwhile.
      if (this.table.revision === revision) this.update(after);
      this.#failures.value = 0;
    };
    return (this.#steps = this.#steps.then(run).catch((error) => {
      toast(errorMessage(error));
      this.#failures.value++;
    }));
  }
}
