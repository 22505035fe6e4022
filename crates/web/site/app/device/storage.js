// What the app keeps in the browser. Every value is `{format, value}` under a key that starts with "whodunit.".

const PREFIX = "whodunit.";
const FORMAT = 1;

/** @type {Map<string, string>} What the browser refused to store; it lasts until the page closes. */
const unsaved = new Map();

/**
 * A value in a format that this version does not know reads as missing.
 * @template T
 * @param {string} key
 * @returns {T | undefined}
 */
export function load(key) {
  try {
    const stored = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
    return stored?.format === FORMAT ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  const text = JSON.stringify({ format: FORMAT, value });
  try {
    if (localStorage.getItem(PREFIX + key) !== text) localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} key */
export function drop(key) {
  unsaved.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

export function keys() {
  return [...new Set([...storedKeys(), ...unsaved.keys()])];
}

/**
 * Calls `listener` when another tab writes a key that starts with `start`.
 * @param {string} start
 * @param {() => void} listener
 */
export function watch(start, listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && listener());
}

/** Whether closing the page would lose something. */
export function isFailing() {
  return unsaved.size > 0;
}

function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}
