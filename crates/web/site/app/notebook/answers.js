// The answers to a suggestion that is being entered. A draft stores only what the user entered. Answers that follow
// from the rules are recomputed each time, so they never go stale. The rest are "open", and the turn cannot be logged
// until they are given.

import { FORGOTTEN, NOBODY } from "../game/info.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Suggestion } from "../game/types.js" */

/**
 * @typedef {"showed" | "passed" | "unasked"} Said
 * @typedef {{ player: string, said?: Said, card?: string | null }} Answer An answer without `said` is open. A `card` of
 *   `null` means that the card was not seen.
 *
 * @typedef {object} Question
 * @property {string} asker
 * @property {string[]} players The players who may answer, in order.
 * @property {string[]} cards One for each category: the named card, `FORGOTTEN`, or "" if none is chosen yet.
 * @property {boolean} detailed Whether each player's answer has a row.
 */

export class Answers {
  #info;
  #question;
  #entered;

  /**
   * @param {GameInfo} info
   * @param {Question} question
   * @param {Answer[]} entered
   */
  constructor(info, question, entered) {
    this.#info = info;
    this.#question = question;
    this.#entered = question.players.flatMap((player) => entered.find((answer) => answer.player === player) ?? []);
    /** Everyone's answer, in order. */
    this.all = question.players.map((player) => this.#withCard(this.#entryOf(player) ?? this.#implied(player)));
  }

  get open() {
    return this.all.filter(({ said }) => !said).map(({ player }) => player);
  }

  /** The players with open answers, except the notebook's owner if they hold a named card. */
  get mayHavePassed() {
    return this.open.filter((player) => player !== this.#info.me || this.held.length === 0);
  }

  /** The first player to show a card, or `NOBODY`. Undefined while that is unknown. */
  get refuter() {
    return this.all.find(({ said }) => said === "showed")?.player ?? (this.open.length === 0 ? NOBODY : undefined);
  }

  /** The named cards that are in the owner's hand. */
  get held() {
    return this.#question.cards.filter((card) => this.#info.hand.includes(card));
  }

  /**
   * The cards to offer as the shown card. One that is already recorded is always included, so it can be corrected.
   * @param {Answer} answer
   */
  showable({ player, said, card: recorded }) {
    const { me, hand, faceUp, categories } = this.#info;
    const { asker, cards, detailed } = this.#question;
    if (said !== "showed" || !(detailed || recorded || asker === me || player === me)) return [];
    if (!detailed && cards.includes("")) return [];
    // If the owner shows a card but holds none of those named, their hand was entered wrongly. Offer every card.
    const isWhole = cards.every((card) => this.#info.categoryOf(card) >= 0);
    const handIsUnsure = hand.length === 0 || (player === me && isWhole && this.held.length === 0);
    const mayHold = (/** @type {string} */ card) =>
      !faceUp.includes(card) && (handIsUnsure || hand.includes(card) === (player === me));
    return categories
      .flatMap((category) => category.cards)
      .filter((card) => card === recorded || (cards.includes(card) && mayHold(card)));
  }

  /**
   * The entered answers after setting `player`'s. When only the first card is shown, choosing who showed it clears the
   * other answers, except for earlier players who were skipped.
   * @param {string} player
   * @param {Said} said
   * @returns {Answer[]}
   */
  saying(player, said) {
    if (this.#entryOf(player)?.said === said) return this.#entered;
    const { players } = this.#question;
    const endsTurn = said === "showed" && !this.#info.everyoneAnswers;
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
   * The entered answers after replying to "Who showed a card?". Skipped players stay skipped.
   * @param {string} refuter
   */
  refutedBy(refuter) {
    if (refuter !== NOBODY) return this.saying(refuter, "showed");
    return this.passing(this.#question.players.filter((player) => this.#entryOf(player)?.said !== "unasked"));
  }

  /**
   * The answers as fields of an event. Undefined while any answer is open.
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
   * The entered answers without the implied ones, which might no longer hold after a correction.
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
    const { me, hand, everyoneAnswers } = this.#info;
    const { players, detailed } = this.#question;
    const holdsOne = player === me && this.held.length > 0;
    if (everyoneAnswers) {
      if (holdsOne) return { player, said: "showed" };
      return player === me && hand.length > 0 && this.#isNamedInFull ? { player, said: "passed" } : { player };
    }
    const shower = this.#entered.find(({ said }) => said === "showed")?.player;
    if (!shower || shower === player) return { player };
    if (players.indexOf(player) > players.indexOf(shower)) return { player, said: "unasked" };
    // An owner who holds a named card cannot have passed. The short form records the pass anyway, and the engine
    // reports the contradiction.
    return holdsOne && detailed ? { player } : { player, said: "passed" };
  }

  /**
   * Drops a shown card that is no longer named, and fills in the owner's card if they had only one.
   * @param {Answer} answer
   * @returns {Answer}
   */
  #withCard({ player, said, card }) {
    if (said !== "showed") return { player, said };
    const named = card && this.#question.cards[this.#info.categoryOf(card)];
    if (card === null || (card && (named === card || named === FORGOTTEN))) return { player, said, card };
    const hadNoChoice = player === this.#info.me && this.#isNamedInFull && this.held.length === 1;
    return { player, said, card: hadNoChoice ? this.held[0] : undefined };
  }
}

/**
 * Converts a recorded suggestion to one answer for each player.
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
