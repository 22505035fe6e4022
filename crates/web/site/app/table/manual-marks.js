// The marks that a player makes by hand at a table without assistance. Each tap updates a single cell, locally and then
// on the server, so marks from several tabs and devices are merged.

import { load, save, watch } from "../device/storage.js";
import { redraw } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { computed } from "../lib/signals.js";

/**
 * @typedef {"yes" | "no" | "maybe" | null} ManualMark
 * @typedef {Record<string, ManualMark>} Cells Indexed by the JSON of `[holder, card]`.
 * @typedef {{ revision: number, sent: Cells, unsent: Cells }} StoredMarks `sent` is the server's copy, at that revision.
 */

/** @type {(holder: string, card: string) => string} */
const cellKey = (holder, card) => JSON.stringify([holder, card]);

export class ManualMarks {
  #id;
  #server;
  #marks;
  #isBusy = false;
  list = computed(() => {
    const { sent, unsent } = this.#load();
    return Object.entries({ ...sent, ...unsent }).flatMap(([key, mark]) => {
      const [holder, card] = JSON.parse(key);
      return mark ? [{ holder, card, mark }] : [];
    });
  });

  /**
   * @param {string} id
   * @param {AbortSignal} closed
   * @param {() => { path: string, token: string } | undefined} [server] Returns the table on the server, if the marks
   *   are synced.
   */
  constructor(id, closed, server) {
    this.#id = id;
    this.#server = server;
    this.#marks = this.#load();
    watch(`pencil.${id}`, () => closed.aborted || ((this.#marks = this.#load()), redraw()));
  }

  /**
   * @param {string} holder
   * @param {string} card
   */
  markAt(holder, card) {
    const [{ sent, unsent }, key] = [this.#marks, cellKey(holder, card)];
    return (key in unsent ? unsent[key] : sent[key]) ?? "maybe";
  }

  /**
   * @param {string} holder
   * @param {string} card
   * @param {ManualMark} mark
   */
  set(holder, card, mark) {
    const stored = this.#load();
    this.#save({ ...stored, unsent: { ...stored.unsent, [cellKey(holder, card)]: mark } });
    this.sync();
  }

  /**
   * Sends unsent marks, or else fetches the server's marks if their `revision` differs.
   * @param {number} [revision]
   */
  async sync(revision = this.#marks.revision) {
    const server = this.#server?.();
    const sending = this.#marks.unsent;
    const marks = Object.entries(sending).map(([key, mark]) => {
      const [holder, card] = JSON.parse(key);
      return { holder, card, mark };
    });
    if (!server || this.#isBusy || (marks.length === 0 && revision === this.#marks.revision)) return;
    this.#isBusy = true;
    const json = marks.length > 0 ? { marks } : undefined;
    /** @type {import("../game/types.js").Marks | undefined} After a failure, the next poll tries again. */
    const answer = await request(json ? "PATCH" : "GET", `${server.path}/marks`, { token: server.token, json }).catch(
      () => undefined,
    );
    this.#isBusy = false;
    if (!answer) return;
    const sent = Object.fromEntries(answer.marks.map(({ holder, card, mark }) => [cellKey(holder, card), mark]));
    const later = Object.entries(this.#load().unsent).filter(([key, mark]) => sending[key] !== mark);
    this.#save({ revision: answer.revision, sent, unsent: Object.fromEntries(later) });
    this.sync();
  }

  /** @returns {StoredMarks} */
  #load() {
    /** @type {() => { pencil?: Cells } | undefined} Release a5a40c6 stored the marks with the UI state. */
    const uiState = () => load(`place.${this.#id}`);
    return load(`pencil.${this.#id}`) ?? { revision: 0, sent: {}, unsent: uiState()?.pencil ?? {} };
  }

  /** @param {StoredMarks} stored */
  #save(stored) {
    save(`pencil.${this.#id}`, (this.#marks = stored));
    redraw();
  }
}
