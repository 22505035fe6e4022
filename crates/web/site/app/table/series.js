// One game after another: going on to the next table, and looking back at the last.

import { keepTable, savedGames } from "../device/games.js";
import { Scene } from "../game/scene.js";
import { ApiError, request } from "../lib/http.js";
import { attempt, openDialog, toast } from "../ui/overlay.js";
import { TableLine } from "./line.js";
import { dealAgain } from "./local.js";
import { review } from "./review.js";
import { savedTable } from "./saved.js";

/** @import { Edition, Table } from "../game/types.js" */
/** @import { LocalLine } from "./local.js" */

const CALLED = "Another game has been called. The review is under “Last game”.";
const NOT_THERE = "Only the devices that were at that game can open its review.";

/**
 * Goes to the next table, which is made if nobody has asked for it yet.
 * @param {TableLine | LocalLine} line
 * @param {string} [explanation] For a player who did not ask to go.
 */
export function playAgain(line, explanation = "") {
  const from = location.hash;
  return attempt(async () => {
    const address = await (line instanceof TableLine ? nextHosted(line) : nextHere(line));
    if (location.hash !== from) return;
    location.hash = address;
    toast(explanation);
  });
}

/** @param {TableLine} line */
async function nextHosted({ path, token, table }) {
  const known = savedTable(table.series.next);
  if (known && !known.gone) return `#/table/${known.state.id}`;
  /** @type {Table & { token: string }} */
  const next = await request("POST", `${path}/rematch?odds=true`, { token });
  const isAlone = next.seats.every(({ id, person }) => person === (id === next.you.seat)) && next.you.seat !== null;
  if (!isAlone || next.status !== "lobby") return keepTable(next);
  /** @type {Table} */
  const dealt = await request("POST", `tables/${next.id}/start?odds=true`, { token: next.token }).catch(() => next);
  return keepTable({ ...dealt, token: next.token });
}

/** @param {LocalLine} line */
function nextHere({ saved }) {
  const known = savedGames().find((game) => game.kind === "table" && game.previous === saved.state.id);
  return known ? `#/table/${known.state.id}` : dealAgain(saved);
}

/**
 * Gives a check for each drawing: when another player calls the next game, all who are at the table go with them.
 * One who comes back later has come for the review, and stays.
 * @param {TableLine} line
 */
export function followTheGroup(line) {
  let isWaiting = false;
  return () => {
    const { result, series } = line.table;
    if (isWaiting && series.next && !savedTable(series.next)) playAgain(line, CALLED);
    isWaiting = Boolean(result) && !series.next;
  };
}

/**
 * What opens the last game's review, if there was one. It lies over the table, so that the player stays connected.
 * @param {TableLine | LocalLine} line
 * @param {Edition[]} editions
 */
export function lastGame({ table, saved }, editions) {
  const id = table.series.previous ?? saved.previous;
  if (!id) return undefined;
  return () =>
    attempt(async () => {
      const known = savedTable(id);
      if (saved.local && !known) throw new Error("That game has been removed from this device.");
      /** @type {Table} */
      const last = known?.state.result
        ? known.state
        : await request("GET", `tables/${id}`, { token: (known ?? saved).token }).catch((error) => {
            throw error instanceof ApiError && error.status === 401 ? new Error(NOT_THERE) : error;
          });
      const scene = last.game && new Scene(last.game, editions);
      openDialog(`Game ${last.series.game}`, () => scene && review(scene, last));
    });
}
