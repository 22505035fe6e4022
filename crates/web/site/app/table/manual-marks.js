// Stores the marks that a player makes by hand. Each tap updates a single cell, on the device and then on the server,
// so marks from several tabs and devices are merged.

import { savedGame } from "../device/games.js";
import { Sender } from "../device/sender.js";
import { load, stored } from "../device/storage.js";
import { Problem, request } from "../lib/http.js";
import { computed } from "../lib/signals.js";

/**
 * @typedef {"yes" | "no" | "maybe"} Mark
 * @typedef {Record<string, Mark | null>} Cells Indexed by the JSON of `[holder, card]`.
 * @typedef {{ revision: number, sent: Cells, unsent: Cells }} StoredMarks `sent` is the server's copy, at that revision.
 * @typedef {{ path: string, token: string }} Server
 */

/** @type {(holder: string, card: string) => string} */
const cellKey = (holder, card) => JSON.stringify([holder, card]);

/** @param {Cells} cells */
function listOf(cells) {
  return Object.entries(cells).map(([key, mark]) => {
    const [holder, card] = /** @type {string[]} */ (JSON.parse(key));
    return { holder, card, mark };
  });
}

export class ManualMarks {
  #id;
  #marks;
  #sender;
  /** Whether the server has marks that this device has not fetched. */
  #isBehind = false;
  /** A refusal stops the sending until the next tap or poll. */
  #isRefused = false;

  /**
   * @param {string} id
   * @param {Server} [server]
   */
  constructor(id, server) {
    this.#id = id;
    const marks = (this.#marks = stored(
      `pencil.${id}`,
      /** @type {StoredMarks} */ ({ revision: 0, sent: {}, unsent: {} }),
    ));
    /** @type {{ pencil?: Cells } | undefined} Release a5a40c6 stored the marks with the UI state. */
    const uiState = load(`place.${id}`);
    if (uiState?.pencil && !load(`pencil.${id}`)) marks.value = { ...marks.peek(), unsent: uiState.pencil };
    /** The cells that have a mark. */
    this.list = computed(() =>
      listOf({ ...marks.value.sent, ...marks.value.unsent }).flatMap(({ mark, ...cell }) =>
        mark ? { ...cell, mark } : [],
      ),
    );
    const hasWork = () => this.#isBehind || Object.keys(marks.peek().unsent).length > 0;
    this.#sender =
      server &&
      new Sender(
        () => !this.#isRefused && hasWork(),
        () => this.#exchange(server),
      );
  }

  /**
   * @param {string} holder
   * @param {string} card
   * @param {Mark | null} mark
   */
  set(holder, card, mark) {
    const marks = this.#marks.peek();
    this.#marks.value = { ...marks, unsent: { ...marks.unsent, [cellKey(holder, card)]: mark } };
    this.sync();
  }

  /**
   * Sends the unsent marks, and fetches the server's if they have another `revision`.
   * @param {number} [revision]
   */
  sync(revision) {
    this.#isBehind ||= revision !== undefined && revision !== this.#marks.peek().revision;
    this.#isRefused = false;
    this.#sender?.start();
  }

  /** @param {Server} server */
  async #exchange({ path, token }) {
    const sending = this.#marks.peek().unsent;
    const json = Object.keys(sending).length > 0 ? { marks: listOf(sending) } : undefined;
    try {
      /** @type {import("../game/types.js").Marks} */
      const { revision, marks } = await request(json ? "PATCH" : "GET", `${path}/marks`, { token, json });
      const sent = Object.fromEntries(marks.map(({ holder, card, mark }) => [cellKey(holder, card), mark]));
      const later = Object.entries(this.#marks.peek().unsent).filter(([key, mark]) => sending[key] !== mark);
      this.#isBehind = false;
      if (savedGame(this.#id)) this.#marks.value = { revision, sent, unsent: Object.fromEntries(later) };
    } catch (error) {
      if (error instanceof Problem && error.isTransient) throw error;
      this.#isRefused = true;
    }
  }
}
