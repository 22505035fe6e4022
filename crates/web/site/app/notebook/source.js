// What the casebook draws of a notebook, while the engine may still be working on the last tap.

import { deduce } from "../game/deduce.js";
import { Lookup } from "../lib/lookup.js";

/** @import { Source } from "../casebook/casebook.js" */
/** @import { Game, Report } from "../game/types.js" */
/** @import { Copy } from "./copy.js" */

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class NotebookSource {
  #copy;
  /** @type {{ game: Game, report: Report } | undefined} The last game that has its report. */
  #solved;
  #reports = new Lookup(async (/** @type {Game} */ game) => {
    const report = await deduce(game);
    // A stored report lets the sheet be drawn before the engine has loaded.
    const { state } = this.#copy.saved;
    if (!state.report && same(state.game, game)) this.#copy.amend((saved) => (saved.state.report = report));
    return report;
  });

  /** @param {Copy} copy */
  constructor(copy) {
    this.#copy = copy;
  }

  /** @returns {Source} */
  get current() {
    const { state } = this.#copy.saved;
    const report = state.report ?? this.#reports.get(state.game).value;
    if (report) this.#solved = { game: state.game, report };
    const { game, rounds } = withWaitingTurns(this.#copy);
    // Until its report comes, a turn is drawn with the sheet of the moment before.
    const solved = same({ ...this.#solved?.game, events: [] }, { ...game, events: [] }) ? this.#solved : undefined;
    const local = solved && !same(solved.game, game) ? game : undefined;
    return { ...state, game, report: null, ...solved, local, rounds };
  }
}

/**
 * New suggestions count at once, so that the next can be logged. Any other change waits for the engine.
 * @param {Copy} copy
 */
export function withWaitingTurns({ saved: { state, standing }, waiting }) {
  const rounds = structuredClone(standing?.rounds);
  const events = [...state.game.events];
  for (const { action } of waiting) {
    const change = typeof action === "object" && "turn" in action ? action.turn : undefined;
    if (change?.at !== undefined || change?.now?.type !== "suggestion") break;
    events.push(change.now);
    rounds?.next.push(rounds.following[change.now.by]);
  }
  return { game: { ...state.game, events }, rounds };
}
