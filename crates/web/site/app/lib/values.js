// Helpers for plain data.

/**
 * Returns the list without `item` if it is there, and with it otherwise.
 * @template T
 * @param {T[]} items
 * @param {T} item
 */
export function toggled(items, item) {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/**
 * Whether two values have the same JSON. The order of their properties matters.
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSameJson(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
