// Notebooks and games against bots as values: a value and a change go in, and the next value comes out.

import { randomKey } from "../../web/site/app/package/client.js";
import { splitOptions } from "../../web/site/app/package/operations.js";

/** @typedef {Record<string, any>} Options */
/** @typedef {{ id: string, revision: number, saved: any }} Value */

/** Each step of a table has a seed of its own, this far from the last. */
const SEED_STEP = 0x9e3779b9;

/** @param {(operation: string, body: unknown, options: Options) => any} call */
export function gamesAsValues(call) {
  /** @type {typeof call} */
  function run(operation, body, given) {
    const { options, signal } = splitOptions(given);
    signal?.throwIfAborted();
    return call(operation, body, options);
  }

  /**
   * @param {Pick<Value, "id" | "revision">} value
   * @param {object} step
   * @param {Options} [options]
   */
  function edit({ id, revision }, step, options = {}) {
    const { view, saved } = run("notebook/step", { id, revision, step }, options);
    return { ...view, saved };
  }

  /**
   * Takes one step, and then lets the bots play.
   * @param {Pick<Value, "id" | "revision">} value
   * @param {number} seed
   * @param {object} step
   * @param {Options} [given]
   */
  function play({ id, revision }, seed, step, { stepwise, ...options } = {}) {
    for (;;) {
      const { view, saved, bot_pause_ms } = run("table", { id, revision: ++revision, seed, step }, options);
      seed = (seed + SEED_STEP) % Number.MAX_SAFE_INTEGER;
      if (stepwise || bot_pause_ms === null) return { ...view, bot_pause_ms, saved: { table: saved, seed } };
      step = { let_bot_play: saved };
    }
  }

  const fresh = () => ({ id: randomKey(), revision: 0 });

  return {
    createNotebook: (/** @type {unknown} */ game, /** @type {Options} */ options) =>
      edit(fresh(), { create: game }, options),

    /**
     * @param {Value} value
     * @returns {Record<string, (...args: any[]) => Value>}
     */
    notebook(value) {
      const change = (/** @type {unknown} */ change, /** @type {Options} */ options) =>
        edit(value, { edit: [value.saved, change] }, options);
      return {
        read: (options) => edit(value, { read: value.saved }, options),
        add: (event, { before, ...options } = {}) => change({ add: [before, event] }, options),
        correct: (n, event, options) => change({ correct: [n, event] }, options),
        remove: (n, options) => change({ remove: n }, options),
        setUp: (setup, options) => change({ set_up: setup }, options),
        undo: (options) => change("undo", options),
        redo: (options) => change("redo", options),
      };
    },

    /**
     * @param {object} request
     * @param {Options} [options]
     */
    createTable: (request, { seed = parseInt(randomKey().slice(0, 13), 16), ...options } = {}) =>
      play(fresh(), seed, { create: { ...request, start: true } }, options),

    /**
     * @param {Value} value
     * @returns {Record<string, (...args: any[]) => Value>}
     */
    table(value) {
      const { table, seed } = value.saved;
      return {
        move: (move, options) => play(value, seed, { play: [table, move] }, options),
        letBotPlay: (options) => play(value, seed, { let_bot_play: table }, options),
        rematch: (options) => play(fresh(), seed, { rematch: table }, options),
      };
    },
  };
}
