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
  return load("editions") ?? fetched;
}

async function fetchEditions() {
  /** @type {{ decks: Edition[] }} */
  const { decks } = await request("GET", "decks");
  save("editions", decks);
  return decks;
}
