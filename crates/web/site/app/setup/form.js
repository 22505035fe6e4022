// The state of the set-up form. It is stored, so its property names are part of the stored format.

import { EngineError, callEngineSync } from "../engine/client.js";
import { Cards } from "../game/cards.js";
import { t } from "../lib/messages.js";
import { categoriesOf, choiceOf, deckIssues, deckOf } from "./deck.js";
import { cardChanges, turnsNaming } from "./renames.js";

/** @import { Edition, Game, Rules, Setup } from "../game/types.js" */
/** @import { DeckChoice } from "./deck.js" */
/** @import { Renamed } from "./renames.js" */
/** @import { Issue } from "./validation.js" */

/**
 * @typedef {object} FormSeat
 * @property {string} name
 * @property {boolean} me
 * @property {number} [size] The hand size. Without it, the seat gets an even share.
 * @property {number} [rank] Leftover cards go to the lowest ranks. Defaults to the seat's index.
 * @property {string[]} [hand] Carried over from an imported record.
 * @property {string} [was] The player's name in `base`.
 *
 * @typedef {object} SetupForm
 * @property {DeckChoice} deck
 * @property {FormSeat[]} seats
 * @property {string[]} hand Here and in `faceUp`, a renamed card has its name in `base`.
 * @property {string[]} faceUp
 * @property {number} faceDown
 * @property {Omit<Rules, "answering">} [rules]
 * @property {boolean} [sizesOpen] Whether it is unknown which of the seats without a `size` have a card more.
 * @property {Setup} [base] The stored set-up that is being edited.
 * @property {[string, string | null][]} [cardsNow] The user's choice of replacement for each removed card.
 */

/** How many of the turns that name a removed player or card are listed. */
const LISTED_TURNS = 3;

/**
 * @param {string} myName
 * @param {string} edition
 * @returns {SetupForm}
 */
export function blankForm(myName, edition) {
  const seats = [
    { name: myName, me: true },
    { name: "", me: false },
    { name: "", me: false },
  ];
  return { deck: choiceOf(edition, "first"), seats, hand: [], faceUp: [], faceDown: 0 };
}

/**
 * @param {Setup} setup
 * @returns {SetupForm}
 */
export function formOf({ deck, rules, players, me, hand = [], face_up: faceUp = [], face_down: faceDown = 0 }) {
  const sizeOf = (/** @type {Setup["players"][0]} */ player) => player.hand_size ?? 0;
  const bySize = players.toSorted((one, other) => sizeOf(other) - sizeOf(one));
  // Even sizes are left unset, so that the others adjust when the user changes one.
  const isEven = sizeOf(bySize[0]) - sizeOf(bySize[bySize.length - 1]) <= 1;
  const open = players.find((player) => player.hand_sizes)?.hand_sizes;
  // Among open sizes, the owner's follows from their hand.
  const isShared = (/** @type {Setup["players"][0]} */ player) =>
    open ? player.name === me && open.includes(sizeOf(player)) : isEven;
  const seats = players.map((player) => ({
    name: player.name,
    me: player.name === me,
    size: isShared(player) ? undefined : player.hand_size,
    rank: bySize.indexOf(player),
    hand: player.hand,
    was: player.name,
  }));
  const base = { deck, rules, players, me, hand, face_up: faceUp, face_down: faceDown };
  const { answering = "first", ...others } = rules ?? {};
  return {
    deck: choiceOf(deck, answering),
    rules: others,
    seats,
    sizesOpen: Boolean(open),
    hand,
    faceUp,
    faceDown,
    base,
  };
}

/**
 * The same deck and players, without any cards.
 * @param {SetupForm} form
 * @returns {SetupForm}
 */
export function forNewDeal({ deck, rules, seats, sizesOpen, faceDown }) {
  const emptyHanded = seats.map((seat) => ({ ...seat, hand: undefined, was: undefined }));
  return { deck, rules, seats: emptyHanded, sizesOpen, hand: [], faceUp: [], faceDown };
}

/**
 * Swaps a player with the one before. Both keep their hand sizes.
 * @param {SetupForm} form
 * @param {number} index
 */
export function moveUp({ seats }, index) {
  seats.forEach((seat, place) => (seat.rank ??= place));
  seats.splice(index - 1, 0, ...seats.splice(index, 1));
}

/** @param {SetupForm} form */
export function resetHandSizes({ seats }) {
  for (const seat of seats) seat.size = seat.rank = undefined;
}

/**
 * @param {SetupForm} form
 * @param {number} seat
 */
export function defaultName({ seats }, seat) {
  return seats[seat].me ? t("app-setup-me") : t("app-setup-player", { number: seat + 1 });
}

/**
 * Each seat's hand size, as computed by the engine. Undefined while the deck is invalid.
 * @param {SetupForm} form
 * @param {string[]} faceUp
 */
function handSizes({ deck, seats, faceDown }, faceUp) {
  const ranked = seats.toSorted((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
  const players = ranked.map(({ size }) => ({ name: "", hand_size: size }));
  try {
    /** @type {{ dealt: number, sizes: number[], leftovers: number }} */
    const { dealt, sizes, leftovers } = callEngineSync("hand-sizes", {
      deck: deckOf(deck),
      players,
      face_up: faceUp,
      face_down: faceDown,
    });
    return { dealt, leftovers, sizes: seats.map((seat) => sizes[ranked.indexOf(seat)]) };
  } catch (error) {
    if (error instanceof EngineError) return undefined;
    throw error;
  }
}

/**
 * Derives the set-up, the renames and the number of missing cards from the form.
 * @param {SetupForm} form
 * @param {Edition[]} editions
 */
export function evaluate(form, editions) {
  const categories = categoriesOf(form.deck, editions);
  const cards = categories.flatMap((category) => category.cards);
  const before = form.base ? categoriesOf(choiceOf(form.base.deck, "first"), editions) : categories;
  const { lost, added } = cardChanges(before, categories, form.cardsNow);
  const inDeck = (/** @type {string[]} */ chosen) =>
    cards.filter((card) => chosen.includes(card) || lost.some(({ was, now }) => now === card && chosen.includes(was)));
  const faceUp = inDeck(form.faceUp);
  const hand = inDeck(form.hand).filter((card) => !faceUp.includes(card));
  const shares = handSizes(form, faceUp);
  const { dealt = 0, leftovers = 0, sizes = form.seats.map(({ size }) => size ?? 0) } = shares ?? {};
  /** The sizes among the seats that share the rest. */
  const shared = [...new Set(sizes.filter((_, index) => form.seats[index].size === undefined))].sort((a, b) => a - b);
  const isOpen = (/** @type {FormSeat} */ seat) => form.sizesOpen && shared.length > 1 && seat.size === undefined;
  const players = form.seats.map((seat, index) => ({
    name: seat.name.trim() || defaultName(form, index),
    hand_size: isOpen(seat) ? undefined : sizes[index],
    hand: seat.me ? undefined : seat.hand && inDeck(seat.hand),
  }));
  const me = players[form.seats.findIndex((seat) => seat.me)];
  /** @type {Setup} */
  const setup = {
    deck: deckOf(form.deck),
    rules: { ...form.rules, answering: form.deck.answering },
    players,
    me: me?.name,
    hand: me && hand,
    face_up: faceUp,
    face_down: form.faceDown || undefined,
  };
  /** @type {Renamed} */
  const renamed = {
    players: changesAmong(form.seats.map(({ was }, index) => ({ was, now: players[index].name }))),
    cards: changesAmong(lost),
  };
  const deck = new Cards(setup.deck, editions);
  const mySizes = me && (me.hand_size === undefined ? shared : [me.hand_size]);
  const missing = mySizes && shares ? distance(hand.length, mySizes) : 0;
  const missingFaceUp = Math.max(0, leftovers - faceUp.length - form.faceDown);
  /** What the engine can check before every card is tapped. */
  const soFar = { ...setup, hand: missing === 0 ? setup.hand : undefined, face_down: form.faceDown + missingFaceUp };
  return { deck, dealt, shared, leftovers, mySizes, setup, soFar, renamed, lost, added, missing, missingFaceUp };
}

/**
 * What must be added to `count` to reach one of the consecutive `sizes`.
 * @param {number} count
 * @param {number[]} sizes
 */
function distance(count, sizes) {
  return Math.min(Math.max(count, sizes[0]), sizes[sizes.length - 1]) - count;
}

/** @param {{ was?: string, now?: string }[]} names */
function changesAmong(names) {
  return Object.fromEntries(names.flatMap(({ was, now }) => (was && now && was !== now ? [[was, now]] : [])));
}

/**
 * The issues that can be found without the engine.
 * @param {SetupForm} form
 * @param {ReturnType<typeof evaluate>} outcome
 * @param {Game} [game] The notebook's record, when its set-up is being changed.
 * @returns {Issue[]}
 */
export function formIssues(form, { missing, lost }, game) {
  /** @type {(kind: keyof Renamed, name: string) => Issue[]} */
  const stillNamed = (kind, name) => {
    const turns = game ? turnsNaming(game, kind, name).slice(0, LISTED_TURNS) : [];
    if (turns.length === 0) return [];
    if (kind === "cards") return [{ at: "/renamed", text: t("app-setup-card-named", { name, turns }) }];
    return [{ at: "/players", text: t("app-setup-player-named", { name, turns }) }];
  };
  const isSeated = (/** @type {string} */ name) => form.seats.some((seat) => (seat.was ?? seat.name.trim()) === name);
  const unseated = form.base?.players.filter(({ name }) => !isSeated(name)) ?? [];
  return [
    ...deckIssues(form.deck),
    ...lost.flatMap(({ was, now }) => (now ? [] : stillNamed("cards", was))),
    ...unseated.flatMap(({ name }) => stillNamed("players", name)),
    ...(missing < 0 ? [{ at: "/hand", text: t("app-setup-too-many", { count: -missing }) }] : []),
  ];
}
