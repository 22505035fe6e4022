// The bots that a table can seat.

import { capitalized } from "../lib/words.js";

/** @type {[string, string][]} Ids and labels, from weakest to strongest. */
export const BOTS = ["paper", "matrix", "logic", "adviser"].map((bot) => [bot, capitalized(bot)]);

export const DEFAULT_BOT = "logic";
