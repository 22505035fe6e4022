// This device's line to a hosted table.

import { saveGame, savedGame } from "../device/games.js";
import { redraw } from "../lib/dom.js";
import { ApiError, messageOf, pause, randomKey, request } from "../lib/http.js";
import { Connection } from "../lib/stream.js";
import { attempt, toast } from "../ui/overlay.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Place, Table } from "../game/types.js" */

export class TableLine {
  #saved;
  #closed;

  /**
   * @param {SavedTable} saved
   * @param {AbortSignal} closed
   */
  constructor(saved, closed) {
    this.#saved = saved;
    this.#closed = closed;
    this.token = saved.token;
    this.path = `tables/${saved.state.id}`;
    this.connection = new Connection(
      `${this.path}/stream?odds=true`,
      saved.token,
      (/** @type {Table} */ table) => this.#receive(table),
      closed,
    );
    this.#keep();
    this.#sendMove();
  }

  get saved() {
    return this.#saved;
  }

  get table() {
    return this.#saved.state;
  }

  get isSending() {
    return Boolean(this.#saved.move);
  }

  /**
   * A move is kept on the device until the server has answered it.
   * @param {{ type: string, cards?: string[], card?: string, to?: Place }} json
   */
  move(json) {
    if (this.isSending) return;
    this.#saved.move = { json, key: randomKey() };
    this.#keep();
    this.#sendMove();
  }

  /**
   * Changes the seats, or starts the game.
   * @param {string} method
   * @param {string} route
   * @param {unknown} [json]
   */
  arrange(method, route, json) {
    return attempt(async () =>
      this.#receive(
        await request(method, `${this.path}/${route}?odds=true`, { token: this.token, json, key: randomKey() }),
      ),
    );
  }

  async #sendMove() {
    for (let failures = 0; this.#saved.move && !this.#closed.aborted; failures++) {
      try {
        this.#receive(
          await request("POST", `${this.path}/moves?odds=true`, { token: this.token, ...this.#saved.move }),
        );
      } catch (error) {
        if (error instanceof ApiError && error.passing) {
          await pause(failures);
          continue;
        }
        toast(messageOf(error));
      }
      this.#saved.move = undefined;
      this.#keep();
    }
  }

  /** @param {Table} table */
  #receive(table) {
    if (table.revision < this.table.revision) return;
    this.#saved.state = table;
    this.#keep();
  }

  #keep() {
    if (savedGame(this.table.id)) saveGame(this.#saved);
    redraw();
  }
}
