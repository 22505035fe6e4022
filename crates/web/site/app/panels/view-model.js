// The view model that notebooks, tables and puzzles share: one player's game, its reports, and the state of the UI.
// Every getter reads a signal, so a component is drawn again only when something that it read changes. Reports are
// computed lazily: the engine is asked only for what is on screen.

import { callEngine } from "../engine/client.js";
import { cacheReport, deduce, firstEvents, withoutClashes } from "../game/deduce.js";
import { GameInfo } from "../game/info.js";
import { markOf, newlyDecided, sheetAfter } from "../game/report.js";
import { Query } from "../lib/query.js";
import { batch, computed, effectUntil, untracked } from "../lib/signals.js";
import { Annotations } from "./annotations.js";
import { oddsSignal } from "./odds.js";
import { uiState } from "./ui-state.js";
import { cardOf, deduceWhatIfs } from "./what-ifs.js";

/** @import { Mark } from "../game/report.js" */
/** @import { Advice, Claim, Edition, Finding, Game, Report, ShowAdvice, Whereabouts } from "../game/types.js" */
/** @import { ReadonlySignal } from "../lib/signals.js" */
/** @import { HandMarks } from "./annotations.js" */
/** @import { Clash, WhatIf } from "./what-ifs.js" */

/**
 * @typedef {"pencil" | "coach" | "sheet" | "advice"} Help
 *
 * @typedef {object} Source
 * @property {Game} game
 * @property {Report | null} [report] Without it, the model deduces.
 * @property {Game} [local] A newer game, whose report has not arrived yet.
 * @property {import("../game/info.js").Rounds} [rounds]
 * @property {Help} [help] The most help that is allowed. Defaults to advice.
 * @property {HandMarks} [marks] Where marks made by hand are kept. Defaults to this device.
 * @property {boolean} [over] Whether the table's game or the puzzle has ended.
 *
 * @typedef {object} Position
 * @property {Game} game
 * @property {number} turns How many of its events were logged. Later ones are what-ifs, or facts that hold however
 *   the contradictory turns are corrected.
 * @property {Report} [report]
 * @property {string} [error] Why there is no report.
 * @property {number[]} [without] The turns that are left out because they contradict each other.
 * @property {WhatIf[]} [supposed] The last events, which are what-ifs.
 * @property {Clash[]} [clashes]
 */

export class ViewModel {
  #source;
  #editions;
  #odds;
  #queries = {
    report: new Query(deduce),
    provisional: new Query(withoutClashes),
    previous: new Query(deduce),
    replayed: new Query(deduce),
    whatIfs: new Query(deduceWhatIfs),
    /** @type {Query<Game, Report>} */
    timeline: new Query((game) => callEngine("deduce", game, { timeline: true })),
    /** @type {Query<Game, Report>} */
    overlooked: new Query((game) => callEngine("deduce", game, { overlooked: true }, { urgent: false })),
    cell: new Query(explain),
    solution: new Query(explain),
  };
  advice = new Query(advise);
  /** Advice on ending the current turn, which is offered together with advice for the next. */
  endOfTurnAdvice = new Query(advise);
  /** @type {Query<Game, Whereabouts | null>} */
  whereabouts = new Query((game) => callEngine("whereabouts", game));
  /** @type {Query<{ game: Game, by: string, cards: string[] }, ShowAdvice>} */
  showAdvice = new Query((json) => callEngine("advise/show", json));

  /**
   * @param {string} id
   * @param {Edition[]} editions
   * @param {ReadonlySignal<Source>} source Its parts must keep their identity while they are unchanged.
   * @param {AbortSignal} closed
   */
  constructor(id, editions, source, closed) {
    this.#source = source;
    this.#editions = editions;
    this.ui = uiState(id, closed);
    this.annotations = new Annotations(id, () => this.info.players);
    this.#odds = oddsSignal(this);
    effectUntil(closed, () => {
      const { info } = this;
      untracked(() => this.#dropStaleState(info));
    });
  }

  /**
   * A signal that changes only when one part of the source does.
   * @template T
   * @param {(source: Source) => T} pick
   */
  #part(pick) {
    return computed(() => pick(this.#source.value));
  }

  #game = this.#part(({ game }) => game);
  #newestGame = this.#part(({ game, local }) => local ?? game);
  #givenReport = this.#part(({ report }) => report);
  #rounds = this.#part(({ rounds }) => rounds);
  #isPending = this.#part(({ local }) => Boolean(local));
  #marks = this.#part(({ marks }) => marks ?? this.annotations);
  #help = this.#part(({ help = "advice" }) => (this.ui.coach && help !== "pencil" ? "coach" : help));
  #deduces = this.#part(({ over }) => Boolean(over) || this.help === "sheet" || this.help === "advice");
  #conflict = this.#part(({ local, report }) => (local ? undefined : report?.conflict));
  #info = computed(() => new GameInfo(this.#newestGame.value, this.#editions, this.#rounds.value));

  #present = following((previous) => {
    const game = { ...this.#game.value, events: this.#game.value.events ?? [] };
    const turns = game.events.length;
    if (!this.deduces) return { game, turns };
    const given = this.#givenReport.value;
    const { value: report, error } = given ? { value: cacheReport(game, given) } : this.#queries.report.get(game);
    if (!report?.conflict) return { game, turns, report, error };
    const answer = this.#queries.provisional.get(game);
    if (answer.value) return { ...answer.value, turns };
    // The previous provisional sheet stays while the next one loads.
    if (previous?.without && !answer.error) return previous;
    return { game, turns, without: report.conflict.events, error: answer.error };
  });

  /** @type {ReadonlySignal<Position>} The present or an earlier turn, without what-ifs. */
  #replayed = computed(() => {
    const { present, ui } = this;
    if (ui.replay === undefined || !present.report) return present;
    const game = firstEvents(present.game, ui.replay);
    // The timeline has the marks at once, and the odds follow.
    const { value, error } = this.#queries.replayed.get(game);
    const timed = this.timeline.value;
    const report = value ?? (timed ? sheetAfter(timed, ui.replay) : present.report);
    return { game, turns: ui.replay, report, error };
  });

  #shown = following((previous) => {
    const [base, facts] = [this.#replayed.value, this.ui.supposed];
    if (facts.length === 0 || !base.report) return base;
    const { value, error } = this.#queries.whatIfs.get({ game: base.game, facts });
    return value || error ? { ...base, ...value, error } : (previous ?? base);
  });

  #solution = computed(() => {
    const { report, without } = this.present;
    return report?.status === "solved" && !without && !this.isPending ? report.envelope?.has : undefined;
  });

  #newMarks = computed(() => {
    const { game, report, turns, supposed } = this.shown;
    if (supposed) return newlyDecided(this.#replayed.value.report, report);
    if (!report || turns === 0 || this.present.without) return [];
    if (this.ui.replay === undefined)
      return newlyDecided(this.#queries.previous.get(firstEvents(game, turns - 1)).value, report);
    const timed = this.timeline.value;
    return newlyDecided(timed && sheetAfter(timed, turns - 1), report);
  });

  #handMarks = computed(
    () => new Map(this.marks.list.value.map(({ holder, card, mark }) => [cellKey(holder, card), mark])),
  );

  get source() {
    return this.#source.value;
  }

  get info() {
    return this.#info.value;
  }

  /** The current game, without contradictory turns. */
  get present() {
    return this.#present.value;
  }

  /** What the sheet shows: the present or an earlier turn, with any what-ifs. */
  get shown() {
    return this.#shown.value;
  }

  /** What the sheet would show without what-ifs. */
  get withoutWhatIfs() {
    return this.#replayed.value;
  }

  get odds() {
    return this.#odds.value;
  }

  /** @returns {Help} */
  get help() {
    return this.#help.value;
  }

  /** Whether the engine fills in the sheet. Otherwise the player does, and the model offers no deduction. */
  get deduces() {
    return this.#deduces.value;
  }

  get advises() {
    return this.help === "advice";
  }

  /** Whether `info` has a turn that the reports lack so far. */
  get isPending() {
    return this.#isPending.value;
  }

  /** Whether the sheet shows the present. */
  get isLive() {
    return !this.deduces || (this.ui.replay === undefined && this.ui.supposed.length === 0);
  }

  get conflict() {
    return this.#conflict.value;
  }

  /** The envelope's cards, if they are certain and the record has no contradiction. */
  get solution() {
    return this.#solution.value;
  }

  /** The cells that the last displayed turn, or else the what-ifs, decided. */
  get newMarks() {
    return this.#newMarks.value;
  }

  /** @returns {HandMarks} */
  get marks() {
    return this.#marks.value;
  }

  /** The present report, with the turn that decided each cell. */
  get timeline() {
    const { game, report } = this.present;
    return report?.envelope ? this.#queries.timeline.get(game) : {};
  }

  /** The explanation of the solution. A right accusation would explain it trivially, so the record ends before it. */
  get solutionProof() {
    const cards = this.solution;
    if (!cards) return {};
    const { game, turns } = this.present;
    const won = game.events.findIndex((event) => event.type === "accusation" && event.correct && !event.ignored);
    return this.#queries.solution.get({
      game: firstEvents(game, won < 0 ? turns : won),
      claim: { type: "solution", cards },
    });
  }

  /** The report that lists each single overlooked card that would change the solution. */
  get overlooked() {
    return this.solution && this.#queries.overlooked.get(this.present.game).value;
  }

  /** The explanation that is open. */
  get explanation() {
    const { why } = this.ui;
    if (why === "solution") return this.solutionProof;
    if (typeof why !== "object" || markOf(this.shown.report, why.holder, why.card) === "maybe") return {};
    return this.#queries.cell.get({
      game: this.shown.game,
      claim: { type: "has", player: why.holder, card: why.card },
    });
  }

  /**
   * A cell as the player's sheet has it now, whether the engine or the player keeps it.
   * @param {string} holder
   * @param {string} card
   * @returns {Mark}
   */
  markAt(holder, card) {
    if (this.deduces) return markOf(this.present.report, holder, card);
    return this.info.dealtMarkAt(holder, card) ?? this.handMarkAt(holder, card) ?? "maybe";
  }

  /**
   * @param {string} holder
   * @param {string} card
   */
  handMarkAt(holder, card) {
    return this.#handMarks.value.get(cellKey(holder, card));
  }

  /** @param {string} tab */
  show(tab) {
    batch(() => {
      this.ui.tab = tab;
      if (tab !== "turns") this.ui.why = undefined;
    });
  }

  returnToPresent() {
    const { ui } = this;
    batch(() => {
      ui.replay = ui.why = undefined;
      if (ui.supposed.length > 0) ui.supposed = [];
    });
  }

  /**
   * Clears UI state that refers to something that an undo or a change of set-up has removed.
   * @param {GameInfo} info
   */
  #dropStaleState(info) {
    const { ui } = this;
    /** @type {(holder: string, card: string) => boolean} */
    const exists = (holder, card) => info.holders.includes(holder) && info.categoryOf(card) >= 0;
    // With different names, seats or cards, a what-if would change its meaning.
    const table = JSON.stringify([info.players, info.me, info.categories.map(({ cards }) => cards)]);
    const supposed =
      (ui.table ?? table) === table ? ui.supposed.filter((fact) => exists(fact.player, cardOf(fact))) : [];
    ui.table = table;
    if (supposed.length < ui.supposed.length) ui.supposed = supposed;
    if (ui.replay !== undefined && ui.replay >= info.events.length) ui.replay = undefined;
    if (typeof ui.why === "object" && !exists(ui.why.holder, ui.why.card)) ui.why = undefined;
  }
}

/**
 * A computed position that may stay as it was.
 * @param {(previous: Position | undefined) => Position} compute
 */
function following(compute) {
  /** @type {Position | undefined} */
  let previous;
  return computed(() => (previous = compute(previous)));
}

/**
 * Names cannot contain a line break.
 * @param {string} holder
 * @param {string} card
 */
export function cellKey(holder, card) {
  return `${holder}\n${card}`;
}

/**
 * @param {object} json
 * @returns {Promise<Advice>}
 */
function advise(json) {
  return callEngine("advise", json);
}

/**
 * @param {{ game: Game, claim: Claim }} json
 * @returns {Promise<Finding>}
 */
function explain(json) {
  return callEngine("explain", json);
}
