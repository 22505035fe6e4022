// The pad's state, and what each tap does to it. An ordinary turn is logged by the tap that answers it.

import { FACE_DOWN, FORGOTTEN } from "../game/info.js";
import { batch, computed, computedJson } from "../lib/signals.js";
import { toggled } from "../lib/values.js";
import {
  actorOf,
  blankDraft,
  draftOf,
  eventOf,
  isQuestion,
  isStarted,
  missingIn,
  namedIn,
  slotsOf,
  withNamed,
} from "./draft.js";
import { answersTo, padRules } from "./rules.js";
import { fitted, upgraded, withNames } from "./stored-draft.js";

/** @import { GameEvent } from "../game/types.js" */
/** @import { Change } from "../notebook/replica.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Renamed } from "../setup/renames.js" */
/** @import { Count, Draft } from "./draft.js" */
/** @import { Entry } from "./rules.js" */

export class Pad {
  #record;
  #rules;
  #draft;
  #answers;

  /**
   * @param {ViewModel} model
   * @param {(change: Change) => void} record
   */
  constructor(model, record) {
    this.model = model;
    this.#record = record;
    const setup = computedJson(() => ({ ...model.info.game, events: undefined }));
    this.#rules = computed(() => padRules(setup.value));
    this.#draft = computedJson(() => {
      const { draft } = model.ui;
      return (draft && fitted(model.info, upgraded(draft))) ?? blankDraft(this.rules);
    });
    this.#answers = computedJson(() => this.#answersWith({}));
    // Earlier releases did not store whose turn a half-entered one is. It must not change hands with the next turn.
    if (model.ui.draft && isStarted(this.draft) && !this.draft.turnOf) this.change({});
  }

  get info() {
    return this.model.info;
  }

  get rules() {
    return this.#rules.value;
  }

  get draft() {
    return this.#draft.value;
  }

  get actor() {
    return actorOf(this.info, this.draft);
  }

  /** The answers to the draft, if it is a suggestion whose cards are all named. */
  get answers() {
    return this.#answers.value;
  }

  /** Whether the draft is a suggestion or an accusation whose cards are all named. */
  get isNamed() {
    const slots = slotsOf(this.rules, this.draft);
    return slots !== undefined && missingIn(slots, this.draft) === 0;
  }

  /**
   * The draft's event. Undefined while it is incomplete.
   * @returns {GameEvent | undefined}
   */
  get event() {
    const { kind, cards, look } = this.draft;
    if (kind === "suggestion") return this.answers?.event ?? undefined;
    if (kind !== "look") return eventOf(this.info, this.rules, this.draft);
    const seenBy = [...new Set([look?.by, this.info.me].flatMap((name) => name ?? []))];
    return cards.length > 0 ? { type: "has", player: FACE_DOWN, card: cards[0], seen_by: seenBy } : undefined;
  }

  /** Whether the draft is the owner's new question, and lacks a card that they were shown. */
  get awaitsCard() {
    const lacksCard = this.answers?.rows.some(({ said, card }) => said === "showed" && !card);
    return Boolean(lacksCard) && !this.draft.target && this.actor === this.info.me;
  }

  /** The face-down cards that the record names. */
  get seenFaceDown() {
    const seen = this.info.events.flatMap((event) =>
      event.type === "has" && event.player === FACE_DOWN && !event.ignored ? [event.card] : [],
    );
    return [...new Set(seen)];
  }

  /** @param {number} index */
  correct(index) {
    this.#open({ ...draftOf(this.info, this.rules, index), parked: this.#halfEntered() });
  }

  /** Starts a turn that goes before the one being corrected. */
  insertBefore() {
    const { target, parked } = this.draft;
    if (target?.was)
      this.#open({ ...blankDraft(this.rules), target: { at: target.at, was: null, before: target.was }, parked });
  }

  /**
   * Starts the owner's suggestion or accusation, replacing any that they had started.
   * @param {"suggestion" | "accusation"} kind
   * @param {string[]} cards
   */
  start(kind, cards) {
    const { me } = this.info;
    const other = this.#halfEntered();
    const parked =
      other && (!isStarted(other) || (other.kind === kind && actorOf(this.info, other) === me)) ? other.parked : other;
    this.#open({ ...blankDraft(this.rules), kind, who: me, cards: [...cards], parked });
  }

  /** @param {Partial<Renamed> | null | undefined} renamed */
  follow(renamed) {
    const { draft } = this.model.ui;
    if (draft && renamed) this.model.ui.draft = withNames(upgraded(draft), { players: {}, cards: {}, ...renamed });
  }

  /** @param {Partial<Draft>} fields */
  change(fields) {
    const draft = { ...this.draft, ...fields, players: this.info.players };
    if (isStarted(draft)) draft.turnOf ??= this.info.nextAsker(draft.target?.at);
    draft.turnAt = this.info.events.length;
    this.model.ui.draft = draft;
  }

  /**
   * The cards are kept only between a suggestion and an accusation, as far as they fit.
   * @param {Draft["kind"]} kind
   */
  setKind(kind) {
    const { draft, rules } = this;
    if (kind === draft.kind) return;
    const slots = slotsOf(rules, draft) && slotsOf(rules, { ...draft, kind });
    const cards = slots ? namedIn(slots, draft).filter((card) => card !== FORGOTTEN) : [];
    const cleared = slots ? {} : { forgot: 0, entries: [], count: undefined, fact: undefined };
    this.change({ kind, cards, ...cleared, ...this.#askerOnSwitchTo(kind) });
  }

  /**
   * The player of an abandoned accusation, glimpse or departure must not become the asker, who stays as before it.
   * @param {Draft["kind"]} kind
   * @returns {Partial<Draft>}
   */
  #askerOnSwitchTo(kind) {
    const { draft } = this;
    if (draft.target) return {};
    if (isQuestion(draft)) return { turnOf: draft.who ?? draft.turnOf };
    return isQuestion({ ...draft, kind }) ? { who: undefined } : {};
  }

  /** Passes the turn on. Nothing is logged, since nothing was learnt. */
  skipTurn() {
    const { info, draft, rules } = this;
    const turnOf = info.following(actorOf(info, { ...draft, kind: "suggestion" }));
    this.model.ui.draft = {
      ...blankDraft(rules),
      turnOf,
      turnAt: info.events.length,
      parked: draft.parked,
      players: info.players,
    };
  }

  /** @param {string} card */
  pick = (card) => {
    const { kind, fact = "has", cards } = this.draft;
    const slots = slotsOf(this.rules, this.draft);
    if (cards.includes(card)) return this.change({ cards: toggled(cards, card) });
    if (slots) return this.change({ cards: withNamed(slots, cards, card) });
    this.change({ cards: kind === "look" || (kind === "fact" && fact === "has") ? [card] : [...cards, card] });
  };

  /**
   * Takes back a named card, which leads back to the cards. The answers stay.
   * @param {string} card
   */
  unname(card) {
    const { cards } = this.draft;
    const forgot = namedIn(slotsOf(this.rules, this.draft) ?? [], this.draft).length - cards.length;
    this.change(card === FORGOTTEN ? { forgot: forgot - 1 } : { cards: toggled(cards, card), forgot });
  }

  /**
   * Enters an answer, and logs the turn if that completes it in the short form.
   * @param {{ entered?: Entry[], add?: Entry, rest_passed?: boolean }} request
   */
  answer(request) {
    batch(() => {
      this.change({ entries: this.#answersWith(request)?.entered ?? [] });
      if (!this.draft.detailed && !this.draft.target) this.log();
    });
  }

  /**
   * Enters part of a count, and logs the turn if its number completes it.
   * @param {Count} fields
   * @param {string[]} [cards]
   */
  count(fields, cards = this.draft.cards) {
    batch(() => {
      this.change({ cards, count: { ...this.draft.count, ...fields } });
      if (fields.min !== undefined && this.draft.kind === "count" && !this.draft.target) this.log();
    });
  }

  /** Stores the draft's event, if it is complete. */
  log() {
    const { event, draft, answers, info } = this;
    if (!event) return;
    const { was } = draft.target ?? {};
    const seenBy = draft.kind === "fact" || draft.kind === "count" ? was?.seen_by : event.seen_by;
    batch(() => {
      const mayPeek = answers?.may_peek && !draft.target && this.seenFaceDown.length < (info.game.face_down ?? 0);
      this.commit({ ...event, ignored: was?.ignored, seen_by: seenBy });
      if (event.type === "count") this.#logHandedOver(event.player, draft);
      if (event.type === "suggestion" && mayPeek) this.#offerLook(event.by, info.events.length + 1);
    });
  }

  /**
   * Stores `now` as a new turn, or in place of the one being corrected.
   * @param {GameEvent | null} now
   */
  commit(now) {
    const change = { was: null, ...this.draft.target, now };
    batch(() => {
      this.discard();
      this.#record(change);
    });
  }

  /** Drops the draft, and returns to whatever it interrupted. */
  discard() {
    const { target, parked } = this.draft;
    this.model.ui.draft = parked;
    if (target && !parked) this.model.show("turns");
  }

  /**
   * @param {string} player
   * @param {Draft} draft
   */
  #logHandedOver(player, { count, cards }) {
    const seenBy = this.info.me ? [this.info.me] : undefined;
    for (const card of count?.seen?.filter((card) => cards.includes(card)) ?? [])
      this.#record({ was: null, now: { type: "has", player, card, seen_by: seenBy } });
  }

  /**
   * The owner is asked which card they saw. A rival's look is only offered, since the owner seldom sees that card.
   * @param {string} by
   * @param {number} after
   */
  #offerLook(by, after) {
    const look = { by, after };
    const { draft: parked } = this.model.ui;
    const blank = { ...blankDraft(this.rules), look, players: this.info.players };
    this.model.ui.draft = by === this.info.me ? { ...blank, kind: "look", parked } : (parked ?? blank);
  }

  /** @param {{ entered?: Entry[], add?: Entry, rest_passed?: boolean }} request */
  #answersWith(request) {
    const { draft, actor: by } = this;
    if (draft.kind !== "suggestion" || !by || !this.isNamed) return undefined;
    const suggestion = { type: draft.kind, by, cards: namedIn(this.rules.suggestion, draft), responses: [] };
    const given = { suggestion, entered: draft.entries, detailed: Boolean(draft.detailed), ...request };
    return answersTo(this.info, draft.target?.at, given);
  }

  /** The unfinished new turn, if there is one. */
  #halfEntered() {
    const { draft } = this;
    const isTouched = isStarted(draft) || draft.who || draft.turnOf || draft.kind !== this.rules.questions[0];
    return draft.target || !isTouched ? draft.parked : draft;
  }

  /** @param {Draft} draft */
  #open(draft) {
    batch(() => {
      this.model.ui.draft = { ...draft, players: this.info.players };
      this.model.show("act");
    });
  }
}
