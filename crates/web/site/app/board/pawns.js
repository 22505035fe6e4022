// Draws and animates the pawns on the map.

import { colourOf } from "../art/cards.js";
import { initials } from "../lib/abbreviate.js";
import { h } from "../lib/dom.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Movement, Pawn, Place } from "../game/types.js" */
/** @import { Point, Shapes } from "./shapes.js" */

const STEP_MS = 60;
const JUMP_MS = 500;
/** How far below the centre of a room its pawns stand, so that they do not cover its name. */
const BELOW_NAME = 1.25;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {GameInfo} info
 * @param {string} suspect
 */
export function pawnColour(info, suspect) {
  const seat = info.categories[info.categoryOf(suspect)].cards.indexOf(suspect);
  return colourOf(info.art(suspect)) ?? `hsl(${seat * 137} 55% 55%)`;
}

/**
 * @param {GameInfo} info
 * @param {Shapes} shapes
 * @param {Pawn[]} pawns
 * @param {Movement[]} movements
 */
export function pawnViews(info, shapes, pawns, movements) {
  const names = info.players.map((player) => info.short(player));
  const view = (/** @type {Pawn} */ pawn) => {
    const { suspect, player } = pawn;
    const point = standingPoint(shapes, pawn, pawns);
    const last = movements.findLast((movement) => movement.suspect === suspect);
    const props = {
      // The key changes with each move, so a new element is mounted and animated.
      key: `${last?.number} ${suspect}`,
      class: !player ? "spare" : player === info.me && "mine",
      transform: `translate(${point})`,
      "--pawn": pawnColour(info, suspect),
      mounted: (/** @type {SVGElement} */ element) => last && animateMove(element, shapes, last, point),
    };
    return h(
      "g.pawn",
      props,
      h("circle.halo", { r: 0.72 }),
      h("circle", { r: player ? 0.52 : 0.32 }),
      player && letters(initials(info.short(player), names)),
    );
  };
  return pawns.toReversed().map(view);
}

/** @param {string} text */
function letters(text) {
  return h("text", { transform: `scale(${[...text].length > 1 ? 0.08 : 0.1})`, y: 2.4 }, text);
}

/**
 * The points along a move. A path to or from a room ends just inside its door.
 * @param {Shapes} shapes
 * @param {{ from: Place, to: Place, path: number[][] }} move
 */
export function pointsOf(shapes, { from, to, path }) {
  const steps = [from, ...path, to].filter(Array.isArray);
  const end = (/** @type {Place} */ place, /** @type {number[] | undefined} */ step) =>
    typeof place === "string" && step ? [shapes.threshold(place, step)] : [];
  return [...end(from, steps[0]), ...steps.map((square) => shapes.centre(square)), ...end(to, steps.at(-1))];
}

/**
 * Where to draw a pawn. Pawns in the same room stand in a row.
 * @param {Shapes} shapes
 * @param {Pawn} pawn
 * @param {Pawn[]} pawns
 * @returns {Point}
 */
function standingPoint(shapes, pawn, pawns) {
  const [x, y] = shapes.centre(pawn.at);
  if (typeof pawn.at !== "string") return [x, y];
  const sameRoom = pawns.filter(({ at }) => at === pawn.at);
  const { width, height } = shapes.room(pawn.at).box;
  const gap = Math.min(1.3, (width - 0.4) / sameRoom.length);
  return [x + (sameRoom.indexOf(pawn) - (sameRoom.length - 1) / 2) * gap, y + Math.min(BELOW_NAME, height / 2 - 0.5)];
}

/**
 * @param {SVGElement} element
 * @param {Shapes} shapes
 * @param {Movement} movement
 * @param {Point} end
 */
function animateMove(element, shapes, movement, end) {
  // Moves that were made before the map opened are not animated.
  if (reducedMotion.matches || !element.closest("[data-open]")) return;
  const isWalk = movement.type === "walk";
  const points = isWalk ? pointsOf(shapes, movement) : [shapes.centre(movement.from)];
  element.animate(
    [...points, end].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })),
    { duration: isWalk ? points.length * STEP_MS : JUMP_MS, easing: "ease-in-out" },
  );
}
