// Reports on positions other than the stored one: earlier turns, what-ifs, a record without its mistakes.

import { request, send } from "../lib/http.js";

/** @import { Game, Report } from "./types.js" */

const REMEMBERED = 400;
const CHART_POINTS = 80;

/** @type {Map<string, Report>} */
const reports = new Map();

/**
 * @param {Game} game
 * @param {Report} report
 */
export function remember(game, report) {
  reports.set(JSON.stringify(game), report);
  const [oldest] = reports.keys();
  if (reports.size > REMEMBERED) reports.delete(oldest);
}

/** @param {Game} game */
export async function deduce(game) {
  /** @type {Report} */
  const report = reports.get(JSON.stringify(game)) ?? (await request("POST", "deduce?odds=true", { json: game }));
  remember(game, report);
  return report;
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
export async function withoutClashes(game) {
  /** @type {number[]} */
  const without = [];
  for (;;) {
    const events = game.events.map((event, index) =>
      without.includes(index + 1) ? { ...event, ignored: true } : event,
    );
    const report = await deduce({ ...game, events });
    const clashing = report.conflict?.events.filter((number) => !without.includes(number)) ?? [];
    if (clashing.length === 0) return { game: { ...game, events }, report, without: without.sort((a, b) => a - b) };
    without.push(...clashing);
  }
}

/**
 * The report after each turn, or after evenly spaced turns of a very long game, in one request.
 * @param {Game} game
 */
export async function history(game) {
  const points = Math.min(game.events.length, CHART_POINTS);
  const turns = Array.from({ length: points + 1 }, (_, point) =>
    Math.round((point * game.events.length) / (points || 1)),
  );
  const games = turns.map((turn) => firstEvents(game, turn));
  const missing = games.filter((earlier) => !reports.has(JSON.stringify(earlier)));
  if (missing.length > 0) {
    const body = missing.map((earlier) => `${JSON.stringify({ game: earlier })}\n`).join("");
    const answers = await (await send("POST", "check?odds=true", { body, type: "application/x-ndjson" })).text();
    answers
      .trim()
      .split("\n")
      .forEach((line, index) => {
        const { report } = JSON.parse(line);
        if (report) remember(missing[index], report);
      });
  }
  return Promise.all(games.map(async (earlier, point) => ({ turn: turns[point], report: await deduce(earlier) })));
}
