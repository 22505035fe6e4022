// The modal dialog and the toast. There is at most one of each.

import { useBack } from "../lib/back.js";
import { announce, component, h } from "../lib/dom.js";
import { errorMessage, t } from "../lib/messages.js";
import { signal, useLayoutEffect } from "../lib/signals.js";
import { button, iconButton } from "./buttons.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{ title: string | (() => string), body: () => Child }} Content */

const TOAST_MS = 6000;

const dialog = signal(/** @type {Content | undefined} */ (undefined));
const message = signal("");
/** Whether a component shows the toast, in a place where it covers no control. */
const isToastPlaced = signal(false);
let messageTimer = 0;
let isAttempting = false;

/**
 * @param {Content["title"]} title
 * @param {Content["body"]} body It is drawn as a component.
 */
export function openDialog(title, body) {
  dialog.value = { title, body };
}

export function closeDialog() {
  // Calling `close` returns the focus to the control that opened the dialog.
  document.querySelector("dialog")?.close();
  dialog.value = undefined;
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 * @param {() => unknown} act
 */
export function confirmFirst(question, consequence, verb, act) {
  const agree = () => {
    closeDialog();
    return attempt(act);
  };
  openDialog(question, () => [
    h("p", null, consequence),
    h("div.actions", null, button(t("app-cancel"), closeDialog), button(verb, agree, { class: "danger" })),
  ]);
}

/** @param {string} text */
export function toast(text) {
  message.value = text;
  announce(text);
  clearTimeout(messageTimer);
  if (text) messageTimer = setTimeout(() => toast(""), TOAST_MS);
}

/**
 * Runs an asynchronous action, and shows any error in a toast. Other attempts are ignored until it ends.
 * @param {() => unknown} act
 */
export async function attempt(act) {
  if (isAttempting) return;
  isAttempting = true;
  try {
    await act();
  } catch (error) {
    toast(errorMessage(error));
  } finally {
    isAttempting = false;
  }
}

export function Overlay() {
  const content = dialog.value;
  useBack(Boolean(content), closeDialog);
  return content ? component(Dialog, { key: content, content }) : !isToastPlaced.value && component(Toast);
}

/** @param {{ content: Content }} props */
function Dialog({ content }) {
  const { title, body } = content;
  const props = {
    "aria-labelledby": "dialog-title",
    mounted: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
    onclose: () => dialog.value === content && closeDialog(),
    onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeDialog(),
  };
  const heading = h(
    "div.heading",
    null,
    h("h2", { id: "dialog-title" }, typeof title === "string" ? title : title()),
    iconButton("close", t("app-close"), closeDialog),
  );
  // A modal dialog covers the whole page, so the toast goes inside it.
  return h("dialog", props, h("div.stack", null, heading, body()), component(Toast));
}

/** While this is drawn, the toast appears here and not at the top of the screen. */
export function PlacedToast() {
  useLayoutEffect(() => {
    isToastPlaced.value = true;
    return () => void (isToastPlaced.value = false);
  }, []);
  return !dialog.value && component(Toast);
}

export function dismissPlacedToast() {
  if (isToastPlaced.value) message.value = "";
}

function Toast() {
  return message.value && h("p.toast", null, message.value);
}
