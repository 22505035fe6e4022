// A table's board: the map, and a description of the last move.

import { boardMap } from "../board/map.js";
import { placesIn } from "../board/places.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isSameJson } from "../lib/values.js";
import { changeDraft, draftOf } from "./draft.js";

/** @import { Advice, Board, Movement, Place, Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */

/**
 * The destination of the player's roll: the place that they chose, or else the advised one.
 * @param {ViewModel} model
 * @param {Table} table
 * @param {Advice | undefined} advice
 */
export function goalOf(model, table, advice) {
  if (!table.prompt?.moves.includes("move")) return undefined;
  const [places, chosen] = [placesIn(table.board?.reach), draftOf(model, table)?.goal];
  return places.find((to) => isSameJson(to, chosen)) ?? places.find((to) => isSameJson(to, advice?.next.to));
}

/** @param {{ model: ViewModel, table: Table, advice: Advice | undefined }} props */
export function TableBoard({ model, table, advice }) {
  const { board, prompt } = table;
  if (!board) return null;
  const { plan, pawns, movements, reach, at } = board;
  const to = goalOf(model, table, advice);
  const path = (isSameJson(to, advice?.next.to) && advice?.route?.path) || [];
  const choose = (/** @type {Place} */ goal) => changeDraft(model, table, { goal });
  const map = boardMap(model, plan, {
    pawns,
    movements,
    reach,
    course: to && at ? { from: at.from, to, path } : undefined,
    taps: prompt?.moves.includes("move") ? { places: placesIn(reach), choose } : undefined,
  });
  return h("div.play-board", null, map, h("p.note", { role: "status" }, commentary(board, model.info.me)));
}

/**
 * @param {Board} board
 * @param {string | undefined} me
 */
function commentary({ movements, pawns }, me) {
  const last = movements.at(-1);
  const mine = pawns.find(({ player }) => player && player === me);
  if (!last) return mine ? t("app-table-your-pawn", { suspect: mine.suspect }) : t("app-table-pawns-at-start");
  const mover = pawns.find(({ suspect }) => suspect === last.suspect);
  const { how, roll, room } = argumentsOf(last);
  if (mover === mine) return t("app-table-you-moved", { how, roll, room });
  return t("app-table-moved", { player: mover?.player ?? last.suspect, how, roll, room });
}

/** @param {Movement} movement */
function argumentsOf({ type, to, faces }) {
  const room = typeof to === "string" ? to : "";
  return { how: type === "walk" && !room ? "corridor" : type, room, roll: faces.reduce((sum, face) => sum + face, 0) };
}
