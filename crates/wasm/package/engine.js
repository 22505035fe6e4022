// The engine in WebAssembly, with the same methods as the client.

import { instantiate, unwrap } from "../../web/site/app/package/instance.js";
import { OPERATIONS, methodsOf } from "../../web/site/app/package/operations.js";
import { Wording } from "../../web/site/app/package/wording.js";
import { read } from "./files.js";
import { findLanguage, readMessages, readMessagesNow, requireLanguage } from "./languages.js";
import { gamesAsValues } from "./values.js";

/** @import { Call } from "../../web/site/app/package/operations.js" */
/** @import { LoadOptions } from "whodunit" */
/** @typedef {{ sources: string[], wording?: Wording }} Catalog Its files are parsed when they are first needed. */

/** @type {WebAssembly.Module | undefined} */
let ownModule;

/** @param {LoadOptions} [options] */
export async function load({ lang = "en", messages = "", budget, wasm } = {}) {
  const usual = requireLanguage(lang).tag;
  const [module, source] = await Promise.all([wasm ? compile(wasm) : compileOwn(), readMessages(usual)]);
  /** @type {Map<string, Catalog>} */
  const loaded = new Map([[usual, { sources: [source, messages] }]]);

  const run = await instantiate(module, (asked) => {
    const tag = loaded.has(asked) ? asked : usual;
    const catalog = /** @type {Catalog} */ (loaded.get(tag));
    return (catalog.wording ??= new Wording(tag, ...catalog.sources));
  });

  /**
   * @param {string} operation
   * @param {unknown} body
   * @param {Record<string, any>} options
   */
  function call(operation, body, { lang = usual, ...options }) {
    // The module itself refuses an unknown language.
    const tag = findLanguage(lang)?.tag;
    if (tag && !loaded.has(tag)) loaded.set(tag, { sources: [readMessagesNow(tag)] });
    const text = typeof body === "string" ? body : JSON.stringify(body ?? null);
    return unwrap(run({ operation, options, budget, lang }, text));
  }

  /** @param {Call} request */
  function send({ method, path, query, json, text, signal }) {
    signal?.throwIfAborted();
    const { lang, ...fields } = query;
    return method === "GET" ? call(path, fields, { lang }) : call(path, text ?? json, query);
  }

  return {
    ...methodsOf(OPERATIONS, send),
    ...gamesAsValues(call),
    /** @param {string} lang */
    async loadLanguage(lang) {
      const { tag } = requireLanguage(lang);
      if (!loaded.has(tag)) loaded.set(tag, { sources: [await readMessages(tag)] });
    },
  };
}

async function compileOwn() {
  return (ownModule ??= await compile(new URL("./generated/whodunit.wasm", import.meta.url)));
}

/** @param {NonNullable<LoadOptions["wasm"]>} wasm */
async function compile(wasm) {
  if (wasm instanceof WebAssembly.Module) return wasm;
  const isAddress = typeof wasm === "string" || wasm instanceof URL;
  return WebAssembly.compile(isAddress ? await read(wasm) : /** @type {BufferSource} */ (wasm));
}
