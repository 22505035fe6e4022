// The entries of a game's menu, and saving a file.

import { icon } from "../art/icons.js";
import { languages } from "../device/language.js";
import { currentTheme, switchTheme } from "../device/preferences.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { openLanguages } from "./language.js";

/**
 * @param {import("../art/icons.js").IconName} name
 * @param {string} label
 * @param {(() => unknown) | string} action A click handler, or a link's target.
 */
export function menuItem(name, label, action) {
  if (typeof action === "string") return h("a.item", { href: action }, icon(name), label);
  return h("button.item", { type: "button", onclick: action }, icon(name), label);
}

export function themeItem() {
  return menuItem("theme", currentTheme() === "dark" ? t("app-theme-light") : t("app-theme-dark"), switchTheme);
}

export function languageItem() {
  return languages.value.length > 1 && menuItem("globe", t("app-language"), openLanguages);
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
