// Small pieces of English.

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * The chance of something in doubt, from "<1%" to ">99%". Rounding never makes it look certain or impossible.
 * @param {number} chance
 */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  return whole < 1 ? "<1%" : whole > 99 ? ">99%" : `${whole}%`;
}

/**
 * The chance of something that may be settled. A sum of shares can miss 1 by a rounding error.
 * @param {number} chance
 */
export function percentOrCertain(chance) {
  return chance <= 0 ? "0%" : chance > 1 - 1e-9 ? "100%" : percent(chance);
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
function letters(text) {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/**
 * What tells a name from the `others` on a pawn: its first letter, or its first two, or its first and a number.
 * @param {string} name
 * @param {string[]} others The names on show, with this one.
 */
export function monogram(name, others) {
  /** @type {(text: string, length: number) => string} */
  const start = (text, length) => letters(text).slice(0, length).join("");
  /** @type {(text: string, length: number) => string[]} */
  const alike = (text, length) =>
    others.filter((other) => start(other, length).toLowerCase() === start(text, length).toLowerCase());
  const hasPair = (/** @type {string} */ text) => alike(text, 2).length === 1 && !/\d$/.test(start(text, 2));
  if (alike(name, 1).length < 2) return start(name, 1);
  if (hasPair(name)) return start(name, 2);
  return start(name, 1) + (alike(name, 1).filter((other) => !hasPair(other) && other < name).length + 1);
}

/** How many letters of a name show in the narrowest place. */
const ALWAYS_SHOWN = 3;

/**
 * Parts a name into a start, which may be clipped, and an end that tells it from the `others`: "Chr…ina" from
 * "Chr…her", and "Pla… 2" from "Pla… 3". Where the ends are alike too, the end is a number, in alphabetical order.
 * @param {string} name
 * @param {string[]} others The names on show.
 * @returns {[string, string]}
 */
export function clipPoint(name, others) {
  const startOf = (/** @type {string} */ text) => letters(text).slice(0, ALWAYS_SHOWN).join("").toLowerCase();
  const shortWord = (/** @type {string} */ text) => text.match(/(?<=.) \S{1,2}$/u)?.[0];
  const alike = others.filter((other) => other !== name && startOf(other) === startOf(name));
  /** @type {(text: string, length: number) => string} */
  const endOf = (text, length) => shortWord(text) ?? (length > 0 ? letters(text).slice(-length).join("") : "");
  const kept =
    alike.length === 0
      ? 0
      : [3, 4].find((length) => alike.every((other) => endOf(other, length) !== endOf(name, length)));
  if (kept === undefined) return [name, ` #${alike.filter((other) => other < name).length + 1}`];
  const end = endOf(name, kept);
  return [name.slice(0, name.length - end.length), end];
}

/**
 * The list with `item` taken out if it is there, and added if it is not.
 * @template T
 * @param {T[]} items
 * @param {T} item
 */
export function toggled(items, item) {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
