// Fetches and caches the engine's reports.

import { callEngine } from "../engine/client.js";

/** @import { Game, Report } from "./types.js" */

const CACHE_SIZE = 400;

/** @type {Map<string, Report>} */
const reports = new Map();
/** @type {Map<string, Promise<Report>>} Calls in progress, so that a repeated request shares the result. */
const inFlight = new Map();

/**
 * @param {Game} game
 * @param {Report} report
 */
export function cacheReport(game, report) {
  reports.set(JSON.stringify(game), report);
  const [oldest] = reports.keys();
  if (reports.size > CACHE_SIZE) reports.delete(oldest);
  return report;
}

/**
 * Returns a cached report synchronously.
 * @param {Game} game
 * @param {{ urgent?: boolean }} [manner] An urgent call never waits for one that is not.
 * @returns {Report | Promise<Report>}
 */
export function deduce(game, { urgent = true } = {}) {
  const text = JSON.stringify(game);
  const known = reports.get(text) ?? inFlight.get(text);
  if (known) return known;
  const call = callEngine("deduce", text, { odds: true }, { urgent })
    .then((report) => cacheReport(game, report))
    .finally(() => urgent && inFlight.delete(text));
  if (urgent) inFlight.set(text, call);
  return call;
}

/**
 * @param {Game} game
 * @param {number} count
 * @returns {Game}
 */
export function firstEvents(game, count) {
  return { ...game, events: game.events.slice(0, count) };
}

/**
 * Deduces after leaving out contradictory turns, repeatedly, since a record can hold several mistakes.
 * @param {Game} game
 * @returns {Promise<{ game: Game, report: Report, without: number[], added?: number[] }>}
 */
export function withoutClashes(game) {
  return callEngine("without-clashes", game, { odds: true });
}
