// A draft is a turn that is being entered. This module converts between drafts and events.

import { FORGOTTEN } from "../game/info.js";
import { NOT_SEEN, answersTo } from "./rules.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { GameEvent, Suggestion } from "../game/types.js" */
/** @import { Entry, PadRules, Slot } from "./rules.js" */

/**
 * @typedef {object} Draft It is stored, so its property names are part of the stored format.
 * @property {"suggestion" | "count" | "accusation" | "fact" | "leaves" | "look"} kind
 * @property {string} [who] The player whom the user chose.
 * @property {string} [turnOf] Whose turn it is. It is fixed at the first tap, so that an undo cannot change it.
 * @property {number} [turnAt] How many turns were logged when `turnOf` was set.
 * @property {string[]} cards
 * @property {number} forgot How many of the named cards are forgotten.
 * @property {Entry[]} entries
 * @property {boolean} [detailed] Whether each player's answer has a row.
 * @property {boolean} [correct]
 * @property {"has" | "lacks" | "has_one_of" | "count"} [fact]
 * @property {Count} [count]
 * @property {{ by: string, after: number }} [look] Who may look at a face-down card, after how many turns.
 * @property {{ at: number, was: GameEvent | null, before?: GameEvent }} [target] The turn to correct or, without
 *   `was`, where to insert.
 * @property {Draft} [parked] The unfinished draft that this one interrupted.
 * @property {string[]} [players] The players when it was stored.
 *
 * @typedef {object} Count
 * @property {string} [asked]
 * @property {string[]} [groups] The groups that `cards` were chosen by.
 * @property {boolean} [byCards] Whether single cards are tapped, though the deck has groups.
 * @property {string[]} [seen] Those of the counted cards that were handed over.
 * @property {"exactly" | "least" | "most"} [bound]
 * @property {number} [min]
 * @property {number} [max]
 */

/**
 * @param {PadRules} rules
 * @returns {Draft}
 */
export function blankDraft(rules) {
  return { kind: rules.questions[0], cards: [], forgot: 0, entries: [], detailed: rules.answering === "anyone" };
}

/**
 * The draft for correcting the event at index `at`.
 * @param {GameInfo} info
 * @param {PadRules} rules
 * @param {number} at
 * @returns {Draft}
 */
export function draftOf(info, rules, at) {
  const was = info.events[at];
  const all = was.type === "has" ? [was.card] : was.cards;
  const cards = all.filter((card) => card !== FORGOTTEN);
  const draft = { ...blankDraft(rules), cards, forgot: all.length - cards.length, target: { at, was } };
  if (was.type === "accusation") return { ...draft, kind: was.type, who: was.by, correct: was.correct };
  if (was.type === "suggestion") return { ...draft, kind: was.type, who: was.by, ...answersOf(info, rules, at, was) };
  if (was.type === "leaves") return { ...draft, kind: was.type, who: was.player };
  if (was.type !== "count") return { ...draft, kind: "fact", fact: was.type, who: was.player };
  const { by, player, min, max } = was;
  const groups = info.groupsOf(cards);
  /** @type {Count} */
  const count = { groups, byCards: !groups, min, max, bound: min === max ? "exactly" : min ? "least" : "most" };
  if (by) return { ...draft, kind: "count", who: by, count: { ...count, asked: player } };
  return { ...draft, kind: "fact", fact: "count", who: player, count };
}

/**
 * A recorded suggestion's answers, in the short form if that shows them all.
 * @param {GameInfo} info
 * @param {PadRules} rules
 * @param {number} at
 * @param {Suggestion} suggestion
 */
function answersOf(info, rules, at, suggestion) {
  const short = answersTo(info, at, { suggestion, detailed: false });
  const detailed =
    rules.answering === "everyone"
      ? short.rows.some(
          ({ said, card, is_seen: isSeen }) => said === "unasked" || (!isSeen && card && card !== NOT_SEEN),
        )
      : rules.answering === "anyone" || Boolean(suggestion.responses || suggestion.skipped?.length);
  return { detailed, entries: (detailed ? answersTo(info, at, { suggestion, detailed }) : short).entered };
}

/** @param {Draft} draft */
export function isStarted({ cards, forgot, entries, count }) {
  return cards.length + forgot + entries.length > 0 || Boolean(count?.asked);
}

/** @param {Draft} draft */
export function isCount({ kind, fact }) {
  return kind === "count" || (kind === "fact" && fact === "count");
}

/**
 * Whether the draft is the question of a turn. Only then can its player be assumed: anything else may come from the
 * player who has just asked as well as from the next.
 * @param {Draft} draft
 */
export function isQuestion({ kind }) {
  return kind === "suggestion" || kind === "count";
}

/**
 * @param {GameInfo} info
 * @param {Draft} draft
 */
export function actors(info, { kind, target }) {
  return kind === "fact" ? info.holders : info.present(target?.at);
}

/**
 * @param {GameInfo} info
 * @param {Draft} draft
 * @returns {string | undefined}
 */
export function actorOf(info, draft) {
  const assumed = isQuestion(draft) ? [draft.turnOf, info.nextAsker(draft.target?.at)] : [];
  const possible = actors(info, draft);
  return [draft.who, ...assumed].find((name) => name !== undefined && possible.includes(name));
}

/**
 * What the draft must name. Undefined if it takes any number of cards.
 * @param {PadRules} rules
 * @param {Draft} draft
 */
export function slotsOf(rules, { kind }) {
  return kind === "suggestion" || kind === "accusation" ? rules[kind] : undefined;
}

/**
 * The named cards in the order of the slots, with `FORGOTTEN` in each place that is not filled.
 * @param {Slot[]} slots
 * @param {Draft} draft
 */
export function namedIn(slots, draft) {
  return slots.flatMap(({ cards, size }) => {
    const named = cards.filter((card) => draft.cards.includes(card));
    return Array.from({ length: size }, (_, place) => named[place] ?? FORGOTTEN);
  });
}

/**
 * How many cards are still to be named.
 * @param {Slot[]} slots
 * @param {Draft} draft
 */
export function missingIn(slots, draft) {
  return Math.max(0, namedIn(slots, draft).filter((card) => card === FORGOTTEN).length - draft.forgot);
}

/**
 * The cards after naming `card`. In a full slot it replaces the one that was named first.
 * @param {Slot[]} slots
 * @param {string[]} named
 * @param {string} card
 */
export function withNamed(slots, named, card) {
  const slot = slots.find(({ cards }) => cards.includes(card));
  const alike = named.filter((other) => slot?.cards.includes(other));
  return [...named.filter((other) => other !== alike[0] || alike.length < (slot?.size ?? 0)), card];
}

/**
 * The event of any draft but a suggestion's, which the engine puts together. Undefined while it is incomplete.
 * @param {GameInfo} info
 * @param {PadRules} rules
 * @param {Draft} draft
 * @returns {GameEvent | undefined}
 */
export function eventOf(info, rules, draft) {
  const { kind, fact = "has", correct, count = {} } = draft;
  const who = actorOf(info, draft);
  const cards = info.categories.flatMap((category) => category.cards.filter((card) => draft.cards.includes(card)));
  if (who === undefined) return undefined;
  if (kind === "accusation") {
    if (correct === undefined || missingIn(rules.accusation, draft) > 0) return undefined;
    return { type: kind, by: who, cards: namedIn(rules.accusation, draft), correct };
  }
  if (kind === "leaves")
    return rules.hand_sizes[who].includes(cards.length) ? { type: kind, player: who, cards } : undefined;
  if (cards.length === 0) return undefined;
  if (kind === "count" || fact === "count") {
    const { asked, min, max } = count;
    const [by, player] = kind === "count" ? [who, asked] : [undefined, who];
    const isNumbered = (min ?? max) !== undefined && Math.max(min ?? 0, max ?? 0) <= cards.length;
    return player && isNumbered ? { type: "count", by, player, cards, min, max } : undefined;
  }
  return fact === "has" ? { type: fact, player: who, card: cards[0] } : { type: fact, player: who, cards };
}
