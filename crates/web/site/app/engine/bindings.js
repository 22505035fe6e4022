// JavaScript bindings for the WebAssembly engine. The Rust side is exports.rs and imports.rs in crates/wasm/src.

/**
 * @typedef {{ operation: string, options?: object }} Head
 * @typedef {{ status: number, code: string, detail: string, pointer?: string, errors?: { detail: string }[] }} Problem
 * @typedef {{ answer?: unknown, problem?: Problem }} Reply
 * @typedef {(head: Head, body: string) => Reply} Engine
 * @typedef {{ memory: WebAssembly.Memory, reserve(length: number): number, run(headLength: number): number,
 *   answer(): number }} Exports
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Engine>}
 */
export async function instantiate(module) {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  // Growing the memory detaches its buffer, so a view is valid only until the next call.
  const view = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(exports.memory.buffer, at, length);
  /** @type {Record<string, (...numbers: number[]) => number | boolean>} */
  const unicode = {
    decompose: (text, length, out, capacity) =>
      encoder.encodeInto(decoder.decode(view(text, length)).normalize("NFKD"), view(out, capacity)).written,
    isSpacingOrPunctuation: (code) => /[\p{Cc}\p{Cf}\p{P}\p{Z}]/u.test(String.fromCodePoint(code)),
  };
  const exports = /** @type {Exports} */ ((await WebAssembly.instantiate(module, { unicode })).exports);
  return (head, body) => {
    const first = encoder.encode(JSON.stringify(head));
    const rest = encoder.encode(body);
    const request = view(exports.reserve(first.length + rest.length), first.length + rest.length);
    request.set(first);
    request.set(rest, first.length);
    const length = exports.run(first.length);
    return JSON.parse(decoder.decode(view(exports.answer(), length)));
  };
}
