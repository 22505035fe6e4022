// A worker, and the calls that wait for it.

/** @import { Head, Reply } from "./door.js" */
/** @typedef {{ head: Head, body: string | Blob, resolve: (reply: Reply) => void, reject: (error: Error) => void }} Call */

/** How long a call may keep a newer one waiting. Ordinary calls end sooner. */
const PATIENCE_MS = 250;

export class Lane {
  #order;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Call[]} */
  #waiting = [];
  /** @type {Call | undefined} */
  #running;
  #runningSince = 0;
  #isStarting = false;

  /** @param {"oldest first" | "newest first"} order The newest question is the one that is on screen. */
  constructor(order) {
    this.#order = order;
  }

  /** @param {WebAssembly.Module} module */
  start(module) {
    if (!this.#worker) this.#replaceWorker(module);
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Head} head
   * @param {string | Blob} body
   * @returns {Promise<Reply>}
   */
  call(module, head, body) {
    return new Promise((resolve, reject) => {
      const call = { head, body, resolve, reject };
      this.#waiting.push(call);
      this.#next(module);
      const older = this.#running;
      if (this.#order === "oldest first" || !older || older === call) return;
      const interrupt = () => this.#running === older && this.#replaceWorker(module, older);
      setTimeout(interrupt, this.#runningSince + PATIENCE_MS - Date.now());
    });
  }

  /** @param {WebAssembly.Module} module */
  #next(module) {
    if (this.#running || this.#waiting.length === 0) return;
    if (!this.#worker) return this.start(module);
    const call = /** @type {Call} */ (this.#order === "oldest first" ? this.#waiting.shift() : this.#waiting.pop());
    [this.#running, this.#runningSince] = [call, Date.now()];
    exchange(this.#worker, { head: call.head, body: call.body })
      .then(call.resolve, (error) => {
        this.#worker = undefined;
        call.reject(error);
      })
      .then(() => {
        this.#running = undefined;
        this.#next(module);
      });
  }

  /**
   * Only the end of its worker stops a `slow` call, which starts again after all others. The old worker stays until
   * the new one runs, since with no connection that may fail to load.
   * @param {WebAssembly.Module} module
   * @param {Call} [slow]
   */
  async #replaceWorker(module, slow) {
    if (this.#isStarting) return;
    this.#isStarting = true;
    try {
      const fresh = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      await exchange(fresh, { module });
      const old = this.#worker;
      if (old && this.#running !== slow) return fresh.terminate();
      if (old && slow) {
        old.onmessage = old.onerror = null;
        old.terminate();
        this.#waiting.unshift(slow);
        this.#running = undefined;
      }
      this.#worker = fresh;
      this.#next(module);
    } catch (error) {
      if (!this.#worker) for (const call of this.#waiting.splice(0)) call.reject(/** @type {Error} */ (error));
    } finally {
      this.#isStarting = false;
    }
  }
}

/**
 * A worker that fails is ended.
 * @param {Worker} worker
 * @param {object} message
 * @returns {Promise<Reply>}
 */
function exchange(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => {
      worker.terminate();
      reject(new Error("The engine stopped before it had an answer. Reload the page to try again."));
    };
    worker.postMessage(message);
  });
}
