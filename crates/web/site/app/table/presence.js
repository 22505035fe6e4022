// Polls who is connected to a hosted table, and the server's time. The event stream has neither.

import { redraw } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { isSameJson } from "../lib/values.js";

/** @import { PresenceReport, Seat } from "../game/types.js" */
/** @import { HostedClient } from "./hosted-client.js" */

const POLL_MS = 3000;

export class Presence {
  /** @type {PresenceReport | undefined} */
  #latest;
  #client;
  /** How far the server's clock is ahead of this device's. */
  #clockOffset = 0;
  /** Whether the player has interacted with the page since the last poll. */
  #isTouched = true;
  /** @type {Promise<PresenceReport | undefined> | undefined} */
  #request;

  /**
   * @param {HostedClient} client
   * @param {AbortSignal} closed
   */
  constructor(client, closed) {
    this.#client = client;
    const poll = setInterval(() => this.#request || this.refresh(), POLL_MS);
    closed.addEventListener("abort", () => clearInterval(poll));
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, () => (this.#isTouched = true), { signal: closed });
  }

  async refresh() {
    const { path, token, table, stream, manualMarks } = this.#client;
    if (document.hidden || stream.isDisconnected || stream.endReason || table.result) return;
    const asked = Date.now();
    /**
     * @type {Promise<PresenceReport | undefined>} Failures are ignored here, since the stream reports a lost connection.
     */
    const pending = request(this.#isTouched ? "POST" : "GET", `${path}/presence`, { token }).catch(() => undefined);
    [this.#request, this.#isTouched] = [pending, false];
    const answer = await pending;
    if (this.#request !== pending) return;
    this.#request = undefined;
    if (!answer) return;
    const hasChanged = !isSameJson({ ...this.#latest, now_ms: 0 }, { ...answer, now_ms: 0 });
    this.#latest = answer;
    this.#clockOffset = answer.now_ms - (asked + Date.now()) / 2;
    manualMarks.sync(answer.marks_revision);
    if (hasChanged) redraw();
  }

  /** The latest response, unless the connection is lost or the game is over. */
  get #known() {
    return this.#client.stream.isDisconnected || this.#client.table.result ? undefined : this.#latest;
  }

  /** The seconds left for the awaited move. */
  get secondsLeft() {
    const deadline = this.#client.table.deadline_ms;
    if (!deadline || !this.#known) return undefined;
    return Math.max(0, Math.round((deadline - Date.now() - this.#clockOffset) / 1000));
  }

  /** Whether the player may deal, add bots and free the seats of absent guests. Guests may while the host is away. */
  get mayHost() {
    return this.#client.table.you.host || Boolean(this.#known?.may_host);
  }

  /**
   * A seat's connection status. "away" means disconnected for so long that the others may go on without the player.
   * @param {Seat} seat
   */
  of({ id }) {
    const known = this.#known?.seats.find(({ seat }) => seat === id);
    if (!known) return undefined;
    if (id === this.#client.table.you.seat) return "connected";
    return known.away ? "away" : known.connected ? "connected" : "not connected";
  }

  /** @param {Seat} seat */
  isAbsent(seat) {
    return (this.of(seat) ?? "connected") !== "connected";
  }
}
