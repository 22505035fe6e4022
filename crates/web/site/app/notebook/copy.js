// The device's copy of a notebook. Every step starts from what is stored, so that all tabs work on the same one.

import { saveGame, savedGame } from "../device/games.js";
import { addEntry, dropOldEntries, entryKeys, waitingEntries } from "../device/journal.js";
import { textOf } from "../device/storage.js";
import { Refusal } from "../engine/client.js";
import { redraw, redrawSoon } from "../lib/dom.js";
import { messageOf, randomKey } from "../lib/http.js";
import { run } from "./replica.js";

/** @import { SavedNotebook } from "../device/games.js" */
/** @import { Entry } from "../device/journal.js" */
/** @import { Action, Answer, Origin, Outcome } from "./replica.js" */

export class Copy {
  #lastSaved;
  /** @type {string | null | undefined} The text that was last read. */
  #text;
  #exists = true;
  /** @type {Promise<unknown>} The last step. The next one waits for it. */
  #step = Promise.resolve();
  /** @type {Map<string, Outcome | undefined>} What became of the entries that a caller waits for. */
  #outcomes = new Map();
  /** @type {string | undefined} Why the engine has not taken in the waiting entries. */
  trouble;

  /** @param {SavedNotebook} saved */
  constructor(saved) {
    this.#lastSaved = saved;
    this.id = saved.state.id;
  }

  /** Only `amend` may change it. */
  get saved() {
    this.#read();
    return this.#lastSaved;
  }

  /** Whether the notebook is still on this device. */
  get exists() {
    this.#read();
    return this.#exists;
  }

  get waiting() {
    return waitingEntries(this.id, this.saved.applied);
  }

  /**
   * Stores a player's action at once, and gives what became of it, unless another tab was quicker to apply it.
   * @param {Action} action
   */
  async log(action) {
    const key = addEntry(this.id, action);
    this.#outcomes.set(key, undefined);
    try {
      await this.catchUp();
      return this.#outcomes.get(key);
    } finally {
      this.#outcomes.delete(key);
    }
  }

  /** Has the engine take in whatever waits. */
  async catchUp() {
    if (this.exists && (!this.saved.standing || this.waiting.length > 0)) await this.act([]);
  }

  /**
   * Applies the waiting entries and then `actions`, and stores the result together with what `amend` changes.
   * @param {Action[]} actions
   * @param {(saved: SavedNotebook) => void} [amend]
   */
  act(actions, amend) {
    const step = this.#step.then(() => this.#apply(actions, amend));
    this.#step = step
      .then(
        () => (this.trouble = undefined),
        (error) => (this.trouble = messageOf(error)),
      )
      .then(redrawSoon);
    return step;
  }

  /**
   * Changes what the engine has no part in.
   * @param {(saved: SavedNotebook) => void} amend
   */
  amend(amend) {
    this.#write(amend);
    redraw();
  }

  #read() {
    const text = textOf(`game.${this.id}`);
    if (text === this.#text) return;
    const saved = savedGame(this.id);
    [this.#text, this.#exists] = [text, Boolean(saved)];
    if (saved?.kind === "notebook") this.#lastSaved = saved;
  }

  /** @param {(saved: SavedNotebook) => void} amend */
  #write(amend) {
    const saved = savedGame(this.id);
    if (saved?.kind !== "notebook") return;
    amend(saved);
    saveGame(saved);
  }

  /**
   * @param {Action[]} actions
   * @param {((saved: SavedNotebook) => void) | undefined} amend
   */
  async #apply(actions, amend) {
    const merges = actions.some((action) => typeof action === "object" && ("receive" in action || "choose" in action));
    for (;;) {
      const [{ from, backlog = [], version }, waiting] = [this.saved, this.waiting];
      const all = [...backlog, ...waiting.map(({ action }) => action), ...actions];
      const answer = await run(from, all).catch(async (error) => {
        if (!(error instanceof Refusal && (await this.#setAsideUnreadable(from, waiting)))) throw error;
      });
      if (!answer) continue;
      // A tap that came meanwhile was made on the game before the merge, and in its names.
      if (this.saved.version !== version || (merges && this.waiting.length > waiting.length)) continue;
      this.#write((saved) => {
        takeIn(saved, answer, all);
        if (merges) saved.merges = (saved.merges ?? 0) + 1;
        const keys = entryKeys(this.id);
        saved.applied = [...saved.applied.filter((key) => keys.includes(key)), ...waiting.map(({ key }) => key)];
        amend?.(saved);
      });
      // No tap may be made on a drawing from before the merge.
      if (merges) redraw();
      dropOldEntries(this.saved.applied);
      waiting.forEach(({ key }, index) => {
        if (this.#outcomes.has(key)) this.#outcomes.set(key, answer.outcomes[backlog.length + index]);
      });
      return answer;
    }
  }

  /**
   * One entry that the engine cannot read, such as a later version's, makes it refuse them all. This moves the first
   * such entry among the refused changes, and says whether there was one.
   * @param {Origin} from
   * @param {Entry[]} waiting
   */
  async #setAsideUnreadable(from, waiting) {
    await run(from, []);
    for (const { key, action } of waiting) {
      const error = await run(from, [action]).catch((error) => error);
      if (!(error instanceof Refusal)) continue;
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
function takeIn(saved, { saved: replica, view, outcomes, rounds, unsent, is_sent, dispute, repeats }, actions) {
  const { id, read_only, game, report } = saved.state;
  const isSameGame = JSON.stringify(game) === JSON.stringify(view.game);
  saved.state = { ...view, id, read_only, report: isSameGame ? report : null };
  saved.standing = { rounds, unsent, is_sent, dispute, repeats };
  Object.assign(saved, { from: { saved: replica }, backlog: undefined, version: randomKey() });
  actions.forEach((action, index) => {
    const why = outcomes[index].refusal?.detail;
    if (why && typeof action === "object" && "turn" in action) saved.refused.push({ change: action.turn, why });
  });
}
