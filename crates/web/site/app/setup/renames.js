// Which players and cards of a notebook's set-up have new names in the plan, so that their turns go with them.

/** @import { Category, Game } from "../game/types.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @typedef {{ players: Record<string, string>, cards: Record<string, string> }} Renamed New names, by old name.
 * @typedef {{ was: string, now: string | undefined }} LostCard A card that the deck lacks, and its new name.
 */

/**
 * The cards that have gone from the deck, and those that have come. Unless the player says otherwise, a card that
 * has gone is the one that has come on its line, or the only one that has come in its category.
 * @param {Category[]} before
 * @param {Category[]} after
 * @param {Plan["cardsNow"]} said
 * @returns {{ lost: LostCard[], added: string[] }}
 */
export function cardChanges(before, after, said = []) {
  const [old, fresh] = [before, after].map((deck) => deck.flatMap(({ cards }) => cards));
  const added = fresh.filter((card) => !old.includes(card));
  const told = new Map(said.filter(([was, now]) => !fresh.includes(was) && (now === null || added.includes(now))));
  const free = new Set(added.filter((card) => ![...told.values()].includes(card)));
  const lost = before.flatMap(({ cards }, index) => {
    const heir = after.find((category) => category.cards.some((card) => cards.includes(card))) ?? after[index];
    const gone = cards.filter((card) => !fresh.includes(card));
    const come = heir?.cards.filter((card) => added.includes(card)) ?? [];
    return gone.map((was) => {
      if (told.has(was)) return { was, now: told.get(was) ?? undefined };
      const guess = gone.length === 1 && come.length === 1 ? come[0] : heir?.cards[cards.indexOf(was)];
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
