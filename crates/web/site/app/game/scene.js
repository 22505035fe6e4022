// A game with its deck looked up: everything that the views ask about the table.

import { Cards } from "./cards.js";

/** @import { Edition, Game } from "./types.js" */

export const ENVELOPE = "envelope";
export const FACE_DOWN = "face_down";
export const NOBODY = "nobody";
export const FORGOTTEN = "?";

export class Scene extends Cards {
  /**
   * @param {Game} game
   * @param {Edition[]} editions
   */
  constructor(game, editions) {
    super(game.deck, editions);
    const edition = editions.find(({ id }) => id === game.deck);
    this.game = game;
    this.events = game.events ?? [];
    this.edition = edition;
    this.players = game.players.map(({ name }) => name);
    this.holders = [...this.players, ENVELOPE, ...(game.face_down ? [FACE_DOWN] : [])];
    this.me = game.me;
    this.hand = game.hand ?? [];
    this.faceUp = game.face_up ?? [];
    this.everyoneAnswers = (game.rules ?? edition?.rules)?.answering === "everyone";
  }

  /** @param {string} holder */
  title(holder) {
    if (holder === ENVELOPE) return "The envelope";
    return holder === FACE_DOWN ? "The face-down pile" : holder;
  }

  /** @param {string} card */
  categoryOf(card) {
    return this.categories.findIndex(({ cards }) => cards.includes(card));
  }

  /**
   * One entry for each category: its card among `cards`, or `FORGOTTEN`.
   * @param {string[]} cards
   */
  byCategory(cards) {
    return this.categories.map((category) => cards.find((card) => category.cards.includes(card)) ?? FORGOTTEN);
  }

  /**
   * The players who have not left within the first `count` events.
   * @param {number} [count]
   */
  present(count = this.events.length) {
    const left = this.events
      .slice(0, count)
      .flatMap((event) => (event.type === "leaves" && !event.ignored ? [event.player] : []));
    return this.players.filter((player) => !left.includes(player));
  }

  /**
   * Those who answer `asker`, in order.
   * @param {string} asker
   * @param {number} [count]
   */
  after(asker, count) {
    const seat = this.players.indexOf(asker);
    const present = this.present(count);
    return [...this.players.slice(seat + 1), ...this.players.slice(0, seat)].filter((player) =>
      present.includes(player),
    );
  }

  /**
   * Whether `player` has accused wrongly within the first `count` events.
   * @param {string | undefined} player
   * @param {number} [count]
   */
  isOut(player, count) {
    return this.events
      .slice(0, count)
      .some((event) => event.type === "accusation" && !event.ignored && !event.correct && event.by === player);
  }

  /** Whether the record is a player's, who may still suggest and accuse. */
  get takesTurns() {
    return this.me !== undefined && this.present().includes(this.me) && !this.isOut(this.me);
  }

  get isOver() {
    return this.events.some((event) => event.type === "accusation" && !event.ignored && event.correct);
  }

  /**
   * Whose turn follows the first `count` events.
   * @param {number} [count]
   */
  nextAsker(count = this.events.length) {
    const last = this.events.slice(0, count).findLast((event) => "by" in event);
    const queue = last ? [...this.after(last.by, count), last.by] : this.present(count);
    return queue.find((player) => !this.isOut(player, count)) ?? queue[0];
  }
}
