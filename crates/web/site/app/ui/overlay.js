// The modal dialog and the toast. There is at most one of each.

import { announce, h, redraw } from "../lib/dom.js";
import { errorMessage } from "../lib/http.js";
import { button, iconButton } from "./controls.js";

/** @import { Child } from "../lib/dom.js" */

const TOAST_MS = 6000;

/** @type {{ title: string, body: () => Child } | undefined} */
let dialog;
let message = "";
let messageTimer = 0;
let attempts = 0;

/**
 * @param {string} title
 * @param {() => Child} body
 */
export function openDialog(title, body) {
  dialog = { title, body };
}

export function closeDialog() {
  // Calling `close` returns the focus to the control that opened the dialog.
  document.querySelector("dialog")?.close();
  dialog = undefined;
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
    h("div.actions", null, button("Cancel", closeDialog), button(verb, agree, { class: "danger" })),
  ]);
}

/** @param {string} text */
export function toast(text) {
  message = text;
  announce(text);
  clearTimeout(messageTimer);
  if (text) messageTimer = setTimeout(() => toast(""), TOAST_MS);
  redraw();
}

/**
 * Runs an asynchronous action, and shows any error in a toast. Other attempts are ignored until it ends.
 * @param {() => unknown} act
 */
export async function attempt(act) {
  if (attempts > 0) return;
  attempts++;
  try {
    await act();
  } catch (error) {
    toast(errorMessage(error));
  } finally {
    attempts--;
    redraw();
  }
}

export function overlay() {
  const note = message && h("p.toast", null, message);
  if (!dialog) return h("div", null, note);
  const shown = dialog;
  const props = {
    key: shown,
    "aria-labelledby": "dialog-title",
    mounted: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
    onclose: () => dialog === shown && closeDialog(),
    onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeDialog(),
  };
  const heading = h(
    "div.heading",
    null,
    h("h2", { id: "dialog-title" }, shown.title),
    iconButton("close", "Close", closeDialog),
  );
  return h("div", null, h("dialog", props, h("div.stack", null, heading, shown.body()), note));
}
