// A notebook's changes are saved on the device first, then sent in order, each once.
// Every step reads the saved notebook afresh, so two tabs share one queue.

import { saveGame, savedGame } from "../device/games.js";
import { redraw } from "../lib/dom.js";
import { ApiError, messageOf, pause, randomKey, request } from "../lib/http.js";
import { reversed } from "../setup/renames.js";

/** @import { Change, Queued, SavedNotebook, SetupChange } from "../device/games.js" */
/** @import { GameEvent, Notebook, Setup } from "../game/types.js" */

const UNDO_DEPTH = 200;

/** @type {Map<string, NotebookSync>} One for each notebook, which goes on sending after its screen closes. */
const syncs = new Map();

/** @param {SavedNotebook} saved */
export function syncOf(saved) {
  const sync = syncs.get(saved.state.id) ?? new NotebookSync(saved);
  syncs.set(saved.state.id, sync);
  sync.flush();
  return sync;
}

/**
 * Whether two events are the same, whatever the order of their fields.
 * @param {GameEvent | null | undefined} one
 * @param {GameEvent | null | undefined} other
 */
function sameEvent(one, other) {
  const fields = [
    "type",
    "by",
    "player",
    "cards",
    "card",
    "refuted_by",
    "shown",
    "skipped",
    "responses",
    "showed",
    "correct",
    "ignored",
  ];
  return JSON.stringify(one, fields) === JSON.stringify(other, fields);
}

export class NotebookSync {
  #lastSaved;
  #sending = false;
  /** @type {Promise<boolean> | undefined} The last try to send. */
  #trying;
  /** @type {Notebook | undefined} A revision that arrived while changes were waiting, and may hold some of them. */
  #overheard;
  /** Whether the last try to send failed. */
  stalled = false;

  /** @param {SavedNotebook} saved */
  constructor(saved) {
    this.#lastSaved = saved;
    this.path = `notebooks/${saved.state.id}`;
  }

  get saved() {
    const saved = savedGame(this.#lastSaved.state.id);
    if (saved?.kind === "notebook") this.#lastSaved = saved;
    return this.#lastSaved;
  }

  /** The game with the waiting changes made, and which of its events they are. */
  get local() {
    const { state, queue } = this.saved;
    const events = [...(state.game.events ?? [])];
    for (const { at, was, now, appends } of queue)
      events.splice(appends ? events.length : at, was ? 1 : 0, ...(now ? [now] : []));
    const pending = events.flatMap((event, index) => (queue.some(({ now }) => now === event) ? [index + 1] : []));
    return { game: { ...state.game, events }, pending };
  }

  /** @param {Change} change */
  change(change) {
    this.#enqueue(change, (saved) => {
      saved.undo = [...saved.undo, change].slice(-UNDO_DEPTH);
      saved.redo = [];
    });
  }

  async undo() {
    const { undo, redo } = this.saved;
    const change = undo.at(-1);
    if (!change) return;
    const history = { undo: undo.slice(0, -1), redo: [...redo, change] };
    if ("before" in change) return this.#putSetup(change.before, reversed(change.renamed), history);
    this.#enqueue({ at: change.at, was: change.now, now: change.was }, (saved) => Object.assign(saved, history));
  }

  async redo() {
    const { undo, redo } = this.saved;
    const change = redo.at(-1);
    if (!change) return;
    const history = { undo: [...undo, change], redo: redo.slice(0, -1) };
    if ("before" in change) return this.#putSetup(change.after, change.renamed, history);
    this.#enqueue(change, (saved) => Object.assign(saved, history));
  }

  /**
   * Needs a connection: only the server can say what becomes of the events.
   * @param {Omit<SetupChange, "before">} change
   */
  changeSetup(change) {
    const { state, undo } = this.saved;
    const before = { ...state.game, events: undefined };
    const history = { undo: [...undo, { ...change, before }].slice(-UNDO_DEPTH), redo: [] };
    return this.#putSetup(change.after, change.renamed, history);
  }

  /** Fetches the notebook as it is on the server. */
  async refresh() {
    await this.#settle();
    this.receive(await request("GET", `${this.path}?odds=true`, { token: this.saved.token }));
  }

  async #settle() {
    while (this.#sending && !this.stalled) await this.#trying;
    if (this.saved.queue.length > 0)
      throw new Error("Some turns are still to be sent. Change the set-up once they are.");
  }

  /**
   * Refused if another device has written since the revision for which `setup` and `history` were made.
   * @param {Setup} setup
   * @param {SetupChange["renamed"]} renamed
   * @param {Pick<SavedNotebook, "undo" | "redo">} history
   */
  async #putSetup(setup, renamed, history) {
    const { token, state: known, queue } = this.saved;
    const call = { token, json: { ...setup, renamed }, key: randomKey(), revision: known.revision + queue.length };
    await this.#settle();
    /** @type {Notebook} */
    const state = await request("PUT", `${this.path}/setup?odds=true`, call).catch((error) => {
      const isOvertaken = error instanceof ApiError && error.status === 412;
      throw isOvertaken ? new Error("Another device has just changed this notebook. Look again first.") : error;
    });
    // The stream may have brought this revision first, and taken it for another device's.
    this.receive(state);
    if (this.saved.state.revision === state.revision && this.saved.queue.length === 0)
      this.#update((saved) => Object.assign(saved, history));
  }

  dismissRefused() {
    this.#update((saved) => (saved.refused = []));
  }

  /**
   * Takes in a revision that was not the answer to a queued change.
   * @param {Notebook} state
   */
  receive(state) {
    const known = this.saved;
    if (known.queue.length > 0) {
      this.#overheard = state;
    } else if (state.revision > known.state.revision) {
      // The steps to undo name events by their place, which this revision may have changed.
      this.#update((saved) => Object.assign(saved, { state, undo: [], redo: [] }));
    } else if (state.revision === known.state.revision && !known.state.report) {
      this.#update((saved) => (saved.state = state));
    }
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    for (let failures = 0; this.saved.queue.length > 0 && savedGame(this.saved.state.id);) {
      this.#trying = this.#sendFirst();
      this.stalled = !(await this.#trying);
      redraw();
      failures = this.stalled ? failures + 1 : 0;
      if (this.stalled) await pause(failures);
    }
    this.#sending = this.stalled = false;
    if (this.#overheard) this.receive(this.#overheard);
    this.#overheard = undefined;
  }

  /** Gives false if the change must be tried again later. */
  async #sendFirst() {
    this.#update((saved) => (saved.queue[0].revision ??= saved.state.revision));
    const [first] = this.saved.queue;
    try {
      await this.#deliver(first);
    } catch (error) {
      if (error instanceof ApiError && error.passing) return false;
      this.#whileFirst(first, (saved) => {
        refuse(saved, messageOf(error));
        realign(saved, saved.state);
      });
    }
    return true;
  }

  /** @param {Queued} change */
  async #deliver(change) {
    const { token } = this.saved;
    try {
      const state = await write(this.path, token, change);
      this.#whileFirst(change, (saved) => {
        saved.queue.shift();
        if (state.revision === saved.state.revision + 1) saved.state = state;
        else realign(saved, state);
      });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 412)) throw error;
      /** @type {Notebook} */
      const state = await request("GET", `${this.path}?odds=true`, { token });
      this.#whileFirst(change, (saved) => realign(saved, state));
    }
  }

  /**
   * @param {Change} change
   * @param {(saved: SavedNotebook) => void} record
   */
  #enqueue(change, record) {
    const appends = !change.was && change.at >= this.local.game.events.length;
    this.#update((saved) => {
      saved.queue.push({ ...change, appends, key: randomKey() });
      record(saved);
    });
    this.flush();
  }

  /**
   * Edits the saved notebook, unless another tab has settled `change` already.
   * @param {Queued} change
   * @param {(saved: SavedNotebook) => void} edit
   */
  #whileFirst(change, edit) {
    if (this.saved.queue[0]?.key === change.key) this.#update(edit);
  }

  /** @param {(saved: SavedNotebook) => void} edit */
  #update(edit) {
    const { saved } = this;
    if (!savedGame(saved.state.id)) return;
    edit(saved);
    saveGame(saved);
    redraw();
  }
}

/**
 * @param {string} path
 * @param {string} token
 * @param {Queued} change
 * @returns {Promise<Notebook>}
 */
function write(path, token, { at, was, now, appends, key, revision }) {
  const call = { token, key, json: now ?? undefined };
  if (appends) return request("POST", `${path}/events?odds=true`, call);
  if (!was) return request("POST", `${path}/events?odds=true&before=${at + 1}`, { ...call, revision });
  return request(now ? "PUT" : "DELETE", `${path}/events/${at + 1}?odds=true`, { ...call, revision });
}

/**
 * @param {SavedNotebook} saved
 * @param {string} why
 */
function refuse(saved, why) {
  saved.refused.push(...saved.queue.splice(0, 1).map((change) => ({ change, why })));
}

/**
 * The notebook is not what the waiting changes expected. Aims each at the event that it meant, wherever that
 * now stands, and sets aside those whose event is gone. None of them has been stored, so all get new keys.
 * @param {SavedNotebook} saved
 * @param {Notebook} state
 */
function realign(saved, state) {
  const events = [...state.game.events];
  const waiting = saved.queue;
  Object.assign(saved, { state, queue: [], undo: [], redo: [] });
  for (const change of waiting) {
    const at = change.was
      ? nearest(events, change.was, change.at)
      : Math.min(change.appends ? Infinity : change.at, events.length);
    if (at === undefined) {
      saved.refused.push({ change, why: "That turn was changed on another device." });
      continue;
    }
    saved.queue.push({
      ...change,
      at,
      appends: !change.was && at === events.length,
      key: randomKey(),
      revision: undefined,
    });
    events.splice(at, change.was ? 1 : 0, ...(change.now ? [change.now] : []));
  }
}

/**
 * The place of `event` that is closest to `index`.
 * @param {GameEvent[]} events
 * @param {GameEvent} event
 * @param {number} index
 */
export function nearest(events, event, index) {
  const places = events.flatMap((other, place) => (sameEvent(other, event) ? [place] : []));
  return places.sort((one, other) => Math.abs(one - index) - Math.abs(other - index)).at(0);
}
