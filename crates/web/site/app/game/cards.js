// A deck as the app shows it: its categories, and each card's short name and picture.

import { t } from "../lib/messages.js";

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
    /** @type {(Category & { hidden: number })[]} */
    this.categories = written.map(({ name, role, hidden = 1, cards }) => ({
      name,
      role,
      hidden,
      cards: cards.map(nameOf),
    }));
    /** The names that stand for several cards, each with its cards. */
    this.groups = Object.entries((typeof deck === "string" ? this.#edition?.groups : deck.groups) ?? {});
  }

  /** The category of rooms. Older custom decks have no roles, so the name "room" also counts. */
  get rooms() {
    return (
      this.categories.find(({ role }) => role === "room") ??
      this.categories.find(({ name, role }) => name === "room" && !role)
    );
  }

  /**
   * A category's name on screen. Those of the editions are translated.
   * @param {string} name
   */
  categoryTitle(name) {
    const title = t("app-category", { name });
    return title.charAt(0).toUpperCase() + title.slice(1);
  }

  /**
   * The names of the groups that have exactly these cards in common, if there are such groups.
   * @param {string[]} cards
   */
  groupsOf(cards) {
    const around = this.groups.filter(([, members]) => cards.every((card) => members.includes(card)));
    const common = around[0]?.[1].filter((card) => around.every(([, members]) => members.includes(card)));
    return cards.length > 1 && common?.length === cards.length ? around.map(([name]) => name) : undefined;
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
    const { art, id } = editionCard(edition, card) ?? {};
    // A gem is drawn from its id, which names its colour, its stone and its setting.
    return (art === "gem" ? id : art) ?? this.categories.find(({ cards }) => cards.includes(card))?.role;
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
