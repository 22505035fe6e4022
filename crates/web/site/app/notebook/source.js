// What the casebook draws of a notebook, while the engine may still be working on the last tap.

import { deduce, remember } from "../game/deduce.js";
import { Lookup } from "../lib/lookup.js";

/** @import { Source } from "../casebook/casebook.js" */
/** @import { Game, Report } from "../game/types.js" */
/** @import { Copy } from "./copy.js" */

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Storing a report waits until the sheet has been painted. */
const STORE_AFTER_MS = 300;

export class NotebookSource {
  #copy;
  /** @type {{ game: Game, report: Report } | undefined} The last game that has its report. */
  #solved;
  #reports = new Lookup(deduce);
  #storing = 0;

  /** @param {Copy} copy */
  constructor(copy) {
    this.#copy = copy;
  }

  /** @returns {Source} */
  get current() {
    const { state } = this.#copy.saved;
    if (state.report) this.#solved = { game: state.game, report: remember(state.game, state.report) };
    const { game, rounds } = withWaitingTurns(this.#copy);
    // The engine records a turn in the short form as it is written, so its sheet need not wait for that.
    const isShort = game.events.slice(state.game.events.length).every((event) => "refuted_by" in event);
    const asked = isShort ? game : state.game;
    const report = this.#reports.get(asked).value;
    if (report) this.#solved = { game: asked, report };
    if (report && !state.report) this.#storeLater(asked, report);
    // Until its report comes, a turn is drawn with the sheet of the moment before.
    const solved = same({ ...this.#solved?.game, events: [] }, { ...game, events: [] }) ? this.#solved : undefined;
    const local = solved && !same(solved.game, game) ? game : undefined;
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
      if (!state.report && same(state.game, game)) this.#copy.amend((saved) => (saved.state.report = report));
    }, STORE_AFTER_MS);
  }
}

/**
 * New suggestions count at once, so that the next can be logged: the engine has said who follows each asker. Any other
 * change waits for the engine.
 * @param {Copy} copy
 */
export function withWaitingTurns({ saved: { state, standing }, waiting }) {
  const rounds = standing && { ...standing.rounds, next: [...standing.rounds.next] };
  const events = [...state.game.events];
  for (const { action } of waiting) {
    const change = typeof action === "object" && "turn" in action ? action.turn : undefined;
    if (change?.at !== undefined || change?.now?.type !== "suggestion") break;
    events.push(change.now);
    rounds?.next.push(rounds.following[change.now.by]);
  }
  return { game: { ...state.game, events }, rounds };
}
