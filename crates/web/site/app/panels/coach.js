// The coach of a sheet that is kept by hand. It answers once for each request, and shows only what was asked for.

import { callEngine } from "../engine/client.js";
import { firstEvents } from "../game/deduce.js";
import { h } from "../lib/dom.js";
import { errorMessage, t, word } from "../lib/messages.js";
import { batch, computed, signal } from "../lib/signals.js";
import { isSameJson } from "../lib/values.js";
import { button, placeholder } from "../ui/controls.js";
import { menuItem } from "../ui/menu.js";
import { closeDialog } from "../ui/overlay.js";
import { drawer, revealCell, stepList } from "./drawer.js";
import { someTurns } from "./turns.js";
import { cellKey } from "./view-model.js";
import { describeFact } from "./what-ifs.js";

/** @import { Coaching, Game } from "../game/types.js" */
/** @import { Signal } from "../lib/signals.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {Coaching["wrong"][0]} JudgedMark
 *
 * @typedef {object} Request
 * @property {"check" | "hint"} kind
 * @property {number} step How many parts of a hint are shown: the turn, the rule and the deduction.
 * @property {Game} game
 * @property {Coaching} [value]
 * @property {string} [error]
 */

const LAST_STEP = 3;

export class Coach {
  #model;
  /** @type {Signal<Request | undefined>} */
  #request = signal(undefined);

  /** The open request. Later turns leave its answer true, but a change to earlier ones does not. */
  request = computed(() => {
    const request = this.#request.value;
    const isValid =
      request && isSameJson(request.game, firstEvents(this.#model.present.game, request.game.events.length));
    return isValid && this.#model.help === "coach" ? request : undefined;
  });

  /** The cells that the answer points at. */
  flags = computed(() => {
    const { kind, step, value } = this.request.value ?? {};
    /** @type {(flag: "wrong" | "unproven" | "hinted", marks?: JudgedMark[]) => [string, typeof flag][]} */
    const flagged = (flag, marks = []) => marks.map(({ holder, card }) => [cellKey(holder, card), flag]);
    if (kind === "hint") return new Map(step === LAST_STEP ? flagged("hinted", value?.hint?.marks) : []);
    const [wrong, unproven] = [value?.wrong, value?.unjustified].map((marks) => this.stillMarked(marks));
    return new Map([...flagged("wrong", wrong), ...flagged("unproven", unproven)]);
  });

  /** @param {ViewModel} model */
  constructor(model) {
    this.#model = model;
  }

  /** @param {Request["kind"]} kind */
  async ask(kind) {
    const { info, marks: kept, present } = this.#model;
    const marks = kept.list.value.filter(
      ({ holder, card, mark }) =>
        mark !== "maybe" &&
        info.holders.includes(holder) &&
        info.categoryOf(card) >= 0 &&
        !this.#model.info.dealtMarkAt(holder, card),
    );
    const request = (this.#request.value = { kind, step: 1, game: present.game });
    const answer = await callEngine("coach", { game: present.game, marks }).then(
      (value) => ({ value: /** @type {Coaching} */ (value) }),
      (error) => ({ error: errorMessage(error) }),
    );
    if (this.#request.value === request) this.#request.value = { ...request, ...answer };
  }

  showNextStep() {
    const request = this.#request.value;
    if (request) this.#request.value = { ...request, step: request.step + 1 };
  }

  close() {
    this.#request.value = undefined;
  }

  /**
   * The marks that the player has not changed since they were judged.
   * @param {JudgedMark[]} [marks]
   */
  stillMarked(marks = []) {
    return marks.filter(({ holder, card, mark }) => this.#model.handMarkAt(holder, card) === mark);
  }
}

/** @param {{ model: ViewModel, coach: Coach }} props */
export function CoachBar({ model, coach }) {
  const request = coach.request.value;
  const isCheck = request?.kind === "check";
  const body = (/** @type {Request} */ { value, error, step }) => {
    if (!value) return placeholder({ error });
    return isCheck ? verdict(model, coach, value) : hintView(model, coach, value, step);
  };
  return [
    request &&
      drawer({
        subject: request.kind,
        label: t("app-coach-label"),
        title: isCheck ? t("app-coach-your-marks") : t("app-coach-hint"),
        body: h("div.stack", { "aria-live": "polite" }, body(request)),
        close: () => coach.close(),
      }),
    h(
      "div.sheet-tools.coach-bar",
      null,
      button(t("app-coach-check"), () => coach.ask("check")),
      button(t("app-coach-hint"), () => coach.ask("hint")),
    ),
  ];
}

/**
 * @param {ViewModel} model
 * @param {Coach} coach
 * @param {Coaching} answer
 */
function verdict({ info }, coach, { message, wrong, unjustified }) {
  const item = (/** @type {JudgedMark} */ { holder: player, card, mark }) =>
    h(
      "li",
      null,
      describeFact(info, mark === "yes" ? { type: "has", player, card } : { type: "lacks", player, cards: [card] }),
    );
  /** @type {(style: string, caption: string, marks: JudgedMark[]) => import("../lib/dom.js").Child} */
  const list = (style, caption, marks) =>
    marks.length > 0 &&
    h("div.judged", { class: style }, h("h3.caption", null, caption), h("ul", null, marks.map(item)));
  return [
    h("p", null, word(message)),
    list("wrong", t("app-coach-wrong"), coach.stillMarked(wrong)),
    list("unproven", t("app-coach-unproven"), coach.stillMarked(unjustified)),
  ];
}

/**
 * @param {ViewModel} model
 * @param {Coach} coach
 * @param {Coaching} answer
 * @param {number} step
 */
function hintView(model, coach, { hint, complete }, step) {
  if (!hint) return h("p", null, complete ? t("app-coach-nothing-more") : t("app-coach-no-hint"));
  const markSheet = () =>
    batch(() => {
      for (const { holder, card, mark } of hint.marks) model.marks.set(holder, card, mark ?? null);
      coach.close();
    });
  const label = [t("app-coach-which-rule"), t("app-coach-show-deduction"), t("app-coach-mark-it")][step - 1];
  const reveal = (/** @type {Element} */ element) => {
    element.scrollIntoView({ block: "nearest" });
    revealCell();
  };
  return [
    h("p", null, word(hint.look.message)),
    hint.events.length > 0 && someTurns(model, hint.events),
    step > 1 && h("p", null, word(hint.method.message)),
    step > 2 && (hint.steps.length > 1 ? stepList(hint.steps) : h("p", null, h("b", null, word(hint.message)))),
    button(label, step < LAST_STEP ? () => coach.showNextStep() : markSheet, {
      key: step,
      class: step === LAST_STEP && "primary",
      "data-refocus": true,
      mounted: reveal,
    }),
  ];
}

/**
 * The menu's switch for coach mode, wherever the engine would otherwise fill in the sheet.
 * @param {ViewModel} model
 */
export function coachItem(model) {
  const { ui } = model;
  const { help = "advice", over } = model.source;
  if (over || help === "pencil" || help === "coach") return null;
  const toggle = () => {
    closeDialog();
    model.returnToPresent();
    ui.coach = !ui.coach;
    model.show("sheet");
  };
  return menuItem("pencil", ui.coach ? t("app-coach-turn-off") : t("app-coach-turn-on"), toggle);
}
