// A deck as the app shows it: its categories, and each card's short name and picture.

/** @import { Category, Deck, Edition, WrittenCategory } from "./types.js" */

export class Cards {
  #edition;
  #editions;

  /**
   * @param {Deck} deck
   * @param {Edition[]} editions
   */
  constructor(deck, editions) {
    this.#edition = editions.find(({ id }) => id === deck);
    this.#editions = editions;
    const written = typeof deck === "string" ? (this.#edition?.categories ?? []) : deck.categories;
    /** @type {Category[]} */
    this.categories = written.map(({ name, role, cards }) => ({ name, role, cards: cards.map(nameOf) }));
  }

  /** The category that a pawn must reach. A deck that was copied from an edition without its roles calls it "room". */
  get rooms() {
    return (
      this.categories.find(({ role }) => role === "room") ??
      this.categories.find(({ name, role }) => name === "room" && !role)
    );
  }

  /**
   * A card's name where space is short. A custom deck's names are left as they were written.
   * @param {string} card
   */
  short(card) {
    return printed(this.#edition, card)?.short ?? card;
  }

  /**
   * The key of a card's picture. A custom card has that of an edition's card of the same name, or else its role's.
   * @param {string} card
   */
  art(card) {
    const edition = this.#edition ?? this.#editions.find((edition) => printed(edition, card));
    return printed(edition, card)?.art ?? this.categories.find(({ cards }) => cards.includes(card))?.role;
  }
}

/** @param {WrittenCategory["cards"][0]} card */
export function nameOf(card) {
  return typeof card === "string" ? card : card.name;
}

/**
 * The device may hold a list of editions that says nothing about their cards.
 * @param {Edition | undefined} edition
 * @param {string} card
 */
function printed(edition, card) {
  return edition?.cards?.find(({ name }) => name === card);
}
