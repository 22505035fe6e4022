// What a player has open or half entered in a game. It survives a reload.

import { load, save } from "../device/storage.js";
import { effectUntil, signal, untracked } from "../lib/signals.js";

/** @import { PawnState } from "../board/pawn-tracker.js" */
/** @import { Draft } from "../pad/draft.js" */
/** @import { MoveDraft } from "../table/draft.js" */
/** @import { WhatIf } from "./what-ifs.js" */

/**
 * @typedef {object} UiState Property names here are part of the stored format.
 * @property {string} tab
 * @property {string[]} among The rooms within reach.
 * @property {number} [amongAt] How many turns were logged when they were chosen.
 * @property {WhatIf[]} supposed
 * @property {string} [table] The names, seats and rules for which `supposed` was entered.
 * @property {boolean} [hidden]
 * @property {boolean} [read] Whether the sheet shows the opponent model's odds.
 * @property {boolean} [coach] Whether the player chose to keep the sheet by hand.
 * @property {boolean} [reviewing] Whether the Story panel shows the review.
 * @property {PawnState} [walk] The state of a notebook's map.
 * @property {number} [replay] The sheet is shown as it was after this many turns.
 * @property {{ holder: string, card: string } | "solution" | "what-ifs"} [why] What the drawer is open on.
 * @property {Draft} [draft] The turn that is being entered in a notebook.
 * @property {MoveDraft} [move] The move that is being put together at a table.
 */

/** @type {(keyof UiState)[]} */
const FIELDS = [
  "tab",
  "among",
  "amongAt",
  "supposed",
  "table",
  "hidden",
  "read",
  "coach",
  "reviewing",
  "walk",
  "replay",
  "why",
  "draft",
  "move",
];

/**
 * Each field is a signal of its own: reading it subscribes, and only assigning a new value changes it. Tabs of the
 * browser do not follow each other's state.
 * @param {string} id
 * @param {AbortSignal} closed
 */
export function uiState(id, closed) {
  /** @type {Record<string, unknown>} */
  const initial = { tab: "act", among: [], supposed: [], ...untracked(() => load(`place.${id}`)) };
  const ui = { ...initial };
  for (const name of FIELDS) {
    const field = signal(initial[name]);
    Object.defineProperty(ui, name, {
      enumerable: true,
      get: () => field.value,
      set(to) {
        field.value = to;
      },
    });
  }
  effectUntil(closed, () => {
    const state = { ...ui };
    untracked(() => save(`place.${id}`, state));
  });
  return /** @type {UiState} */ (/** @type {unknown} */ (ui));
}
