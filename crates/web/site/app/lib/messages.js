// The app's text, in the language that is loaded. A component that words anything redraws when the language changes.

import { Wording } from "../package/wording.js";
import { signal } from "./signals.js";

/** The wording of the current language. It also formats lists, numbers and percentages. */
export const wording = signal(new Wording("en"));

/**
 * Words one of the app's messages. The id must be a literal, so that a test can compare each use with the Fluent files.
 * @param {string} id
 * @param {Record<string, unknown>} [args]
 */
export function t(id, args) {
  return wording.value.word({ id, args });
}

/**
 * Words the `message` of one of the API's documents or problems.
 * @param {import("../package/wording.js").Message} message
 */
export function word(message) {
  return wording.value.word(message);
}
