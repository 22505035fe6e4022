// A draft is a turn that is being entered. This module converts between drafts and events.

import { FORGOTTEN, NOBODY } from "../game/info.js";
import { Answers, answersOf } from "./answers.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { GameEvent } from "../game/types.js" */
/** @import { Answer } from "./answers.js" */

/**
 * @typedef {object} Draft
 * @property {"suggestion" | "accusation" | "fact" | "leaves"} kind
 * @property {string} [who] Defaults to the player whose turn it is.
 * @property {string[]} cards
 * @property {number[]} forgotten The categories whose card is forgotten.
 * @property {boolean} detailed Whether each player's answer has a row.
 * @property {Answer[]} entered Only the answers that the user entered.
 * @property {boolean} [correct]
 * @property {"has" | "lacks" | "has_one_of"} fact
 * @property {{ at: number, was: GameEvent | null, before?: GameEvent }} [target] The turn to correct or, without
 *   `was`, where to insert.
 * @property {Draft} [parked] The unfinished draft that this one interrupted.
 */

/**
 * @param {GameInfo} info
 * @returns {Draft}
 */
export function blankDraft(info) {
  return { kind: "suggestion", cards: [], forgotten: [], detailed: info.everyoneAnswers, entered: [], fact: "has" };
}

/**
 * Upgrades a draft from release a5a40c6, which has `refuter` and `shown`, or `answers`. In `answers` an entered pass
 * cannot be told from a default one, so passes must be entered again.
 * @param {GameInfo} info
 * @param {Draft & { refuter?: string, shown?: string | null, answers?: Answer[] }} stored
 * @returns {Draft}
 */
export function migrateDraft(info, stored) {
  if (stored.entered) return stored;
  const { refuter, shown, answers = [], ...rest } = stored;
  const draft = { ...rest, entered: rest.detailed ? answers.filter(({ said }) => said !== "passed") : [] };
  if (draft.detailed || !refuter) return draft;
  const given = answersIn(info, draft);
  return { ...draft, entered: shown === undefined ? given.refutedBy(refuter) : given.showing(refuter, shown) };
}

/**
 * @param {GameInfo} info
 * @param {number} at
 * @returns {Draft}
 */
export function draftOf(info, at) {
  const was = info.events[at];
  const draft = { ...blankDraft(info), target: { at, was } };
  if (was.type === "has") return { ...draft, kind: "fact", who: was.player, cards: [was.card] };
  if (was.type === "leaves") return { ...draft, kind: "leaves", who: was.player, cards: was.cards };
  if (was.type === "count") throw new Error("The app cannot change an answer that counts cards.");
  if ("player" in was) return { ...draft, kind: "fact", fact: was.type, who: was.player, cards: was.cards };
  const named = info.byCategory(was.cards);
  const question = {
    ...draft,
    who: was.by,
    cards: named.filter((card) => card !== FORGOTTEN),
    forgotten: named.flatMap((card, category) => (card === FORGOTTEN ? [category] : [])),
  };
  if (was.type === "accusation") return { ...question, kind: "accusation", correct: was.correct };
  const detailed = Boolean(draft.detailed || was.responses || was.skipped?.length);
  const whole = { ...question, detailed, entered: answersOf(info.after(was.by, at), was) };
  return { ...whole, entered: answersIn(info, whole).essential };
}

/** @param {Draft} draft */
export function isStarted({ cards, forgotten, entered }) {
  return cards.length + forgotten.length + entered.length > 0;
}

/** @param {Draft["kind"]} kind */
export function isQuestion(kind) {
  return kind === "suggestion" || kind === "accusation";
}

/**
 * @param {GameInfo} info
 * @param {Draft} draft
 * @returns {string | undefined} Undefined if everyone has left.
 */
export function actorOf(info, draft) {
  const choices = actors(info, draft);
  return draft.who && choices.includes(draft.who) ? draft.who : info.nextAsker(draft.target?.at);
}

/**
 * @param {GameInfo} info
 * @param {Draft} draft
 */
export function actors(info, draft) {
  return draft.kind === "fact" ? info.holders : info.present(draft.target?.at);
}

/**
 * One entry for each category: its card, `FORGOTTEN`, or "" if none is chosen yet.
 * @param {GameInfo} info
 * @param {Draft} draft
 */
export function namedIn(info, draft) {
  return info
    .byCategory(draft.cards)
    .map((card, category) => (card !== FORGOTTEN || draft.forgotten.includes(category) ? card : ""));
}

/**
 * @param {GameInfo} info
 * @param {Draft} draft
 */
export function answersIn(info, draft) {
  const asker = actorOf(info, draft) ?? "";
  const players = info.after(asker, draft.target?.at);
  return new Answers(info, { asker, players, cards: namedIn(info, draft), detailed: draft.detailed }, draft.entered);
}

/**
 * Changes the acting player. The entered answers are kept, and so is "Nobody" in the short form.
 * @param {GameInfo} info
 * @param {Draft} draft
 * @param {string} who
 */
export function setActor(info, draft, who) {
  const nobodyShowed = !draft.detailed && answersIn(info, draft).refuter === NOBODY;
  draft.who = who;
  if (nobodyShowed) draft.entered = answersIn(info, draft).refutedBy(NOBODY);
}

/**
 * Changes the kind of turn. The cards are kept only between a suggestion and an accusation.
 * @param {Draft} draft
 * @param {Draft["kind"]} kind
 */
export function setKind(draft, kind) {
  if (kind === draft.kind) return;
  if (!isQuestion(kind) || !isQuestion(draft.kind)) Object.assign(draft, { cards: [], forgotten: [], entered: [] });
  draft.kind = kind;
}

/**
 * Toggles `card` as its category's card; `null` means forgotten. If the replaced card was the shown one, that is
 * cleared too.
 * @param {GameInfo} info
 * @param {Draft} draft
 * @param {number} category
 * @param {string | null} card
 */
export function nameCard(info, draft, category, card) {
  const again = card ? draft.cards.includes(card) : draft.forgotten.includes(category);
  draft.cards = draft.cards.filter((other) => info.categoryOf(other) !== category);
  draft.forgotten = draft.forgotten.filter((other) => other !== category);
  if (!again && card) draft.cards.push(card);
  if (!again && !card) draft.forgotten.push(category);
  for (const answer of draft.entered) {
    if (answer.card && answer.card !== card && info.categoryOf(answer.card) === category) answer.card = undefined;
  }
}

/**
 * @param {GameInfo} info
 * @param {string | undefined} player
 */
export function handSize(info, player) {
  return info.game.players.find(({ name }) => name === player)?.hand_size ?? 0;
}

/**
 * The draft's event. Undefined while the draft is incomplete.
 * @param {GameInfo} info
 * @param {Draft} draft
 * @returns {GameEvent | undefined}
 */
export function eventOf(info, draft) {
  const who = actorOf(info, draft);
  if (who === undefined) return undefined;
  const inDeckOrder = info.categories.flatMap(({ cards }) => cards.filter((card) => draft.cards.includes(card)));
  if (draft.kind === "leaves") {
    return inDeckOrder.length === handSize(info, who) ? { type: "leaves", player: who, cards: inDeckOrder } : undefined;
  }
  if (draft.kind === "fact") {
    if (inDeckOrder.length === 0) return undefined;
    return draft.fact === "has"
      ? { type: "has", player: who, card: inDeckOrder[0] }
      : { type: draft.fact, player: who, cards: inDeckOrder };
  }
  const question = { by: who, cards: namedIn(info, draft) };
  if (question.cards.includes("")) return undefined;
  if (draft.kind === "accusation") {
    return draft.correct === undefined ? undefined : { type: "accusation", ...question, correct: draft.correct };
  }
  const { recorded } = answersIn(info, draft);
  return recorded && { type: "suggestion", ...question, ...recorded };
}
