// The notebook that is on screen, as signals: its game and report, including turns that the engine has yet to apply.

import { cacheReport, deduce } from "../game/deduce.js";
import { computed, computedJson, effectUntil, signal, untracked } from "../lib/signals.js";
import { hasServer } from "../lib/site.js";
import { GameStream } from "../lib/stream.js";
import { isSameJson } from "../lib/values.js";

/** @import { Game, Notebook, Report } from "../game/types.js" */
/** @import { Source } from "../panels/view-model.js" */
/** @import { LocalCopy } from "./local-copy.js" */
/** @import { Change } from "./replica.js" */
/** @import { NotebookSync } from "./sync.js" */

export class OpenNotebook {
  /** The latest game whose report has arrived. */
  #solved = signal(/** @type {{ game: Game, report: Report } | undefined} */ (undefined));
  #stream = signal(/** @type {GameStream<Notebook> | undefined} */ (undefined));

  /**
   * @param {NotebookSync} sync
   * @param {AbortSignal} closed
   */
  constructor(sync, closed) {
    const { copy } = sync;
    this.sync = sync;
    this.exists = computed(() => copy.exists);
    this.readOnly = computed(() => sync.saved.state.read_only);
    this.canUndo = computed(() => Boolean(sync.saved.state.can_undo));
    this.canRedo = computed(() => Boolean(sync.saved.state.can_redo));
    /** How many times the server's copy has been merged in. */
    this.merges = computed(() => sync.saved.merges ?? 0);
    this.isDisconnected = computed(() => Boolean(this.#stream.value?.isDisconnected || sync.failure?.isUnreachable));
    /** The numbers of the turns that are held up on their way to the server. */
    this.unsent = computedJson(() => {
      const { standing } = sync.saved;
      return standing && (sync.failure || this.isDisconnected.value || standing.dispute) ? standing.unsent : [];
    });

    const present = computed(() => withPendingTurns(copy));
    const game = computedJson(() => present.value.game);
    const rounds = computedJson(() => present.value.rounds);
    /** @type {import("../lib/signals.js").ReadonlySignal<Source>} */
    this.source = computed(() => sourceOf(game.value, rounds.value, this.#solved.value));
    this.#followReports(game, closed);
    this.#followServer(closed);
  }

  /**
   * Stores a change at once. If the engine fails to apply it, that failure has its own notice.
   * @param {Change} change
   */
  record(change) {
    this.sync.log({ turn: change }).catch(() => {});
  }

  /**
   * @param {import("../lib/signals.js").ReadonlySignal<Game>} present
   * @param {AbortSignal} closed
   */
  #followReports(present, closed) {
    const { copy } = this.sync;
    const asked = computedJson(() => {
      const { game } = copy.saved.state;
      // The engine stores a short-form turn unchanged, so its report can be requested before the turn is applied.
      return present.value.events.slice(game.events.length).every((event) => "refuted_by" in event)
        ? present.value
        : game;
    });
    effectUntil(closed, () => {
      const game = asked.value;
      const known = untracked(() => isSameJson(copy.saved.state.game, game) && copy.report);
      const report = known ? cacheReport(game, known) : deduce(game);
      const show = (/** @type {Report} */ report) => {
        if (asked.peek() === game) this.#solved.value = { game, report };
      };
      // The view model asks again for a missing report, and shows why it fails.
      if (report instanceof Promise) report.then(show, () => asked.peek() === game && (this.#solved.value = undefined));
      else show(report);
    });
  }

  /** @param {AbortSignal} closed */
  #followServer(closed) {
    const { sync } = this;
    const remote = computedJson(() => (hasServer && !sync.saved.remote?.gone ? sync.saved.remote : undefined));
    effectUntil(closed, () => {
      const { id, token } = remote.value ?? {};
      if (!token) return void (this.#stream.value = undefined);
      const ended = new AbortController();
      const onUpdate = (/** @type {Notebook} */ state) => sync.notify(state);
      const stream = untracked(() => new GameStream(`notebooks/${id}/stream`, token, onUpdate, ended.signal));
      stream.ended.then(() => stream.endReason && sync.notify());
      this.#stream.value = stream;
      return () => ended.abort();
    });
  }
}

/**
 * Until a new turn's report arrives, the previous sheet is shown.
 * @param {Game} game
 * @param {Source["rounds"]} rounds
 * @param {{ game: Game, report: Report } | undefined} solved
 * @returns {Source}
 */
function sourceOf(game, rounds, solved) {
  if (!solved || !isSameJson({ ...solved.game, events: [] }, { ...game, events: [] }))
    return { game, report: null, rounds };
  return isSameJson(solved.game, game) ? { game, report: solved.report, rounds } : { ...solved, local: game, rounds };
}

/**
 * The game with pending new events appended, so that the next turn can be entered at once. Any other change
 * appears only once the engine has applied it.
 * @param {LocalCopy} copy
 */
export function withPendingTurns({ saved: { state, standing }, pending }) {
  const rounds = standing && { ...standing.rounds, next: [...standing.rounds.next] };
  const events = [...state.game.events];
  for (const { action } of pending) {
    const change = typeof action === "object" && "turn" in action ? action.turn : undefined;
    if (!change?.now || change.at !== undefined || change.was || change.before) break;
    events.push(change.now);
    const asker = "by" in change.now && change.now.by;
    rounds?.next.push(asker ? rounds.following[asker] : rounds.next[rounds.next.length - 1]);
  }
  return { game: { ...state.game, events }, rounds };
}
