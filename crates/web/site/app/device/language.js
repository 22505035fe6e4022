// Chooses the app's language, and loads its messages.

import { wording } from "../lib/messages.js";
import { computed, effect, signal } from "../lib/signals.js";
import { Wording } from "../package/wording.js";
import { preferences, setPreferences } from "./preferences.js";

/** @typedef {{ tag: string, name: string }} Language `name` is in the language itself. */

const DEFAULT = "en";

/** The languages that the app is translated into. */
export const languages = signal(/** @type {Language[]} */ ([]));
const chosen = computed(() => preferences().language);
/** @type {Map<string, Promise<string>>} */
const files = new Map();
/** @type {WeakSet<Wording>} The wordings that have the engine's messages too. */
const complete = new WeakSet();
/** The language that was asked for last. */
let wanted = DEFAULT;

/** index.html runs this module as soon as it can, so that the messages load together with the rest of the app. */
export const languageStarted = startLanguage();

/** Loads the app's own messages in the user's language, and from then on follows their choice in any tab. */
async function startLanguage() {
  const lines = (await file("languages.txt")).matchAll(/^([\w-]+) (.+)$/gm);
  languages.value = Array.from(lines, ([, tag, name]) => ({ tag, name }));
  await show(preferredLanguage(), ["app"]).catch(() => show(DEFAULT, ["app"]));
  const follow = () => {
    const tag = preferredLanguage();
    if (tag !== wanted) show(tag).catch(() => {});
  };
  effect(follow);
  addEventListener("languagechange", follow);
}

/** Adds the messages of the engine and the server, which the home screen does not need. */
export async function loadEngineMessages() {
  const current = wording.peek();
  const source = await file(`${current.lang}/engine.ftl`);
  if (!complete.has(current)) current.add(source);
  complete.add(current);
}

/**
 * Switches the language. Choosing the browser's own language means following the browser again.
 * @param {string} tag
 */
export async function chooseLanguage(tag) {
  await show(tag);
  setPreferences({ language: tag === browserLanguage() ? undefined : tag });
}

function preferredLanguage() {
  return languages.value.find(({ tag }) => tag === chosen.value)?.tag ?? browserLanguage();
}

/** The first of the browser's languages that the app has, for any region: "pt-PT" gets "pt-BR". */
function browserLanguage() {
  const tags = languages.value.map(({ tag }) => tag);
  const base = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
  const matches = navigator.languages.flatMap((asked) => [
    ...tags.filter((tag) => tag.toLowerCase() === asked.toLowerCase()),
    ...tags.filter((tag) => base(tag) === base(asked)),
  ]);
  return matches[0] ?? DEFAULT;
}

/**
 * @param {string} tag
 * @param {string[]} [catalogs]
 */
async function show(tag, catalogs = ["app", "engine"]) {
  wanted = tag;
  const sources = await Promise.all(catalogs.map((catalog) => file(`${tag}/${catalog}.ftl`)));
  if (tag !== wanted) return;
  const loaded = new Wording(tag, ...sources);
  if (catalogs.includes("engine")) complete.add(loaded);
  document.documentElement.lang = tag;
  wording.value = loaded;
}

/**
 * Fetches a file once, or again after a failure.
 * @param {string} path
 */
function file(path) {
  const text = files.get(path) ?? fetchText(import.meta.resolve(`../messages/${path}`));
  files.set(path, text);
  text.catch(() => files.delete(path));
  return text;
}

/** @param {string} url */
async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.text();
}
