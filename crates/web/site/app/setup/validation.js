// Validation of forms. The engine checks the set-up, and each form adds its own checks for blanks and likely mistakes.

import { EngineError, callEngine } from "../engine/client.js";
import { h } from "../lib/dom.js";
import { errorMessage, t } from "../lib/messages.js";

/** @import { Deck, Report } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Issue
 * @property {string} at The field, as a JSON Pointer into the game.
 * @property {string} text
 * @property {boolean} [isWarning] A warning does not stop the game from starting.
 * @property {Child} [remedy]
 */

/**
 * Has the engine check a game without events.
 * @param {{ deck: Deck, hand?: string[] }} game
 * @returns {Promise<Issue[]>}
 */
export async function validateSetup(game) {
  /** @type {Report} */
  let report;
  try {
    report = await callEngine("deduce", game);
  } catch (error) {
    if (error instanceof EngineError) return [{ at: error.pointer ?? "", text: errorMessage(error) }];
    throw error;
  }
  if (!report.conflict) return [];
  // Only the last step is shown, since the others repeat what is in the form.
  const why = report.conflict.steps.at(-1)?.message ?? "";
  return [{ at: game.hand ? "/hand" : "/face_up", text: t("app-setup-no-deal", { why }) }];
}

/**
 * The form's own issues, plus the engine's for fields that have no error yet.
 * @param {Issue[]} own
 * @param {Issue[]} engine
 */
export function mergeIssues(own, engine) {
  return [...own, ...engine.filter(({ at }) => !own.some((issue) => !issue.isWarning && isWithin(at, issue.at)))];
}

/** @type {(at: string, field: string) => boolean} */
const isWithin = (at, field) => `${at}/`.startsWith(`${field}/`);

/**
 * The message for a field, and the ARIA attributes that link its control to the message.
 * @param {Issue[]} issues
 * @param {string} field
 * @param {{ alone?: boolean }} [options] `alone` excludes nested fields, which show their own messages.
 */
export function issueAt(issues, field, { alone } = {}) {
  const found = issues.filter(({ at }) => (alone ? at === field : isWithin(at, field)));
  const issue = found.find(({ isWarning }) => !isWarning) ?? found[0];
  const id = `issue${field.replaceAll("/", "-")}`;
  return {
    props: { "aria-invalid": issue && !issue.isWarning ? "true" : undefined, "aria-describedby": issue && id },
    note: issue && h("div.issue", { class: issue.isWarning && "warning" }, h("p", { id }, issue.text), issue.remedy),
  };
}

/** Scrolls to the first error, or else to the first warning. */
export function showFirstIssue() {
  const note = document.querySelector(".issue:not(.warning)") ?? document.querySelector(".issue:not(.restored)");
  note?.closest("details")?.setAttribute("open", "");
  note?.scrollIntoView({ block: "center" });
  const control = document.querySelector(`[aria-describedby="${note?.querySelector("p")?.id}"]`);
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}
