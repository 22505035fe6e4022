// What the clients of a hosted table and of a game against bots share. A table's state lives in the device's store, so
// every tab follows it.

import { saveGame } from "../device/games.js";
import { computed } from "../lib/signals.js";
import { savedTable } from "./saved.js";

/** @import { SavedTable } from "../device/games.js" */

/**
 * @typedef {import("./hosted-client.js").HostedClient | import("./local-client.js").LocalClient} Client
 * @typedef {{ type: string, cards?: string[], card?: string, to?: import("../game/types.js").Place }} Move
 */

export class TableClient {
  #saved;

  /** @param {SavedTable} saved */
  constructor(saved) {
    this.id = saved.state.id;
    // A table that is removed keeps its last state until its screen has closed.
    this.#saved = computed(() => (saved = savedTable(this.id) ?? saved));
  }

  get saved() {
    return this.#saved.value;
  }

  get table() {
    return this.saved.state;
  }

  /** The seat of this device's player, unless they watch. */
  get seat() {
    const { seats, you } = this.table;
    return seats.find(({ id }) => id === you.seat);
  }

  /** @param {Partial<SavedTable>} changed */
  update(changed) {
    const saved = savedTable(this.id);
    if (saved) saveGame({ ...saved, ...changed });
  }
}
