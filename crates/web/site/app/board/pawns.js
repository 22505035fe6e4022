// The pawns on the map, and their moves.

import { colourOf } from "../art/cards.js";
import { h } from "../lib/dom.js";
import { monogram } from "../lib/words.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Movement, Pawn, Place } from "../game/types.js" */
/** @import { Point, Shapes } from "./shapes.js" */

const STEP_MS = 60;
const LEAP_MS = 500;
/** How far below the middle of a room its pawns stand, clear of its name. */
const BELOW_NAME = 1.25;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Scene} scene
 * @param {string} suspect
 */
export function pawnColour(scene, suspect) {
  const seat = scene.categories[scene.categoryOf(suspect)].cards.indexOf(suspect);
  return colourOf(scene.art(suspect)) ?? `hsl(${seat * 137} 55% 55%)`;
}

/**
 * @param {Scene} scene
 * @param {Shapes} shapes
 * @param {Pawn[]} pawns
 * @param {Movement[]} movements
 */
export function pawnViews(scene, shapes, pawns, movements) {
  const view = (/** @type {Pawn} */ pawn) => {
    const { suspect, player } = pawn;
    const point = standingPoint(shapes, pawn, pawns);
    const last = movements.findLast((movement) => movement.suspect === suspect);
    const props = {
      // Each move makes a new element, which walks in from where the old one stood.
      key: `${last?.number} ${suspect}`,
      class: !player ? "spare" : player === scene.me && "mine",
      transform: `translate(${point})`,
      "--pawn": pawnColour(scene, suspect),
      mounted: (/** @type {SVGElement} */ element) => last && walkIn(element, shapes, last, point),
    };
    return h(
      "g.pawn",
      props,
      h("circle.halo", { r: 0.72 }),
      h("circle", { r: player ? 0.52 : 0.32 }),
      player && letters(monogram(player, scene.players)),
    );
  };
  return pawns.toReversed().map(view);
}

/** @param {string} text */
function letters(text) {
  return h("text", { transform: `scale(${[...text].length > 1 ? 0.08 : 0.1})`, y: 2.4 }, text);
}

/**
 * The points of a walk, from its first place to its last. A room is left and entered just inside its door.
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
 * Those in one room stand in a row.
 * @param {Shapes} shapes
 * @param {Pawn} pawn
 * @param {Pawn[]} pawns
 * @returns {Point}
 */
function standingPoint(shapes, pawn, pawns) {
  const [x, y] = shapes.centre(pawn.at);
  if (typeof pawn.at !== "string") return [x, y];
  const company = pawns.filter(({ at }) => at === pawn.at);
  const { width, height } = shapes.room(pawn.at).box;
  const gap = Math.min(1.3, (width - 0.4) / company.length);
  return [x + (company.indexOf(pawn) - (company.length - 1) / 2) * gap, y + Math.min(BELOW_NAME, height / 2 - 0.5)];
}

/**
 * @param {SVGElement} element
 * @param {Shapes} shapes
 * @param {Movement} movement
 * @param {Point} end
 */
function walkIn(element, shapes, movement, end) {
  // A map that has only just opened shows where things stand, and replays nothing.
  if (stillness.matches || !element.closest("[data-open]")) return;
  const isWalk = movement.type === "walk";
  const points = isWalk ? pointsOf(shapes, movement) : [shapes.centre(movement.from)];
  element.animate(
    [...points, end].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })),
    { duration: isWalk ? points.length * STEP_MS : LEAP_MS, easing: "ease-in-out" },
  );
}
