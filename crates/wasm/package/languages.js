// Loads the messages of one language at a time.

import { Wording } from "../../web/site/app/package/wording.js";
import { read, readLocal } from "./files.js";
import { CATALOGS } from "./generated/catalogs.js";

export const languages = Object.fromEntries(CATALOGS.map(({ tag, name }) => [tag, name]));

/**
 * The language with this tag, in any case.
 * @param {unknown} lang
 */
export function findLanguage(lang) {
  return CATALOGS.find(({ tag }) => tag.toLowerCase() === String(lang).toLowerCase());
}

/** @param {string} lang */
export function requireLanguage(lang) {
  const found = findLanguage(lang);
  if (!found) throw new RangeError(`There is no language "${lang}". There are: ${Object.keys(languages).join(", ")}.`);
  return found;
}

/** @param {string} lang */
export async function readMessages(lang) {
  return new TextDecoder().decode(await read(requireLanguage(lang).url()));
}

/**
 * Like `readMessages`, which only Node can do without waiting.
 * @param {string} lang
 */
export function readMessagesNow(lang) {
  const bytes = readLocal(requireLanguage(lang).url());
  if (!bytes) throw new RangeError(`The language "${lang}" is not loaded. First await engine.loadLanguage("${lang}").`);
  return new TextDecoder().decode(bytes);
}

/** @param {string[]} overrides */
export async function loadWording(lang = "en", ...overrides) {
  return new Wording(requireLanguage(lang).tag, await readMessages(lang), ...overrides);
}
