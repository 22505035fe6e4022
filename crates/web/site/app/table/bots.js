// The bots' difficulties and speeds, in a player's words.

import { t } from "../lib/messages.js";
import { choices } from "../ui/controls.js";

/** @typedef {NonNullable<import("../game/types.js").Seat["bot"]>} Bot */

/** @type {Record<Bot, string>} */
const DIFFICULTIES = {
  paper: "easy",
  matrix: "medium",
  logic: "medium",
  bluffer: "hard",
  focused: "hard",
  adviser: "hard",
  quick_reader: "expert",
  reader: "expert",
};
/** @type {Bot[]} One bot of each difficulty. */
const OFFERED = ["paper", "logic", "focused", "reader"];
/** The pause before a bot's move, in milliseconds. */
const PAUSES = { slow: 2000, normal: 800, fast: 150 };

export const DEFAULT_BOT = "logic";

/** @param {Bot} bot */
export function difficultyOf(bot) {
  return DIFFICULTIES[bot];
}

/** @returns {[Bot, string][]} The bots to choose from, with their labels. */
export function botOptions() {
  return OFFERED.map((bot) => [bot, t("app-bot-difficulty", { difficulty: difficultyOf(bot) })]);
}

/**
 * @param {number | undefined} pause The nearest speed is shown as chosen.
 * @param {(pause: number) => unknown} choose
 */
export function speedChoices(pause = PAUSES.normal, choose) {
  /** @type {[number, string][]} */
  const options = Object.entries(PAUSES).map(([speed, ms]) => [ms, t("app-bot-speed", { speed })]);
  const [nearest] = Object.values(PAUSES).sort((one, other) => Math.abs(one - pause) - Math.abs(other - pause));
  return choices(t("app-bot-speed-title"), options, nearest, choose, "segments");
}
