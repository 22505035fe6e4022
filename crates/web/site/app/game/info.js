// A game together with its deck and turn order, with the lookups that the views need.

import { t } from "../lib/messages.js";
import { Cards } from "./cards.js";

/** @import { Edition, Game } from "./types.js" */

/**
 * @typedef {{ answering?: Record<string, string[]>, out: string[], over: boolean }} Stage `answering` maps each
 *   remaining player to those who answer them, in order. Tables omit it.
 * @typedef {object} Rounds The turn order, as computed by the engine.
 * @property {(string | null)[]} next Whose turn it is after 0, 1, 2… events.
 * @property {Record<string, string | null>} following For each player, whose turn it would be after one more suggestion
 *   by them.
 * @property {[number, Stage][]} stages Each stage, with the number of events after which it applies.
 */

export const ENVELOPE = "envelope";
export const FACE_DOWN = "face_down";
export const NOBODY = "nobody";
export const FORGOTTEN = "?";

export class GameInfo extends Cards {
  #rounds;

  /**
   * @param {Game} game
   * @param {Edition[]} editions
   * @param {Rounds} [rounds]
   */
  constructor(game, editions, rounds) {
    super(game.deck, editions);
    this.#rounds = rounds;
    const edition = editions.find(({ id }) => id === game.deck);
    this.game = game;
    this.events = game.events ?? [];
    this.edition = edition;
    this.players = game.players.map(({ name }) => name);
    this.holders = [...this.players, ENVELOPE, ...(game.face_down ? [FACE_DOWN] : [])];
    this.me = game.me;
    this.hand = game.hand ?? [];
    this.faceUp = game.face_up ?? [];
  }

  /** @param {string} holder */
  title(holder) {
    if (holder === ENVELOPE) return t("app-holder-envelope");
    return holder === FACE_DOWN ? t("app-holder-face-down") : holder;
  }

  /**
   * The mark of a cell that the player's own cards or the face-up ones fill in.
   * @param {string} holder
   * @param {string} card
   * @returns {"yes" | "no" | undefined}
   */
  dealtMarkAt(holder, card) {
    const { me, hand, faceUp } = this;
    if (holder === me && hand.length > 0) return hand.includes(card) ? "yes" : "no";
    return hand.includes(card) || faceUp.includes(card) ? "no" : undefined;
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
   * @param {number} [count]
   * @returns {Stage}
   */
  #stage(count = this.events.length) {
    return this.#rounds?.stages.findLast(([from]) => from <= count)?.[1] ?? { out: [], over: false };
  }

  /**
   * The players who have not left within the first `count` events.
   * @param {number} [count]
   */
  present(count) {
    const { answering } = this.#stage(count);
    return this.players.filter((player) => !answering || Object.hasOwn(answering, player));
  }

  /**
   * The players who answer `asker`, in order.
   * @param {string} asker
   * @param {number} [count]
   */
  after(asker, count) {
    const { answering = {} } = this.#stage(count);
    return Object.hasOwn(answering, asker) ? answering[asker] : [];
  }

  /**
   * Whether `player` has accused wrongly.
   * @param {string | undefined} player
   */
  isOut(player) {
    return this.#stage().out.some((name) => name === player);
  }

  /** Whether the record belongs to a player who may still suggest and accuse. */
  get takesTurns() {
    return this.me !== undefined && this.present().includes(this.me) && !this.isOut(this.me);
  }

  get isOver() {
    return this.#stage().over;
  }

  /**
   * Whose turn it would be after one of `player`.
   * @param {string} [player]
   */
  following(player = "") {
    const { following = {} } = this.#rounds ?? {};
    return (Object.hasOwn(following, player) && following[player]) || undefined;
  }

  /**
   * Whose turn it is after the first `count` events. If everyone is out, returns the first remaining player.
   * @param {number} [count]
   * @returns {string | undefined}
   */
  nextAsker(count = this.events.length) {
    return this.#rounds?.next[count] ?? this.present(count)[0];
  }
}
