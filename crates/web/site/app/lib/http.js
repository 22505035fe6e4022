// The app's connection to the API. The address is relative, so the app also works under a proxy's prefix.

import { Client } from "../package/client.js";
import { Problem } from "../package/problem.js";

export { Problem };

/** It does not retry, because the offline queue does. */
export const api = /** @type {import("whodunit").Client} */ (
  /** @type {unknown} */ (new Client(new URL(".", location.href), { retries: 0, timeout: 20_000 }))
);

/**
 * @template T
 * @param {string} method
 * @param {string} path A path under /v1/, which may have a query.
 * @param {import("whodunit").RequestOptions} [options]
 * @returns {Promise<T>}
 */
export function request(method, path, options) {
  return api.request(method, path, options);
}

/**
 * Waits before a retry, with exponential backoff. Going online or switching tabs ends the wait early.
 * @param {number} failures
 * @returns {Promise<void>}
 */
export function backOff(failures) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const wake = () => {
      clearTimeout(timer);
      waiting.abort();
      resolve();
    };
    const timer = setTimeout(wake, Math.min(500 * 2 ** failures, 8000));
    addEventListener("online", wake, { signal: waiting.signal });
    document.addEventListener("visibilitychange", wake, { signal: waiting.signal });
  });
}
