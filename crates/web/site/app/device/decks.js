// The custom decks that are kept on this device.

import { load, save } from "./storage.js";

/** @import { Rules, WrittenCategory } from "../game/types.js" */
/** @typedef {{ title: string, categories: WrittenCategory[], answering: Rules["answering"] }} KeptDeck */

/** @returns {KeptDeck[]} */
export function keptDecks() {
  return load("decks") ?? [];
}

/** @param {KeptDeck} deck It takes the place of one with the same title. */
export function keepDeck(deck) {
  save("decks", [deck, ...keptDecks().filter(({ title }) => title !== deck.title)]);
}

/** @param {string} title */
export function forgetDeck(title) {
  save(
    "decks",
    keptDecks().filter((deck) => deck.title !== title),
  );
}
