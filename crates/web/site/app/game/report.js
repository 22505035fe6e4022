// Looks up marks and probabilities in a report.

import { ENVELOPE, FACE_DOWN } from "./info.js";

/** @import { GameInfo } from "./info.js" */
/** @import { Column, Report } from "./types.js" */

/** @typedef {"yes" | "no" | "maybe"} Mark */

/**
 * @param {Report | undefined} report
 * @param {string} holder
 */
function columnOf(report, holder) {
  const pile = holder === ENVELOPE ? report?.envelope : holder === FACE_DOWN ? report?.face_down : undefined;
  return pile ?? report?.players?.find(({ name }) => name === holder);
}

/**
 * @param {Report | undefined} report
 * @param {string} holder
 * @param {string} card
 * @returns {Mark}
 */
export function markOf(report, holder, card) {
  const column = columnOf(report, holder);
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
  const chance = (/** @type {string} */ card) =>
    markOf(report, ENVELOPE, card) === "yes" ? 1 : (chanceOf(report, ENVELOPE, card) ?? 0);
  return info.categories.map(({ cards }) =>
    cards.filter((card) => markOf(report, ENVELOPE, card) !== "no").sort((one, other) => chance(other) - chance(one)),
  );
}

/**
 * The cells that are decided in `report` but not in `before`.
 * @param {Report | undefined} before
 * @param {Report | undefined} report
 */
export function newlyDecided(before, report) {
  if (!before?.envelope || !report?.envelope) return [];
  const holders = [...(report.players ?? []).map(({ name }) => name), ENVELOPE, FACE_DOWN];
  return holders.flatMap((holder) => {
    const wasOpen = new Set(columnOf(before, holder)?.maybe);
    const { has = [], lacks = [] } = columnOf(report, holder) ?? {};
    return [...has, ...lacks].filter((card) => wasOpen.has(card)).map((card) => ({ holder, card }));
  });
}

/**
 * The marks that a report had after an earlier turn, according to its timeline. It has no odds.
 * @param {Report} report
 * @param {number} turn
 * @returns {Report}
 */
export function sheetAfter(report, turn) {
  /** @type {(holder: string, column: Column) => Column} */
  const earlier = (holder, { has, lacks, maybe }) => {
    const isLater = (/** @type {string} */ card) => (report.timeline?.[holder][card] ?? 0) > turn;
    const then = (/** @type {string[]} */ cards) => cards.filter((card) => !isLater(card));
    return { has: then(has), lacks: then(lacks), maybe: [...maybe, ...[...has, ...lacks].filter(isLater)] };
  };
  const { players, envelope, face_down: faceDown, complete, decided_by: decidedBy } = report;
  return {
    status: "open",
    complete,
    decided_by: decidedBy,
    players: players?.map((player) => ({ name: player.name, ...earlier(player.name, player) })),
    envelope: envelope && earlier(ENVELOPE, envelope),
    face_down: faceDown && earlier(FACE_DOWN, faceDown),
  };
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
