// Supplies the view model with a notebook's game and report, including turns that the engine has yet to apply.

import { cacheReport, deduce } from "../game/deduce.js";
import { Query } from "../lib/query.js";
import { isSameJson } from "../lib/values.js";

/** @import { Game, Report } from "../game/types.js" */
/** @import { Source } from "../panels/view-model.js" */
/** @import { LocalCopy } from "./local-copy.js" */

/** Saving a report is delayed, so that it does not hold up painting the sheet. */
const STORE_AFTER_MS = 300;

export class NotebookSource {
  #copy;
  /** @type {{ game: Game, report: Report } | undefined} The latest game whose report has arrived. */
  #solved;
  #reports = new Query(deduce);
  #storing = 0;

  /** @param {LocalCopy} copy */
  constructor(copy) {
    this.#copy = copy;
  }

  /** @returns {Source} */
  get current() {
    const { state } = this.#copy.saved;
    if (state.report) this.#solved = { game: state.game, report: cacheReport(state.game, state.report) };
    const { game, rounds } = withPendingTurns(this.#copy);
    // The engine stores a short-form turn unchanged, so its report can be requested before the turn is applied.
    const isShort = game.events.slice(state.game.events.length).every((event) => "refuted_by" in event);
    const asked = isShort ? game : state.game;
    const report = this.#reports.get(asked).value;
    if (report) this.#solved = { game: asked, report };
    if (report && !state.report) this.#storeLater(asked, report);
    // Until a new turn's report arrives, the previous sheet is shown.
    const solved = isSameJson({ ...this.#solved?.game, events: [] }, { ...game, events: [] })
      ? this.#solved
      : undefined;
    const local = solved && !isSameJson(solved.game, game) ? game : undefined;
    return { ...state, game, report: null, ...solved, local, rounds };
  }

  /**
   * A stored report lets the sheet be drawn before the engine has loaded.
   * @param {Game} game
   * @param {Report} report
   */
  #storeLater(game, report) {
    clearTimeout(this.#storing);
    this.#storing = setTimeout(() => {
      const { state } = this.#copy.saved;
      if (!state.report && isSameJson(state.game, game)) this.#copy.update((saved) => (saved.state.report = report));
    }, STORE_AFTER_MS);
  }
}

/**
 * The game with pending new suggestions appended, so that the next turn can be entered at once. Any other change
 * appears only once the engine has applied it.
 * @param {LocalCopy} copy
 */
export function withPendingTurns({ saved: { state, standing }, pending }) {
  const rounds = standing && { ...standing.rounds, next: [...standing.rounds.next] };
  const events = [...state.game.events];
  for (const { action } of pending) {
    const change = typeof action === "object" && "turn" in action ? action.turn : undefined;
    if (change?.at !== undefined || change?.now?.type !== "suggestion") break;
    events.push(change.now);
    rounds?.next.push(rounds.following[change.now.by]);
  }
  return { game: { ...state.game, events }, rounds };
}
