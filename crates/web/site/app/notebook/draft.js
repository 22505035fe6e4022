// A turn while it is being entered, and its way to and from an event.

import { FORGOTTEN, NOBODY } from "../game/scene.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { GameEvent, Suggestion } from "../game/types.js" */

/**
 * @typedef {{ player: string, said: "showed" | "passed" | "unasked", card?: string }} Answer
 *
 * @typedef {object} Draft
 * @property {"suggestion" | "accusation" | "fact" | "leaves"} kind
 * @property {string} [who] Left out, it is whoever's turn it is.
 * @property {string[]} cards
 * @property {number[]} forgotten The categories whose card is forgotten.
 * @property {string} [refuter]
 * @property {string | null} [shown] `null`: not seen.
 * @property {boolean} detailed Whether each player's answer is given.
 * @property {Answer[]} answers Those left out passed.
 * @property {boolean} [correct]
 * @property {"has" | "lacks" | "has_one_of"} fact
 * @property {{ at: number, was: GameEvent | null }} [target] The turn to correct or, without `was`, where to insert.
 */

/**
 * @param {Scene} scene
 * @returns {Draft}
 */
export function blankDraft(scene) {
  return { kind: "suggestion", cards: [], forgotten: [], detailed: scene.everyoneAnswers, answers: [], fact: "has" };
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
  if (!was.responses && !was.skipped?.length && !draft.detailed)
    return { ...question, refuter: was.refuted_by, shown: was.shown };
  return { ...question, detailed: true, answers: answersOf(scene.after(was.by, at), was) };
}

/**
 * @param {string[]} players In answering order.
 * @param {Partial<Suggestion>} suggestion
 * @returns {Answer[]}
 */
export function answersOf(players, { responses, refuted_by: refuter, shown, skipped = [] }) {
  const last = refuter && refuter !== NOBODY ? players.indexOf(refuter) : players.length;
  return players.map((player, place) => {
    const response = responses?.find((given) => given.player === player);
    if (response) return { player, said: response.showed ? "showed" : "passed", card: response.card };
    if (responses || place > last || skipped.includes(player)) return { player, said: "unasked" };
    return place === last ? { player, said: "showed", card: shown } : { player, said: "passed" };
  });
}

/**
 * @param {Scene} scene
 * @param {Draft} draft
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
 * Everyone's answer, in order.
 * @param {Scene} scene
 * @param {Draft} draft
 * @returns {Answer[]}
 */
export function answersIn(scene, draft) {
  const players = scene.after(actorOf(scene, draft), draft.target?.at);
  return players.map(
    (player) => draft.answers.find((answer) => answer.player === player) ?? { player, said: "passed" },
  );
}

/**
 * The cards that the notebook's owner may have seen `player` show.
 * @param {Scene} scene
 * @param {Draft} draft
 * @param {string | undefined} player
 */
export function showable(scene, draft, player) {
  if (!player || player === NOBODY) return [];
  const named = scene.byCategory(draft.cards).filter((card) => card !== FORGOTTEN);
  if (player === scene.me) return named.filter((card) => scene.hand.includes(card));
  return draft.detailed || draft.shown || actorOf(scene, draft) === scene.me ? named : [];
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
  if (!draft.shown || !draft.cards.includes(draft.shown)) draft.shown = undefined;
  for (const answer of draft.answers) if (!draft.cards.includes(answer.card ?? "")) answer.card = undefined;
}

/**
 * The event, once the draft says enough.
 * @param {Scene} scene
 * @param {Draft} draft
 * @returns {GameEvent | undefined}
 */
export function eventOf(scene, draft) {
  const who = actorOf(scene, draft);
  const inDeckOrder = scene.categories.flatMap(({ cards }) => cards.filter((card) => draft.cards.includes(card)));
  if (draft.kind === "leaves") {
    const size = scene.game.players.find(({ name }) => name === who)?.hand_size;
    return inDeckOrder.length === size ? { type: "leaves", player: who, cards: inDeckOrder } : undefined;
  }
  if (draft.kind === "fact") {
    if (inDeckOrder.length === 0) return undefined;
    return draft.fact === "has"
      ? { type: "has", player: who, card: inDeckOrder[0] }
      : { type: draft.fact, player: who, cards: inDeckOrder };
  }
  if (inDeckOrder.length + draft.forgotten.length < scene.categories.length) return undefined;
  const question = { by: who, cards: scene.byCategory(draft.cards) };
  if (draft.kind === "accusation") {
    return draft.correct === undefined ? undefined : { type: "accusation", ...question, correct: draft.correct };
  }
  if (!draft.detailed) {
    const answered = [...scene.after(who, draft.target?.at), NOBODY].includes(draft.refuter ?? "");
    return answered
      ? { type: "suggestion", ...question, refuted_by: draft.refuter, shown: draft.shown ?? undefined }
      : undefined;
  }
  const asked = answersIn(scene, draft).filter(({ said }) => said !== "unasked");
  const responses = asked.map(({ player, said, card }) => ({ player, showed: said === "showed", card }));
  return { type: "suggestion", ...question, responses };
}
