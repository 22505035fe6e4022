// The fields for a table's rules, which a new table and the lobby share.

import { h } from "../lib/dom.js";
import { errorMessage, t } from "../lib/messages.js";
import { Query } from "../lib/query.js";
import { hasServer } from "../lib/site.js";
import { isSameJson } from "../lib/values.js";
import { choiceOf, deckIssues, deckOf } from "../setup/deck.js";
import { answeringField, deckFields, faceDownField } from "../setup/fields.js";
import { observable } from "../setup/observable.js";
import { mergeIssues } from "../setup/validation.js";
import { choices, field, select } from "../ui/controls.js";
import { speedChoices } from "./bots.js";
import { refusalOf } from "./local-client.js";
import { duration } from "./rules.js";

/** @import { Edition, Plan, Table } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/** @typedef {Table["options"]} Options */

/** @type {Options["help"][]} */
const LEVELS = ["pencil", "coach", "sheet", "advice"];
const TIMERS = [30, 60, 180];

/**
 * A control that has its own accessible name, under a caption that repeats it.
 * @param {string} caption
 * @param {...Child} control
 */
export function captioned(caption, ...control) {
  return h("div.field", null, h("p.caption", { "aria-hidden": "true" }, caption), control);
}

/**
 * @param {Options["help"]} help
 * @param {(help: Options["help"]) => unknown} choose
 */
export function helpField(help, choose) {
  /** @type {[Options["help"], string][]} */
  const levels = LEVELS.map((level) => [level, t("app-help-level", { help: level })]);
  return captioned(
    t("app-help-title"),
    choices(t("app-help-title"), levels, help, choose, "segments"),
    h("p.note.meaning", { role: "status" }, t("app-help-meaning", { help })),
  );
}

export class RuleForm {
  #start;
  #editions;
  #plans;
  #refusal = new Query(refusalOf);

  /**
   * @param {Pick<Options, "deck"> & Partial<Options>} start
   * @param {Edition[]} editions
   * @param {Plan[]} plans The built-in floor plans.
   */
  constructor(start, editions, plans) {
    this.#start = start;
    this.#editions = editions;
    this.#plans = plans;
    const answering = start.rules?.answering ?? editions.find(({ id }) => id === start.deck)?.rules.answering;
    this.state = observable({
      deck: choiceOf(start.deck, answering ?? "first"),
      dice: start.dice ?? 0,
      leftovers: start.leftovers ?? "dealt",
      faceDown: start.face_down ?? 0,
      peek: start.peek ?? true,
      help: start.help ?? "sheet",
      seconds: start.turn_seconds ?? 0,
      pause: start.bot_pause_ms,
    });
  }

  get deck() {
    return deckOf(this.state.deck);
  }

  /** The floor plan for the chosen deck, if it has one. A plan of the host's own stays on offer. */
  get #plan() {
    const own = typeof this.#start.board === "object" ? this.#start.board : undefined;
    return own ?? this.#plans.find(({ decks }) => decks?.some((id) => id === this.deck))?.id;
  }

  /** The options as a request has them. */
  get options() {
    const { deck, dice, leftovers, faceDown, peek, help, seconds, pause } = this.state;
    const board = (dice > 0 && this.#plan) || null;
    return {
      deck: this.deck,
      rules: { answering: deck.answering },
      leftovers,
      face_down: faceDown,
      peek,
      help,
      turn_seconds: seconds || null,
      bot_pause_ms: pause,
      board,
      dice: board ? dice : undefined,
    };
  }

  /**
   * The options that differ from those `before`.
   * @param {Record<string, unknown>} before
   */
  changesFrom(before) {
    const { rules, ...others } = this.options;
    return {
      rules,
      ...Object.fromEntries(Object.entries(others).filter(([name, value]) => !isSameJson(value, before[name]))),
    };
  }

  /** Resolves to whether the form has no error. */
  async check() {
    this.#refusal.latest = await refusalOf(this.#sample);
    return this.#issues(this.#refusal.latest).every(({ isWarning }) => isWarning);
  }

  get #sample() {
    return { deck: this.deck, face_down: this.state.faceDown };
  }

  /** @param {Awaited<ReturnType<typeof refusalOf>> | undefined} refusal */
  #issues(refusal) {
    return mergeIssues(
      deckIssues(this.state.deck),
      refusal ? [{ at: refusal.pointer ?? "", text: errorMessage(refusal) }] : [],
    );
  }

  boardField() {
    const { state } = this;
    /** @type {[number, string][]} */
    const options = [2, 1, 0].map((dice) => [dice, t("app-form-dice", { dice })]);
    const title = t("app-form-board");
    return (
      this.#plan &&
      captioned(
        title,
        choices(title, options, state.dice, (dice) => (state.dice = dice), "segments"),
      )
    );
  }

  /** The fields that most games leave as they are. */
  otherFields() {
    const { state } = this;
    const { value = this.#refusal.latest } = this.#refusal.get(this.#sample);
    const issues = this.#issues(value);
    /** @type {[Options["leftovers"], string][]} */
    const leftovers = [
      ["dealt", t("app-form-leftovers-dealt")],
      ["face_up", t("app-form-leftovers-face-up")],
    ];
    /** @type {[number, string][]} */
    const looks = [
      [1, t("app-form-peek-yes")],
      [0, t("app-form-peek-no")],
    ];
    /** @type {[number, string][]} */
    const timers = [...new Set([0, ...TIMERS, state.seconds])].map((time) => [
      time,
      time ? duration(time) : t("app-form-no-timer"),
    ]);
    return [
      deckFields(state.deck, this.#editions, issues),
      answeringField(state.deck),
      field(
        t("app-form-leftovers"),
        select(leftovers, state.leftovers, (rule) => (state.leftovers = rule)),
      ),
      faceDownField(state.faceDown, (count) => (state.faceDown = count), issues),
      state.faceDown > 0 &&
        field(
          t("app-form-peek"),
          select(looks, Number(state.peek), (peek) => (state.peek = peek === 1)),
        ),
      captioned(
        t("app-bot-speed-title"),
        speedChoices(state.pause, (pause) => (state.pause = pause)),
      ),
      hasServer &&
        field(
          t("app-form-timer"),
          select(timers, state.seconds, (seconds) => (state.seconds = seconds)),
        ),
    ];
  }
}
