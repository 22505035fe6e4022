// The pad on which a turn is logged or corrected. An ordinary turn logs itself at its last tap.

import { standing } from "../game/report.js";
import { ENVELOPE, FACE_DOWN } from "../game/scene.js";
import { h } from "../lib/dom.js";
import { toggled } from "../lib/words.js";
import { button, choices } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { eachAnswer, firstAnswer, showHint } from "./answering.js";
import {
  actorOf,
  actors,
  answersIn,
  blankDraft,
  draftOf,
  eventOf,
  isBegun,
  isQuestion,
  nameCard,
  namedIn,
  restored,
  setActor,
  setKind,
} from "./draft.js";
import { readback } from "./readback.js";
import { scrollToMissing, scrollToTop } from "./scroll.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { GameEvent } from "../game/types.js" */
/** @import { Enter } from "./answering.js" */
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
  #book;
  #record;

  /**
   * @param {Casebook} book
   * @param {(change: import("./replica.js").Change) => void} record
   */
  constructor(book, record) {
    this.#book = book;
    this.#record = record;
  }

  get #scene() {
    return this.#book.scene;
  }

  get #draft() {
    const { place, scene } = this.#book;
    return (place.draft = restored(scene, place.draft ?? blankDraft(scene)));
  }

  /** @param {number} index */
  correct(index) {
    this.#open({ ...draftOf(this.#scene, index), parked: this.#halfEntered() });
  }

  /**
   * Starts the owner's suggestion, in place of one that they had begun.
   * @param {string[]} cards
   */
  ask(cards) {
    const { me } = this.#scene;
    const other = this.#halfEntered();
    const parked = other?.kind === "suggestion" && other.who === me ? other.parked : other;
    this.#open({ ...blankDraft(this.#scene), who: me, cards: [...cards], parked });
    this.#advance();
  }

  view() {
    const [scene, draft] = [this.#scene, this.#draft];
    const title = h("h2.roomy", null, `Turn ${scene.events.length + 1}`);
    const setFact = (/** @type {Draft["fact"]} */ fact) =>
      Object.assign(draft, { fact, cards: fact === "has" && draft.cards.length > 1 ? [] : draft.cards });
    return h(
      "div.pad",
      null,
      draft.target ? this.#correctionBar(draft.target) : [title, null],
      choices("Who", actors(scene, draft).map(option), actorOf(scene, draft), (who) => setActor(scene, draft, who)),
      choices("Does what", KINDS, draft.kind, (kind) => setKind(draft, kind), "segments"),
      draft.kind === "fact" && choices("What you learnt", FACTS, draft.fact, setFact),
      this.#cards(),
      draft.kind === "suggestion" && draft.detailed && eachAnswer(scene, answersIn(scene, draft), this.#enter),
      h("div.pad-foot", { "data-refocus": true, tabindex: -1 }, this.#outcome(), this.#lastLine()),
    );
  }

  /** The new turn that is under way, with its asker fixed, since a correction can change whose turn is next. */
  #halfEntered() {
    const draft = this.#draft;
    const { kind, detailed } = blankDraft(this.#scene);
    const isTouched = isBegun(draft) || draft.who || draft.kind !== kind || draft.detailed !== detailed;
    if (draft.target || !isTouched) return draft.parked;
    return { ...draft, who: actorOf(this.#scene, draft) };
  }

  /** @param {Draft} draft */
  #open(draft) {
    this.#book.place.draft = draft;
    this.#book.show("act");
    scrollToTop();
  }

  /** @param {{ at: number, was: GameEvent | null }} target */
  #correctionBar({ at, was }) {
    const insert = () =>
      this.#open({
        ...blankDraft(this.#scene),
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
    const [scene, draft] = [this.#scene, this.#draft];
    const name = (/** @type {string | null} */ card, /** @type {number} */ category) => {
      const wasMissing = !namedIn(scene, draft)[category];
      nameCard(scene, draft, category, card);
      if (!this.#logIfWhole() && wasMissing) this.#advance();
    };
    const list = (/** @type {string} */ card) =>
      (draft.cards = draft.kind === "fact" && draft.fact === "has" ? [card] : toggled(draft.cards, card));
    const forgot = (/** @type {{ name: string }} */ { name: label }, /** @type {number} */ category) => {
      const isForgotten = draft.forgotten.includes(category);
      const props = { type: "button", "aria-pressed": isForgotten, onclick: () => name(null, category) };
      return h("button.chip.forgot", props, `Forgot ${label}`);
    };
    const mayForget = isQuestion(draft.kind) && (this.#isDeliberate || draft.forgotten.length > 0);
    const known = (/** @type {string} */ card) => standing(scene, this.#book.present.report, card);
    return [
      cardPicker(scene, { chosen: draft.cards, pick: isQuestion(draft.kind) ? name : list, known }),
      mayForget && h("div.cards", null, scene.categories.map(forgot)),
    ];
  }

  #advance() {
    scrollToMissing(namedIn(this.#scene, this.#draft).flatMap((card, category) => (card ? [] : [category])));
  }

  /** @type {Enter} */
  #enter = (entered) => {
    this.#draft.entered = entered;
    this.#logIfWhole();
  };

  #outcome() {
    const [scene, draft] = [this.#scene, this.#draft];
    const who = actorOf(scene, draft);
    if (draft.kind === "accusation") {
      return choices("Outcome", OUTCOMES, draft.correct, (correct) => (draft.correct = correct));
    }
    if (draft.kind !== "suggestion" || !who) return null;
    const cards = namedIn(scene, draft);
    return [
      !draft.target && cards.every((card) => draft.cards.includes(card)) && showHint(this.#book, who, cards),
      !draft.detailed && firstAnswer(scene, answersIn(scene, draft), this.#enter),
    ];
  }

  /** Whether a tap on "Log it" or "Save" is needed. */
  get #isDeliberate() {
    const draft = this.#draft;
    return draft.kind !== "suggestion" || draft.detailed || Boolean(draft.target);
  }

  /** The event, unless the short form has yet to hear which card was shown. */
  get #whole() {
    const [scene, draft] = [this.#scene, this.#draft];
    const answers = answersIn(scene, draft);
    const asksCard = answers.all.some((answer) => answer.card === undefined && answers.showable(answer).length > 0);
    return asksCard && !this.#isDeliberate ? undefined : eventOf(scene, draft);
  }

  #lastLine() {
    const [scene, draft, event] = [this.#scene, this.#draft, this.#whole];
    const switchDetail = () => {
      draft.detailed = !draft.detailed;
      this.#advance();
    };
    const was = draft.target?.was;
    const kept = { ignored: was?.ignored, seen_by: draft.kind === "fact" ? was?.seen_by : undefined };
    return h(
      "div.pad-end",
      { class: draft.target && "correcting" },
      readback(this.#book, draft),
      draft.kind === "suggestion" &&
        !scene.everyoneAnswers &&
        button(draft.detailed ? "Less detail" : "More detail", switchDetail, { class: "quiet" }),
      draft.target && button("Cancel", () => this.#close()),
      (this.#isDeliberate || event) &&
        button(draft.target ? "Save" : "Log it", () => event && this.#commit({ ...event, ...kept }), {
          class: "primary",
          disabled: !event,
        }),
    );
  }

  #logIfWhole() {
    const event = !this.#isDeliberate && this.#whole;
    if (event) this.#commit(event);
    return Boolean(event);
  }

  /** @param {GameEvent | null} now */
  #commit(now) {
    this.#record({ was: null, ...this.#draft.target, now });
    this.#close();
  }

  #close() {
    const { target, parked } = this.#draft;
    this.#book.place.draft = parked;
    if (target && !parked) this.#book.show("turns");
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
