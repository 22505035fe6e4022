// The set-up form's house rules.

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { field, select } from "../ui/controls.js";
import { answeringField, faceDownField } from "./fields.js";

/** @import { SetupForm } from "./form.js" */
/** @import { Issue } from "./validation.js" */

/**
 * @param {SetupForm} form
 * @param {Issue[]} issues
 */
export function ruleFields(form, issues) {
  const { rules = {} } = form;
  /** @type {(rule: "asking" | "direction" | "question", label: string, options: [string, string][]) => import("../lib/dom.js").Child} */
  const choice = (rule, label, options) =>
    field(
      label,
      select(options, rules[rule] ?? options[0][0], (value) => (form.rules = { ...rules, [rule]: value })),
    );
  return [
    answeringField(form.deck),
    choice("asking", t("app-setup-asking"), [
      ["in_order", t("app-setup-asking-in-order")],
      ["anyone", t("app-setup-asking-anyone")],
    ]),
    choice("direction", t("app-setup-direction"), [
      ["clockwise", t("app-setup-clockwise")],
      ["counterclockwise", t("app-setup-counterclockwise")],
    ]),
    choice("question", t("app-setup-question"), [
      ["one_of_each", t("app-setup-one-of-each")],
      ["any_two", t("app-setup-any-two")],
    ]),
    faceDownField(form.faceDown, (count) => (form.faceDown = count), issues),
    form.faceDown > 0 && toggle(t("app-setup-peek"), rules.peek !== false, (peek) => (form.rules = { ...rules, peek })),
  ];
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} change
 */
export function toggle(label, isOn, change) {
  const props = { type: "button", role: "checkbox", "aria-checked": isOn, onclick: () => change(!isOn) };
  return h("button.toggle", props, label);
}
