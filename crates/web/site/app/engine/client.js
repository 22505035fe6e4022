// The engine: the server's Rust, as WebAssembly in workers. crates/wasm/src/operation.rs lists what it does.

import { ApiError } from "../lib/http.js";
import { openDoor } from "./door.js";
import { Lane } from "./lane.js";

/** @import { Door, Problem, Reply } from "./door.js" */

export class Refusal extends ApiError {
  /** @param {Problem} problem */
  constructor({ status, code, detail, errors, pointer = "" }) {
    super(status, code, detail, errors);
    this.pointer = pointer;
  }
}

// Logging a turn never waits for a search, nor the sheet for advice.
const records = new Lane("oldest first");
const sheet = new Lane("newest first");
const thinking = new Lane("newest first");

const LANES = {
  decks: records,
  boards: records,
  import: records,
  "export/text": records,
  "export/sheet": records,
  whereabouts: records,
  notebook: records,
  deduce: sheet,
  "without-clashes": sheet,
  "what-if": sheet,
  table: sheet,
  explain: thinking,
  advise: thinking,
  "advise/show": thinking,
};

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;
/** @type {WebAssembly.Module | undefined} With this, a call leaves before the drawing that asked for it has ended. */
let loaded;
/** @type {Door | undefined} */
let atHand;

/**
 * @template T
 * @param {keyof typeof LANES} operation
 * @param {object | string} [body] A document, a text log or a file.
 * @param {{ odds?: boolean, reading?: boolean, after?: number }} [options]
 * @param {{ urgent?: boolean }} [manner] What is not `urgent` keeps out of the sheet's way.
 * @returns {Promise<T>}
 */
export async function ask(operation, body = {}, options = {}, { urgent = true } = {}) {
  const sent = typeof body === "string" || body instanceof Blob ? body : JSON.stringify(body);
  const lane = urgent ? LANES[operation] : thinking;
  return answerOf(await lane.call(loaded ?? (await (loading ??= load())), { operation, options }, sent));
}

/**
 * For the one sum that a form needs while it is drawn. Any `ask` must have been answered before.
 * @template T
 * @param {"hand-sizes"} operation
 * @param {object} body
 * @returns {T}
 */
export function askNow(operation, body) {
  if (!atHand) throw new Error("The engine is still loading.");
  return answerOf(atHand({ operation }, JSON.stringify(body)));
}

/** Starts every worker, so that none needs the network later. */
export async function startEngine() {
  const module = await (loading ??= load());
  for (const lane of [records, sheet, thinking]) lane.start(module);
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
  atHand = await openDoor(module);
  return (loaded = module);
}

/**
 * @template T
 * @param {Reply} reply
 */
function answerOf({ answer, problem }) {
  if (!problem) return /** @type {T} */ (answer);
  throw new Refusal(problem);
}
