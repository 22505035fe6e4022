// Looks up marks and probabilities in a report.

import { ENVELOPE, FACE_DOWN } from "./info.js";

/** @import { GameInfo } from "./info.js" */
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
 * @param {GameInfo} info
 * @param {Report | undefined} report
 */
export function candidates(info, report) {
  const chance = (/** @type {string} */ card) => chanceOf(report, ENVELOPE, card) ?? 0;
  return info.categories.map(({ cards }) =>
    cards.filter((card) => markOf(report, ENVELOPE, card) !== "no").sort((one, other) => chance(other) - chance(one)),
  );
}

/**
 * The cells that are decided in `report` but not in `before`.
 * @param {GameInfo} info
 * @param {Report | undefined} before
 * @param {Report | undefined} report
 */
export function newlyDecided(info, before, report) {
  if (!before?.envelope || !report?.envelope) return [];
  const cells = info.categories.flatMap(({ cards }) =>
    cards.flatMap((card) => info.holders.map((holder) => ({ holder, card, mark: markOf(report, holder, card) }))),
  );
  return cells.filter(({ holder, card, mark }) => mark !== "maybe" && mark !== markOf(before, holder, card));
}

/**
 * A card's status for highlighting in a picker: in my hand, in the envelope, not in it, or unknown.
 * @param {GameInfo} info
 * @param {Report | undefined} report
 * @param {string} card
 */
export function cardStatus(info, report, card) {
  if (info.hand.includes(card)) return "mine";
  return /** @type {const} */ ({ yes: "guilty", no: "cleared", maybe: undefined })[markOf(report, ENVELOPE, card)];
}
