// A table's board: the map, and a description of the last move.

import { boardMap } from "../board/map.js";
import { describePlace, placesIn } from "../board/places.js";
import { h } from "../lib/dom.js";
import { isSameJson } from "../lib/values.js";

/** @import { Advice, Board, Movement, Place, Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */

/**
 * The destination of the player's roll: the place that they chose, or else the advised one.
 * @param {ViewModel} model
 * @param {Table} table
 * @param {Advice | undefined} advice
 */
export function goalOf({ ui }, { board, prompt }, advice) {
  const places = prompt?.moves.includes("move") ? placesIn(board?.reach) : [];
  return places.find((to) => isSameJson(to, ui.goal)) ?? places.find((to) => isSameJson(to, advice?.next.to));
}

/**
 * @param {ViewModel} model
 * @param {Table} table
 * @param {Advice | undefined} advice
 */
export function tableMap(model, table, advice) {
  const { board, prompt } = table;
  if (!board) return null;
  const { plan, pawns, movements, reach, at } = board;
  const to = goalOf(model, table, advice);
  const path = (isSameJson(to, advice?.next.to) && advice?.route?.path) || [];
  const choose = (/** @type {Place} */ goal) => (model.ui.goal = goal);
  return boardMap(model, plan, {
    pawns,
    movements,
    reach,
    course: to && at ? { from: at.from, to, path } : undefined,
    taps: prompt?.moves.includes("move") ? { places: placesIn(reach), choose } : undefined,
  });
}

/**
 * Describes the last move of a pawn, in a live region for screen readers.
 * @param {ViewModel} model
 * @param {Board} board
 */
export function commentary({ info }, board) {
  const last = board.movements.at(-1);
  const mine = board.pawns.find(({ player }) => player && player === info.me);
  const opening = mine ? `Your pawn is ${mine.suspect}.` : "The pawns are on their start squares.";
  const text = last ? describeMovement(board, last, info.me) : opening;
  return h("p.note.commentary", { key: "commentary", role: "status" }, text);
}

/**
 * @param {Board} board
 * @param {Movement} movement
 * @param {string | undefined} me
 */
function describeMovement({ plan, pawns }, { type, suspect, to, faces }, me) {
  const player = pawns.find((pawn) => pawn.suspect === suspect)?.player;
  const [who, was] = player && player === me ? ["You", "were"] : [player ?? suspect, "was"];
  const [where, roll] = [describePlace(plan, to), faces.reduce((sum, face) => sum + face, 0)];
  return {
    walk: `${who} rolled ${roll} and walked to ${where}.`,
    shut_in: `${who} rolled ${roll} but ${was} shut in.`,
    passage: `${who} took the secret passage to ${where}.`,
    summons: `${who} ${was} summoned to ${where}.`,
    aside: `${who} stood in the way, and ${was} moved to ${where}.`,
  }[type];
}
