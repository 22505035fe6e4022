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
 * A chance in whole percent. Rounding never makes it look certain or impossible.
 * @param {number} chance
 */
export function percent(chance) {
  return Math.min(99, Math.max(1, Math.round(chance * 100)));
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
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
