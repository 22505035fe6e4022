// The offline queue: notebook changes, moves at tables and deletions are stored at once, and then sent until the
// server has them. Tabs cannot lock the storage, so each entry has a key of its own.

import { untracked } from "../lib/signals.js";
import { randomKey } from "../package/random-key.js";
import { drop, keys, load, save } from "./storage.js";

/**
 * @template T
 * @typedef {{ key: string, action: T }} Entry
 */

/** The queue of deletions. They outlive their games, so they are not in the games' own queues. */
export const DELETIONS = "deleted";

/**
 * Appends an action to a game's queue, and returns its key.
 * @param {string} id
 * @param {unknown} action
 */
export function enqueue(id, action) {
  // Keys must stay in order even if the system clock goes backwards.
  const time = Math.max(Date.now(), ...untracked(() => queuedKeys(id)).map((key) => timeOf(key) + 1));
  const key = `change.${id}.${String(time).padStart(15, "0")}.${randomKey().slice(0, 8)}`;
  save(key, action);
  return key;
}

/**
 * A game's entries, oldest first.
 * @template T
 * @param {string} id
 * @returns {Entry<T>[]}
 */
export function queued(id) {
  return queuedKeys(id).flatMap((key) => {
    /** @type {T | undefined} */
    const action = load(key);
    return action ? [{ key, action }] : [];
  });
}

/** @param {string} id */
export function queuedKeys(id) {
  return keys(`change.${id}.`).sort();
}

/**
 * Replaces an entry's action, unless the entry has left the queue.
 * @param {string} key
 * @param {unknown} action
 */
export function amend(key, action) {
  if (load(key)) save(key, action);
}

/** @param {string} key */
export function dequeue(key) {
  drop(key);
}

/**
 * When an entry was queued.
 * @param {string} key
 */
export function timeOf(key) {
  return Number(key.split(".").at(-2));
}
