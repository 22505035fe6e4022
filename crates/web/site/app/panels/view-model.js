// The view model that notebooks and tables share: one player's game, its reports, and the state of the UI.

import { load, save } from "../device/storage.js";
import { callEngine } from "../engine/client.js";
import { cacheReport, deduce, firstEvents, history, withoutClashes } from "../game/deduce.js";
import { GameInfo } from "../game/info.js";
import { newlyDecided } from "../game/report.js";
import { redraw } from "../lib/dom.js";
import { Query } from "../lib/query.js";
import { Odds } from "./odds.js";

/** @import { PawnState } from "../board/pawn-tracker.js" */
/** @import { Advice, Claim, Edition, Fact, Finding, Game, Place, Report, Whereabouts } from "../game/types.js" */
/** @import { Draft } from "../notebook/draft.js" */

/**
 * @typedef {object} UiState The state that survives a reload. Property names here are part of the stored format.
 * @property {string} tab
 * @property {string[]} among The cards that advice is limited to.
 * @property {Fact[]} supposed
 * @property {string} [table] The names, seats and rules for which `draft` and `supposed` were entered.
 * @property {boolean} [hidden]
 * @property {boolean} [read] Whether the sheet shows read odds.
 * @property {PawnState} [walk] The state of a notebook's map.
 * @property {Place} [goal] The destination chosen after a roll at a table.
 * @property {number} [replay] The sheet is shown as it was after this many turns.
 * @property {{ holder: string, card: string } | "solution"} [why]
 * @property {Draft} [draft] The turn that is being entered in a notebook.
 * @property {{ cards: string[], accusing: boolean }} [move] The cards picked for a move at a table.
 *
 * @typedef {object} Source
 * @property {Game} game
 * @property {Report | null} report
 * @property {Game} [local] A newer game, whose report has not arrived yet.
 * @property {import("../game/info.js").Rounds} [rounds]
 * @property {boolean} [unassisted]
 * @property {import("../table/manual-marks.js").ManualMarks} [manualMarks] The player's own marks, which an unassisted sheet shows.
 * @property {boolean} [over] Whether the table's game has ended.
 *
 * @typedef {object} Position
 * @property {Game} game
 * @property {Report} [report]
 * @property {number[]} [without] The turns that are left out because they contradict each other.
 * @property {number[]} [added] The facts after the last turn that hold whichever of those turns is wrong.
 * @property {number} [supposed] How many of the last events are what-ifs.
 * @property {boolean} [impossible] Whether the what-ifs were left out because no deal fits them.
 */

export class ViewModel {
  #id;
  #editions;
  #provisional = new Query(withoutClashes);
  #report = new Query(deduce);
  #replayed = new Query(deduceWhatIf);
  #previousReport = new Query(deduce);
  #explanation = new Query(explain);
  #solutionProof = new Query(explain);
  history = new Query(history);
  odds = new Odds();
  advice = new Query(advise);
  /** Advice on ending the current turn, which is shown together with advice for the next. */
  endOfTurnAdvice = new Query(advise);
  /** @type {Query<Game, Whereabouts | null>} */
  whereabouts = new Query((game) => callEngine("whereabouts", game));
  /** @type {Query<{ game: Game, by: string, cards: string[] }, { cards: { card: string, why: string }[] }>} */
  showAdvice = new Query((json) => callEngine("advise/show", json));

  /** @type {GameInfo} */ info;
  /** @type {Source} */ source;
  /** @type {Position} The current game, without contradictory turns. */ present;
  /** @type {Position} What the sheet shows: the present, an earlier turn or a what-if. */ shown;
  /** @type {string | undefined} Why `shown` has no report. */ error;

  /**
   * @param {string} id
   * @param {Edition[]} editions
   * @param {Source} source
   */
  constructor(id, editions, source) {
    this.#id = id;
    this.#editions = editions;
    /** @type {UiState} */
    this.ui = { tab: "act", among: [], supposed: [], ...load(`place.${id}`) };
    this.source = source;
    this.info = new GameInfo(source.game, editions, source.rounds);
    this.present = this.shown = { game: source.game };
  }

  /**
   * Called before each drawing.
   * @param {Source} source
   */
  update(source) {
    const { ui } = this;
    const game = { ...source.game, events: source.game.events ?? [] };
    this.source = source;
    this.info = new GameInfo(source.local ?? game, this.#editions, source.rounds);
    this.#dropStaleState(game);
    save(`place.${this.#id}`, ui);
    this.error = undefined;
    this.present = this.shown = source.unassisted ? { game } : this.#presentOf(game, source.report);
    if (!this.isLive) {
      const past = firstEvents(this.present.game, ui.replay ?? Infinity);
      const { value, error } = this.#replayed.get({ game: past, facts: ui.supposed });
      this.shown = value ?? (error ? undefined : this.#replayed.latest) ?? { game: past };
      this.error = error;
    }
    this.odds.update(this.shown, ui.read);
  }

  /** Whether the sheet shows the present. */
  get isLive() {
    return this.ui.replay === undefined && this.ui.supposed.length === 0;
  }

  get conflict() {
    return this.source.local ? undefined : this.source.report?.conflict;
  }

  /** The envelope's cards, if they are certain and the record has no contradiction. */
  get solution() {
    const { report, without } = this.present;
    return report?.status === "solved" && !without && !this.source.local ? report.envelope?.has : undefined;
  }

  /** The cells that the last displayed turn decided. */
  get newMarks() {
    const { game, report } = this.shown;
    if (!report || game.events.length === 0) return [];
    return newlyDecided(this.info, this.#previousReport.get(firstEvents(game, game.events.length - 1)).value, report);
  }

  /** The explanation of the solution. */
  get solutionProof() {
    const cards = this.solution;
    return cards ? this.#solutionProof.get({ game: this.present.game, claim: { type: "solution", cards } }) : {};
  }

  /** The explanation that is open. */
  get explanation() {
    const { why } = this.ui;
    if (!why) return {};
    if (why === "solution") return this.solutionProof;
    return this.#explanation.get({ game: this.shown.game, claim: { type: "has", player: why.holder, card: why.card } });
  }

  /**
   * @param {Game} game
   * @param {Report | null} stored
   * @returns {Position}
   */
  #presentOf(game, stored) {
    if (stored) cacheReport(game, stored);
    const report = stored ?? this.#report.get(game).value;
    if (!report?.conflict) return { game, report };
    const { value, error } = this.#provisional.get(game);
    this.error = error;
    // The previous provisional sheet stays while the next one loads.
    return value ?? (this.present.without && !error ? this.present : { game, without: report.conflict.events });
  }

  /**
   * Clears UI state that refers to something that an undo or a change of set-up has removed.
   * @param {Game} game
   */
  #dropStaleState(game) {
    const { ui, info } = this;
    /** @type {(holder: string, card: string) => boolean} */
    const exists = (holder, card) => info.holders.includes(holder) && info.categoryOf(card) >= 0;
    const table = JSON.stringify([info.players, info.me, info.categories, info.everyoneAnswers]);
    // With different names, seats or rules, an unfinished turn would change its meaning.
    if ((ui.table ?? table) !== table) Object.assign(ui, { draft: undefined, supposed: [] });
    ui.table = table;
    if (ui.replay !== undefined && ui.replay >= game.events.length) ui.replay = undefined;
    if (typeof ui.why === "object" && !exists(ui.why.holder, ui.why.card)) ui.why = undefined;
    ui.among = ui.among.filter((card) => info.categoryOf(card) >= 0);
    ui.supposed = ui.supposed.filter((fact) => exists(fact.player, fact.type === "has" ? fact.card : fact.cards[0]));
  }

  /** @param {string} tab */
  show(tab) {
    this.ui.tab = tab;
    if (tab !== "turns") this.ui.why = undefined;
    redraw();
  }

  returnToPresent() {
    Object.assign(this.ui, { replay: undefined, supposed: [], why: undefined });
  }
}

/**
 * @param {{ game: Game, facts: Fact[] }} question
 * @returns {Promise<Position>}
 */
async function deduceWhatIf({ game, facts }) {
  if (facts.length === 0) return { game, report: await deduce(game) };
  /** @type {{ game: Game, report: Report }} */
  const supposed = await callEngine("what-if", { game, what_if: { events: facts } }, { odds: true });
  if (supposed.report.status !== "contradictory") return { ...supposed, supposed: facts.length };
  return { game, report: await deduce(game), impossible: true };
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
