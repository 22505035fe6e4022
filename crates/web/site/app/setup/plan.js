// A set-up while it is being filled in.

import { Refusal, askNow } from "../engine/client.js";
import { Cards } from "../game/cards.js";
import { turnsInWords } from "../game/events.js";
import { counted } from "../lib/words.js";
import { categoriesOf, choiceOf, deckFaults, deckOf } from "./deck.js";
import { cardChanges, turnsNaming } from "./renames.js";

/** @import { Edition, Game, Setup } from "../game/types.js" */
/** @import { DeckChoice } from "./deck.js" */
/** @import { Fault } from "./faults.js" */
/** @import { Renamed } from "./renames.js" */

/**
 * @typedef {object} PlannedSeat
 * @property {string} name
 * @property {boolean} me
 * @property {number} [size] Without it, the seat gets an even share.
 * @property {number} [rank] Left-over cards go to the lowest ranks. Without it, the rank is the seat's place.
 * @property {string[]} [hand] Carried over from an imported record.
 * @property {string} [was] The player's name in `base`.
 *
 * @typedef {object} Plan
 * @property {DeckChoice} deck
 * @property {PlannedSeat[]} seats
 * @property {string[]} hand Here and in `faceUp`, a renamed card has its name in `base`.
 * @property {string[]} faceUp
 * @property {number} faceDown
 * @property {Setup} [base] The stored set-up that this plan is a change to.
 * @property {[string, string | null][]} [cardsNow] What the player says has become of cards of `base`.
 */

/**
 * @param {string} myName
 * @param {string} edition
 * @returns {Plan}
 */
export function blankPlan(myName, edition) {
  const seats = [
    { name: myName, me: true },
    { name: "", me: false },
    { name: "", me: false },
  ];
  return { deck: choiceOf(edition, "first"), seats, hand: [], faceUp: [], faceDown: 0 };
}

/**
 * @param {Setup} setup
 * @returns {Plan}
 */
export function planOf({ deck, rules, players, me, hand = [], face_up: faceUp = [], face_down: faceDown = 0 }) {
  const bySize = players.toSorted((one, other) => other.hand_size - one.hand_size);
  // Sizes are fixed only when no even deal gives them, so that changing one makes the others give way.
  const isEven = bySize[0].hand_size - bySize[bySize.length - 1].hand_size <= 1;
  const seats = players.map((player) => ({
    name: player.name,
    me: player.name === me,
    size: isEven ? undefined : player.hand_size,
    rank: bySize.indexOf(player),
    hand: player.hand,
    was: player.name,
  }));
  const base = { deck, rules, players, me, hand, face_up: faceUp, face_down: faceDown };
  return { deck: choiceOf(deck, rules?.answering ?? "first"), seats, hand, faceUp, faceDown, base };
}

/**
 * The same table, before a new deal.
 * @param {Plan} plan
 * @returns {Plan}
 */
export function redealt({ deck, seats, faceDown }) {
  const emptyHanded = seats.map((seat) => ({ ...seat, hand: undefined, was: undefined }));
  return { deck, seats: emptyHanded, hand: [], faceUp: [], faceDown };
}

/**
 * A player changes seats with the one before, and both keep their hand sizes.
 * @param {Plan} plan
 * @param {number} index
 */
export function moveUp({ seats }, index) {
  seats.forEach((seat, place) => (seat.rank ??= place));
  seats.splice(index - 1, 0, ...seats.splice(index, 1));
}

/** @param {Plan} plan */
export function shareAnew({ seats }) {
  for (const seat of seats) seat.size = seat.rank = undefined;
}

/**
 * @param {Plan} plan
 * @param {number} seat
 */
export function standIn({ seats }, seat) {
  return seats[seat].me ? "Me" : `Player ${seat + 1}`;
}

/**
 * The engine's share of the cards for each seat. There is none while the deck itself is at fault.
 * @param {Plan} plan
 * @param {string[]} faceUp
 */
function share({ deck, seats, faceDown }, faceUp) {
  const ranked = seats.toSorted((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
  const players = ranked.map(({ size }) => ({ name: "", hand_size: size }));
  try {
    /** @type {{ dealt: number, sizes: number[] }} */
    const { dealt, sizes } = askNow("hand-sizes", {
      deck: deckOf(deck),
      players,
      face_up: faceUp,
      face_down: faceDown,
    });
    return { dealt, sizes: seats.map((seat) => sizes[ranked.indexOf(seat)]) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * What the plan comes to.
 * @param {Plan} plan
 * @param {Edition[]} editions
 */
export function workOut(plan, editions) {
  const categories = categoriesOf(plan.deck, editions);
  const cards = categories.flatMap((category) => category.cards);
  const before = plan.base ? categoriesOf(choiceOf(plan.base.deck, "first"), editions) : categories;
  const { lost, added } = cardChanges(before, categories, plan.cardsNow);
  const inDeck = (/** @type {string[]} */ chosen) =>
    cards.filter((card) => chosen.includes(card) || lost.some(({ was, now }) => now === card && chosen.includes(was)));
  const faceUp = inDeck(plan.faceUp);
  const hand = inDeck(plan.hand).filter((card) => !faceUp.includes(card));
  const shares = share(plan, faceUp);
  const { dealt, sizes } = shares ?? { dealt: 0, sizes: plan.seats.map(({ size }) => size ?? 0) };
  const players = plan.seats.map((seat, index) => ({
    name: seat.name.trim() || standIn(plan, index),
    hand_size: sizes[index],
    hand: seat.me ? undefined : seat.hand && inDeck(seat.hand),
  }));
  const me = players[plan.seats.findIndex((seat) => seat.me)];
  /** @type {Setup} */
  const setup = {
    deck: deckOf(plan.deck),
    rules: { answering: plan.deck.answering },
    players,
    me: me?.name,
    hand: me && hand,
    face_up: faceUp,
    face_down: plan.faceDown || undefined,
  };
  /** @type {Renamed} */
  const renamed = {
    players: changesAmong(plan.seats.map(({ was }, index) => ({ was, now: players[index].name }))),
    cards: changesAmong(lost),
  };
  const deck = new Cards(setup.deck, editions);
  return { deck, dealt, me, setup, renamed, lost, added, missing: me && shares ? me.hand_size - hand.length : 0 };
}

/** @param {{ was?: string, now?: string }[]} names */
function changesAmong(names) {
  return Object.fromEntries(names.flatMap(({ was, now }) => (was && now && was !== now ? [[was, now]] : [])));
}

/**
 * The faults that the form can see for itself.
 * @param {Plan} plan
 * @param {ReturnType<typeof workOut>} outcome
 * @param {Game} [game] The notebook's record, when its set-up is being changed.
 * @returns {Fault[]}
 */
export function faultsOf(plan, { missing, lost }, game) {
  /** @type {(at: string, kind: keyof Renamed, name: string, advice: string) => Fault[]} */
  const stillNamed = (at, kind, name, advice) => {
    const turns = game ? turnsNaming(game, kind, name) : [];
    const where = turns.length > 3 ? counted(turns.length, "turn") : turnsInWords(turns);
    return turns.length > 0 ? [{ at, text: `${name} is named in ${where}. ${advice}` }] : [];
  };
  const isSeated = (/** @type {string} */ name) => plan.seats.some((seat) => (seat.was ?? seat.name.trim()) === name);
  const unseated = plan.base?.players.filter(({ name }) => !isSeated(name)) ?? [];
  const excess = `${counted(-missing, "card")} too many: untap, or change your hand's size.`;
  return [
    ...deckFaults(plan.deck),
    ...lost.flatMap(({ was, now }) =>
      now ? [] : stillNamed("/renamed", "cards", was, "Put the card back, or choose its new name."),
    ),
    ...unseated.flatMap(({ name }) =>
      stillNamed("/players", "players", name, "Add them again. If they have gone home, log that with Leaves."),
    ),
    ...(missing < 0 ? [{ at: "/hand", text: excess }] : []),
  ];
}
