// Which puzzle an address names, and how far the player has got with each.

import { classicEdition, editions } from "../device/editions.js";
import { drop, keys, load, save } from "../device/storage.js";
import { callEngine } from "../engine/client.js";
import { t, wording } from "../lib/messages.js";
import { batch } from "../lib/signals.js";

/** @import { Mystery } from "../game/types.js" */

/**
 * @typedef {Mystery["level"]} Level
 *
 * @typedef {object} Puzzle
 * @property {string} path Its part of an address: a date, or the edition, the level and the number.
 * @property {string} deck
 * @property {Level} level
 * @property {number} seed
 * @property {Date} [day] The day whose puzzle it is.
 *
 * @typedef {{ path: string, solved: boolean, at: number }} Progress Property names here are part of the stored format.
 */

/** @type {Level[]} */
export const LEVELS = ["basic", "counting", "cases"];
/** @type {Level[]} From Sunday on. */
const WEEK = ["counting", "basic", "basic", "counting", "counting", "cases", "basic"];

/**
 * @param {string} deck
 * @param {Level} level
 * @param {number} seed
 * @returns {Puzzle}
 */
export function numbered(deck, level, seed) {
  return { path: `${deck}/${level}/${seed}`, deck, level, seed };
}

/**
 * The puzzle of a day in the device's calendar. It depends on nothing else, so it is the same for everyone.
 * @returns {Puzzle}
 */
export function daily(day = new Date()) {
  const seed = day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();
  const path = String(seed).replace(/(\d\d)(\d\d)$/, "-$1-$2");
  return { path, deck: "classic", level: WEEK[day.getDay()], seed, day };
}

/**
 * @param {string} path
 * @returns {Puzzle | undefined}
 */
export function puzzleAt(path) {
  const [, deck, name, seed] = /^([\w-]+)\/(\w+)\/(\d{1,15})$/.exec(path) ?? [];
  const level = LEVELS.find((level) => level === name);
  const puzzle = level ? numbered(deck, level, Number(seed)) : daily(new Date(`${path}T12:00`));
  return puzzle.path === path && Number.isInteger(puzzle.seed) ? puzzle : undefined;
}

/**
 * The puzzle that the parts of an address name, with its clues and its solution. A day's puzzle has the cards of the
 * user's language, since a seed gives the same mystery in every classic edition.
 * @param {string[]} parts
 * @returns {Promise<{ puzzle: Puzzle, mystery: Mystery }>}
 */
export async function makePuzzle(parts) {
  const puzzle = puzzleAt(parts.join("/"));
  if (!puzzle) throw new Error(t("app-puzzle-bad-link"));
  if (puzzle.day) puzzle.deck = classicEdition(await editions());
  const { deck, level, seed } = puzzle;
  return { puzzle, mystery: await callEngine("puzzles/mystery", { deck, level, seed }) };
}

/**
 * The envelope's cards.
 * @param {Mystery} mystery
 * @returns {string[]}
 */
export function solutionOf({ solution }) {
  return Object.values(solution).flatMap((cards) => cards ?? []);
}

/** @param {Puzzle} puzzle */
export function titleOf({ day, level, seed }) {
  if (!day) return t("app-puzzle-numbered", { level: levelName(level), number: String(seed) });
  return t("app-puzzle-of-day", { date: day.toLocaleDateString(wording.value.lang, { dateStyle: "medium" }) });
}

/** @param {Level} level */
export function levelName(level) {
  return t("app-puzzle-level", { level });
}

/**
 * The id under which a puzzle's marks and the state of its screen are stored. They name cards, so a day's puzzle has
 * one for each edition.
 * @param {Puzzle} puzzle
 */
export function idOf({ path, deck, day }) {
  return day ? `puzzle/${deck}/${path}` : `puzzle/${path}`;
}

/**
 * @param {Puzzle} puzzle
 * @returns {Progress | undefined}
 */
export function progressOf({ path }) {
  return load(`puzzle.${path}`);
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} solved
 */
export function saveProgress({ path }, solved) {
  save(`puzzle.${path}`, { path, solved, at: Date.now() });
}

/** @param {Puzzle} puzzle */
export function startOver(puzzle) {
  batch(() => [`puzzle.${puzzle.path}`, `coach.${idOf(puzzle)}`].forEach(drop));
}

/** The puzzles that the player has begun or solved, the latest first. */
export function played() {
  return keys("puzzle.")
    .flatMap((key) => {
      /** @type {Progress | undefined} */
      const progress = load(key);
      const puzzle = progress && puzzleAt(progress.path);
      return puzzle ? [{ ...progress, puzzle }] : [];
    })
    .sort((one, other) => other.at - one.at);
}

/**
 * The first puzzle of a level that is not solved yet.
 * @param {string} deck
 * @param {Level} level
 */
export function nextPuzzle(deck, level) {
  let seed = 1;
  while (progressOf(numbered(deck, level, seed))?.solved) seed++;
  return numbered(deck, level, seed);
}
