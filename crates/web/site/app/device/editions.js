// The published editions, kept on the device so that a notebook opens without a connection.

import { request } from "../lib/http.js";
import { load, save } from "./storage.js";

/** @import { Edition } from "../game/types.js" */

/** @type {Promise<Edition[]> | undefined} */
let fetched;

/** @returns {Promise<Edition[]>} */
export async function editions() {
  fetched ??= fetchEditions();
  fetched.catch(() => (fetched = undefined));
  /** @type {Edition[] | undefined} */
  const kept = load("editions");
  // A list that says nothing about the cards is only better than none.
  return kept?.[0]?.cards ? kept : fetched.catch((error) => kept ?? Promise.reject(error));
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

async function fetchEditions() {
  /** @type {{ decks: Edition[] }} */
  const { decks } = await request("GET", "decks");
  save("editions", decks);
  return decks;
}
