// Subscribes to a game's server-sent events. Each event carries the whole game, so reconnecting needs no replay.

import { Problem, api, backOff } from "./http.js";
import { signal } from "./signals.js";

/** @template T */
export class GameStream {
  #isDisconnected = signal(false);
  #endReason = signal(/** @type {string | undefined} */ (undefined));
  #background;

  /**
   * @param {string} path
   * @param {string} token
   * @param {(state: T) => void} receive
   * @param {AbortSignal} closed
   * @param {{ background?: boolean }} [options] Browsers allow six connections to a host across all tabs, so a hidden
   *   tab disconnects unless `background` is set.
   */
  constructor(path, token, receive, closed, { background = false } = {}) {
    this.#background = background;
    this.ended = this.#follow(() => updates(path, token, closed, background), receive, closed);
  }

  /** Whether the server is currently unreachable. */
  get isDisconnected() {
    return this.#isDisconnected.value;
  }

  /** Why the stream ended permanently, as a problem's code: the game was deleted, or the token is not valid. */
  get endReason() {
    return this.#endReason.value;
  }

  /**
   * @param {() => AsyncIterable<T>} connect
   * @param {(state: T) => void} receive
   * @param {AbortSignal} closed
   */
  async #follow(connect, receive, closed) {
    for (let failures = 0; !closed.aborted; failures++) {
      if (document.hidden && !this.#background) {
        await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
        failures = -1;
        continue;
      }
      try {
        for await (const state of connect()) {
          failures = 0;
          this.#isDisconnected.value = false;
          receive(state);
        }
        this.#endReason.value = "game_not_found";
      } catch (error) {
        if (error instanceof Problem && !error.isTransient) this.#endReason.value = error.code;
      }
      if (this.endReason) return;
      // The first failure is not shown, since streams also end when a phone wakes or a proxy times out.
      this.#isDisconnected.value = failures > 0;
      await backOff(failures - 2);
    }
  }
}

/**
 * One connection. It throws when it breaks, and returns when the game is deleted.
 * @param {string} path
 * @param {string} token
 * @param {AbortSignal} closed
 * @param {boolean} background
 * @returns {AsyncIterable<any>}
 */
async function* updates(path, token, closed, background) {
  const connection = new AbortController();
  const { signal } = connection;
  const disconnect = () => connection.abort();
  closed.addEventListener("abort", disconnect, { signal });
  addEventListener("offline", disconnect, { signal });
  document.addEventListener("visibilitychange", () => (document.hidden && background) || disconnect(), { signal });
  try {
    yield* api.stream(path, { token, signal });
  } finally {
    disconnect();
  }
}
