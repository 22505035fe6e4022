// The client for a table on the server. `LocalClient` has the same interface for a table on this device.

import { saveGame } from "../device/games.js";
import { redraw } from "../lib/dom.js";
import { randomKey, request } from "../lib/http.js";
import { GameStream } from "../lib/stream.js";
import { attempt } from "../ui/overlay.js";
import { ManualMarks } from "./manual-marks.js";
import { pendingMove, queueMove, receivers, sendMove } from "./pending-move.js";
import { Presence } from "./presence.js";
import { savedTable } from "./saved.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Place, Table } from "../game/types.js" */

export class HostedClient {
  #saved;
  #closed;

  /**
   * @param {SavedTable} saved
   * @param {AbortSignal} closed
   */
  constructor({ move, ...saved }, closed) {
    const { id, you, result } = saved.state;
    this.#saved = saved;
    this.#closed = closed;
    this.token = saved.token;
    this.path = `tables/${id}`;
    /** @type {ManualMarks} */
    this.manualMarks = new ManualMarks(id, closed, () => (this.table.game?.me ? this : undefined));
    this.presence = new Presence(this, closed);
    let step = Infinity;
    const onUpdate = (/** @type {Table} */ table) => {
      // Any update other than a move may mean that somebody has joined or left.
      const isMove = table.step > step;
      step = table.step;
      this.#receive(table);
      if (!isMove) this.presence.refresh();
    };
    // A seated player stays connected in a hidden tab, to be alerted on their turn.
    const background = you.seat !== null && !result;
    /** @type {GameStream<Table>} */
    this.stream = new GameStream(`${this.path}/stream?odds=true`, this.token, onUpdate, closed, { background });
    this.stream.ended.then(() => this.stream.endReason && this.update({ gone: this.stream.endReason }));
    receivers.set(id, (table) => this.#receive(table));
    closed.addEventListener("abort", () => receivers.delete(id));
    if (move) queueMove(saved, move.json, move.key);
    this.update({});
    sendMove(id);
  }

  get saved() {
    return this.#saved;
  }

  get table() {
    return this.#saved.state;
  }

  get isSending() {
    const move = pendingMove(this.table.id);
    return Boolean(move && !move.refused);
  }

  /** @param {{ type: string, cards?: string[], card?: string, to?: Place }} json */
  move(json) {
    if (!this.isSending) queueMove(this.#saved, json);
  }

  /**
   * Sends a request that changes the seats or starts the game.
   * @param {string} method
   * @param {string} route
   * @param {unknown} [json]
   * @param {(answer: { seat_key?: string }) => void} [then] Receives the response's fields other than the table.
   */
  send(method, route, json, then) {
    return attempt(async () => {
      /** @type {Promise<Table & { seat_key?: string }>} */
      const asked = request(method, `${this.path}/${route}?odds=true`, { token: this.token, json, key: randomKey() });
      const { seat_key, ...table } = await asked.finally(() => void this.presence.refresh());
      this.#receive(table);
      then?.({ seat_key });
    });
  }

  /** @param {Partial<SavedTable>} changed */
  update(changed) {
    this.#saved = { ...this.#saved, ...changed };
    // Another tab may have removed the table, or saved a new token for it.
    if (!this.#closed.aborted && savedTable(this.table.id)?.token === this.token) saveGame(this.#saved);
    redraw();
  }

  /** @param {Table} table */
  #receive(table) {
    const code = this.#saved.code ?? this.table.code ?? undefined;
    if (table.revision >= this.table.revision) this.update({ state: table, code, gone: undefined });
  }
}
