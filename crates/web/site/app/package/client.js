// The API over HTTP, with a method for each route.

import { Connection } from "./connection.js";
import { ADMISSIONS, NOTEBOOK, OPERATIONS, TABLE, methodsOf } from "./operations.js";
import { randomKey } from "./random-key.js";

/** @import { Access, ClientOptions } from "whodunit" */
/** @import { Call, Signatures } from "./operations.js" */

export { randomKey };

export class Client extends Connection {
  /**
   * @param {string | URL} url
   * @param {ClientOptions} [options]
   */
  constructor(url, options) {
    super(url, options);
    Object.assign(
      this,
      methodsOf(OPERATIONS, (call) => this.request(call.method, call.path, call)),
      methodsOf(ADMISSIONS, (call) => this.#stored(call)),
    );
  }

  /** @param {Access} access */
  notebook(access) {
    return this.#handle(NOTEBOOK, access);
  }

  /** @param {Access} access */
  table(access) {
    return this.#handle(TABLE, access);
  }

  /**
   * @param {Signatures} signatures
   * @param {Access} access
   */
  #handle(signatures, { id, token }) {
    return { id, token, ...methodsOf(signatures, (call) => this.#stored({ ...call, token }), { id }) };
  }

  /**
   * Every write gets an idempotency key, so that a retry cannot repeat it.
   * @param {Call} call
   */
  #stored({ method, path, ...options }) {
    if (path.endsWith("/stream")) return this.stream(path, options);
    return this.request(method, path, method === "GET" ? options : { ...options, key: options.key ?? randomKey() });
  }
}
