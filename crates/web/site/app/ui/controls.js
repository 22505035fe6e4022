// The controls that every screen is built from.

import { icon } from "../art/icons.js";
import { splitForClipping } from "../lib/abbreviate.js";
import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { LanguageButton } from "./language.js";
import { StatusLabel } from "./status.js";

/** @import { Child, Props } from "../lib/dom.js" */

export { button, iconButton, startLink } from "./buttons.js";

/**
 * A name that is clipped to fit, keeping the part that distinguishes it from the others.
 * @param {string} name
 * @param {string[]} [among]
 */
export function clipped(name, among = []) {
  const [start, end] = splitForClipping(name, among);
  return h("span.clipped", { dir: "auto" }, h("span.clip", null, start), end);
}

/**
 * A row of buttons, of which one is pressed.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options Values and their labels.
 * @param {T | undefined} chosen
 * @param {(value: T) => unknown} choose
 * @param {string} [style]
 */
export function choices(label, options, chosen, choose, style = "chips") {
  const texts = options.map(([, text]) => text);
  const option = (/** @type {[T, string]} */ [value, text]) => {
    const props = {
      type: "button",
      "aria-label": text,
      "aria-pressed": value === chosen,
      onclick: () => choose(value),
    };
    return h("button.chip", props, clipped(text, texts));
  };
  return h("div", { class: style, role: "group", "aria-label": label }, options.map(option));
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function field(label, control) {
  return h("label.field", null, h("span.caption", null, label), control);
}

/**
 * Makes an `oninput` handler that passes the control's text to `use`.
 * @param {(text: string) => unknown} use
 */
export function onText(use) {
  return (/** @type {{ target: HTMLInputElement }} */ { target }) => use(target.value);
}

/**
 * @template {string | number} T
 * @param {[T, string, string?][]} options Values, labels and optional group headings.
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function select(options, chosen, choose) {
  const onchange = onText((index) => choose(options[Number(index)][0]));
  const value = options.findIndex(([option]) => option === chosen);
  const under = (/** @type {string | undefined} */ heading) => {
    const own = options.flatMap(([, text, group], index) =>
      group === heading ? [h("option", { value: index }, text)] : [],
    );
    return heading ? h("optgroup", { label: heading }, own) : own;
  };
  return h("select", { value, onchange }, [...new Set(options.map(([, , heading]) => heading))].map(under));
}

/**
 * @param {() => unknown} submit
 * @param {Props} props
 * @param {...Child} children
 */
export function form(submit, props, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return submit();
  };
  return h("form", { ...props, onsubmit }, children);
}

/**
 * The bar at the top of every screen but home.
 * @param {string} title
 * @param {Child} [tools] They take the place of the language button, so they must lead to a `languageItem`.
 * @param {string} [back]
 */
export function topBar(title, tools, back = "#/") {
  return h(
    "header.bar",
    null,
    h("a.round", { href: back, "aria-label": back === "#/" ? t("app-home") : t("app-back") }, icon("back")),
    h("div.bar-title", null, h("h1.clip", { tabindex: -1 }, title), component(StatusLabel)),
    tools ?? component(LanguageButton),
  );
}

/**
 * A placeholder for a result that is loading or has failed.
 * @param {{ error?: string }} answer
 */
export function placeholder({ error }) {
  return h("p.note", { class: !error && "thinking" }, error ?? t("app-thinking"));
}
