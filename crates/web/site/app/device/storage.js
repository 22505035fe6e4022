// Everything that this device stores, held in memory as signals. Reading never touches the browser's storage, and
// whatever reads a value follows its changes, including those of other tabs. Values are shared: never change one.
//
// A key is a family and a name, such as "game.1f3c". Its text is the JSON of `{format, value}`.

import { batch, signal, untracked } from "../lib/signals.js";
import { DELETED, follow, moveToArchive, write } from "./persistence.js";

/** @import { Signal } from "../lib/signals.js" */
/** @typedef {import("./persistence.js").Kept & { parsed?: { value: unknown } }} Item It is parsed when first read. */

const FORMATS = [1, 2];
const ARCHIVE_TIMEOUT_MS = 10_000;

/** @type {Map<string, Signal<Item>>} */
const items = new Map();
/** @type {Map<string, { keys: Set<string>, changes: Signal<number> }>} */
const families = new Map();
const persistent = signal(/** @type {boolean | undefined} */ (undefined));

/** Recent games are in memory from the start. This resolves when the older ones are too, or IndexedDB seems stuck. */
export const allLoaded = Promise.race([
  follow(hold, () => [...items.keys()]),
  new Promise((resolve) => setTimeout(resolve, ARCHIVE_TIMEOUT_MS)),
]);

/**
 * Returns `undefined` for a missing value, and for one in an unknown format.
 * @template T
 * @param {string} key
 * @returns {T | undefined}
 */
export function load(key) {
  const item = itemOf(key).value;
  item.parsed ??= { value: parse(item.text) };
  return /** @type {T | undefined} */ (item.parsed.value);
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {number} [format]
 */
export function save(key, value, format = 1) {
  change(key, { text: JSON.stringify({ format, value }), parsed: { value } });
}

/** @param {string} key */
export function drop(key) {
  change(key, { text: DELETED });
}

/**
 * A stored value with the interface of a signal.
 * @template T
 * @param {string} key
 * @param {T} fallback The value while none is stored.
 * @returns {{ value: T, peek: () => T }}
 */
export function stored(key, fallback) {
  const read = () => load(key) ?? fallback;
  return {
    get value() {
      return read();
    },
    set value(value) {
      if (value === undefined || value === null) drop(key);
      else save(key, value);
    },
    peek: () => untracked(read),
  };
}

/** @param {string} prefix A family and its dot, and optionally the start of a name. */
export function keys(prefix) {
  const family = familyOf(prefix);
  void family.changes.value;
  return [...family.keys].filter((key) => key.startsWith(prefix));
}

/**
 * Moves values that are seldom needed out of `localStorage`, to make room there.
 * @param {string[]} oldKeys
 */
export async function archive(oldKeys) {
  const texts = oldKeys.map((key) => ({ key, text: itemOf(key).peek().text })).filter(({ text }) => text !== DELETED);
  if (texts.length > 0) await moveToArchive(new Map(texts.map(({ key, text }) => [key, { text, isOld: true }])));
}

/**
 * Whether a value was archived for its age, and has not changed since.
 * @param {string} key
 */
export function isOld(key) {
  return Boolean(itemOf(key).value.isOld);
}

/** Requests persistent storage, once. The API exists only on https and localhost. */
export async function askToPersist() {
  if (persistent.peek() !== undefined) return;
  persistent.value = false;
  persistent.value = await Promise.resolve(navigator.storage?.persist?.()).then(Boolean, () => false);
}

export function isPersistent() {
  return Boolean(persistent.value);
}

/**
 * @param {string} key
 * @param {Item} item
 */
function change(key, item) {
  if (itemOf(key).peek().text === item.text) return;
  batch(() => {
    write(key, item.text);
    hold(key, item);
  });
}

/**
 * @param {string} key
 * @param {Item} item
 */
function hold(key, item) {
  const [held, family] = [itemOf(key), familyOf(key)];
  if (held.peek().text === item.text && held.peek().isOld === item.isOld) return;
  const { size } = family.keys;
  if (item.text === DELETED) family.keys.delete(key);
  else family.keys.add(key);
  batch(() => {
    held.value = item;
    if (family.keys.size !== size) family.changes.value = family.changes.peek() + 1;
  });
}

/** @param {string} key */
function itemOf(key) {
  const item = items.get(key) ?? signal(/** @type {Item} */ ({ text: DELETED }));
  items.set(key, item);
  return item;
}

/** @param {string} key */
function familyOf(key) {
  const [name] = key.split(".", 1);
  const family = families.get(name) ?? { keys: new Set(), changes: signal(0) };
  families.set(name, family);
  return family;
}

/** @param {string} text */
function parse(text) {
  try {
    const { format, value } = JSON.parse(text);
    return FORMATS.includes(format) ? value : undefined;
  } catch {
    return undefined;
  }
}
