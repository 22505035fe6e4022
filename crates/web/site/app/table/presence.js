// Polls who is connected to a hosted table, and the server's time. The event stream has neither.

import { request } from "../lib/http.js";
import { computedJson, signal } from "../lib/signals.js";

/** @import { PresenceReport, Seat } from "../game/types.js" */
/** @import { HostedClient } from "./hosted-client.js" */

const POLL_MS = 3000;

export class Presence {
  #client;
  /** The latest response, with how far the server's clock is ahead of this device's. */
  #latest = signal(/** @type {PresenceReport & { clockOffset: number } | undefined} */ (undefined));
  /** Its part that seldom changes, unless the connection is lost or the game is over. */
  #known = computedJson(() => {
    const latest = this.#latest.value;
    if (!latest || this.#client.stream.isDisconnected || this.#client.table.result) return undefined;
    return { seats: latest.seats, mayHost: latest.may_host };
  });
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
    const { path, token, table, stream, marks } = this.#client;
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
    this.#latest.value = { ...answer, clockOffset: answer.now_ms - (asked + Date.now()) / 2 };
    if (table.game?.me) marks.sync(answer.marks_revision);
  }

  /** When the awaited move is due, by this device's clock. */
  get deadline() {
    const [due, latest] = [this.#client.table.deadline_ms, this.#latest.value];
    return due && latest && this.#known.value ? due - latest.clockOffset : undefined;
  }

  /** Whether the player may deal, add bots and change their speed. Guests may while the host is away. */
  get mayHost() {
    return this.#client.table.you.host || Boolean(this.#known.value?.mayHost);
  }

  /**
   * Whether a seat's person is there, and what the player may do about it.
   * @param {Seat} seat
   */
  of({ id }) {
    return this.#known.value?.seats.find(({ seat }) => seat === id);
  }

  /**
   * "away" means disconnected for so long that the others may go on without the player.
   * @param {Seat} seat
   */
  statusOf(seat) {
    const known = this.of(seat);
    if (!known) return undefined;
    if (seat.id === this.#client.table.you.seat) return "connected";
    return known.away ? "away" : known.connected ? "connected" : "disconnected";
  }

  /** @param {Seat} seat */
  isAbsent(seat) {
    return (this.statusOf(seat) ?? "connected") !== "connected";
  }
}
