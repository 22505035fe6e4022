// This device's line to a hosted table.

import { saveGame } from "../device/games.js";
import { redraw } from "../lib/dom.js";
import { randomKey, request } from "../lib/http.js";
import { Connection } from "../lib/stream.js";
import { attempt } from "../ui/overlay.js";
import { keepMove, keptMove, receivers, sendMove } from "./outbox.js";
import { Pencil } from "./pencil.js";
import { Presence } from "./presence.js";
import { savedTable } from "./saved.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Place, Table } from "../game/types.js" */

export class TableLine {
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
    /** @type {Pencil} */
    this.pencil = new Pencil(id, closed, () => (this.table.game?.me ? this : undefined));
    this.presence = new Presence(this, closed);
    let step = Infinity;
    const hear = (/** @type {Table} */ table) => {
      // All but a move, such as a new connection or a change of seats, may mean that somebody has come or gone.
      const isMove = table.step > step;
      step = table.step;
      this.#receive(table);
      if (!isMove) this.presence.refresh();
    };
    // A player who looks at another tab is still at the table, and must hear of their turn.
    const background = you.seat !== null && !result;
    /** @type {Connection<Table>} */
    this.connection = new Connection(`${this.path}/stream?odds=true`, this.token, hear, closed, { background });
    this.connection.ended.then(() => this.connection.gone && this.keep({ gone: this.connection.gone }));
    receivers.set(id, (table) => this.#receive(table));
    closed.addEventListener("abort", () => receivers.delete(id));
    if (move) keepMove(saved, move.json, move.key);
    this.keep({});
    sendMove(id);
  }

  get saved() {
    return this.#saved;
  }

  get table() {
    return this.#saved.state;
  }

  get isSending() {
    const move = keptMove(this.table.id);
    return Boolean(move && !move.refused);
  }

  /** @param {{ type: string, cards?: string[], card?: string, to?: Place }} json */
  move(json) {
    if (!this.isSending) keepMove(this.#saved, json);
  }

  /**
   * Changes the seats, or starts the game.
   * @param {string} method
   * @param {string} route
   * @param {unknown} [json]
   * @param {(answer: { seat_key?: string }) => void} [then] Is given what the answer has besides the table.
   */
  arrange(method, route, json, then) {
    return attempt(async () => {
      /** @type {Promise<Table & { seat_key?: string }>} */
      const asked = request(method, `${this.path}/${route}?odds=true`, { token: this.token, json, key: randomKey() });
      const { seat_key, ...table } = await asked.finally(() => void this.presence.refresh());
      this.#receive(table);
      then?.({ seat_key });
    });
  }

  /** @param {Partial<SavedTable>} changed */
  keep(changed) {
    this.#saved = { ...this.#saved, ...changed };
    // Another tab may have removed the table, or got a new token for it.
    if (!this.#closed.aborted && savedTable(this.table.id)?.token === this.token) saveGame(this.#saved);
    redraw();
  }

  /** @param {Table} table */
  #receive(table) {
    const code = this.#saved.code ?? this.table.code ?? undefined;
    if (table.revision >= this.table.revision) this.keep({ state: table, code, gone: undefined });
  }
}
