// An answer that a view needs from the engine or the server, fetched again whenever the question changes.

import { redrawSoon } from "./dom.js";
import { ApiError, messageOf, pause } from "./http.js";

/**
 * @template T
 * @typedef {{ value?: T, error?: string }} Answer Neither is set while it loads.
 */

/** @template Question, T */
export class Lookup {
  #fetch;
  #asked = "";
  #failures = 0;
  /** @type {Answer<T>} */
  #answer = {};
  /** @type {T | undefined} The last value that arrived, for views that would rather lag than flicker. */
  latest;

  /** @param {(question: Question) => T | Promise<T>} fetch An answer that it has at hand is there for the same drawing. */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** @param {Question} question */
  get(question) {
    const asked = JSON.stringify([question]);
    if (asked !== this.#asked) {
      this.#asked = asked;
      this.#answer = this.#failures > 0 ? { error: this.#answer.error } : {};
      this.#load(question, this.#answer);
    }
    return this.#answer;
  }

  /**
   * @param {Question} question
   * @param {Answer<T>} answer
   */
  async #load(question, answer) {
    try {
      const fetched = this.#fetch(question);
      answer.value = fetched instanceof Promise ? await fetched : fetched;
      answer.error = undefined;
      this.#failures = 0;
      if (answer === this.#answer) this.latest = answer.value;
      if (!(fetched instanceof Promise)) return;
    } catch (error) {
      answer.error = messageOf(error);
      if (error instanceof ApiError && error.passing) {
        redrawSoon();
        await pause(++this.#failures);
        // Forgetting the question makes a view that still shows it ask again.
        if (answer === this.#answer) this.#asked = "";
      }
    }
    if (answer === this.#answer) redrawSoon();
  }
}
