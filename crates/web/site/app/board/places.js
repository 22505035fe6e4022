// Describes places on the board, and lists them for keyboards and screen readers.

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
 * "Hall", "the doorway of Hall" or "the corridor near Hall".
 * @param {Plan} plan
 * @param {Place} place
 */
export function describePlace(plan, place) {
  if (typeof place === "string") return place;
  const { room, gap } = nearestDoor(plan, place);
  return gap === 0 ? `the doorway of ${room}` : `the corridor near ${room}`;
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
    if (typeof place === "string") return { index, label: place, group: "Rooms", gap: -1 };
    const { room, gap } = nearestDoor(plan, place);
    const label = `${gap === 0 ? "Door of" : "Near"} ${room}: column ${place[0]}, row ${place[1]}`;
    return { index, label, group: `Around ${room}`, gap };
  };
  const entries = places.map(entry).sort((one, other) => one.gap - other.gap);
  /** @type {[number, string, string?][]} */
  const options = entries.map(({ index, label, group }) => [index, label, group]);
  const current = places.findIndex((place) => isSameJson(place, chosen));
  if (current < 0) options.unshift([current, "Tap the map, or choose"]);
  return select(options, current, (index) => index >= 0 && choose(places[index]));
}
