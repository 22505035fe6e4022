// Merges another device's changes to a set-up into the open form.

import { isSameJson } from "../lib/values.js";
import { formOf } from "./form.js";

/** @import { Setup } from "../game/types.js" */
/** @import { SetupForm } from "./form.js" */

/**
 * @type {[string, (form: SetupForm) => Partial<SetupForm>][]} The units of merging: each is taken whole from one side.
 */
const PARTS = [
  ["the deck and rules", ({ deck }) => ({ deck })],
  ["the seats", ({ seats }) => ({ seats })],
  ["your cards", ({ hand }) => ({ hand: hand.toSorted() })],
  ["the face-up cards", ({ faceUp }) => ({ faceUp: faceUp.toSorted() })],
  ["the face-down cards", ({ faceDown }) => ({ faceDown })],
];

/**
 * Returns the form with both devices' changes, or undefined if `latest` has not changed. Where both changed the same
 * part, the stored change wins and the part is listed in `overruled`.
 * @param {SetupForm} mine
 * @param {Setup} latest
 * @returns {{ form: SetupForm, overruled: string[] } | undefined}
 */
export function mergeForm(mine, latest) {
  const theirs = formOf(latest);
  if (isSameJson(mine.base, theirs.base)) return undefined;
  // A three-way merge is impossible without the base, so the stored set-up wins.
  if (!mine.base) return { form: theirs, overruled: [] };
  const base = formOf(mine.base);
  const form = { ...theirs, cardsNow: mine.cardsNow };
  const overruled = [];
  for (const [name, part] of PARTS) {
    if (isSameJson(part(theirs), part(base))) Object.assign(form, part(mine));
    else if (!isSameJson(part(mine), part(base)) && !isSameJson(part(mine), part(theirs))) overruled.push(name);
  }
  const namesSuffice = form.seats !== mine.seats && carryNames(mine, base, form);
  return { form, overruled: overruled.filter((name) => !(namesSuffice && name === "the seats")) };
}

/**
 * Copies renamed players from `mine` to `form`. Returns whether renames were the only changes to the seats.
 * @param {SetupForm} mine
 * @param {SetupForm} base
 * @param {SetupForm} form
 */
function carryNames(mine, base, form) {
  const renamed = mine.seats.filter(({ was, name }) => was !== undefined && was !== name);
  const targets = renamed.map(({ was }) => form.seats.find((seat) => seat.was === was));
  targets.forEach((seat, index) => seat && (seat.name = renamed[index].name));
  const unrenamed = mine.seats.map((seat) => ({ ...seat, name: seat.was }));
  return targets.every(Boolean) && isSameJson(unrenamed, base.seats);
}
