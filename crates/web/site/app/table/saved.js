// Loads a saved table.

import { savedGame } from "../device/games.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Table } from "../game/types.js" */

/**
 * @param {string | null | undefined} id
 * @returns {SavedTable | undefined}
 */
export function savedTable(id) {
  const saved = id ? savedGame(id) : undefined;
  return saved?.kind === "table" ? { ...saved, state: migrateView(saved.state) } : undefined;
}

/**
 * Adds the fields that a view stored by release a5a40c6 lacks, so that it can be drawn until the server sends a new
 * one.
 * @param {Table} table
 * @returns {Table}
 */
function migrateView(table) {
  if (table.series) return table;
  const { seats, result } = table;
  return {
    ...table,
    series: { game: 1, first: null, previous: null, next: null },
    notices: [],
    seats: seats.map((seat) => ({
      ...seat,
      wins: Number(seat.name === result?.winner),
      stand_in: seat.person && Boolean(seat.bot),
      handed_back: 0,
    })),
    result: result && { ...result, review: result.review.map((item) => ({ ...item, moments: [] })) },
  };
}
