// Subscribes to a game's server-sent events. Each event carries the whole game, so reconnecting needs no replay.

import * as vendored from "../vendor/eventsource-parser/index.js";
import { ApiError, backOff, send } from "./http.js";
import { signal as createSignal } from "./signals.js";

/** @import { EventSourceMessage } from "eventsource-parser" */

const { createParser } = /** @type {typeof import("eventsource-parser")} */ (vendored);

/** The server sends something at least every 15 seconds, so a longer silence means that the connection is dead. */
const IDLE_TIMEOUT_MS = 40_000;

/** @template T */
export class GameStream {
  #isDisconnected = createSignal(false);
  #endReason = createSignal(/** @type {string | undefined} */ (undefined));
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
    this.ended = this.#follow(() => messages(path, token, closed, background), receive, closed);
  }

  /** Whether the server is currently unreachable. */
  get isDisconnected() {
    return this.#isDisconnected.value;
  }

  /** Why the stream ended permanently: the game was deleted, or the token is not valid. */
  get endReason() {
    return this.#endReason.value;
  }

  /**
   * @param {() => AsyncIterable<EventSourceMessage>} connect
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
        for await (const { event: name, data } of connect()) {
          if (name === "deleted") this.#endReason.value = "This game has been deleted.";
          if (name !== "update") continue;
          failures = 0;
          this.#isDisconnected.value = false;
          receive(JSON.parse(data));
        }
      } catch (error) {
        if (error instanceof ApiError && !error.isTransient) this.#endReason.value = error.message;
      }
      if (this.endReason) return;
      // The first failure is not shown, since streams also end when a phone wakes or a proxy times out.
      this.#isDisconnected.value = failures > 0;
      await backOff(failures - 2);
    }
  }
}

/**
 * @param {string} path
 * @param {string} token
 * @param {AbortSignal} closed
 * @param {boolean} background
 */
async function* messages(path, token, closed, background) {
  const connection = new AbortController();
  const { signal } = connection;
  const disconnect = () => connection.abort();
  closed.addEventListener("abort", disconnect, { signal });
  addEventListener("offline", disconnect, { signal });
  document.addEventListener("visibilitychange", () => (document.hidden && background) || disconnect(), { signal });
  let watchdog = setTimeout(disconnect, IDLE_TIMEOUT_MS);
  try {
    const reader = (await send("GET", path, { token, signal })).body?.pipeThrough(new TextDecoderStream()).getReader();
    /** @type {EventSourceMessage[]} */
    const parsed = [];
    const parser = createParser({ onEvent: (message) => parsed.push(message) });
    while (reader) {
      const { done, value } = await reader.read();
      if (done) return;
      clearTimeout(watchdog);
      watchdog = setTimeout(disconnect, IDLE_TIMEOUT_MS);
      parser.feed(value);
      yield* parsed.splice(0);
    }
  } finally {
    clearTimeout(watchdog);
    disconnect();
  }
}
