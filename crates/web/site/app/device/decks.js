// The custom decks saved on this device.

import { load, save } from "./storage.js";

/** @import { Rules, WrittenCategory } from "../game/types.js" */
/** @typedef {{ title: string, categories: WrittenCategory[], groups?: Record<string, string[]>,
 *   answering: Rules["answering"] }} SavedDeck */

/** @returns {SavedDeck[]} */
export function savedDecks() {
  return load("decks") ?? [];
}

/** @param {SavedDeck} deck Replaces any deck with the same title. */
export function saveDeck(deck) {
  save("decks", [deck, ...savedDecks().filter(({ title }) => title !== deck.title)]);
}

/** @param {string} title */
export function deleteDeck(title) {
  save(
    "decks",
    savedDecks().filter((deck) => deck.title !== title),
  );
}
