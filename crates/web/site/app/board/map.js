// The house, seen from above.

import { cardArt } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { standing } from "../game/report.js";
import { classes, h } from "../lib/dom.js";
import { pawnColour, pawnViews, pointsOf } from "./pawns.js";
import { placeInWords } from "./places.js";
import { centreOf, shapesOf } from "./shapes.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Movement, Pawn, Place, Plan, Reach } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Box, Point, RoomShape, Shapes } from "./shapes.js" */

/**
 * @typedef {object} Marks What lies on the plan.
 * @property {Pawn[]} pawns
 * @property {Movement[]} [movements]
 * @property {Reach | null} [reach]
 * @property {{ from: Place, to: Place, path: number[][] }} [course] A move that is not yet made.
 * @property {{ places: Place[], choose: (place: Place) => unknown }} [taps] What a tap can mean.
 */

/** The lawn around the house, in squares. */
const MARGIN = 0.4;
/** The floors' hues, in an order that keeps neighbours apart. */
const HUES = [28, 330, 135, 175, 12, 215, 48, 275, 355];

/**
 * @param {Casebook} book
 * @param {Plan} plan
 * @param {Marks} marks
 */
export function houseMap(book, plan, { pawns, movements = [], reach, course, taps }) {
  const { scene } = book;
  const shapes = shapesOf(plan);
  const onclick = (/** @type {MouseEvent & { currentTarget: SVGSVGElement }} */ event) => {
    const toPlan = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPlan);
    const place = taps && shapes.placeAt([x, y], taps.places);
    if (place) taps.choose(place);
  };
  const whereabouts = pawns.map(({ suspect, player, at }) => `${player ?? suspect}: ${placeInWords(plan, at)}.`);
  const [width, height] = [shapes.width + 2 * MARGIN, shapes.height + 2 * MARGIN];
  const props = {
    key: "map",
    class: classes({ live: taps, rolled: reach }),
    viewBox: [-MARGIN, -MARGIN, width, height].join(" "),
    "--shape": width / height,
    role: "img",
    "aria-label": `The house. ${whereabouts.join(" ")}`,
    onclick,
    mounted: (/** @type {Element} */ element) => element.setAttribute("data-open", ""),
  };
  const walk = movements.findLast(({ type }) => type === "walk");
  const room = (/** @type {RoomShape} */ shape, /** @type {number} */ index) =>
    roomView(book, shape, HUES[index % HUES.length], {
      near: reach?.rooms.includes(shape.name),
      goal: course?.to === shape.name,
    });
  return h(
    "svg.house",
    props,
    shapes.well && wellView(shapes.well),
    h("path.corridor", { d: shapes.corridor }),
    shapes.rooms.map(room),
    h("path.doors", { d: shapes.rooms.map(({ doors }) => doors).join("") }),
    h("path.walls", { d: shapes.rooms.map(({ walls }) => walls).join("") }),
    plan.passages?.flatMap(([one, other]) => [passageView(shapes, one, other), passageView(shapes, other, one)]),
    walk &&
      !reach &&
      h("polyline.trail", { points: pointsOf(shapes, walk).join(" "), "--pawn": pawnColour(scene, walk.suspect) }),
    h(
      "g.stops",
      null,
      reach?.squares.map((square) => dot(shapes.centre(square), 0.24)),
    ),
    course &&
      h(
        "g.course",
        null,
        course.path.length > 0 && h("polyline", { points: pointsOf(shapes, course).join(" ") }),
        typeof course.to !== "string" && dot(shapes.centre(course.to), 0.42),
      ),
    h("g", null, pawnViews(scene, shapes, pawns, movements)),
  );
}

/**
 * @param {Casebook} book
 * @param {RoomShape} shape
 * @param {number} hue
 * @param {Record<string, unknown>} flags
 */
function roomView({ scene, present }, { name, floor, box }, hue, flags) {
  const [x, y] = centreOf(box);
  const label = scene.short(name);
  const known = standing(scene, present.report, name);
  return h(
    "g.room",
    { class: classes({ ...flags, [known ?? ""]: known }), "--hue": hue, "data-room": name },
    h("path.floor", { d: floor }),
    box.height >= 4 && picture(cardArt(scene.art(name)), [x, y - 1.05], 1.4),
    // Browsers enlarge tiny type, so text is set ten times too large and scaled down.
    h(
      "text",
      {
        transform: `translate(${x} ${y + 0.4}) scale(0.1)`,
        "font-size": Math.min(9, (17 * box.width) / label.length),
      },
      label,
    ),
  );
}

/**
 * The stairwell, where the envelope lies.
 * @param {Box} box
 */
function wellView(box) {
  const ring = (/** @type {number} */ inset) =>
    h("rect", { x: box.x + inset, y: box.y + inset, width: box.width - 2 * inset, height: box.height - 2 * inset });
  return h("g.well", null, [0, 0.35, 0.7].map(ring), picture(icon("envelope"), centreOf(box), 2.4));
}

/**
 * A trapdoor in the outer corner of a room, with an arrow to where it leads.
 * @param {Shapes} shapes
 * @param {string} from
 * @param {string} to
 */
function passageView(shapes, from, to) {
  const [[x, y], [farX, farY]] = [shapes.centre(from), shapes.centre(to)];
  const { width, height } = shapes.room(from).box;
  const corner = [x - Math.sign(farX - x) * (width / 2 - 0.8), y - Math.sign(farY - y) * (height / 2 - 0.8)];
  const angle = (Math.atan2(farY - y, farX - x) * 180) / Math.PI;
  return h(
    "g.passage",
    { transform: `translate(${corner}) rotate(${angle})` },
    h("circle", { r: 0.48 }),
    h("path", { d: "M-.26 0H.26M.04-.2.26 0 .04.2" }),
  );
}

/**
 * @param {Child} drawing
 * @param {Point} centre
 * @param {number} size
 */
function picture(drawing, [x, y], size) {
  return h("svg.picture", { x: x - size / 2, y: y - size / 2, width: size, height: size }, drawing);
}

/**
 * @param {Point} centre
 * @param {number} r
 */
function dot([cx, cy], r) {
  return h("circle", { cx, cy, r });
}
