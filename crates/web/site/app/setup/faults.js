// What is wrong with a form, field by field. The engine judges the set-up; the form adds what is blank or looks amiss.

import { Refusal, ask } from "../engine/client.js";
import { h } from "../lib/dom.js";

/** @import { Deck, Report } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Fault
 * @property {string} at The field, as a JSON Pointer into the game.
 * @property {string} text
 * @property {boolean} [doubt] It may be meant, so it does not stop the game from starting.
 * @property {Child} [remedy]
 */

/**
 * The engine's objection to a game without events.
 * @param {{ deck: Deck, hand?: string[] }} game
 * @returns {Promise<Fault[]>}
 */
export async function objections(game) {
  /** @type {Report} */
  let report;
  try {
    report = await ask("deduce", game);
  } catch (error) {
    if (error instanceof Refusal) return [{ at: error.pointer, text: error.message }];
    throw error;
  }
  if (!report.conflict) return [];
  // The earlier steps only repeat what the form shows.
  const why = report.conflict.steps.at(-1)?.text ?? "";
  return [{ at: game.hand ? "/hand" : "/face_up", text: `No deal fits these cards. ${why}` }];
}

/**
 * The form's own faults, and the engine's for the fields that those leave alone.
 * @param {Fault[]} own
 * @param {Fault[]} engine
 */
export function together(own, engine) {
  return [...own, ...engine.filter(({ at }) => !own.some((fault) => !fault.doubt && isWithin(at, fault.at)))];
}

/** @type {(at: string, field: string) => boolean} */
const isWithin = (at, field) => `${at}/`.startsWith(`${field}/`);

/**
 * The note to put beside a field, and the attributes that tie its control to the note.
 * @param {Fault[]} faults
 * @param {string} field
 * @param {{ alone?: boolean }} [options] `alone` leaves out the fields within it, which have their own notes.
 */
export function faultAt(faults, field, { alone } = {}) {
  const found = faults.filter(({ at }) => (alone ? at === field : isWithin(at, field)));
  const fault = found.find(({ doubt }) => !doubt) ?? found[0];
  const id = `fault${field.replaceAll("/", "-")}`;
  return {
    props: { "aria-invalid": fault && !fault.doubt ? "true" : undefined, "aria-describedby": fault && id },
    note: fault && h("div.fault", { class: fault.doubt && "doubt" }, h("p", { id }, fault.text), fault.remedy),
  };
}

/** Brings the first error into view, or else the first doubt. */
export function showFault() {
  const note = document.querySelector(".fault:not(.doubt)") ?? document.querySelector(".fault");
  note?.closest("details")?.setAttribute("open", "");
  note?.scrollIntoView({ block: "center" });
  const control = document.querySelector(`[aria-describedby="${note?.querySelector("p")?.id}"]`);
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}
