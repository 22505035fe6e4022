// Draws the board as an SVG map.

import { cardArt } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { cardStatus } from "../game/report.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { pawnColour, pawnViews, pointsOf } from "./pawns.js";
import { describePlace } from "./places.js";
import { centreOf, shapesOf } from "./shapes.js";

/** @import { Movement, Pawn, Place, Plan, Reach } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Box, Point, RoomShape, Shapes } from "./shapes.js" */

/**
 * @typedef {object} MapOverlay What is drawn on top of the floor plan.
 * @property {Pawn[]} pawns
 * @property {Movement[]} [movements]
 * @property {Reach | null} [reach]
 * @property {{ from: Place, to: Place, path: number[][] }} [course] A planned move, shown as a preview.
 * @property {{ places: Place[], choose: (place: Place) => unknown }} [taps] The places that can be tapped, and the
 *   handler.
 */

/** The margin around the board, in squares. */
const MARGIN = 0.4;
/** The hues of the rooms' floors, ordered so that neighbouring rooms differ. */
const HUES = [28, 330, 135, 175, 12, 215, 48, 275, 355];

/**
 * @param {ViewModel} model
 * @param {Plan} plan
 * @param {MapOverlay} marks
 */
export function boardMap(model, plan, { pawns, movements = [], reach, course, taps }) {
  const { info } = model;
  const shapes = shapesOf(plan);
  const onclick = (/** @type {MouseEvent & { currentTarget: SVGSVGElement }} */ event) => {
    const toPlan = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPlan);
    const place = taps && shapes.placeAt([x, y], taps.places);
    if (place) taps.choose(place);
  };
  const whereabouts = pawns.map(({ suspect, player, at }) =>
    t("app-map-pawn-at", { pawn: player ?? suspect, place: describePlace(plan, at) }),
  );
  const [width, height] = [shapes.width + 2 * MARGIN, shapes.height + 2 * MARGIN];
  const props = {
    key: "map",
    class: classes({ live: taps, rolled: reach }),
    viewBox: [-MARGIN, -MARGIN, width, height].join(" "),
    "--shape": width / height,
    role: "img",
    "aria-label": t("app-map-label", { pawns: whereabouts }),
    onclick,
    mounted: (/** @type {Element} */ element) => element.setAttribute("data-open", ""),
  };
  const walk = movements.findLast(({ type }) => type === "walk");
  const room = (/** @type {RoomShape} */ shape, /** @type {number} */ index) =>
    roomView(model, shape, HUES[index % HUES.length], {
      near: reach?.rooms.includes(shape.name),
      goal: course?.to === shape.name,
    });
  return h(
    "svg.board-map",
    props,
    shapes.stairwell && stairwellView(shapes.stairwell),
    h("path.corridor", { d: shapes.corridor }),
    shapes.rooms.map(room),
    h("path.doors", { d: shapes.rooms.map(({ doors }) => doors).join("") }),
    h("path.walls", { d: shapes.rooms.map(({ walls }) => walls).join("") }),
    plan.passages?.flatMap(([one, other]) => [passageView(shapes, one, other), passageView(shapes, other, one)]),
    walk &&
      !reach &&
      h("polyline.trail", { points: pointsOf(shapes, walk).join(" "), "--pawn": pawnColour(info, walk.suspect) }),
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
    h("g", null, pawnViews(info, shapes, pawns, movements)),
  );
}

/**
 * @param {ViewModel} model
 * @param {RoomShape} shape
 * @param {number} hue
 * @param {Record<string, unknown>} flags
 */
function roomView({ info, present }, { name, floor, box }, hue, flags) {
  const [x, y] = centreOf(box);
  const label = info.short(name);
  const known = cardStatus(info, present.report, name);
  return h(
    "g.room",
    { class: classes({ ...flags, [known ?? ""]: known }), "--hue": hue, "data-room": name },
    h("path.floor", { d: floor }),
    box.height >= 4 && picture(cardArt(info.art(name)), [x, y - 1.05], 1.4),
    // Browsers enforce a minimum font size, so the text is set ten times too large and scaled down.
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
function stairwellView(box) {
  const ring = (/** @type {number} */ inset) =>
    h("rect", { x: box.x + inset, y: box.y + inset, width: box.width - 2 * inset, height: box.height - 2 * inset });
  return h("g.stairwell", null, [0, 0.35, 0.7].map(ring), picture(icon("envelope"), centreOf(box), 2.4));
}

/**
 * Draws a secret passage: an arrow in the room's outer corner that points to the destination.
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
