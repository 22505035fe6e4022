// Calls the engine, which is the server's Rust code compiled to WebAssembly, in web workers.

import { t, wording } from "../lib/messages.js";
import { instantiate, unwrap } from "../package/instance.js";
import { Problem, unreachable } from "../package/problem.js";
import { WorkerQueue } from "./worker-queue.js";

/** A refusal by the engine on this device. */
export class EngineError extends Problem {
  /** A sentence for each bad line of a text, or else the one for the whole problem. */
  get lines() {
    return (this.errors.length > 0 ? this.errors : [this.document]).map(({ detail }) => detail);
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
  "puzzles/mystery": sheetQueue,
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
/** @type {import("../package/instance.js").Run | undefined} */
let mainThreadEngine;

/**
 * @template T
 * @param {keyof typeof QUEUES} operation
 * @param {object | string} [body] A JSON document, or text.
 * @param {Record<string, unknown> & { lang?: string }} [options] `lang` is the language of an export.
 * @param {{ urgent?: boolean }} [manner] A call that is not `urgent` runs in the search worker, so that it cannot delay
 *   the sheet.
 * @returns {Promise<T>}
 */
export async function callEngine(operation, body = {}, { lang, ...options } = {}, { urgent = true } = {}) {
  const sent = typeof body === "string" ? body : JSON.stringify(body);
  const queue = urgent ? QUEUES[operation] : searchQueue;
  const module = loaded ?? (await (loading ??= load()));
  return unwrap(await queue.call(module, { operation, options, lang }, sent), EngineError);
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
  return unwrap(mainThreadEngine({ operation }, JSON.stringify(body)), EngineError);
}

/** Starts every worker now, so that they work offline later. */
export async function startEngine() {
  const module = await (loading ??= load());
  for (const queue of [recordQueue, sheetQueue, searchQueue]) queue.start(module);
}

async function load() {
  if (typeof WebAssembly !== "object") throw new Error(t("app-engine-unsupported"));
  const bytes = await fetch(new URL("engine.wasm", import.meta.url))
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
    .catch(() => {
      loading = undefined;
      const detail = t("app-engine-not-loaded");
      throw new Problem({ ...unreachable().document, detail, message: { id: "app-engine-not-loaded", args: {} } });
    });
  const module = await WebAssembly.compile(bytes);
  mainThreadEngine = await instantiate(module, () => wording.peek());
  return (loaded = module);
}
