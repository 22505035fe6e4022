// The bots that a table can seat.

/** @type {[string, string][]} Their ids, and what players are told of each, from weakest to strongest. */
export const BOTS = [
  ["paper", "Novice"],
  ["matrix", "Careful"],
  ["logic", "Sharp"],
  ["adviser", "Master"],
];

export const DEFAULT_BOT = "logic";

/** @param {string} bot */
export function strengthOf(bot) {
  return BOTS.find(([id]) => id === bot)?.[1] ?? bot;
}
