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

  /** The category of rooms. Older custom decks have no roles, so the name "room" also counts. */
  get rooms() {
    return (
      this.categories.find(({ role }) => role === "room") ??
      this.categories.find(({ name, role }) => name === "room" && !role)
    );
  }

  /**
   * A card's short name. Only editions define short names.
   * @param {string} card
   */
  short(card) {
    return editionCard(this.#edition, card)?.short ?? card;
  }

  /**
   * The key of a card's picture. A custom card uses the picture of an edition's card with the same name, or else that
   * of its category's role.
   * @param {string} card
   */
  art(card) {
    const edition = this.#edition ?? this.#editions.find((edition) => editionCard(edition, card));
    return editionCard(edition, card)?.art ?? this.categories.find(({ cards }) => cards.includes(card))?.role;
  }
}

/** @param {WrittenCategory["cards"][0]} card */
export function nameOf(card) {
  return typeof card === "string" ? card : card.name;
}

/**
 * An edition's details for a card, if it has any.
 * @param {Edition | undefined} edition
 * @param {string} card
 */
function editionCard(edition, card) {
  return edition?.cards?.find(({ name }) => name === card);
}
