// Runs the engine's WebAssembly module. The Rust side is exports.rs and imports.rs in crates/wasm/src.

import { Problem } from "./problem.js";

/** @import { Wording } from "./wording.js" */
/**
 * @typedef {{ operation: string, options?: object, budget?: number, lang?: string }} Head
 * @typedef {(head: Head, body: string) => string} Run Returns the reply as JSON, which `unwrap` reads.
 * @typedef {{ memory: WebAssembly.Memory, reserve(length: number): number, run(headLength: number): number,
 *   answer(): number }} Exports
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * @param {WebAssembly.Module} module
 * @param {(lang: string) => Wording} wordingOf Asked whenever the engine words a sentence.
 * @returns {Promise<Run>}
 */
export async function instantiate(module, wordingOf) {
  // Growing the memory detaches its buffer, so a view is valid only until the next call.
  const view = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(exports.memory.buffer, at, length);
  const read = (/** @type {number} */ at, /** @type {number} */ length) => decoder.decode(view(at, length));
  let sentence = new Uint8Array();
  /** @type {Record<string, Record<string, (...numbers: number[]) => unknown>>} */
  const imports = {
    unicode: {
      decompose: (text, length, out, capacity) =>
        encoder.encodeInto(read(text, length).normalize("NFKD"), view(out, capacity)).written,
      isSpacingOrPunctuation: (code) => /[\p{Cc}\p{Cf}\p{P}\p{Z}]/u.test(String.fromCodePoint(code)),
    },
    messages: {
      word(json, length) {
        const [lang, message] = JSON.parse(read(json, length));
        return (sentence = encoder.encode(wordingOf(lang).wordOrId(message))).length;
      },
      take: (out) => view(out, sentence.length).set(sentence),
    },
  };
  let exports = /** @type {Exports} */ ((await WebAssembly.instantiate(module, imports)).exports);
  return (head, body) => {
    const first = encoder.encode(JSON.stringify(head));
    const rest = encoder.encode(body);
    try {
      const request = view(exports.reserve(first.length + rest.length), first.length + rest.length);
      request.set(first);
      request.set(rest, first.length);
      const length = exports.run(first.length);
      return read(exports.answer(), length);
    } catch (error) {
      // A call that was cut short leaves the module's memory in an unknown state.
      exports = /** @type {Exports} */ (new WebAssembly.Instance(module, imports).exports);
      throw error;
    }
  };
}

/**
 * The answer in a reply. A refusal is thrown.
 * @param {string} reply
 * @param {typeof Problem} [Refusal]
 */
export function unwrap(reply, Refusal = Problem) {
  const { answer, problem } = JSON.parse(reply);
  if (problem) throw new Refusal(problem);
  return answer;
}
