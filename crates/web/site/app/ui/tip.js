// A tip for a first game, which stays away once it is dismissed.

import { icon } from "../art/icons.js";
import { dismissTip, isTipSeen } from "../device/preferences.js";
import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { iconButton } from "./buttons.js";

/**
 * @param {string} name It is stored once the tip is dismissed.
 * @param {import("../lib/dom.js").Child} text
 */
export function tip(name, text) {
  return component(Tip, { name, text });
}

/** @param {{ name: string, text: import("../lib/dom.js").Child }} props */
function Tip({ name, text }) {
  if (isTipSeen(name)) return null;
  const dismiss = iconButton("close", t("app-dismiss-tip"), () => dismissTip(name));
  return h("div.tip", { role: "note" }, icon("bulb"), h("p", null, text), dismiss);
}
