// This device's copy of a notebook. Every update starts from `localStorage`, so that all tabs share one copy.

import { saveGame, savedGame } from "../device/games.js";
import { addEntry, dropOldEntries, entryKeys, pendingEntries } from "../device/journal.js";
import { textOf } from "../device/storage.js";
import { EngineError } from "../engine/client.js";
import { redraw, redrawSoon } from "../lib/dom.js";
import { errorMessage, randomKey } from "../lib/http.js";
import { isSameJson } from "../lib/values.js";
import { runReplica } from "./replica.js";

/** @import { SavedNotebook } from "../device/games.js" */
/** @import { Entry } from "../device/journal.js" */
/** @import { Action, Answer, Origin, Outcome } from "./replica.js" */

export class LocalCopy {
  #lastSaved;
  /** @type {string | null | undefined} The stored text that `#lastSaved` was parsed from. */
  #text;
  #exists = true;
  /** @type {Promise<unknown>} The latest call to the engine. Calls run one after another. */
  #step = Promise.resolve();
  /** @type {Map<string, Outcome | undefined>} The outcomes of the journal entries that `log` is waiting for. */
  #outcomes = new Map();
  /** @type {string | undefined} Why the engine failed to apply the pending entries. */
  error;

  /** @param {SavedNotebook} saved */
  constructor(saved) {
    this.#lastSaved = saved;
    this.id = saved.state.id;
  }

  /** The stored notebook. Change it only through `update`. */
  get saved() {
    this.#read();
    return this.#lastSaved;
  }

  /** Whether the notebook is still on this device. */
  get exists() {
    this.#read();
    return this.#exists;
  }

  get pending() {
    return pendingEntries(this.id, this.saved.applied);
  }

  /**
   * Journals and applies an action. Returns its outcome, or undefined if another tab applied it first.
   * @param {Action} action
   */
  async log(action) {
    const key = addEntry(this.id, action);
    this.#outcomes.set(key, undefined);
    try {
      await this.applyPending();
      return this.#outcomes.get(key);
    } finally {
      this.#outcomes.delete(key);
    }
  }

  /** Has the engine apply all pending journal entries. */
  async applyPending() {
    if (this.exists && (!this.saved.standing || this.pending.length > 0)) await this.act([]);
  }

  /**
   * Applies the pending entries and then `actions`, and saves the result together with the changes of `update`.
   * @param {Action[]} actions
   * @param {(saved: SavedNotebook) => void} [update]
   */
  act(actions, update) {
    const step = this.#step.then(() => this.#apply(actions, update));
    this.#step = step
      .then(
        () => (this.error = undefined),
        (error) => (this.error = errorMessage(error)),
      )
      .then(redrawSoon);
    return step;
  }

  /**
   * Changes stored fields that the engine does not manage.
   * @param {(saved: SavedNotebook) => void} update
   */
  update(update) {
    this.#write(update);
    redraw();
  }

  #read() {
    const text = textOf(`game.${this.id}`);
    if (text === this.#text) return;
    const saved = savedGame(this.id);
    [this.#text, this.#exists] = [text, Boolean(saved)];
    if (saved?.kind === "notebook") this.#lastSaved = saved;
  }

  /** @param {(saved: SavedNotebook) => void} update */
  #write(update) {
    const saved = savedGame(this.id);
    if (saved?.kind !== "notebook") return;
    update(saved);
    saveGame(saved);
  }

  /**
   * @param {Action[]} actions
   * @param {((saved: SavedNotebook) => void) | undefined} update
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
      this.#write((saved) => {
        storeAnswer(saved, answer, all);
        if (merges) saved.merges = (saved.merges ?? 0) + 1;
        const keys = entryKeys(this.id);
        saved.applied = [...saved.applied.filter((key) => keys.includes(key)), ...pending.map(({ key }) => key)];
        update?.(saved);
      });
      // Redraw at once, so that the user cannot act on the game as it was before the merge.
      if (merges) redraw();
      dropOldEntries(this.saved.applied);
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
   * @param {Entry[]} pending
   */
  async #setAsideUnreadable(from, pending) {
    await runReplica(from, []);
    for (const { key, action } of pending) {
      const error = await runReplica(from, [action]).catch((error) => error);
      if (!(error instanceof EngineError)) continue;
      const why = "This version of the app cannot read it.";
      this.#write((saved) => {
        if (saved.applied.includes(key)) return;
        saved.applied.push(key);
        saved.refused.push({ unread: JSON.stringify(action), why });
      });
      if (this.#outcomes.has(key)) this.#outcomes.set(key, { refusal: { detail: error.message }, effect: null });
      return this.exists;
    }
    return false;
  }
}

/**
 * @param {SavedNotebook} saved
 * @param {Answer} answer
 * @param {Action[]} actions
 */
function storeAnswer(saved, { saved: replica, view, outcomes, rounds, unsent, is_sent, dispute, repeats }, actions) {
  const { id, read_only, game, report } = saved.state;
  const isSameGame = isSameJson(game, view.game);
  saved.state = { ...view, id, read_only, report: isSameGame ? report : null };
  saved.standing = { rounds, unsent, is_sent, dispute, repeats };
  Object.assign(saved, { from: { saved: replica }, backlog: undefined, version: randomKey() });
  actions.forEach((action, index) => {
    const why = outcomes[index].refusal?.detail;
    if (why && typeof action === "object" && "turn" in action) saved.refused.push({ change: action.turn, why });
  });
}
