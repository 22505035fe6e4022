// Reading a report cell by cell.

import { ENVELOPE, FACE_DOWN } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { Report } from "./types.js" */

/** @typedef {"yes" | "no" | "maybe"} Mark */

/**
 * @param {Report | undefined} report
 * @param {string} holder
 * @param {string} card
 * @returns {Mark}
 */
export function markOf(report, holder, card) {
  const pile = holder === ENVELOPE ? report?.envelope : holder === FACE_DOWN ? report?.face_down : undefined;
  const column = pile ?? report?.players?.find(({ name }) => name === holder);
  if (column?.has.includes(card)) return "yes";
  return column?.lacks.includes(card) ? "no" : "maybe";
}

/**
 * @param {Report | undefined} report
 * @param {string} holder
 * @param {string} card
 */
export function chanceOf(report, holder, card) {
  const shares = report?.odds?.cards?.[card];
  if (!shares) return undefined;
  return Object.hasOwn(shares, holder) ? shares[holder] : 0;
}

/**
 * For each category, the cards that the envelope may hold, likeliest first.
 * @param {Scene} scene
 * @param {Report | undefined} report
 */
export function candidates(scene, report) {
  const chance = (/** @type {string} */ card) => chanceOf(report, ENVELOPE, card) ?? 0;
  return scene.categories.map(({ cards }) =>
    cards.filter((card) => markOf(report, ENVELOPE, card) !== "no").sort((one, other) => chance(other) - chance(one)),
  );
}

/**
 * The cells that `report` has decided and `before` had not.
 * @param {Scene} scene
 * @param {Report | undefined} before
 * @param {Report | undefined} report
 */
export function news(scene, before, report) {
  if (!before?.envelope || !report?.envelope) return [];
  const cells = scene.categories.flatMap(({ cards }) =>
    cards.flatMap((card) => scene.holders.map((holder) => ({ holder, card, mark: markOf(report, holder, card) }))),
  );
  return cells.filter(({ holder, card, mark }) => mark !== "maybe" && mark !== markOf(before, holder, card));
}

/**
 * What the sheet says of a card, for marking it among those to pick from.
 * @param {Scene} scene
 * @param {Report | undefined} report
 * @param {string} card
 */
export function standing(scene, report, card) {
  if (scene.hand.includes(card)) return "mine";
  return /** @type {const} */ ({ yes: "guilty", no: "cleared", maybe: undefined })[markOf(report, ENVELOPE, card)];
}
