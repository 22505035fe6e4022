// Who is at a hosted table, and the time by the server's clock. Neither is in the stream, so the page asks.

import { redraw } from "../lib/dom.js";
import { request } from "../lib/http.js";

/** @import { Attendance, Seat } from "../game/types.js" */
/** @import { TableLine } from "./line.js" */

const POLL_MS = 3000;

export class Presence {
  /** @type {Attendance | undefined} */
  #latest;
  #line;
  /** How far the server's clock is ahead of this device's. */
  #lead = 0;
  /** Whether the player has touched the page since the server was last told. */
  #isTouched = true;
  /** @type {Promise<Attendance | undefined> | undefined} */
  #asking;

  /**
   * @param {TableLine} line
   * @param {AbortSignal} closed
   */
  constructor(line, closed) {
    this.#line = line;
    const poll = setInterval(() => this.#asking || this.refresh(), POLL_MS);
    closed.addEventListener("abort", () => clearInterval(poll));
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, () => (this.#isTouched = true), { signal: closed });
  }

  async refresh() {
    const { path, token, table, connection, pencil } = this.#line;
    if (document.hidden || connection.lost || connection.gone || table.result) return;
    const asked = Date.now();
    /** @type {Promise<Attendance | undefined>} A failure is the stream's to report. */
    const asking = request(this.#isTouched ? "POST" : "GET", `${path}/presence`, { token }).catch(() => undefined);
    [this.#asking, this.#isTouched] = [asking, false];
    const answer = await asking;
    if (this.#asking !== asking) return;
    this.#asking = undefined;
    if (!answer) return;
    const isNews = JSON.stringify({ ...this.#latest, now_ms: 0 }) !== JSON.stringify({ ...answer, now_ms: 0 });
    this.#latest = answer;
    this.#lead = answer.now_ms - (asked + Date.now()) / 2;
    pencil.keepUp(answer.marks_revision);
    if (isNews) redraw();
  }

  /** The last word of the server, while that still counts. */
  get #known() {
    return this.#line.connection.lost || this.#line.table.result ? undefined : this.#latest;
  }

  /** The seconds that are left for the awaited move. */
  get secondsLeft() {
    const deadline = this.#line.table.deadline_ms;
    if (!deadline || !this.#known) return undefined;
    return Math.max(0, Math.round((deadline - Date.now() - this.#lead) / 1000));
  }

  /** Whether the player may deal, change the seats and hand one back. */
  get mayHost() {
    return this.#line.table.you.host || Boolean(this.#known?.may_host);
  }

  /**
   * Those who are `away` have been gone for long enough that the others may go on without them.
   * @param {Seat} seat
   */
  of({ id }) {
    const known = this.#known?.seats.find(({ seat }) => seat === id);
    if (!known) return undefined;
    if (id === this.#line.table.you.seat) return "connected";
    return known.away ? "away" : known.connected ? "connected" : "not connected";
  }

  /** @param {Seat} seat */
  isAbsent(seat) {
    return (this.of(seat) ?? "connected") !== "connected";
  }
}
