// The user's preferences: theme, language, name, alerts, and the tips that they have seen.

import { effect, mediaQuery } from "../lib/signals.js";
import { stored } from "./storage.js";

/**
 * @typedef {object} Preferences Property names here are part of the stored format.
 * @property {"light" | "dark"} [theme]
 * @property {string} [language] Without it, the app follows the browser's language.
 * @property {string} [name]
 * @property {boolean} [quiet]
 */

const chosen = stored("preferences", /** @type {Preferences} */ ({}));
const seenTips = stored("tips", /** @type {string[]} */ ([]));
const systemIsDark = mediaQuery("(prefers-color-scheme: dark)");

export function preferences() {
  return chosen.value;
}

/** @param {Preferences} changed */
export function setPreferences(changed) {
  chosen.value = { ...chosen.peek(), ...changed };
}

/** @param {string} name */
export function isTipSeen(name) {
  return seenTips.value.includes(name);
}

/** @param {string} name */
export function dismissTip(name) {
  seenTips.value = [...new Set([...seenTips.peek(), name])];
}

export function followTheme() {
  effect(() => void (document.documentElement.dataset.theme = currentTheme()));
}

/** Switching back to the system's theme means following the system again. */
export function switchTheme() {
  const theme = currentTheme() === "dark" ? "light" : "dark";
  setPreferences({ theme: theme === systemTheme() ? undefined : theme });
}

export function currentTheme() {
  return preferences().theme ?? systemTheme();
}

function systemTheme() {
  return systemIsDark.value ? "dark" : "light";
}
