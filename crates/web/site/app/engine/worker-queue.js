// A web worker with a queue of calls.

import { t, wording } from "../lib/messages.js";

/** @import { Head } from "../package/instance.js" */
/** @typedef {{ head: Head, body: string, resolve: (reply: string) => void, reject: (error: Error) => void }} Call */

/** In a "newest first" queue, a call that runs longer than this is preempted by a newer one. */
const PREEMPT_AFTER_MS = 250;

export class WorkerQueue {
  #order;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Call[]} */
  #waiting = [];
  /** @type {Call | undefined} */
  #running;
  #runningSince = 0;
  #isStarting = false;
  /** @type {string[] | undefined} The Fluent files that the worker has. */
  #sources;

  /**
   * @param {"oldest first" | "newest first"} order "newest first" suits queries, since the newest is the one on screen.
   */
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
   * @param {string} body
   * @returns {Promise<string>}
   */
  call(module, head, body) {
    return new Promise((resolve, reject) => {
      const call = { head, body, resolve, reject };
      this.#waiting.push(call);
      this.#next(module);
      const older = this.#running;
      if (this.#order === "oldest first" || !older || older === call) return;
      const interrupt = () => this.#running === older && this.#replaceWorker(module, older);
      setTimeout(interrupt, this.#runningSince + PREEMPT_AFTER_MS - Date.now());
    });
  }

  /** @param {WebAssembly.Module} module */
  #next(module) {
    if (this.#running || this.#waiting.length === 0) return;
    if (!this.#worker) return this.start(module);
    const call = /** @type {Call} */ (this.#order === "oldest first" ? this.#waiting.shift() : this.#waiting.pop());
    [this.#running, this.#runningSince] = [call, Date.now()];
    const { lang, sources } = wording.peek();
    const language = sources === this.#sources ? undefined : { lang, sources };
    this.#sources = sources;
    exchange(this.#worker, { head: call.head, body: call.body, language })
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
   * Starts a worker. A running call can only be stopped by terminating its worker, so the `slow` call is queued again,
   * behind all others. The old worker is kept until the new one has loaded, which can fail offline.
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
      [this.#worker, this.#sources] = [fresh, undefined];
      this.#next(module);
    } catch (error) {
      if (!this.#worker) for (const call of this.#waiting.splice(0)) call.reject(/** @type {Error} */ (error));
    } finally {
      this.#isStarting = false;
    }
  }
}

/**
 * Posts a message and waits for the reply. Terminates the worker if it fails.
 * @param {Worker} worker
 * @param {object} message
 * @returns {Promise<string>}
 */
function exchange(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => {
      worker.terminate();
      reject(new Error(t("app-engine-stopped")));
    };
    worker.postMessage(message);
  });
}
