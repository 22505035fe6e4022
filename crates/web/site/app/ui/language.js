// The switch between languages.

import { icon } from "../art/icons.js";
import { chooseLanguage, languages } from "../device/language.js";
import { h } from "../lib/dom.js";
import { t, wording } from "../lib/messages.js";
import { closeDialog, openDialog, toast } from "./overlay.js";

/** A globe can be found by someone who cannot read the current language. */
export function LanguageButton() {
  const label = t("app-language");
  const props = { type: "button", "aria-label": label, title: label, onclick: openLanguages };
  return languages.value.length > 1 && h("button.round.language", props, icon("globe"));
}

export function openLanguages() {
  openDialog(() => t("app-language"), LanguageList);
}

function LanguageList() {
  const item = (/** @type {import("../device/language.js").Language} */ { tag, name }) => {
    const isCurrent = tag === wording.value.lang;
    const onclick = () => chooseLanguage(tag).then(closeDialog, () => toast(t("app-language-not-loaded")));
    const props = { type: "button", lang: tag, "aria-pressed": isCurrent, onclick };
    return h("button.item", props, h("span.grow", null, name), isCurrent && icon("yes"));
  };
  return h("div.menu", null, languages.value.map(item));
}
