// Caches one asynchronous result, and fetches it again when the input changes. Whatever calls `get` follows the result.

import { Problem, backOff } from "./http.js";
import { errorMessage } from "./messages.js";
import { signal } from "./signals.js";

/**
 * @template T
 * @typedef {{ value?: T, error?: string }} QueryResult Neither property is set while loading.
 */

/** @template Input, T */
export class Query {
  #fetch;
  #key = "";
  #failures = 0;
  #changes = signal(0);
  /** @type {QueryResult<T>} */
  #result = {};
  /** @type {T | undefined} The most recent value, which a view can show while the next one loads. */
  latest;

  /** @param {(input: Input) => T | Promise<T>} fetch A synchronous result is available in the same drawing. */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** @param {Input} input */
  get(input) {
    void this.#changes.value;
    const key = JSON.stringify([input]);
    if (key !== this.#key) {
      this.#key = key;
      this.#result = this.#failures > 0 ? { error: this.#result.error } : {};
      this.#load(input, this.#result);
    }
    return this.#result;
  }

  /**
   * @param {Input} input
   * @param {QueryResult<T>} result
   */
  async #load(input, result) {
    try {
      const fetched = this.#fetch(input);
      result.value = fetched instanceof Promise ? await fetched : fetched;
      result.error = undefined;
      this.#failures = 0;
      if (result === this.#result) this.latest = result.value;
      if (!(fetched instanceof Promise)) return;
    } catch (error) {
      result.error = errorMessage(error);
      if (error instanceof Problem && error.isTransient) {
        if (result === this.#result) result = this.#publish();
        await backOff(++this.#failures);
        // Clearing the key makes the next `get` retry.
        if (result === this.#result) this.#key = "";
      }
    }
    if (result === this.#result) this.#publish();
  }

  /** A new object tells components and computed signals that the result has changed. */
  #publish() {
    this.#result = { ...this.#result };
    this.#changes.value = this.#changes.peek() + 1;
    return this.#result;
  }
}
