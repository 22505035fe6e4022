// Keeps the store's texts in the browser, and reports what other tabs write.
//
// A write goes to `localStorage`, which is synchronous, so it survives a page that closes at once. That holds only
// 5 MiB, so IndexedDB is the archive for old games and for whatever `localStorage` refuses. Where both have a key,
// `localStorage` is the newer.

import { batch, signal } from "../lib/signals.js";
import * as vendored from "../vendor/idb-keyval/index.js";

const { createStore, entries, get, promisifyRequest } = /** @type {typeof import("idb-keyval")} */ (
  /** @type {unknown} */ (vendored)
);

/** @typedef {{ text: string, isOld?: boolean }} Kept `isOld` marks a text that was archived for its age. */

/**
 * The text of a deleted key. In `localStorage` it hides the archive's text until that is deleted too, and it lets other
 * tabs tell a deletion from a move to the archive.
 */
export const DELETED = "";
const PREFIX = "whodunit.";
const RETRY_MS = 2000;

const archive = createStore("whodunit", "archive");
/** Tells other tabs which keys were written to the archive, which has no event of its own. */
const channel = new BroadcastChannel("whodunit.archive");
/** @type {Set<string>} The keys that the archive may have. */
const archived = new Set();
/** @type {Map<string, string>} Texts that `localStorage` refused, until the archive has them. */
const unwritten = new Map();
let isArchiveRead = false;
let retryTimer = 0;

/** Whether the browser refuses to store something, which would be lost if the page closed. */
export const isFailing = signal(false);

/**
 * Passes every stored text to `receive`, now and whenever another tab changes it. Resolves once the archive is read.
 * @param {(key: string, kept: Kept) => void} receive
 * @param {() => string[]} knownKeys
 */
export async function follow(receive, knownKeys) {
  /** @type {(key: string, inArchive: Kept | undefined) => void} */
  const receiveNewest = (key, inArchive) => {
    if (inArchive) archived.add(key);
    const text = recentText(key);
    receive(key, text === null && inArchive ? inArchive : { text: text ?? DELETED });
  };
  const reread = async (/** @type {string} */ key) =>
    receiveNewest(key, recentText(key) === null ? await readArchive((from) => get(key, from)) : undefined);
  const rereadAll = () => new Set([...knownKeys(), ...localKeys()]).forEach(reread);
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null) rereadAll();
    else if (!key.startsWith(PREFIX)) return;
    else if (newValue === DELETED) receiveNewest(key.slice(PREFIX.length), undefined);
    else reread(key.slice(PREFIX.length));
  });
  // A page in the back/forward cache gets no events.
  addEventListener("pageshow", ({ persisted }) => persisted && rereadAll());
  channel.onmessage = (/** @type {MessageEvent<string[]>} */ { data }) => {
    data.forEach((key) => archived.add(key));
    data.forEach(reread);
  };
  rereadAll();

  const all = /** @type {[string, Kept][]} */ ((await readArchive(entries)) ?? []);
  batch(() => all.forEach(([key, kept]) => receiveNewest(key, kept)));
  isArchiveRead = true;
  for (const key of localKeys()) if (recentText(key) === DELETED) write(key, DELETED);
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  const leavesNothing = text === DELETED && isArchiveRead && !archived.has(key);
  unwritten.delete(key);
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    unwritten.set(key, text);
  }
  if (leavesNothing) forgetRecent(key);
  if (unwritten.has(key)) retryTimer ||= setTimeout(retry, RETRY_MS);
  if (unwritten.has(key) || (text === DELETED && !leavesNothing)) moveToArchive(new Map([[key, { text }]]));
  if (isWritten()) isFailing.value = false;
}

/** Whether everything that was written is stored. */
export function isWritten() {
  return unwritten.size === 0;
}

/**
 * Moves texts to the archive in one transaction. Each stays where it is until that has been committed.
 * @param {Map<string, Kept>} moved
 */
export async function moveToArchive(moved) {
  moved.forEach((_, key) => archived.add(key));
  try {
    await archive("readwrite", (store) => {
      moved.forEach((kept, key) => (kept.text === DELETED ? store.delete(key) : store.put(kept, key)));
      return promisifyRequest(store.transaction);
    });
  } catch {
    isFailing.value = !isWritten();
    return;
  }
  for (const [key, { text }] of moved) if (recentText(key) === text) forgetRecent(key);
  if (isWritten()) isFailing.value = false;
  channel.postMessage([...moved.keys()]);
}

/** Writes again what was refused, since there may be room by now. */
function retry() {
  retryTimer = 0;
  for (const [key, text] of [...unwritten]) write(key, text);
}

/**
 * Gives undefined if the browser blocks IndexedDB.
 * @template T
 * @param {(from: typeof archive) => Promise<T>} read
 */
async function readArchive(read) {
  try {
    return await read(archive);
  } catch {
    return undefined;
  }
}

/**
 * A key's text, unless only the archive has it.
 * @param {string} key
 */
function recentText(key) {
  try {
    return unwritten.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key */
function forgetRecent(key) {
  unwritten.delete(key);
  if (recentText(key) !== null) localStorage.removeItem(PREFIX + key);
}

function localKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}
