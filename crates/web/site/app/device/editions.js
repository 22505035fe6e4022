// The published editions.

import { ask } from "../engine/client.js";

/** @import { Edition } from "../game/types.js" */

/** @type {Edition[] | undefined} */
let known;

export async function editions() {
  return (known ??= /** @type {{ decks: Edition[] }} */ (await ask("decks")).decks);
}

/**
 * The editions in the browser's languages, the best match first, and the rest.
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
export function usualEdition(editions) {
  return byLanguage(editions).spoken[0]?.id ?? "classic";
}
