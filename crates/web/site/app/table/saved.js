// A table as this device has it.

import { savedGame } from "../device/games.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Table } from "../game/types.js" */

/**
 * @param {string | null | undefined} id
 * @returns {SavedTable | undefined}
 */
export function savedTable(id) {
  const saved = id ? savedGame(id) : undefined;
  return saved?.kind === "table" ? { ...saved, state: completed(saved.state) } : undefined;
}

/**
 * A view that an earlier version stored is drawn until the server sends today's, so it gets the fields that it lacks.
 * @param {Table} table
 * @returns {Table}
 */
function completed(table) {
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
