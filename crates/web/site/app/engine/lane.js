// A worker, and the calls that wait for it.

/** @import { Head, Reply } from "./door.js" */
/** @typedef {{ head: Head, body: string | Blob, resolve: (reply: Reply) => void, reject: (error: Error) => void }} Call */

export class Lane {
  #order;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Call[]} */
  #waiting = [];
  /** @type {Call | undefined} */
  #running;

  /** @param {"oldest first" | "newest first"} order The newest question is the one that is on screen. */
  constructor(order) {
    this.#order = order;
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Head} head
   * @param {string | Blob} body
   * @returns {Promise<Reply>}
   */
  call(module, head, body) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ head, body, resolve, reject });
      this.#next(module);
    });
  }

  /** @param {WebAssembly.Module} module */
  #next(module) {
    if (this.#running) return;
    const call = this.#order === "oldest first" ? this.#waiting.shift() : this.#waiting.pop();
    if (!call) return;
    this.#running = call;
    const isNew = !this.#worker;
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    const finish = () => {
      this.#running = undefined;
      this.#next(module);
    };
    worker.onmessage = ({ data }) => {
      call.resolve(data);
      finish();
    };
    worker.onerror = () => {
      worker.terminate();
      this.#worker = undefined;
      call.reject(new Error("The engine stopped before it had an answer. Reload the page to try again."));
      finish();
    };
    worker.postMessage({ module: isNew ? module : undefined, head: call.head, body: call.body });
  }
}
