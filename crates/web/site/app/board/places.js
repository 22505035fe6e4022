// Places in words, and a list to choose one from without seeing the map.

import { select } from "../ui/controls.js";

/** @import { Place, Plan, Reach } from "../game/types.js" */

/**
 * @param {Place | undefined} one
 * @param {Place | undefined} other
 */
export function isSamePlace(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * @param {Reach | null | undefined} reach
 * @returns {Place[]}
 */
export function placesIn(reach) {
  return reach ? [...reach.rooms, ...reach.squares] : [];
}

/**
 * The door that is closest to a square on the page. It says where the square is, not how long a walk takes.
 * @param {Plan} plan
 * @param {number[]} square
 */
function landmark({ rooms }, [column, row]) {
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
export function placeInWords(plan, place) {
  if (typeof place === "string") return place;
  const { room, gap } = landmark(plan, place);
  return gap === 0 ? `the doorway of ${room}` : `the corridor near ${room}`;
}

/**
 * Rooms first, and then the squares around each room, from its door outwards.
 * @param {Plan} plan
 * @param {Place[]} places
 * @param {Place | undefined} chosen
 * @param {(place: Place) => unknown} choose
 */
export function placeList(plan, places, chosen, choose) {
  const entry = (/** @type {Place} */ place, /** @type {number} */ index) => {
    if (typeof place === "string") return { index, label: place, group: "Rooms", gap: -1 };
    const { room, gap } = landmark(plan, place);
    const label = `${gap === 0 ? "Door of" : "Near"} ${room}: column ${place[0]}, row ${place[1]}`;
    return { index, label, group: `Around ${room}`, gap };
  };
  const entries = places.map(entry).sort((one, other) => one.gap - other.gap);
  /** @type {[number, string, string?][]} */
  const options = entries.map(({ index, label, group }) => [index, label, group]);
  const current = places.findIndex((place) => isSamePlace(place, chosen));
  if (current < 0) options.unshift([current, "Tap the map, or choose"]);
  return select(options, current, (index) => index >= 0 && choose(places[index]));
}
