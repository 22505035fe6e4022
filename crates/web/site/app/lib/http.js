// Requests to the public API. Paths are relative, so the app also works under a proxy's prefix.

const TIMEOUT_MS = 20_000;

/** An error response from the server. Status 0 means that there was no response. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} detail
   * @param {{ detail: string }[]} [errors] One entry for each bad line, if a text has several.
   */
  constructor(status, code, detail, errors) {
    super(detail);
    this.status = status;
    this.code = code;
    this.lines = errors?.map((error) => error.detail) ?? [detail];
  }

  /** Whether a retry may succeed. An error without a code comes from a proxy and not from the API. */
  get isTransient() {
    return !this.code || this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/**
 * @typedef {object} RequestOptions
 * @property {unknown} [json]
 * @property {BodyInit} [body] A raw body, sent with the content type `type`.
 * @property {string} [type]
 * @property {string} [token]
 * @property {string} [key] The idempotency key.
 * @property {number} [revision] The expected revision, sent as `If-Match`.
 * @property {AbortSignal} [signal] Replaces the default timeout.
 */

/**
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} [call]
 */
export async function send(method, path, { json, body, type, token, key, revision, signal } = {}) {
  const headers = new Headers();
  if (json !== undefined || type) headers.set("Content-Type", type ?? "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (revision !== undefined) headers.set("If-Match", `"${revision}"`);
  const response = await fetch(`v1/${path}`, {
    method,
    headers,
    body: body ?? JSON.stringify(json),
    cache: "no-store",
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreachable);
  if (response.ok) return response;
  const isProblem = response.headers.get("Content-Type")?.includes("problem+json");
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(
    response.status,
    (isProblem && problem.code) || "",
    problem.detail ?? `The server answered ${response.status}.`,
    problem.errors,
  );
}

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<T>}
 */
export async function request(method, path, options) {
  return (await send(method, path, options)).json().catch(unreachable);
}

/** @returns {never} */
function unreachable() {
  throw new ApiError(0, "unreachable", "The server cannot be reached. Check your connection.");
}

/** @param {unknown} error */
export function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}

/** 128 random bits. `crypto.randomUUID` is missing on plain http. */
export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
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
