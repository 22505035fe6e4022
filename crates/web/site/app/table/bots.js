// The bots that a table can seat.

import { capitalize } from "../lib/format.js";

/** A description of each bot, from weakest to strongest. */
export const BOT_STYLES = new Map([
  ["paper", "Crosses off the cards that it has seen."],
  ["matrix", "Keeps a sheet, and applies the basic rules."],
  ["logic", "Makes every possible deduction."],
  ["bluffer", "Deduces, and often asks about its own cards."],
  ["focused", "Closes in on the cards that others have passed on."],
  ["adviser", "Weighs the odds, and will risk a guess."],
  ["reader", "The strongest: it reads your questions, and plays what Advice says."],
]);

/** @type {[string, string][]} Ids and labels. */
export const BOTS = [...BOT_STYLES.keys()].map((bot) => [bot, capitalize(bot)]);

export const DEFAULT_BOT = "logic";
