// Detects renamed players and cards in the set-up form, so that logged turns can be updated.

/** @import { Category, Game } from "../game/types.js" */
/** @import { SetupForm } from "./form.js" */

/**
 * @typedef {{ players: Record<string, string>, cards: Record<string, string> }} Renamed New names, by old name.
 * @typedef {{ was: string, now: string | undefined }} LostCard A removed card, and its replacement.
 */

/**
 * The removed and the added cards. Unless the user chooses otherwise, a removed card is replaced by the only new card
 * in its category, or else by a new card on the same line.
 * @param {Category[]} before
 * @param {Category[]} after
 * @param {SetupForm["cardsNow"]} choices
 * @returns {{ lost: LostCard[], added: string[] }}
 */
export function cardChanges(before, after, choices = []) {
  const [old, fresh] = [before, after].map((deck) => deck.flatMap(({ cards }) => cards));
  const added = fresh.filter((card) => !old.includes(card));
  const chosen = new Map(choices.filter(([was, now]) => !fresh.includes(was) && (now === null || added.includes(now))));
  const free = new Set(added.filter((card) => ![...chosen.values()].includes(card)));
  const lost = before.flatMap(({ cards }, index) => {
    const successor = after.find((category) => category.cards.some((card) => cards.includes(card))) ?? after[index];
    const gone = cards.filter((card) => !fresh.includes(card));
    const come = successor?.cards.filter((card) => added.includes(card)) ?? [];
    return gone.map((was) => {
      if (chosen.has(was)) return { was, now: chosen.get(was) ?? undefined };
      const guess = gone.length === 1 && come.length === 1 ? come[0] : successor?.cards[cards.indexOf(was)];
      return { was, now: free.delete(guess) ? guess : undefined };
    });
  });
  return { lost, added };
}

/**
 * The numbers of the turns that name a player, or a card.
 * @param {Game} game
 * @param {keyof Renamed} kind
 * @param {string} name
 */
export function turnsNaming({ events }, kind, name) {
  const fields =
    kind === "players"
      ? ["by", "player", "refuted_by", "skipped", "seen_by", "responses"]
      : ["cards", "card", "shown", "responses"];
  /** @type {(value: unknown) => boolean} */
  const names = (value) => {
    if (Array.isArray(value)) return value.some(names);
    return value instanceof Object ? fields.some((field) => names(Reflect.get(value, field))) : value === name;
  };
  return events.flatMap((event, index) => (names(event) ? [index + 1] : []));
}
