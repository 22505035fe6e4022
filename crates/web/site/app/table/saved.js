// Loads and updates a saved table.

import { saveGame, savedGame } from "../device/games.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Notice, Table } from "../game/types.js" */

/**
 * @param {string | null | undefined} id
 * @returns {SavedTable | undefined}
 */
export function savedTable(id) {
  const saved = id ? savedGame(id) : undefined;
  if (saved?.kind !== "table") return undefined;
  return isOutdated(saved.state) ? { ...saved, state: migrateView(saved.state) } : saved;
}

/**
 * Stores a view that the server sent for `token`, unless the device has a newer one or another token by now.
 * @param {Table} table
 * @param {string | undefined} token
 */
export function receiveTable(table, token) {
  const saved = savedTable(table.id);
  if (!saved || saved.token !== token || table.revision < saved.state.revision) return;
  saveGame({ ...saved, state: table, code: saved.code ?? saved.state.code ?? undefined, gone: undefined });
}

/**
 * Whether a view was stored by release 8b577e7 or earlier.
 * @param {Table} table
 */
export function isOutdated(table) {
  return !table.reactions;
}

/**
 * Adds the fields that an outdated view lacks, so that it can be drawn until a new one arrives.
 * @param {Table} table
 * @returns {Table}
 */
function migrateView(table) {
  const { seats, result, options, notices = [], series, board } = table;
  return {
    ...table,
    options: { ...options, peek: false, help: options.assistance ? "advice" : "pencil" },
    series: series ?? { game: 1, first: null, previous: null, next: null },
    notices: notices.map((notice) => ({ ...notice, message: messageOf(notice) })),
    reactions: [],
    characters: [],
    seats: seats.map((seat) => ({
      ...seat,
      character: board?.pawns.find(({ player }) => player === seat.name)?.suspect ?? null,
      wins: seat.wins ?? Number(seat.name === result?.winner),
      stand_in: seat.person && Boolean(seat.bot),
      handed_back: seat.handed_back ?? 0,
    })),
    result: result && { ...result, review: result.review.map((item) => ({ ...item, moments: item.moments ?? [] })) },
  };
}

/** @param {Notice} notice */
function messageOf({ type, player, by }) {
  const isByAnother = by && by !== player;
  const ids = {
    passed: "notice-passed",
    left: "notice-left",
    stood_in: isByAnother ? "notice-stood-in-by" : "notice-stood-in",
    came_back: "notice-came-back",
    key_made: "notice-key-made-by",
    handed_back: "notice-handed-back-by",
  };
  return { id: ids[type], args: { player, by: by ?? player } };
}
