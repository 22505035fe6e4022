// The client for a table on the server.

import { request } from "../lib/http.js";
import { GameStream } from "../lib/stream.js";
import { randomKey } from "../package/random-key.js";
import { attempt } from "../ui/overlay.js";
import { TableClient } from "./client.js";
import { ManualMarks } from "./manual-marks.js";
import { pendingMove, queueMove, sendMove } from "./pending-move.js";
import { Presence } from "./presence.js";
import { receiveTable } from "./saved.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Table } from "../game/types.js" */

export class HostedClient extends TableClient {
  /**
   * @param {SavedTable} saved
   * @param {AbortSignal} closed
   */
  constructor(saved, closed) {
    super(saved);
    const { token, move, state } = saved;
    this.token = token;
    this.path = `tables/${this.id}`;
    /** @type {ManualMarks} */
    this.marks = new ManualMarks(this.id, { path: this.path, token });
    /** @type {Presence} */
    this.presence = new Presence(this, closed);
    let step = Infinity;
    const onUpdate = (/** @type {Table} */ table) => {
      // Any update other than a move may mean that somebody has joined or left.
      const isMove = table.step > step;
      step = table.step;
      receiveTable(table, token);
      if (!isMove) this.presence.refresh();
    };
    // A seated player stays connected in a hidden tab, to be alerted on their turn.
    const background = state.you.seat !== null && !state.result;
    /** @type {GameStream<Table>} */
    this.stream = new GameStream(`${this.path}/stream?odds=true`, token, onUpdate, closed, { background });
    this.stream.ended.then(() => {
      if (this.stream.endReason && this.saved.token === token) this.update({ gone: this.stream.endReason });
    });
    if (move) queueMove(saved, move.json, move.key);
    this.update({ move: undefined });
    sendMove(this.id);
  }

  get isSending() {
    const move = pendingMove(this.id);
    return Boolean(move && !move.refused);
  }

  /** @param {import("./client.js").Move} move */
  move(move) {
    if (!this.isSending) queueMove(this.saved, move);
  }

  /** @param {number} pause */
  pace(pause) {
    return this.send("PATCH", "options", { bot_pause_ms: pause });
  }

  skip() {
    return this.send("POST", "skip");
  }

  /**
   * Sends any request but a move, and shows a refusal in a toast.
   * @param {string} method
   * @param {string} route
   * @param {unknown} [json]
   * @param {(answer: { seat_key?: string }) => void} [then] Receives the response's fields other than the table.
   */
  send(method, route, json, then) {
    return attempt(() => this.request(method, route, json).then(then));
  }

  /**
   * Like `send`, but throws a refusal.
   * @param {string} method
   * @param {string} route
   * @param {unknown} [json]
   */
  async request(method, route, json) {
    /** @type {Promise<Table & { seat_key?: string }>} */
    const asked = request(method, `${this.path}/${route}?odds=true`, { token: this.token, json, key: randomKey() });
    const { seat_key, ...table } = await asked.finally(() => void this.presence.refresh());
    receiveTable(table, this.token);
    return { seat_key };
  }
}
