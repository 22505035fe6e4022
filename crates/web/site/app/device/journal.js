// A write-ahead journal: each change to a notebook is stored at once, before the engine applies it.
//
// Tabs cannot lock `localStorage`, so each entry has its own key and is kept for a minute after it is applied. If
// another tab overwrites the notebook with an older version, the entry is applied again.

import { randomKey } from "../lib/http.js";
import { drop, isFailing, keys, load, save } from "./storage.js";

/** @import { Action } from "../notebook/replica.js" */
/** @typedef {{ key: string, action: Action }} Entry */

const GRACE_MS = 60_000;

/**
 * The keys of a notebook's entries, oldest first.
 * @param {string} id
 */
export function entryKeys(id) {
  return keys()
    .filter((key) => key.startsWith(`change.${id}.`))
    .sort();
}

/**
 * @param {string} id
 * @param {string[]} applied
 * @returns {Entry[]}
 */
export function pendingEntries(id, applied) {
  return entryKeys(id).flatMap((key) => {
    /** @type {Action | undefined} */
    const action = applied.includes(key) ? undefined : load(key);
    return action ? [{ key, action }] : [];
  });
}

/**
 * Appends an entry and returns its key.
 * @param {string} id
 * @param {Action} action
 */
export function addEntry(id, action) {
  // Keys must stay in order even if the system clock goes backwards.
  const time = Math.max(Date.now(), ...entryKeys(id).map((key) => timeOf(key) + 1));
  const key = `change.${id}.${String(time).padStart(15, "0")}.${randomKey().slice(0, 8)}`;
  save(key, action);
  return key;
}

/** @param {string[]} applied */
export function dropOldEntries(applied) {
  if (!isFailing()) applied.filter((key) => timeOf(key) < Date.now() - GRACE_MS).forEach(drop);
}

/** @param {string} key */
function timeOf(key) {
  return Number(key.split(".").at(-2));
}
