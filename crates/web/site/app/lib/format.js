// Formats lists, counts and percentages.

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function formatList(items, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function pluralize(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Formats an uncertain probability, from "<1%" to ">99%", so that rounding never suggests certainty.
 * @param {number} chance
 */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  return whole < 1 ? "<1%" : whole > 99 ? ">99%" : `${whole}%`;
}

/**
 * Formats a probability that may be 0 or 1, allowing for floating-point error near 1.
 * @param {number} chance
 */
export function percentOrCertain(chance) {
  return chance <= 0 ? "0%" : chance > 1 - 1e-9 ? "100%" : percent(chance);
}

/** @param {string} text */
export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
