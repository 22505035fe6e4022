// Bringing an open form up to date with a set-up that another device has changed.

import { planOf } from "./plan.js";

/** @import { Setup } from "../game/types.js" */
/** @import { Plan } from "./plan.js" */

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {[string, (plan: Plan) => Partial<Plan>][]} The parts that are taken whole from one side or the other. */
const PARTS = [
  ["the deck and rules", ({ deck }) => ({ deck })],
  ["the seats", ({ seats }) => ({ seats })],
  ["your cards", ({ hand }) => ({ hand: hand.toSorted() })],
  ["the face-up cards", ({ faceUp }) => ({ faceUp: faceUp.toSorted() })],
  ["the face-down cards", ({ faceDown }) => ({ faceDown })],
];

/**
 * The plan with the changes of both devices, or nothing if `latest` is what it started from. Where both have changed
 * one part, the stored change stands, and the part is named in `overruled`.
 * @param {Plan} mine
 * @param {Setup} latest
 * @returns {{ plan: Plan, overruled: string[] } | undefined}
 */
export function merged(mine, latest) {
  const theirs = planOf(latest);
  if (same(mine.base, theirs.base)) return undefined;
  // Without its base, nothing tells the plan's own changes from what is out of date.
  if (!mine.base) return { plan: theirs, overruled: [] };
  const base = planOf(mine.base);
  const plan = { ...theirs, cardsNow: mine.cardsNow };
  const overruled = [];
  for (const [name, part] of PARTS) {
    if (same(part(theirs), part(base))) Object.assign(plan, part(mine));
    else if (!same(part(mine), part(base)) && !same(part(mine), part(theirs))) overruled.push(name);
  }
  const namesSuffice = plan.seats !== mine.seats && carryNames(mine, base, plan);
  return { plan, overruled: overruled.filter((name) => !(namesSuffice && name === "the seats")) };
}

/**
 * Gives `plan` the new names of `mine`, and says whether that was all that `mine` had changed about the seats.
 * @param {Plan} mine
 * @param {Plan} base
 * @param {Plan} plan
 */
function carryNames(mine, base, plan) {
  const renamed = mine.seats.filter(({ was, name }) => was !== undefined && was !== name);
  const heirs = renamed.map(({ was }) => plan.seats.find((seat) => seat.was === was));
  heirs.forEach((seat, index) => seat && (seat.name = renamed[index].name));
  const unrenamed = mine.seats.map((seat) => ({ ...seat, name: seat.was }));
  return heirs.every(Boolean) && same(unrenamed, base.seats);
}
