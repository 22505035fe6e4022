// Works through what waits in the offline queue.

import { backOff } from "../lib/http.js";
import { signal } from "../lib/signals.js";

/** Repeats a step while there is work, and waits longer after each failure. */
export class Sender {
  #hasWork;
  #step;
  /** @type {Promise<void> | undefined} */
  #running;
  #failure = signal(/** @type {unknown} */ (undefined));

  /**
   * @param {() => unknown} hasWork
   * @param {() => Promise<unknown>} step It throws to be tried again.
   */
  constructor(hasWork, step) {
    this.#hasWork = hasWork;
    this.#step = step;
  }

  /** What the last step threw, while it waits to be tried again. */
  get failure() {
    return this.#failure.value;
  }

  /** Resolves when no work is left. */
  start() {
    return (this.#running ??= Promise.resolve().then(() => this.#run()));
  }

  async #run() {
    for (let failures = 0; this.#hasWork();) {
      try {
        await this.#step();
        [failures, this.#failure.value] = [0, undefined];
      } catch (error) {
        this.#failure.value = error;
        if (this.#hasWork()) await backOff(failures++);
      }
    }
    this.#running = this.#failure.value = undefined;
  }
}
