// The pad on which a turn is logged or corrected. An ordinary turn logs itself at its last tap.

import { icon } from "../art/icons.js";
import { bestToShow } from "../casebook/advice.js";
import { sentenceOf } from "../game/events.js";
import { standing } from "../game/report.js";
import { ENVELOPE, FACE_DOWN, NOBODY } from "../game/scene.js";
import { announce, h } from "../lib/dom.js";
import { counted, toggled } from "../lib/words.js";
import { button, choices } from "../ui/controls.js";
import { toast } from "../ui/overlay.js";
import { cardPicker } from "../ui/picker.js";
import { actorOf, actors, answersIn, answersOf, blankDraft, draftOf, eventOf, nameCard, showable } from "./draft.js";
import { nearest } from "./sync.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { GameEvent } from "../game/types.js" */
/** @import { Answer, Draft } from "./draft.js" */
/** @import { NotebookSync } from "./sync.js" */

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
/** @type {[Answer["said"], string][]} */
const SAID = [
  ["showed", "Showed"],
  ["passed", "Passed"],
  ["unasked", "Not asked"],
];

export class Pad {
  #book;
  #sync;

  /**
   * @param {Casebook} book
   * @param {NotebookSync} sync
   */
  constructor(book, sync) {
    this.#book = book;
    this.#sync = sync;
  }

  get #scene() {
    return this.#book.scene;
  }

  get #draft() {
    return (this.#book.place.draft ??= blankDraft(this.#scene));
  }

  /** @param {number} index */
  correct(index) {
    this.#book.place.draft = draftOf(this.#scene, index);
    this.#book.show("act");
  }

  /** @param {string[]} cards */
  ask(cards) {
    this.#book.place.draft = { ...blankDraft(this.#scene), who: this.#scene.me, cards: [...cards] };
    this.#book.show("act");
  }

  view() {
    const [scene, draft] = [this.#scene, this.#draft];
    const names = actors(scene, draft).map((holder) => this.#option(holder));
    const switchKind = (/** @type {Draft["kind"]} */ kind) => {
      const keepsCards = [kind, draft.kind].every((one) => one === "suggestion" || one === "accusation");
      this.#book.place.draft = {
        ...blankDraft(scene),
        kind,
        who: draft.who,
        target: draft.target,
        cards: keepsCards ? draft.cards : [],
      };
    };
    return h(
      "div.pad",
      null,
      draft.target ? this.#correctionBar(draft.target) : [h("h2.roomy", null, `Turn ${scene.events.length + 1}`), null],
      choices("Who", names, actorOf(scene, draft), (who) =>
        Object.assign(draft, { who, refuter: undefined, shown: undefined, answers: [] }),
      ),
      choices("Does what", KINDS, draft.kind, switchKind, "segments"),
      draft.kind === "fact" &&
        choices("What you learnt", FACTS, draft.fact, (fact) => Object.assign(draft, { fact, cards: [] })),
      this.#cards(),
      draft.kind === "suggestion" && draft.detailed && this.#eachAnswer(),
      h("div.pad-foot", { "data-refocus": true, tabindex: -1 }, this.#outcome(), this.#lastLine()),
    );
  }

  /**
   * @param {string} holder
   * @returns {[string, string]}
   */
  #option(holder) {
    return [holder, holder === ENVELOPE ? "Envelope" : holder === FACE_DOWN ? "Face down" : holder];
  }

  /** @param {{ at: number, was: GameEvent | null }} target */
  #correctionBar({ at, was }) {
    const insert = () => (this.#book.place.draft = { ...blankDraft(this.#scene), target: { at, was: null } });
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
    const isQuestion = draft.kind === "suggestion" || draft.kind === "accusation";
    const pick = (/** @type {string} */ card, /** @type {number} */ category) => {
      if (isQuestion) nameCard(scene, draft, category, card);
      else draft.cards = draft.kind === "fact" && draft.fact === "has" ? [card] : toggled(draft.cards, card);
      this.#logIfWhole();
    };
    const forgot = (/** @type {{ name: string }} */ { name }, /** @type {number} */ category) => {
      const props = {
        type: "button",
        "aria-pressed": draft.forgotten.includes(category),
        onclick: () => nameCard(scene, draft, category, null),
      };
      return h("button.chip.forgot", props, `Forgot ${name}`);
    };
    const mayForget = isQuestion && (draft.detailed || draft.target || draft.kind === "accusation");
    const known = (/** @type {string} */ card) => standing(scene, this.#book.present.report, card);
    return [
      cardPicker(scene, { chosen: draft.cards, pick, known }),
      mayForget && h("div.cards", null, scene.categories.map(forgot)),
    ];
  }

  #eachAnswer() {
    const [scene, draft] = [this.#scene, this.#draft];
    const answers = answersIn(scene, draft);
    const row = (/** @type {Answer} */ answer) => {
      const change = (/** @type {Partial<Answer>} */ changed) =>
        (draft.answers = answers.map((other) => (other === answer ? { ...answer, ...changed } : other)));
      const cards = answer.said === "showed" ? showable(scene, draft, answer.player) : [];
      return h(
        "div.answer",
        null,
        h("b.clip", null, answer.player),
        choices(
          `Answer of ${answer.player}`,
          SAID,
          answer.said,
          (said) => change({ said, card: undefined }),
          "segments",
        ),
        cards.length > 0 &&
          choices(`Card of ${answer.player}`, this.#shownOptions(cards), answer.card ?? null, (card) =>
            change({ card: card ?? undefined }),
          ),
      );
    };
    return answers.map(row);
  }

  /**
   * @param {string[]} cards
   * @returns {[string | null, string][]}
   */
  #shownOptions(cards) {
    return [
      ...cards.map((card) => /** @type {[string, string]} */ ([card, this.#scene.short(card)])),
      [null, "Not seen"],
    ];
  }

  #outcome() {
    const [scene, draft] = [this.#scene, this.#draft];
    const who = actorOf(scene, draft);
    if (draft.kind === "accusation") {
      return choices(
        "Outcome",
        [
          [false, "Wrong"],
          [true, "Right"],
        ],
        draft.correct,
        (correct) => (draft.correct = correct),
      );
    }
    if (draft.kind === "leaves") {
      const size = scene.game.players.find(({ name }) => name === who)?.hand_size ?? 0;
      return h("p.note", null, `Tap the ${counted(size, "card")} that ${who} lays down: ${draft.cards.length} so far.`);
    }
    if (draft.kind === "fact") return null;
    const best = draft.target
      ? undefined
      : bestToShow(
          this.#book,
          who,
          scene.byCategory(draft.cards).filter((card) => draft.cards.includes(card)),
        );
    const hint =
      best && h("p.hint", null, h("b", null, `If it reaches you, show ${scene.short(best.card)}. `), best.why);
    return [hint, !draft.detailed && this.#firstAnswer(who)];
  }

  /** @param {string} asker */
  #firstAnswer(asker) {
    const [scene, draft] = [this.#scene, this.#draft];
    const players = scene.after(asker, draft.target?.at).map((player) => this.#option(player));
    const cards = eventOf(scene, draft) ? showable(scene, draft, draft.refuter) : [];
    /** @type {(changed: Partial<Draft>) => void} */
    const answer = (changed) => {
      Object.assign(draft, changed);
      this.#logIfWhole();
    };
    return [
      h("p.caption", { "aria-hidden": "true" }, "Who showed a card?"),
      choices(
        "Who showed a card",
        [...players, [NOBODY, "Nobody"]],
        draft.refuter,
        (refuter) => answer({ refuter, shown: undefined }),
        "chips answerers",
      ),
      cards.length > 0 &&
        h(
          "div.which",
          null,
          h(
            "p.caption.clip",
            { role: "status" },
            `Which card did ${draft.refuter === scene.me ? "you" : draft.refuter} show?`,
          ),
          choices("Which card was shown", this.#shownOptions(cards), draft.shown, (shown) => answer({ shown })),
        ),
    ];
  }

  /** Whether a tap on "Log it" or "Save" is needed. */
  get #isDeliberate() {
    const draft = this.#draft;
    return draft.kind !== "suggestion" || draft.detailed || Boolean(draft.target);
  }

  #lastLine() {
    const [scene, draft] = [this.#scene, this.#draft];
    const event = eventOf(scene, draft);
    const switchDetail = () => {
      const answers = answersOf(scene.after(actorOf(scene, draft), draft.target?.at), {
        refuted_by: draft.refuter,
        shown: draft.shown ?? undefined,
      });
      Object.assign(draft, { detailed: !draft.detailed, answers, forgotten: draft.target ? draft.forgotten : [] });
    };
    const detail =
      draft.kind === "suggestion" &&
      !scene.everyoneAnswers &&
      button(draft.detailed ? "Less detail" : "More detail", switchDetail, { class: "quiet" });
    if (!this.#isDeliberate) return h("div.inline", null, h("p.note.grow", null, this.#lastTurn()), detail);
    const was = draft.target?.was;
    const kept = { ignored: was?.ignored, seen_by: draft.kind === "fact" ? was?.seen_by : undefined };
    return h(
      "div.actions",
      null,
      detail,
      draft.target && button("Cancel", () => this.#close()),
      button(draft.target ? "Save" : "Log it", () => event && this.#commit({ ...event, ...kept }), {
        class: "primary",
        disabled: !event,
      }),
    );
  }

  #lastTurn() {
    const { scene, source, isLive, conflict } = this.#book;
    if (scene.events.length === 0) return "Tap the cards named, then who answered.";
    const marks = conflict || !isLive ? 0 : this.#book.news.length;
    const result = source.local ? " pending" : marks > 0 ? `: ${counted(marks, "new mark")}` : " logged";
    return h(
      "span.logged",
      { key: scene.events.length },
      icon(source.local ? "clock" : "yes"),
      `Turn ${scene.events.length}${result}`,
    );
  }

  #logIfWhole() {
    const [scene, draft] = [this.#scene, this.#draft];
    if (this.#isDeliberate || !eventOf(scene, draft)) return;
    const cards = showable(scene, draft, draft.refuter);
    if (draft.refuter === scene.me && cards.length === 1) draft.shown = cards[0];
    if (cards.length === 0 || draft.shown !== undefined) this.#commit(eventOf(scene, draft) ?? null);
  }

  /** @param {GameEvent | null} now */
  #commit(now) {
    const { events } = this.#scene;
    const { at: aimed, was } = this.#draft.target ?? { at: events.length, was: null };
    // Another device may have moved the turn since it was opened.
    const at = was ? nearest(events, was, aimed) : Math.min(aimed, events.length);
    if (at === undefined) {
      toast("That turn has changed in the meantime. Open it again.");
    } else {
      this.#sync.change({ at, was, now });
      this.#book.returnToPresent();
      announce(now ? `Turn ${at + 1}: ${sentenceOf(this.#scene, now)}` : `Turn ${at + 1} removed`);
    }
    this.#close();
  }

  #close() {
    if (this.#draft.target) this.#book.show("turns");
    this.#book.place.draft = undefined;
  }
}
