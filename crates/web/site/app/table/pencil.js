// A player's own marks, at a table without assistance. Each tap changes one cell of what is stored, on the device
// and then on the server, so tabs and devices add to each other's marks.

import { load, save, watch } from "../device/storage.js";
import { redraw } from "../lib/dom.js";
import { request } from "../lib/http.js";

/**
 * @typedef {"yes" | "no" | null} Stroke
 * @typedef {Record<string, Stroke>} Cells By `[holder, card]` as JSON.
 * @typedef {{ revision: number, sent: Cells, unsent: Cells }} Paper `sent` is the server's copy, at that revision.
 */

/** @type {(holder: string, card: string) => string} */
const cellKey = (holder, card) => JSON.stringify([holder, card]);

export class Pencil {
  #id;
  #server;
  #paper;
  #isBusy = false;

  /**
   * @param {string} id
   * @param {AbortSignal} closed
   * @param {() => { path: string, token: string } | undefined} [server] Where the marks are kept too.
   */
  constructor(id, closed, server) {
    this.#id = id;
    this.#server = server;
    this.#paper = this.#stored();
    watch(`pencil.${id}`, () => closed.aborted || ((this.#paper = this.#stored()), redraw()));
  }

  /**
   * @param {string} holder
   * @param {string} card
   */
  markAt(holder, card) {
    const [{ sent, unsent }, key] = [this.#paper, cellKey(holder, card)];
    return (key in unsent ? unsent[key] : sent[key]) ?? "maybe";
  }

  /**
   * Crosses a cell, then ticks it, then rubs it out.
   * @param {string} holder
   * @param {string} card
   */
  tap(holder, card) {
    const stroke = /** @type {const} */ ({ maybe: "no", no: "yes", yes: null })[this.markAt(holder, card)];
    const paper = this.#stored();
    this.#keep({ ...paper, unsent: { ...paper.unsent, [cellKey(holder, card)]: stroke } });
    this.keepUp();
  }

  /**
   * Sends what is unsent, or else fetches the server's marks if they are at another `revision`.
   * @param {number} [revision]
   */
  async keepUp(revision = this.#paper.revision) {
    const server = this.#server?.();
    const sending = this.#paper.unsent;
    const marks = Object.entries(sending).map(([key, mark]) => {
      const [holder, card] = JSON.parse(key);
      return { holder, card, mark };
    });
    if (!server || this.#isBusy || (marks.length === 0 && revision === this.#paper.revision)) return;
    this.#isBusy = true;
    const json = marks.length > 0 ? { marks } : undefined;
    /** @type {import("../game/types.js").Marks | undefined} After a failure, the next poll tries again. */
    const answer = await request(json ? "PATCH" : "GET", `${server.path}/marks`, { token: server.token, json }).catch(
      () => undefined,
    );
    this.#isBusy = false;
    if (!answer) return;
    const sent = Object.fromEntries(answer.marks.map(({ holder, card, mark }) => [cellKey(holder, card), mark]));
    const later = Object.entries(this.#stored().unsent).filter(([key, mark]) => sending[key] !== mark);
    this.#keep({ revision: answer.revision, sent, unsent: Object.fromEntries(later) });
    this.keepUp();
  }

  /** @returns {Paper} */
  #stored() {
    /** @type {() => { pencil?: Cells } | undefined} Where an earlier version kept the marks. */
    const place = () => load(`place.${this.#id}`);
    return load(`pencil.${this.#id}`) ?? { revision: 0, sent: {}, unsent: place()?.pencil ?? {} };
  }

  /** @param {Paper} paper */
  #keep(paper) {
    save(`pencil.${this.#id}`, (this.#paper = paper));
    redraw();
  }
}
