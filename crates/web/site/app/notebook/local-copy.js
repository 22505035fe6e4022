// This device's copy of a notebook, which all tabs share.
//
// Each change is queued at once, before the engine applies it, and stays in the queue for a minute afterwards. So if
// another tab overwrites the notebook with an older version, the change is applied again.

import { addSetAside, pendingEntries, saveGame, savedGame } from "../device/games.js";
import { isWritten } from "../device/persistence.js";
import { dequeue, enqueue, queuedKeys, timeOf } from "../device/queue.js";
import { allLoaded } from "../device/storage.js";
import { EngineError } from "../engine/client.js";
import { deduce } from "../game/deduce.js";
import { signal } from "../lib/signals.js";
import { BUILD } from "../lib/site.js";
import { isSameJson } from "../lib/values.js";
import { randomKey } from "../package/random-key.js";
import { runReplica } from "./replica.js";

/** @import { SavedNotebook } from "../device/games.js" */
/** @import { Action, Answer, Origin, Outcome } from "./replica.js" */
/** @typedef {(saved: SavedNotebook) => Partial<SavedNotebook>} Update Returns the fields that change. */

const GRACE_MS = 60_000;
/** Storing a report is delayed, so that it does not hold up painting the sheet. */
const STORE_REPORT_AFTER_MS = 300;

export class LocalCopy {
  #lastSaved;
  /** @type {Promise<unknown>} The latest call to the engine. Calls run one after another, once the whole queue is known. */
  #step = allLoaded;
  /** @type {Map<string, Outcome | undefined>} The outcomes of the entries that `log` is waiting for. */
  #outcomes = new Map();
  #reportTimer = 0;
  /** Why the engine failed to apply the pending entries. */
  error = signal(/** @type {unknown} */ (undefined));

  /** @param {SavedNotebook} saved */
  constructor(saved) {
    this.#lastSaved = saved;
    this.id = saved.state.id;
  }

  /** The stored notebook, or once it has been deleted, its last state. */
  get saved() {
    const saved = savedGame(this.id);
    if (saved?.kind === "notebook") this.#lastSaved = saved;
    return this.#lastSaved;
  }

  /** Whether the notebook is still on this device. */
  get exists() {
    return savedGame(this.id)?.kind === "notebook";
  }

  get pending() {
    return pendingEntries(this.saved);
  }

  /** The stored report, which lets the sheet be drawn before the engine has loaded. */
  get report() {
    return this.saved.build === BUILD ? this.saved.state.report : null;
  }

  /**
   * Queues and applies an action. Returns its outcome, or undefined if another tab applied it first.
   * @param {Action} action
   */
  async log(action) {
    const key = enqueue(this.id, action);
    this.#outcomes.set(key, undefined);
    try {
      await this.applyPending();
      return this.#outcomes.get(key);
    } finally {
      this.#outcomes.delete(key);
    }
  }

  /** Has the engine apply all pending entries, and renew what another version of the app has derived. */
  async applyPending() {
    if (this.exists && (this.saved.build !== BUILD || this.pending.length > 0)) await this.act([]);
    else this.#storeReportSoon();
  }

  /**
   * Applies the pending entries and then `actions`, and saves the result together with the changes of `update`.
   * @param {Action[]} actions
   * @param {Update} [update]
   */
  act(actions, update) {
    const step = this.#step.then(() => this.#apply(actions, update));
    this.#step = step.then(
      () => (this.error.value = undefined),
      (error) => (this.error.value = error),
    );
    return step;
  }

  /**
   * Changes stored fields.
   * @param {Update} update
   */
  update(update) {
    if (!this.exists) return;
    const next = { ...this.saved, ...update(this.saved) };
    saveGame(next, next.used);
  }

  #storeReportSoon() {
    clearTimeout(this.#reportTimer);
    if (this.report) return;
    this.#reportTimer = setTimeout(async () => {
      const { game } = this.saved.state;
      const report = await Promise.resolve(deduce(game, { urgent: false })).catch(() => null);
      if (report && isSameJson(this.saved.state.game, game))
        this.update(({ state }) => ({ state: { ...state, report } }));
    }, STORE_REPORT_AFTER_MS);
  }

  /**
   * @param {Action[]} actions
   * @param {Update | undefined} update
   */
  async #apply(actions, update) {
    const merges = actions.some((action) => typeof action === "object" && ("receive" in action || "choose" in action));
    for (;;) {
      const [{ from, backlog = [], version }, pending] = [this.saved, this.pending];
      const all = [...backlog, ...pending.map(({ action }) => action), ...actions];
      const answer = await runReplica(from, all).catch(async (error) => {
        if (!(error instanceof EngineError && (await this.#setAsideUnreadable(from, pending)))) throw error;
      });
      if (!answer) continue;
      // Retry if another tab saved meanwhile, or if a new entry arrived during a merge: that entry refers to the game
      // before the merge.
      if (this.saved.version !== version || (merges && this.pending.length > pending.length)) continue;
      if (!this.saved.state.read_only) answer.set_aside?.forEach(addSetAside);
      this.update((saved) => {
        const [next, keys] = [withAnswer(saved, answer, all), queuedKeys(this.id)];
        return {
          ...next,
          used: all.length > 0 ? Date.now() : saved.used,
          merges: merges ? (saved.merges ?? 0) + 1 : saved.merges,
          applied: [
            ...saved.applied.filter((key) => keys.includes(key) || !isPastGrace(key)),
            ...pending.map(({ key }) => key),
          ],
          ...update?.(next),
        };
      });
      if (isWritten()) this.saved.applied.filter(isPastGrace).forEach(dequeue);
      this.#storeReportSoon();
      pending.forEach(({ key }, index) => {
        if (this.#outcomes.has(key)) this.#outcomes.set(key, answer.outcomes[backlog.length + index]);
      });
      return answer;
    }
  }

  /**
   * One unreadable entry, such as one from a later version, makes the engine reject the whole batch. This moves the
   * first such entry to the refused changes, and returns whether there was one.
   * @param {Origin} from
   * @param {import("../device/queue.js").Entry<Action>[]} pending
   */
  async #setAsideUnreadable(from, pending) {
    await runReplica(from, []);
    for (const { key, action } of pending) {
      const error = await runReplica(from, [action]).catch((error) => error);
      if (!(error instanceof EngineError)) continue;
      this.update(({ applied, refused }) =>
        applied.includes(key)
          ? {}
          : { applied: [...applied, key], refused: [...refused, { unread: JSON.stringify(action) }] },
      );
      if (this.#outcomes.has(key)) this.#outcomes.set(key, { refusal: { detail: error.message }, effect: null });
      return this.exists;
    }
    return false;
  }
}

/** @param {string} key */
function isPastGrace(key) {
  return timeOf(key) < Date.now() - GRACE_MS;
}

/**
 * @param {SavedNotebook} saved
 * @param {Answer} answer
 * @param {Action[]} actions
 * @returns {SavedNotebook}
 */
function withAnswer(saved, { saved: replica, view, outcomes, rounds, unsent, is_sent, dispute, repeats }, actions) {
  const { id, read_only, game, report } = saved.state;
  const isReportValid = saved.build === BUILD && isSameJson(game, view.game);
  const refused = actions.flatMap((action, index) => {
    const { refusal } = outcomes[index];
    return refusal && typeof action === "object" && "turn" in action
      ? [{ change: action.turn, message: refusal.message }]
      : [];
  });
  return {
    ...saved,
    state: { ...view, id, read_only, report: isReportValid ? report : null },
    standing: { rounds, unsent, is_sent, dispute, repeats },
    from: { saved: replica },
    refused: [...saved.refused, ...refused],
    backlog: undefined,
    version: randomKey(),
    build: BUILD,
  };
}
