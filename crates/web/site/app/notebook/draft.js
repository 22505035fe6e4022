// A turn while it is being entered, and its way to and from an event.

import { FORGOTTEN, NOBODY } from "../game/scene.js";
import { Answers, answersOf } from "./answers.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { GameEvent } from "../game/types.js" */
/** @import { Answer } from "./answers.js" */

/**
 * @typedef {object} Draft
 * @property {"suggestion" | "accusation" | "fact" | "leaves"} kind
 * @property {string} [who] Left out, it is whoever's turn it is.
 * @property {string[]} cards
 * @property {number[]} forgotten The categories whose card is forgotten.
 * @property {boolean} detailed Whether each player's answer has a row.
 * @property {Answer[]} entered The answers that the player gave, and no others.
 * @property {boolean} [correct]
 * @property {"has" | "lacks" | "has_one_of"} fact
 * @property {{ at: number, was: GameEvent | null, before?: GameEvent }} [target] The turn to correct or, without
 *   `was`, where to insert.
 * @property {Draft} [parked] The half-entered turn that this one interrupted.
 */

/**
 * @param {Scene} scene
 * @returns {Draft}
 */
export function blankDraft(scene) {
  return { kind: "suggestion", cards: [], forgotten: [], detailed: scene.everyoneAnswers, entered: [], fact: "has" };
}

/**
 * Reads a stored draft. One without `entered` has `refuter` and `shown`, or `answers` among which an entered pass
 * looks like a default one, so its passes are asked for again.
 * @param {Scene} scene
 * @param {Draft & { refuter?: string, shown?: string | null, answers?: Answer[] }} stored
 * @returns {Draft}
 */
export function restored(scene, stored) {
  if (stored.entered) return stored;
  const { refuter, shown, answers = [], ...rest } = stored;
  const draft = { ...rest, entered: rest.detailed ? answers.filter(({ said }) => said !== "passed") : [] };
  if (draft.detailed || !refuter) return draft;
  const given = answersIn(scene, draft);
  return { ...draft, entered: shown === undefined ? given.refutedBy(refuter) : given.showing(refuter, shown) };
}

/**
 * @param {Scene} scene
 * @param {number} at
 * @returns {Draft}
 */
export function draftOf(scene, at) {
  const was = scene.events[at];
  const draft = { ...blankDraft(scene), target: { at, was } };
  if (was.type === "has") return { ...draft, kind: "fact", who: was.player, cards: [was.card] };
  if (was.type === "leaves") return { ...draft, kind: "leaves", who: was.player, cards: was.cards };
  if ("player" in was) return { ...draft, kind: "fact", fact: was.type, who: was.player, cards: was.cards };
  const named = scene.byCategory(was.cards);
  const question = {
    ...draft,
    who: was.by,
    cards: named.filter((card) => card !== FORGOTTEN),
    forgotten: named.flatMap((card, category) => (card === FORGOTTEN ? [category] : [])),
  };
  if (was.type === "accusation") return { ...question, kind: "accusation", correct: was.correct };
  const detailed = Boolean(draft.detailed || was.responses || was.skipped?.length);
  const whole = { ...question, detailed, entered: answersOf(scene.after(was.by, at), was) };
  return { ...whole, entered: answersIn(scene, whole).essential };
}

/** @param {Draft} draft */
export function isBegun({ cards, forgotten, entered }) {
  return cards.length + forgotten.length + entered.length > 0;
}

/** @param {Draft["kind"]} kind */
export function isQuestion(kind) {
  return kind === "suggestion" || kind === "accusation";
}

/**
 * @param {Scene} scene
 * @param {Draft} draft
 * @returns {string | undefined} Nobody, if everyone has left.
 */
export function actorOf(scene, draft) {
  const choices = actors(scene, draft);
  return draft.who && choices.includes(draft.who) ? draft.who : scene.nextAsker(draft.target?.at);
}

/**
 * @param {Scene} scene
 * @param {Draft} draft
 */
export function actors(scene, draft) {
  return draft.kind === "fact" ? scene.holders : scene.present(draft.target?.at);
}

/**
 * One entry for each category: its card, `FORGOTTEN`, or "" while it is still to be tapped.
 * @param {Scene} scene
 * @param {Draft} draft
 */
export function namedIn(scene, draft) {
  return scene
    .byCategory(draft.cards)
    .map((card, category) => (card !== FORGOTTEN || draft.forgotten.includes(category) ? card : ""));
}

/**
 * @param {Scene} scene
 * @param {Draft} draft
 */
export function answersIn(scene, draft) {
  const asker = actorOf(scene, draft) ?? "";
  const players = scene.after(asker, draft.target?.at);
  return new Answers(scene, { asker, players, cards: namedIn(scene, draft), detailed: draft.detailed }, draft.entered);
}

/**
 * Changes who acts. What the others answered stands, as does "Nobody" in the short form.
 * @param {Scene} scene
 * @param {Draft} draft
 * @param {string} who
 */
export function setActor(scene, draft, who) {
  const nobodyShowed = !draft.detailed && answersIn(scene, draft).refuter === NOBODY;
  draft.who = who;
  if (nobodyShowed) draft.entered = answersIn(scene, draft).refutedBy(NOBODY);
}

/**
 * Only a suggestion and an accusation can share their cards.
 * @param {Draft} draft
 * @param {Draft["kind"]} kind
 */
export function setKind(draft, kind) {
  if (kind === draft.kind) return;
  if (!isQuestion(kind) || !isQuestion(draft.kind)) Object.assign(draft, { cards: [], forgotten: [], entered: [] });
  draft.kind = kind;
}

/**
 * Names `card`, or with `null` forgets it, in place of its category's card. A shown card goes with it.
 * @param {Scene} scene
 * @param {Draft} draft
 * @param {number} category
 * @param {string | null} card
 */
export function nameCard(scene, draft, category, card) {
  const again = card ? draft.cards.includes(card) : draft.forgotten.includes(category);
  draft.cards = draft.cards.filter((other) => scene.categoryOf(other) !== category);
  draft.forgotten = draft.forgotten.filter((other) => other !== category);
  if (!again && card) draft.cards.push(card);
  if (!again && !card) draft.forgotten.push(category);
  for (const answer of draft.entered) {
    if (answer.card && answer.card !== card && scene.categoryOf(answer.card) === category) answer.card = undefined;
  }
}

/**
 * @param {Scene} scene
 * @param {string | undefined} player
 */
export function handSize(scene, player) {
  return scene.game.players.find(({ name }) => name === player)?.hand_size ?? 0;
}

/**
 * The event, once the draft says enough.
 * @param {Scene} scene
 * @param {Draft} draft
 * @returns {GameEvent | undefined}
 */
export function eventOf(scene, draft) {
  const who = actorOf(scene, draft);
  if (who === undefined) return undefined;
  const inDeckOrder = scene.categories.flatMap(({ cards }) => cards.filter((card) => draft.cards.includes(card)));
  if (draft.kind === "leaves") {
    return inDeckOrder.length === handSize(scene, who)
      ? { type: "leaves", player: who, cards: inDeckOrder }
      : undefined;
  }
  if (draft.kind === "fact") {
    if (inDeckOrder.length === 0) return undefined;
    return draft.fact === "has"
      ? { type: "has", player: who, card: inDeckOrder[0] }
      : { type: draft.fact, player: who, cards: inDeckOrder };
  }
  const question = { by: who, cards: namedIn(scene, draft) };
  if (question.cards.includes("")) return undefined;
  if (draft.kind === "accusation") {
    return draft.correct === undefined ? undefined : { type: "accusation", ...question, correct: draft.correct };
  }
  const { recorded } = answersIn(scene, draft);
  return recorded && { type: "suggestion", ...question, ...recorded };
}
