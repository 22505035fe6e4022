// A set-up while it is being filled in.

import { counted } from "../lib/words.js";
import { categoriesOf, choiceOf, deckOf } from "./deck.js";

/** @import { Edition, Game } from "../game/types.js" */
/** @import { DeckChoice } from "./deck.js" */

/**
 * @typedef {{ name: string, me: boolean, size?: number, hand?: string[] }} PlannedSeat Without `size` it gets an
 *   even share. `hand` is carried over from an imported record.
 * @typedef {{ deck: DeckChoice, seats: PlannedSeat[], hand: string[], faceUp: string[], faceDown: number }} Plan
 */

/**
 * @param {string} myName
 * @returns {Plan}
 */
export function blankPlan(myName) {
  const seats = [
    { name: myName, me: true },
    { name: "", me: false },
    { name: "", me: false },
  ];
  return { deck: choiceOf("classic", "first"), seats, hand: [], faceUp: [], faceDown: 0 };
}

/**
 * @param {Game} game
 * @returns {Plan}
 */
export function planOf({ deck, rules, players, me, hand = [], face_up: faceUp = [], face_down: faceDown = 0 }) {
  const seats = players.map((player) => ({ name: player.name, me: player.name === me, hand: player.hand }));
  /** @type {Plan} */
  const plan = { deck: choiceOf(deck, rules?.answering ?? "first"), seats, hand, faceUp, faceDown };
  const dealt = players.reduce((total, player) => total + player.hand_size, 0);
  const even = share(plan, dealt);
  // Sizes are fixed only when an even deal would not give them, so that seats can still be added.
  if (players.some(({ hand_size: size }, seat) => size !== even[seat])) {
    plan.seats = seats.map((seat, index) => ({ ...seat, size: players[index].hand_size }));
  }
  return plan;
}

/**
 * The same table, before a new deal.
 * @param {Plan} plan
 * @returns {Plan}
 */
export function redealt(plan) {
  return { ...plan, seats: plan.seats.map((seat) => ({ ...seat, hand: undefined })), hand: [], faceUp: [] };
}

/**
 * @param {Plan} plan
 * @param {number} seat
 */
export function standIn({ seats }, seat) {
  return seats[seat].me ? "Me" : `Player ${seat + 1}`;
}

/**
 * @param {Plan} plan
 * @param {number} dealt
 */
function share({ seats }, dealt) {
  const sharers = seats.filter(({ size }) => size === undefined);
  const rest = Math.max(
    0,
    seats.reduce((left, { size }) => left - (size ?? 0), dealt),
  );
  return seats.map(
    (seat) => seat.size ?? Math.floor(rest / sharers.length) + Number(sharers.indexOf(seat) < rest % sharers.length),
  );
}

/**
 * What the plan comes to, and what it still lacks.
 * @param {Plan} plan
 * @param {Edition[]} editions
 */
export function workOut(plan, editions) {
  const categories = categoriesOf(plan.deck, editions);
  const cards = categories.flatMap((category) => category.cards);
  const faceUp = plan.faceUp.filter((card) => cards.includes(card));
  const hand = plan.hand.filter((card) => cards.includes(card) && !faceUp.includes(card));
  const dealt = cards.length - categories.length - faceUp.length - plan.faceDown;
  const sizes = share(plan, dealt);
  const players = plan.seats.map((seat, index) => ({
    name: seat.name.trim() || standIn(plan, index),
    hand_size: sizes[index],
    hand: seat.me ? undefined : seat.hand,
  }));
  const me = players[plan.seats.findIndex((seat) => seat.me)];
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const missing = me ? me.hand_size - hand.length : 0;
  const lacking =
    (total !== dealt && `The hands add up to ${total}, but ${Math.max(dealt, 0)} cards are dealt.`) ||
    (missing > 0 && `Tap ${counted(missing, hand.length > 0 ? "more card" : "card")}.`) ||
    (missing < 0 && `${counted(-missing, "card")} too many: untap, or change your hand's size.`);
  /** @type {Omit<Game, "events">} */
  const setup = {
    deck: deckOf(plan.deck, editions),
    rules: { answering: plan.deck.answering },
    players,
    me: me?.name,
    hand: me && hand,
    face_up: faceUp,
    face_down: plan.faceDown || undefined,
  };
  return { categories, dealt, me, setup, lacking };
}
