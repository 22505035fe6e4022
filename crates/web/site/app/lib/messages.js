// The app's text, in the language that is loaded. A component that words anything redraws when the language changes.

import { Wording } from "../package/wording.js";
import { signal } from "./signals.js";

/** @import { Problem } from "../package/problem.js" */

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

/**
 * What to tell the player, in the page's language.
 * @param {unknown} error
 */
export function errorMessage(error) {
  if (!(error instanceof Error)) return String(error);
  if (error.name !== "Problem") return error.message;
  const { message, detail } = /** @type {Problem} */ (error).document;
  // A newer server may send a message that this page lacks.
  const sentence = message && wording.value.wordOrId(message);
  return sentence && sentence !== message.id ? sentence : detail;
}
