// Requests and streams over HTTP, with timeouts, retries and cancellation.

import * as sse from "../vendor/eventsource-parser/index.js";
import * as retry from "../vendor/p-retry/index.js";
import { Problem, badResponse, unreachable } from "./problem.js";

/** @import { ClientOptions, RequestOptions, StreamOptions } from "whodunit" */

const { createParser } = /** @type {typeof import("eventsource-parser")} */ (sse);
const { default: pRetry } = /** @type {typeof import("p-retry")} */ (/** @type {unknown} */ (retry));

/** Longer than the 60 seconds after which a server gives up on a request. */
const TIMEOUT_MS = 65_000;
/** A stream gets something at least every 15 seconds, so a longer silence means that the connection is dead. */
const STREAM_TIMEOUT_MS = 40_000;
const RETRIES = 4;
const BACKOFF = { minTimeout: 250, maxTimeout: 8000, randomize: true };
const RETRIED_STATUSES = [0, 408, 429, 502, 503, 504];
/** A longer `Retry-After` is left to the caller. */
const LONGEST_WAIT_SECONDS = 120;

/** The API at one address. */
export class Connection {
  #base;
  #options;

  /**
   * @param {string | URL} url The server's address, with the prefix of a proxy if there is one.
   * @param {ClientOptions} [options]
   */
  constructor(url, options = {}) {
    const root = new URL(url, globalThis.location?.href);
    this.#base = new URL(root.pathname.replace(/\/*$/, "/v1/"), root);
    this.#options = options;
  }

  /**
   * Calls any route. Every attempt has the same idempotency key.
   * @param {string} method
   * @param {string} path A path under /v1/.
   * @param {RequestOptions} [options]
   * @returns {Promise<any>} A document, a list of them for JSON Lines, or text.
   */
  request(method, path, options = {}) {
    const attempt = async () => {
      const { response, chunks } = await this.#open(method, path, options);
      return parse(response, await join(chunks));
    };
    return withRetries(attempt, options.retries ?? this.#options.retries ?? RETRIES, options.signal);
  }

  /**
   * Yields each revision of a stored game, and ends when the game is deleted. After a break, it reconnects and resumes
   * with the next revision. Once it has connected, it keeps trying unless `retries` is given.
   * @param {string} path
   * @param {StreamOptions} [options]
   * @returns {AsyncGenerator<any, void>}
   */
  async *stream(path, { revision, ...options } = {}) {
    let lastId = revision?.toString();
    const timeout = options.timeout ?? STREAM_TIMEOUT_MS;
    const retries = options.retries ?? this.#options.retries;
    const connect = async () => {
      const { response, chunks } = await this.#open("GET", path, { ...options, timeout }, lastId);
      if (mediaType(response) === "text/event-stream") return eventsIn(chunks);
      await join(chunks);
      throw new Problem(badResponse(response));
    };
    let events = await withRetries(connect, retries ?? RETRIES, options.signal);
    for (;;) {
      try {
        for await (const { event, id, data } of events) {
          options.signal?.throwIfAborted();
          if (event === "deleted") return;
          if (event !== "update") continue;
          lastId = id;
          yield JSON.parse(data);
        }
        throw unreachable();
      } catch (error) {
        if (retries === 0 || !isWorthRetrying(error)) throw error;
      }
      await sleep(BACKOFF.minTimeout * (1 + Math.random()), options.signal);
      try {
        events = await withRetries(connect, retries ?? Infinity, options.signal);
      } catch (error) {
        if (error instanceof Problem && error.code === "game_not_found") return;
        throw error;
      }
    }
  }

  /**
   * Sends a request once, and throws a refusal. The caller must read the `chunks`.
   * @param {string} method
   * @param {string} path
   * @param {RequestOptions} options
   * @param {string} [lastId]
   */
  async #open(method, path, { query, json, text, token, key, revision, signal, timeout }, lastId) {
    const { fetch = globalThis.fetch, lang, headers: common } = this.#options;
    const url = new URL(this.#base + path);
    for (const [name, value] of Object.entries({ ...query, lang: query?.lang ?? lang }))
      if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
    const body = text ?? JSON.stringify(json);
    const headers = new Headers(common);
    if (body !== undefined) headers.set("Content-Type", text === undefined ? "application/json" : "text/plain");
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (key) headers.set("Idempotency-Key", key);
    if (revision !== undefined) headers.set("If-Match", `"${revision}"`);
    if (lastId) headers.set("Last-Event-ID", lastId);

    const watchdog = new Watchdog(timeout ?? this.#options.timeout ?? TIMEOUT_MS, signal);
    const response = await watchdog.wait(
      fetch(url, { method, headers, body, cache: "no-store", signal: watchdog.signal }),
    );
    const chunks = chunksOf(response, watchdog);
    if (response.ok) return { response, chunks };
    const answer = await join(chunks);
    const document = mediaType(response).endsWith("problem+json") ? parse(response, answer) : undefined;
    throw new Problem(document?.code ? document : badResponse(response), { retryAfter: retryAfter(response) });
  }
}

/** Aborts an exchange when the caller does, or when the server is silent for too long. */
class Watchdog {
  #exchange = new AbortController();
  #timeout;
  #caller;
  signal = this.#exchange.signal;

  /**
   * @param {number} timeout
   * @param {AbortSignal} [caller]
   */
  constructor(timeout, caller) {
    caller?.throwIfAborted();
    caller?.addEventListener("abort", this.stop);
    this.#timeout = timeout;
    this.#caller = caller;
  }

  /**
   * @template T
   * @param {Promise<T>} arrival
   */
  async wait(arrival) {
    const timer = Number.isFinite(this.#timeout) ? setTimeout(this.stop, this.#timeout) : undefined;
    try {
      return await arrival;
    } catch (error) {
      this.stop();
      this.#caller?.throwIfAborted();
      throw unreachable(error);
    } finally {
      clearTimeout(timer);
    }
  }

  release() {
    this.#caller?.removeEventListener("abort", this.stop);
  }

  stop = () => {
    this.release();
    this.#exchange.abort();
  };
}

/**
 * The body as text, piece by piece. The connection is closed if the reader leaves early.
 * @param {Response} response
 * @param {Watchdog} watchdog
 */
async function* chunksOf(response, watchdog) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let isComplete = !reader;
  try {
    while (reader && !isComplete) {
      const { done, value } = await watchdog.wait(reader.read());
      isComplete = done;
      yield decoder.decode(value, { stream: !done });
    }
  } finally {
    if (isComplete) watchdog.release();
    else watchdog.stop();
  }
}

/** @param {AsyncIterable<string>} chunks */
async function join(chunks) {
  let text = "";
  for await (const chunk of chunks) text += chunk;
  return text;
}

/** @param {AsyncIterable<string>} chunks */
async function* eventsIn(chunks) {
  /** @type {import("eventsource-parser").EventSourceMessage[]} */
  const events = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  for await (const chunk of chunks) {
    parser.feed(chunk);
    yield* events.splice(0);
  }
}

/** @param {Response} response */
function mediaType(response) {
  return response.headers.get("Content-Type")?.split(";")[0] ?? "";
}

/**
 * @param {Response} response
 * @param {string} text
 */
function parse(response, text) {
  const type = mediaType(response);
  if (response.status === 204) return undefined;
  if (["text/plain", "text/csv", "image/svg+xml"].includes(type)) return text;
  let answers;
  try {
    if (type !== "application/x-ndjson") return JSON.parse(text);
    answers = text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
  } catch (cause) {
    throw new Problem(badResponse(response), { cause });
  }
  // A server that gives up on a batch says so in its last line.
  const last = answers.at(-1)?.error;
  if (RETRIED_STATUSES.includes(last?.status)) throw new Problem(last);
  return answers;
}

/**
 * @param {Response} response
 * @returns {number | undefined} Seconds.
 */
function retryAfter(response) {
  const value = response.headers.get("Retry-After") ?? "";
  const seconds = /^\d+$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0);
}

/**
 * @param {unknown} error
 * @returns {error is Problem}
 */
function isWorthRetrying(error) {
  if (!(error instanceof Problem)) return false;
  return RETRIED_STATUSES.includes(error.status) && (error.retryAfter ?? 0) <= LONGEST_WAIT_SECONDS;
}

/**
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {number} retries
 * @param {AbortSignal} [signal]
 */
function withRetries(attempt, retries, signal) {
  /** @param {{ error: Error }} failure */
  async function shouldRetry({ error }) {
    if (!isWorthRetrying(error)) return false;
    if (error.retryAfter) await sleep(error.retryAfter * 1000, signal);
    return true;
  }
  return pRetry(attempt, { ...BACKOFF, retries, signal, shouldRetry });
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
async function sleep(milliseconds, signal) {
  signal?.throwIfAborted();
  await new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve(undefined);
    };
    const timer = setTimeout(wake, milliseconds);
    signal?.addEventListener("abort", wake);
  });
  signal?.throwIfAborted();
}
