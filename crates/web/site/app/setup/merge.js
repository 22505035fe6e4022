// Brings another device's changes to a set-up into the open form. The engine merges the two set-ups.

import { callEngineSync } from "../engine/client.js";
import { isSameJson } from "../lib/values.js";
import { formOf } from "./form.js";

/** @import { Setup } from "../game/types.js" */
/** @import { SetupForm } from "./form.js" */
/** @import { Renamed } from "./renames.js" */

/**
 * The form with both devices' changes, or undefined if `latest` has not changed. If the changes conflict, the stored
 * ones win.
 * @param {SetupForm} form
 * @param {{ setup: Setup, renamed: Renamed }} mine What the form says, which must be valid.
 * @param {Setup} latest
 * @returns {{ form: SetupForm, isOverruled: boolean } | undefined}
 */
export function mergeForm({ base }, { setup, renamed }, latest) {
  const theirs = formOf(latest);
  if (isSameJson(base, theirs.base)) return undefined;
  /** @type {{ setup: Setup, renamed: Renamed } | null | undefined} */
  const merged = base && callEngineSync("merge-setups", { base, mine: setup, renamed, theirs: theirs.base });
  if (!merged) return { form: theirs, isOverruled: true };
  const [formerPlayer, formerCard] = [merged.renamed.players, merged.renamed.cards].map(
    (names) => (/** @type {string} */ now) => Object.keys(names).find((was) => names[was] === now) ?? now,
  );
  const { deck, seats, hand, faceUp, ...rest } = formOf(merged.setup);
  const form = {
    ...rest,
    deck,
    seats: seats.map((seat) => ({ ...seat, was: formerPlayer(seat.name) })),
    hand: hand.map(formerCard),
    faceUp: faceUp.map(formerCard),
    base: theirs.base,
    cardsNow: Object.entries(merged.renamed.cards),
  };
  return { form, isOverruled: false };
}
