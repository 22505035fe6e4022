// Buttons with a label or an icon, and large links.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Child, Props } from "../lib/dom.js" */

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function button(label, onclick, props) {
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(name, label, onclick, props) {
  return h("button.round", { type: "button", "aria-label": label, title: label, onclick, ...props }, icon(name));
}

/**
 * A large link, with a title and a line about it.
 * @param {string} href
 * @param {IconName} name
 * @param {string} title
 * @param {string} text
 */
export function startLink(href, name, title, text) {
  return h(
    "a.start-link",
    { href },
    icon(name),
    h("span.words", null, h("b", null, title), h("small", null, text)),
    icon("next"),
  );
}
