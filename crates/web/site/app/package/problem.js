// The error that the engine and the client throw for a refusal.

/** @import { ProblemDocument } from "whodunit" */

/** An RFC 9457 problem. As in every `Error`, `message` is a string: the message as data is `document.message`. */
export class Problem extends Error {
  name = "Problem";

  /**
   * @param {ProblemDocument} document
   * @param {{ cause?: unknown, retryAfter?: number }} [options]
   */
  constructor(document, { retryAfter, ...options } = {}) {
    super(document.detail, options);
    this.document = document;
    this.status = document.status;
    this.code = document.code;
    this.detail = document.detail;
    this.pointer = document.pointer;
    this.line = document.line;
    this.suggestions = document.suggestions ?? [];
    this.errors = document.errors ?? [];
    this.retryAfter = retryAfter;
  }

  /** Whether the same request may succeed later. */
  get isTransient() {
    return this.code === "bad_response" || [0, 408, 429].includes(this.status) || this.status >= 500;
  }

  toJSON() {
    return this.document;
  }
}

/**
 * No answer came.
 * @param {unknown} [cause]
 */
export function unreachable(cause) {
  const detail = "The server cannot be reached. Check your connection.";
  const message = { id: "client-unreachable", args: {} };
  return new Problem(
    { type: "about:blank", title: "Unreachable", status: 0, code: "unreachable", detail, message },
    { cause },
  );
}

/**
 * The answer is not the API's. It may be from a proxy, or from a network's login page.
 * @param {Response} response
 * @returns {ProblemDocument}
 */
export function badResponse({ status, statusText: title }) {
  const detail = `The server gave an unexpected answer (${status}).`;
  const message = { id: "client-bad-response", args: { status } };
  return { type: "about:blank", title, status, code: "bad_response", detail, message };
}
