// Calls the engine, which is the server's Rust code compiled to WebAssembly, in web workers.

import { ApiError } from "../lib/http.js";
import { instantiate } from "./bindings.js";
import { WorkerQueue } from "./worker-queue.js";

/** @import { Engine, Problem, Reply } from "./bindings.js" */

export class EngineError extends ApiError {
  /** @param {Problem} problem */
  constructor({ status, code, detail, errors, pointer = "" }) {
    super(status, code, detail, errors);
    this.pointer = pointer;
  }
}

// Separate workers, so that a slow search delays neither logging a turn nor updating the sheet.
const recordQueue = new WorkerQueue("oldest first");
const sheetQueue = new WorkerQueue("newest first");
const searchQueue = new WorkerQueue("newest first");

const QUEUES = {
  decks: recordQueue,
  boards: recordQueue,
  import: recordQueue,
  "import/preview": recordQueue,
  "export/text": recordQueue,
  "export/sheet": recordQueue,
  whereabouts: recordQueue,
  notebook: recordQueue,
  deduce: sheetQueue,
  "without-clashes": sheetQueue,
  "what-if": sheetQueue,
  table: sheetQueue,
  explain: searchQueue,
  coach: searchQueue,
  review: searchQueue,
  advise: searchQueue,
  "advise/show": searchQueue,
};

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;
/**
 * @type {WebAssembly.Module | undefined} Lets a call be posted synchronously, while the view that needs it is still
 *   being drawn.
 */
let loaded;
/** @type {Engine | undefined} */
let mainThreadEngine;

/**
 * @template T
 * @param {keyof typeof QUEUES} operation
 * @param {object | string} [body] A JSON document, or text.
 * @param {{ odds?: boolean, reading?: boolean, timeline?: boolean, overlooked?: boolean, after?: number }} [options]
 * @param {{ urgent?: boolean }} [manner] A call that is not `urgent` runs in the search worker, so that it cannot delay
 *   the sheet.
 * @returns {Promise<T>}
 */
export async function callEngine(operation, body = {}, options = {}, { urgent = true } = {}) {
  const sent = typeof body === "string" ? body : JSON.stringify(body);
  const queue = urgent ? QUEUES[operation] : searchQueue;
  return unwrap(await queue.call(loaded ?? (await (loading ??= load())), { operation, options }, sent));
}

/**
 * Calls the engine on the main thread, for a cheap result that a form needs while it is drawn. An earlier `callEngine`
 * must have completed.
 * @template T
 * @param {"hand-sizes" | "merge-setups" | "pad" | "pad/answers"} operation
 * @param {object} body
 * @returns {T}
 */
export function callEngineSync(operation, body) {
  if (!mainThreadEngine) throw new Error("The engine is still loading.");
  return unwrap(mainThreadEngine({ operation }, JSON.stringify(body)));
}

/** Starts every worker now, so that they work offline later. */
export async function startEngine() {
  const module = await (loading ??= load());
  for (const queue of [recordQueue, sheetQueue, searchQueue]) queue.start(module);
}

async function load() {
  if (typeof WebAssembly !== "object")
    throw new Error("Whodunit needs WebAssembly, which this browser lacks or has turned off (as Lockdown Mode does).");
  const bytes = await fetch(new URL("engine.wasm", import.meta.url))
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
    .catch(() => {
      loading = undefined;
      throw new ApiError(0, "unreachable", "The engine could not be loaded. Check your connection.");
    });
  const module = await WebAssembly.compile(bytes);
  mainThreadEngine = await instantiate(module);
  return (loaded = module);
}

/**
 * @template T
 * @param {Reply} reply
 */
function unwrap({ answer, problem }) {
  if (!problem) return /** @type {T} */ (answer);
  throw new EngineError(problem);
}
