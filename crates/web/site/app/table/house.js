// A table's board: the map, and what the pawns have just done.

import { houseMap } from "../board/map.js";
import { isSamePlace, placeInWords, placesIn } from "../board/places.js";
import { h } from "../lib/dom.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Advice, Board, Movement, Place, Table } from "../game/types.js" */

/**
 * Where the player's roll is to end: the place that they chose, or else the advised one.
 * @param {Casebook} book
 * @param {Table} table
 * @param {Advice | undefined} advice
 */
export function goalOf({ place }, { board, prompt }, advice) {
  const places = prompt?.moves.includes("move") ? placesIn(board?.reach) : [];
  return places.find((to) => isSamePlace(to, place.goal)) ?? places.find((to) => isSamePlace(to, advice?.next.to));
}

/**
 * @param {Casebook} book
 * @param {Table} table
 * @param {Advice | undefined} advice
 */
export function tableMap(book, table, advice) {
  const { board, prompt } = table;
  if (!board) return null;
  const { plan, pawns, movements, reach, at } = board;
  const to = goalOf(book, table, advice);
  const path = (isSamePlace(to, advice?.next.to) && advice?.route?.path) || [];
  const choose = (/** @type {Place} */ goal) => (book.place.goal = goal);
  return houseMap(book, plan, {
    pawns,
    movements,
    reach,
    course: to && at ? { from: at.from, to, path } : undefined,
    taps: prompt?.moves.includes("move") ? { places: placesIn(reach), choose } : undefined,
  });
}

/**
 * The last move of a pawn. A screen reader says each as it comes.
 * @param {Casebook} book
 * @param {Board} board
 */
export function commentary({ scene }, board) {
  const last = board.movements.at(-1);
  const mine = board.pawns.find(({ player }) => player && player === scene.me);
  const opening = mine ? `Your pawn is ${mine.suspect}.` : "The pawns are on their start squares.";
  const text = last ? movementInWords(board, last, scene.me) : opening;
  return h("p.note.commentary", { key: "commentary", role: "status" }, text);
}

/**
 * @param {Board} board
 * @param {Movement} movement
 * @param {string | undefined} me
 */
function movementInWords({ plan, pawns }, { type, suspect, to, faces }, me) {
  const player = pawns.find((pawn) => pawn.suspect === suspect)?.player;
  const [who, was] = player && player === me ? ["You", "were"] : [player ?? suspect, "was"];
  const [where, roll] = [placeInWords(plan, to), faces.reduce((sum, face) => sum + face, 0)];
  return {
    walk: `${who} rolled ${roll} and walked to ${where}.`,
    shut_in: `${who} rolled ${roll} but ${was} shut in.`,
    passage: `${who} took the secret passage to ${where}.`,
    summons: `${who} ${was} summoned to ${where}.`,
    aside: `${who} stood in the way, and ${was} moved to ${where}.`,
  }[type];
}
