// The published editions.

import { callEngine } from "../engine/client.js";
import { t } from "../lib/messages.js";
import { preferences } from "./preferences.js";

/** @import { Edition } from "../game/types.js" */

/** @type {Edition[] | undefined} */
let known;

export async function editions() {
  return (known ??= /** @type {{ decks: Edition[] }} */ (await callEngine("decks")).decks);
}

/**
 * An edition's title on screen. The name of a product, and a title that is not English, stay as they are.
 * @param {Edition} edition
 */
export function editionTitle({ id, title, language }) {
  const year = language === "en" && title.match(/^(\d+) edition$/)?.[1];
  return year ? t("app-edition-of-year", { year }) : t("app-edition-title", { id, title });
}

/**
 * Splits editions into those in the chosen language or the browser's (best match first) and the others.
 * @param {Edition[]} editions
 */
export function byLanguage(editions) {
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  const tags = [preferences().language ?? [], navigator.languages].flat();
  const matches = tags.flatMap((tag) => [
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

/**
 * The id of the classic edition in the user's language. These editions differ only in their cards' names.
 * @param {Edition[]} editions
 */
export function classicEdition(editions) {
  return defaultEdition(editions.filter(({ id }) => id.startsWith("classic")));
}
