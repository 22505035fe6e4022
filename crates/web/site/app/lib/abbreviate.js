// Shortens players' names so that they stay distinguishable.

/** @param {string} text */
function letters(text) {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/**
 * A label for a pawn that differs from those of the `others`: the name's first letter, its first two letters, or its
 * first letter and a number.
 * @param {string} name
 * @param {string[]} others All names on screen, including this one.
 */
export function initials(name, others) {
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

/** How many letters of a name fit in the narrowest column. */
const ALWAYS_SHOWN = 3;

/**
 * Splits a name into a start, which may be clipped, and an end that distinguishes it from the `others`, as in "Chr…ina"
 * and "Chr…her". If the ends are alike too, the end is the name's rank in alphabetical order.
 * @param {string} name
 * @param {string[]} others All names on screen.
 * @returns {[string, string]}
 */
export function splitForClipping(name, others) {
  const startOf = (/** @type {string} */ text) => letters(text).slice(0, ALWAYS_SHOWN).join("").toLowerCase();
  const shortWord = (/** @type {string} */ text) => text.match(/(?<=.) \S{1,2}$/u)?.[0];
  const alike = others.filter((other) => other !== name && startOf(other) === startOf(name));
  /** @type {(text: string, length: number) => string} */
  const endOf = (text, length) => shortWord(text) ?? (length > 0 ? letters(text).slice(-length).join("") : "");
  const endLength =
    alike.length === 0
      ? 0
      : [3, 4].find((length) => alike.every((other) => endOf(other, length) !== endOf(name, length)));
  if (endLength === undefined) return [name, ` #${alike.filter((other) => other < name).length + 1}`];
  const end = endOf(name, endLength);
  return [name.slice(0, name.length - end.length), end];
}
