// Follows a game's server-sent events. Each one is the whole game, so a new connection needs no history.

import * as vendored from "../vendor/eventsource-parser/index.js";
import { redraw } from "./dom.js";
import { ApiError, pause, send } from "./http.js";

/** @import { EventSourceMessage } from "eventsource-parser" */

const { createParser } = /** @type {typeof import("eventsource-parser")} */ (vendored);

/** The server writes at least every 15 seconds; a longer silence is a dead connection. */
const SILENCE_MS = 40_000;

/** @template T */
export class Connection {
  /** Whether the server is out of reach for now. */
  lost = false;
  /** @type {string | undefined} Why it has ended for good: the game was deleted, or the token does not open it. */
  gone;
  #background;

  /**
   * @param {string} path
   * @param {string} token
   * @param {(state: T) => void} receive
   * @param {AbortSignal} closed
   * @param {{ background?: boolean }} [options] A browser gives one host six connections for all its tabs, so a
   *   hidden tab lets go of its own, unless it must hear news in the `background`.
   */
  constructor(path, token, receive, closed, { background = false } = {}) {
    this.#background = background;
    this.ended = this.#follow(() => messages(path, token, closed, background), receive, closed).finally(redraw);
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
          if (name === "deleted") this.gone = "This game has been deleted.";
          if (name !== "update") continue;
          failures = 0;
          this.lost = false;
          receive(JSON.parse(data));
          redraw();
        }
      } catch (error) {
        if (error instanceof ApiError && !error.passing) this.gone = error.message;
      }
      if (this.gone) return;
      // One quiet try first: a stream also ends when a phone wakes or a proxy tires of it.
      this.lost = failures > 0;
      redraw();
      await pause(failures - 2);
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
  const hangUp = () => connection.abort();
  closed.addEventListener("abort", hangUp, { signal });
  addEventListener("offline", hangUp, { signal });
  document.addEventListener("visibilitychange", () => (document.hidden && background) || hangUp(), { signal });
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  try {
    const reader = (await send("GET", path, { token, signal })).body?.pipeThrough(new TextDecoderStream()).getReader();
    /** @type {EventSourceMessage[]} */
    const parsed = [];
    const parser = createParser({ onEvent: (message) => parsed.push(message) });
    while (reader) {
      const { done, value } = await reader.read();
      if (done) return;
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      parser.feed(value);
      yield* parsed.splice(0);
    }
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}
