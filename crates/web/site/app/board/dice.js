// Draws the dice of a roll.

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** The pips of each face, on a grid of three by three that is numbered row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number[]} faces */
export function dice(faces) {
  const pip = (/** @type {number} */ at) =>
    h("circle", { cx: 6.5 + (at % 3) * 5.5, cy: 6.5 + Math.floor(at / 3) * 5.5, r: 2 });
  const die = (/** @type {number} */ face) => h("svg.die", { viewBox: "0 0 24 24" }, PIPS[face - 1].map(pip));
  return h("span.dice", { role: "img", "aria-label": t("app-map-dice-show", { faces }) }, faces.map(die));
}
