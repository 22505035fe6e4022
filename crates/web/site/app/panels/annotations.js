// What a player adds to a record on this device: marks made by hand, and the rivals' hands for the review.

import { stored } from "../device/storage.js";
import { computed } from "../lib/signals.js";

/** @import { Mark } from "../game/report.js" */
/** @import { ReadonlySignal } from "../lib/signals.js" */

/**
 * @typedef {{ holder: string, card: string, mark: Mark }} HandMark
 *
 * @typedef {object} HandMarks The marks of a sheet that is kept by hand.
 * @property {ReadonlySignal<HandMark[]>} list
 * @property {(holder: string, card: string, mark: Mark | null) => void} set
 *
 * @typedef {{ players: string[], marks: HandMark[], hands: [string, string[]][] }} Stored `players` are the names at
 *   the time of writing, by which a rename is recognized.
 */

/** @implements {HandMarks} */
export class Annotations {
  #stored;
  #current;

  /**
   * @param {string} id
   * @param {() => string[]} players
   */
  constructor(id, players) {
    this.#stored = stored(`coach.${id}`, /** @type {Stored} */ ({ players: [], marks: [], hands: [] }));
    this.#current = computed(() => renamed(this.#stored.value, players()));
    this.list = computed(() => this.#current.value.marks);
    this.hands = computed(() => new Map(this.#current.value.hands));
  }

  /** @type {HandMarks["set"]} */
  set(holder, card, mark) {
    const others = this.list.value.filter((other) => other.holder !== holder || other.card !== card);
    this.#stored.value = { ...this.#current.value, marks: mark ? [...others, { holder, card, mark }] : others };
  }

  /**
   * @param {string} player
   * @param {string[] | undefined} cards
   */
  setHand(player, cards) {
    const hands = this.#current.value.hands.filter(([other]) => other !== player);
    this.#stored.value = { ...this.#current.value, hands: cards ? [...hands, [player, cards]] : hands };
  }
}

/**
 * A player counts as renamed if a new name has replaced theirs in the same seat.
 * @param {Stored} before
 * @param {string[]} players
 * @returns {Stored}
 */
function renamed(before, players) {
  const now = (/** @type {string} */ name) => {
    const successor = players[before.players.indexOf(name)];
    return players.includes(name) || !successor || before.players.includes(successor) ? name : successor;
  };
  return {
    players,
    marks: before.marks.map((mark) => ({ ...mark, holder: now(mark.holder) })),
    hands: before.hands.map(([player, cards]) => [now(player), cards]),
  };
}
