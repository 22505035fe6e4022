// Calls into the engine: the other half of crates/wasm/src/exports.rs and imports.rs.

/**
 * @typedef {{ operation: string, options?: object }} Head
 * @typedef {{ status: number, code: string, detail: string, pointer?: string, errors?: { detail: string }[] }} Problem
 * @typedef {{ answer?: unknown, problem?: Problem }} Reply
 * @typedef {(head: Head, body: string | Uint8Array) => Reply} Door
 * @typedef {{ memory: WebAssembly.Memory, reserve(length: number): number, run(headLength: number): number,
 *   answer(): number }} Exports
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Door>}
 */
export async function openDoor(module) {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  // Memory moves when it grows, so a view of it lasts until the next call only.
  const view = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(engine.memory.buffer, at, length);
  /** @type {Record<string, (...numbers: number[]) => number | boolean>} */
  const unicode = {
    decompose: (text, length, out, room) =>
      encoder.encodeInto(decoder.decode(view(text, length)).normalize("NFKD"), view(out, room)).written,
    isSpacingOrPunctuation: (code) => /[\p{Cc}\p{Cf}\p{P}\p{Z}]/u.test(String.fromCodePoint(code)),
  };
  const engine = /** @type {Exports} */ ((await WebAssembly.instantiate(module, { unicode })).exports);
  return (head, body) => {
    const first = encoder.encode(JSON.stringify(head));
    const rest = typeof body === "string" ? encoder.encode(body) : body;
    const request = view(engine.reserve(first.length + rest.length), first.length + rest.length);
    request.set(first);
    request.set(rest, first.length);
    const length = engine.run(first.length);
    return JSON.parse(decoder.decode(view(engine.answer(), length)));
  };
}
