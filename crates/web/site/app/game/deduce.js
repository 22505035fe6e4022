// The engine's reports: on the present, earlier turns, and a record without its mistakes.

import { ask } from "../engine/client.js";

/** @import { Game, Report } from "./types.js" */

const REMEMBERED = 400;
const CHART_POINTS = 80;

/** @type {Map<string, Report>} */
const reports = new Map();
/** @type {Map<string, Promise<Report>>} The urgent calls that are under way. */
const asked = new Map();

/**
 * @param {Game} game
 * @param {Report} report
 */
export function remember(game, report) {
  reports.set(JSON.stringify(game), report);
  const [oldest] = reports.keys();
  if (reports.size > REMEMBERED) reports.delete(oldest);
  return report;
}

/**
 * A report that is remembered comes at once.
 * @param {Game} game
 * @returns {Report | Promise<Report>}
 */
export function deduce(game, { urgent = true } = {}) {
  const text = JSON.stringify(game);
  const known = reports.get(text) ?? asked.get(text);
  if (known) return known;
  const call = ask("deduce", text, { odds: true }, { urgent })
    .then((report) => remember(game, report))
    .finally(() => urgent && asked.delete(text));
  if (urgent) asked.set(text, call);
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
 * Sets clashing turns aside until the rest fit: a record can hold several mistakes.
 * @param {Game} game
 * @returns {Promise<{ game: Game, report: Report, without: number[] }>}
 */
export function withoutClashes(game) {
  return ask("without-clashes", game, { odds: true });
}

/**
 * The report after each turn, or after evenly spaced turns of a very long game. They are asked for one by one,
 * so that other questions get their turn.
 * @param {Game} game
 */
export async function history(game) {
  const points = Math.min(game.events.length, CHART_POINTS);
  const turns = Array.from({ length: points + 1 }, (_, point) =>
    Math.round((point * game.events.length) / (points || 1)),
  );
  const reached = [];
  for (const turn of turns) reached.push({ turn, report: await deduce(firstEvents(game, turn), { urgent: false }) });
  return reached;
}
