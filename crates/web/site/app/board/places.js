// Describes places on the board, and lists them for keyboards and screen readers.

import { t } from "../lib/messages.js";
import { isSameJson } from "../lib/values.js";
import { select } from "../ui/controls.js";

/** @import { Place, Plan, Reach } from "../game/types.js" */

/**
 * @param {Reach | null | undefined} reach
 * @returns {Place[]}
 */
export function placesIn(reach) {
  return reach ? [...reach.rooms, ...reach.squares] : [];
}

/**
 * The door nearest to a square, by grid distance and ignoring walls.
 * @param {Plan} plan
 * @param {number[]} square
 */
function nearestDoor({ rooms }, [column, row]) {
  const doors = rooms.flatMap(({ name, doorsteps = [] }) =>
    doorsteps.map(([x, y]) => ({ room: name, gap: Math.abs(x - column) + Math.abs(y - row) })),
  );
  return doors.sort((one, other) => one.gap - other.gap)[0];
}

/**
 * A place as arguments for a message: whether it is in, at the door of, or near a room.
 * @param {Plan} plan
 * @param {Place} place
 */
export function locate(plan, place) {
  if (typeof place === "string") return { kind: "room", room: place };
  const { room, gap } = nearestDoor(plan, place);
  return { kind: gap === 0 ? "door" : "corridor", room };
}

/**
 * "Hall", "Door of Hall" or "Corridor near Hall".
 * @param {Plan} plan
 * @param {Place} place
 */
export function describePlace(plan, place) {
  const { kind, room } = locate(plan, place);
  return t("app-map-place", { kind, room });
}

/**
 * A drop-down list of places: rooms first, then the squares around each room, nearest first.
 * @param {Plan} plan
 * @param {Place[]} places
 * @param {Place | undefined} chosen
 * @param {(place: Place) => unknown} choose
 */
export function placeList(plan, places, chosen, choose) {
  const entry = (/** @type {Place} */ place, /** @type {number} */ index) => {
    if (typeof place === "string") return { index, label: place, group: t("app-map-rooms"), gap: -1 };
    const { room, gap } = nearestDoor(plan, place);
    const label = t("app-map-square", { place: describePlace(plan, place), column: place[0], row: place[1] });
    return { index, label, group: t("app-map-around", { room }), gap };
  };
  const entries = places.map(entry).sort((one, other) => one.gap - other.gap);
  /** @type {[number, string, string?][]} */
  const options = entries.map(({ index, label, group }) => [index, label, group]);
  const current = places.findIndex((place) => isSameJson(place, chosen));
  if (current < 0) options.unshift([current, t("app-map-choose")]);
  return select(options, current, (index) => index >= 0 && choose(places[index]));
}
