// A wrapper for `localStorage`. Every value is `{format, value}`, under a key that starts with "whodunit.".

const PREFIX = "whodunit.";
const FORMATS = [1, 2];

/** @type {Map<string, string>} Values that the browser refused to store. They are lost when the page closes. */
const unsaved = new Map();
/** @type {boolean | undefined} */
let persistent;

/**
 * Returns `undefined` for a missing value, and for one in an unknown format.
 * @template T
 * @param {string} key
 * @returns {T | undefined}
 */
export function load(key) {
  try {
    const stored = JSON.parse(textOf(key) ?? "null");
    return FORMATS.includes(stored?.format) ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The stored text without parsing, which is a cheap way to detect changes.
 * @param {string} key
 */
export function textOf(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {number} [format]
 */
export function save(key, value, format = 1) {
  const text = JSON.stringify({ format, value });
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

/** Whether some value could not be stored, and would be lost if the page closed. */
export function isFailing() {
  return unsaved.size > 0;
}

/** Requests persistent storage, once. The API exists only on https and localhost. */
export async function askToPersist() {
  if (persistent !== undefined) return;
  persistent = false;
  persistent = await Promise.resolve(navigator.storage?.persist?.()).then(Boolean, () => false);
}

export function isPersistent() {
  return Boolean(persistent);
}

function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}
