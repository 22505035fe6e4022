// The answers to a suggestion in the making. A draft holds only those that were entered. Those that follow from them
// by the rules are worked out each time, so none outlives its reason; the others are open, and hold the turn back.

import { FORGOTTEN, NOBODY } from "../game/scene.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Suggestion } from "../game/types.js" */

/**
 * @typedef {"showed" | "passed" | "unasked"} Said
 * @typedef {{ player: string, said?: Said, card?: string | null }} Answer Without `said` it is open. A `card` of
 *   `null` was not seen.
 *
 * @typedef {object} Question
 * @property {string} asker
 * @property {string[]} players Those who may answer, in order.
 * @property {string[]} cards One for each category: the card named, `FORGOTTEN`, or "" while it is still to be tapped.
 * @property {boolean} detailed Whether each player's answer has a row.
 */

export class Answers {
  #scene;
  #question;
  #entered;

  /**
   * @param {Scene} scene
   * @param {Question} question
   * @param {Answer[]} entered
   */
  constructor(scene, question, entered) {
    this.#scene = scene;
    this.#question = question;
    this.#entered = question.players.flatMap((player) => entered.find((answer) => answer.player === player) ?? []);
    /** Everyone's answer, in order. */
    this.all = question.players.map((player) => this.#withCard(this.#entryOf(player) ?? this.#implied(player)));
  }

  get open() {
    return this.all.filter(({ said }) => !said).map(({ player }) => player);
  }

  /** The open answers that can be a pass: all but that of an owner who holds a named card. */
  get mayHavePassed() {
    return this.open.filter((player) => player !== this.#scene.me || this.held.length === 0);
  }

  /** The first to show a card, or `NOBODY`, once that is settled. */
  get refuter() {
    return this.all.find(({ said }) => said === "showed")?.player ?? (this.open.length === 0 ? NOBODY : undefined);
  }

  /** The named cards that are in the owner's hand. */
  get held() {
    return this.#question.cards.filter((card) => this.#scene.hand.includes(card));
  }

  /**
   * The cards that the owner may have seen shown. One that is on record is among them, so that it can be put right.
   * @param {Answer} answer
   */
  showable({ player, said, card: recorded }) {
    const { me, hand, faceUp, categories } = this.#scene;
    const { asker, cards, detailed } = this.#question;
    if (said !== "showed" || !(detailed || recorded || asker === me || player === me)) return [];
    if (!detailed && cards.includes("")) return [];
    // An owner who shows a card without holding any has entered their hand wrongly, and the card tells how.
    const isWhole = cards.every((card) => this.#scene.categoryOf(card) >= 0);
    const handIsUnsure = hand.length === 0 || (player === me && isWhole && this.held.length === 0);
    const mayHold = (/** @type {string} */ card) =>
      !faceUp.includes(card) && (handIsUnsure || hand.includes(card) === (player === me));
    return categories
      .flatMap((category) => category.cards)
      .filter((card) => card === recorded || (cards.includes(card) && mayHold(card)));
  }

  /**
   * The entries once `player` has said so. Where the first card ends a turn, naming who showed it settles all
   * the other answers but for who was skipped on the way.
   * @param {string} player
   * @param {Said} said
   * @returns {Answer[]}
   */
  saying(player, said) {
    if (this.#entryOf(player)?.said === said) return this.#entered;
    const { players } = this.#question;
    const endsTurn = said === "showed" && !this.#scene.everyoneAnswers;
    const stands = (/** @type {Answer} */ other) =>
      endsTurn
        ? other.said === "unasked" && players.indexOf(other.player) < players.indexOf(player)
        : other.player !== player;
    return [...this.#entered.filter(stands), { player, said }];
  }

  /**
   * @param {string} player
   * @param {string | null} card
   * @returns {Answer[]}
   */
  showing(player, card) {
    return [...this.#entered.filter((other) => other.player !== player), { player, said: "showed", card }];
  }

  /**
   * @param {string[]} players
   * @returns {Answer[]}
   */
  passing(players) {
    const passes = players.map((player) => /** @type {Answer} */ ({ player, said: "passed" }));
    return [...this.#entered.filter(({ player }) => !players.includes(player)), ...passes];
  }

  /**
   * The entries once the short question, who showed a card, is answered. Whoever was marked as skipped stays so.
   * @param {string} refuter
   */
  refutedBy(refuter) {
    if (refuter !== NOBODY) return this.saying(refuter, "showed");
    return this.passing(this.#question.players.filter((player) => this.#entryOf(player)?.said !== "unasked"));
  }

  /**
   * The answers as an event has them, unless some are open.
   * @returns {Pick<Suggestion, "refuted_by" | "shown" | "responses"> | undefined}
   */
  get recorded() {
    if (this.open.length > 0) return undefined;
    const asked = this.all.filter(({ said }) => said !== "unasked");
    const shower = this.all.find(({ said }) => said === "showed");
    const reached = shower ? this.all.slice(0, this.all.indexOf(shower) + 1) : this.all;
    const isPlain = asked.length === reached.length && reached.every((answer) => asked.includes(answer));
    if (isPlain && !this.#question.detailed) {
      return { refuted_by: shower?.player ?? NOBODY, shown: shower?.card ?? undefined };
    }
    return {
      responses: asked.map(({ player, said, card }) => ({
        player,
        showed: said === "showed",
        card: card ?? undefined,
      })),
    };
  }

  /**
   * The entries without those that the others imply: after a correction they might not follow any more.
   * @returns {Answer[]}
   */
  get essential() {
    const isImplied = (/** @type {Answer} */ { player, said, card }) => {
      const implied = this.#withCard(this.#implied(player));
      return implied.said === said && implied.card === card;
    };
    return this.#entered.filter((answer) => !isImplied(answer));
  }

  /** @param {string} player */
  #entryOf(player) {
    return this.#entered.find((answer) => answer.player === player);
  }

  /** Whether every card is named, and none forgotten. */
  get #isNamedInFull() {
    return this.#question.cards.every((card) => card && card !== FORGOTTEN);
  }

  /**
   * @param {string} player
   * @returns {Answer}
   */
  #implied(player) {
    const { me, hand, everyoneAnswers } = this.#scene;
    const { players, detailed } = this.#question;
    const holdsOne = player === me && this.held.length > 0;
    if (everyoneAnswers) {
      if (holdsOne) return { player, said: "showed" };
      return player === me && hand.length > 0 && this.#isNamedInFull ? { player, said: "passed" } : { player };
    }
    const shower = this.#entered.find(({ said }) => said === "showed")?.player;
    if (!shower || shower === player) return { player };
    if (players.indexOf(player) > players.indexOf(shower)) return { player, said: "unasked" };
    // The owner would have shown their card. The short form has no other reading, and the clash is then reported.
    return holdsOne && detailed ? { player } : { player, said: "passed" };
  }

  /**
   * Drops a card that is not among those named, and fills in the owner's if they had no choice.
   * @param {Answer} answer
   * @returns {Answer}
   */
  #withCard({ player, said, card }) {
    if (said !== "showed") return { player, said };
    const named = card && this.#question.cards[this.#scene.categoryOf(card)];
    if (card === null || (card && (named === card || named === FORGOTTEN))) return { player, said, card };
    const hadNoChoice = player === this.#scene.me && this.#isNamedInFull && this.held.length === 1;
    return { player, said, card: hadNoChoice ? this.held[0] : undefined };
  }
}

/**
 * What a recorded suggestion says of each player.
 * @param {string[]} players In answering order.
 * @param {Partial<Suggestion>} suggestion
 * @returns {Answer[]}
 */
export function answersOf(players, { responses, refuted_by: refuter, shown, skipped = [] }) {
  const last = refuter && refuter !== NOBODY ? players.indexOf(refuter) : players.length;
  return players.map((player, place) => {
    const response = responses?.find((given) => given.player === player);
    if (response?.showed) return { player, said: "showed", card: response.card ?? null };
    if (response) return { player, said: "passed" };
    if (responses || place > last || skipped.includes(player)) return { player, said: "unasked" };
    return place === last ? { player, said: "showed", card: shown ?? null } : { player, said: "passed" };
  });
}
