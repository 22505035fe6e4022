// The pad: the form for logging or correcting a turn. An ordinary turn is logged as soon as it is complete.

import { ENVELOPE, FACE_DOWN } from "../game/info.js";
import { cardStatus } from "../game/report.js";
import { h } from "../lib/dom.js";
import { toggled } from "../lib/values.js";
import { button, choices } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { eachAnswer, firstAnswer, showHint } from "./answer-controls.js";
import {
  actorOf,
  actors,
  answersIn,
  blankDraft,
  draftOf,
  eventOf,
  isQuestion,
  isStarted,
  migrateDraft,
  nameCard,
  namedIn,
  setActor,
  setKind,
} from "./draft.js";
import { readback } from "./readback.js";
import { scrollToMissing, scrollToTop } from "./scroll.js";

/** @import { GameEvent } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { SetAnswers } from "./answer-controls.js" */
/** @import { Draft } from "./draft.js" */

/** @type {[Draft["kind"], string][]} */
const KINDS = [
  ["suggestion", "Suggests"],
  ["accusation", "Accuses"],
  ["fact", "Glimpse"],
  ["leaves", "Leaves"],
];
/** @type {[Draft["fact"], string][]} */
const FACTS = [
  ["has", "Has"],
  ["lacks", "Lacks"],
  ["has_one_of", "Has one of"],
];
/** @type {[boolean, string][]} */
const OUTCOMES = [
  [false, "Wrong"],
  [true, "Right"],
];

export class Pad {
  #model;
  #onChange;

  /**
   * @param {ViewModel} model
   * @param {(change: import("./replica.js").Change) => void} onChange
   */
  constructor(model, onChange) {
    this.#model = model;
    this.#onChange = onChange;
  }

  get #info() {
    return this.#model.info;
  }

  get #draft() {
    const { ui, info } = this.#model;
    return (ui.draft = migrateDraft(info, ui.draft ?? blankDraft(info)));
  }

  /** @param {number} index */
  correct(index) {
    this.#open({ ...draftOf(this.#info, index), parked: this.#halfEntered() });
  }

  /**
   * Starts a suggestion by the owner, replacing any that they had started.
   * @param {string[]} cards
   */
  ask(cards) {
    const { me } = this.#info;
    const other = this.#halfEntered();
    const parked = other?.kind === "suggestion" && other.who === me ? other.parked : other;
    this.#open({ ...blankDraft(this.#info), who: me, cards: [...cards], parked });
    this.#advance();
  }

  view() {
    const [info, draft] = [this.#info, this.#draft];
    const title = h("h2.roomy", null, `Turn ${info.events.length + 1}`);
    const setFact = (/** @type {Draft["fact"]} */ fact) =>
      Object.assign(draft, { fact, cards: fact === "has" && draft.cards.length > 1 ? [] : draft.cards });
    return h(
      "div.pad",
      null,
      draft.target ? this.#correctionBar(draft.target) : [title, null],
      choices("Who", actors(info, draft).map(option), actorOf(info, draft), (who) => setActor(info, draft, who)),
      choices("Does what", KINDS, draft.kind, (kind) => setKind(draft, kind), "segments"),
      draft.kind === "fact" && choices("What you learnt", FACTS, draft.fact, setFact),
      this.#cards(),
      draft.kind === "suggestion" && draft.detailed && eachAnswer(info, answersIn(info, draft), this.#enter),
      h("div.pad-foot", { "data-refocus": true, tabindex: -1 }, this.#outcome(), this.#lastLine()),
    );
  }

  /** The unfinished new turn, if any. Its player is made explicit, since a correction can change whose turn is next. */
  #halfEntered() {
    const draft = this.#draft;
    const { kind, detailed } = blankDraft(this.#info);
    const isTouched = isStarted(draft) || draft.who || draft.kind !== kind || draft.detailed !== detailed;
    if (draft.target || !isTouched) return draft.parked;
    return { ...draft, who: actorOf(this.#info, draft) };
  }

  /** @param {Draft} draft */
  #open(draft) {
    this.#model.ui.draft = draft;
    this.#model.show("act");
    scrollToTop();
  }

  /** @param {{ at: number, was: GameEvent | null }} target */
  #correctionBar({ at, was }) {
    const insert = () =>
      this.#open({
        ...blankDraft(this.#info),
        target: { at, was: null, before: was ?? undefined },
        parked: this.#draft.parked,
      });
    return [
      h("h2", null, was ? `Correct turn ${at + 1}` : `Insert before turn ${at + 1}`),
      was &&
        h(
          "div.actions",
          null,
          button("Remove", () => this.#commit(null), { class: "danger" }),
          button(was.ignored ? "Count it" : "Ignore", () =>
            this.#commit({ ...was, ignored: was.ignored ? undefined : true }),
          ),
          button("Insert before", insert),
        ),
    ];
  }

  #cards() {
    const [info, draft] = [this.#info, this.#draft];
    const name = (/** @type {string | null} */ card, /** @type {number} */ category) => {
      const wasMissing = !namedIn(info, draft)[category];
      nameCard(info, draft, category, card);
      if (!this.#logIfComplete() && wasMissing) this.#advance();
    };
    const list = (/** @type {string} */ card) =>
      (draft.cards = draft.kind === "fact" && draft.fact === "has" ? [card] : toggled(draft.cards, card));
    const forgot = (/** @type {{ name: string }} */ { name: label }, /** @type {number} */ category) => {
      const isForgotten = draft.forgotten.includes(category);
      const props = { type: "button", "aria-pressed": isForgotten, onclick: () => name(null, category) };
      return h("button.chip.forgot", props, `Forgot ${label}`);
    };
    const mayForget = isQuestion(draft.kind) && (this.#needsConfirmation || draft.forgotten.length > 0);
    const known = (/** @type {string} */ card) => cardStatus(info, this.#model.present.report, card);
    return [
      cardPicker(info, { chosen: draft.cards, pick: isQuestion(draft.kind) ? name : list, known }),
      mayForget && h("div.cards", null, info.categories.map(forgot)),
    ];
  }

  #advance() {
    scrollToMissing(namedIn(this.#info, this.#draft).flatMap((card, category) => (card ? [] : [category])));
  }

  /** @type {SetAnswers} */
  #enter = (entered) => {
    this.#draft.entered = entered;
    this.#logIfComplete();
  };

  #outcome() {
    const [info, draft] = [this.#info, this.#draft];
    const who = actorOf(info, draft);
    if (draft.kind === "accusation") {
      return choices("Outcome", OUTCOMES, draft.correct, (correct) => (draft.correct = correct));
    }
    if (draft.kind !== "suggestion" || !who) return null;
    const cards = namedIn(info, draft);
    return [
      !draft.target && cards.every((card) => draft.cards.includes(card)) && showHint(this.#model, who, cards),
      !draft.detailed && firstAnswer(info, answersIn(info, draft), this.#enter),
    ];
  }

  /** Whether a tap on "Log it" or "Save" is needed. */
  get #needsConfirmation() {
    const draft = this.#draft;
    return draft.kind !== "suggestion" || draft.detailed || Boolean(draft.target);
  }

  /** The draft's event. Undefined while it is incomplete, or while the short form still asks for the shown card. */
  get #completeEvent() {
    const [info, draft] = [this.#info, this.#draft];
    const answers = answersIn(info, draft);
    const asksCard = answers.all.some((answer) => answer.card === undefined && answers.showable(answer).length > 0);
    return asksCard && !this.#needsConfirmation ? undefined : eventOf(info, draft);
  }

  #lastLine() {
    const [info, draft, event] = [this.#info, this.#draft, this.#completeEvent];
    const switchDetail = () => {
      draft.detailed = !draft.detailed;
      this.#advance();
    };
    const was = draft.target?.was;
    const preserved = { ignored: was?.ignored, seen_by: draft.kind === "fact" ? was?.seen_by : undefined };
    return h(
      "div.pad-end",
      { class: draft.target && "correcting" },
      readback(this.#model, draft),
      draft.kind === "suggestion" &&
        !info.everyoneAnswers &&
        button(draft.detailed ? "Less detail" : "More detail", switchDetail, { class: "quiet" }),
      draft.target && button("Cancel", () => this.#close()),
      (this.#needsConfirmation || event) &&
        button(draft.target ? "Save" : "Log it", () => event && this.#commit({ ...event, ...preserved }), {
          class: "primary",
          disabled: !event,
        }),
    );
  }

  #logIfComplete() {
    const event = !this.#needsConfirmation && this.#completeEvent;
    if (event) this.#commit(event);
    return Boolean(event);
  }

  /** @param {GameEvent | null} now */
  #commit(now) {
    this.#onChange({ was: null, ...this.#draft.target, now });
    this.#close();
  }

  #close() {
    const { target, parked } = this.#draft;
    this.#model.ui.draft = parked;
    if (target && !parked) this.#model.show("turns");
    scrollToTop();
  }
}

/**
 * @param {string} holder
 * @returns {[string, string]}
 */
function option(holder) {
  return [holder, holder === ENVELOPE ? "Envelope" : holder === FACE_DOWN ? "Face down" : holder];
}
