// The user's preferences: theme, name and alerts.

import { load, save } from "./storage.js";

/** @typedef {{ theme?: "light" | "dark", name?: string, quiet?: boolean }} Preferences */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @returns {Preferences} */
export function preferences() {
  return load("preferences") ?? {};
}

/** @param {Preferences} changed */
export function setPreferences(changed) {
  save("preferences", { ...preferences(), ...changed });
  applyTheme();
}

export function followTheme() {
  systemIsDark.addEventListener("change", applyTheme);
  applyTheme();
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
  return systemIsDark.matches ? "dark" : "light";
}

function applyTheme() {
  document.documentElement.dataset.theme = currentTheme();
}
