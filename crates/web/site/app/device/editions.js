// The published editions.

import { callEngine } from "../engine/client.js";

/** @import { Edition } from "../game/types.js" */

/** @type {Edition[] | undefined} */
let known;

export async function editions() {
  return (known ??= /** @type {{ decks: Edition[] }} */ (await callEngine("decks")).decks);
}

/**
 * Splits editions into those in the browser's languages (best match first) and the others.
 * @param {Edition[]} editions
 */
export function byLanguage(editions) {
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  const matches = navigator.languages.flatMap((tag) => [
    ...editions.filter(({ language }) => language === tag),
    ...editions.filter(({ language = "en" }) => base(language) === base(tag)),
  ]);
  const spoken = [...new Set(matches)];
  return { spoken, others: editions.filter((edition) => !spoken.includes(edition)) };
}

/**
 * The id of the edition that a new game starts with.
 * @param {Edition[]} editions
 */
export function defaultEdition(editions) {
  return byLanguage(editions.filter(({ playable }) => playable)).spoken[0]?.id ?? "classic";
}
