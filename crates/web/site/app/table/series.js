// A series of games: starting the next one, and reviewing the previous one.

import { addTable, savedGames } from "../device/games.js";
import { GameInfo } from "../game/info.js";
import { ApiError, request } from "../lib/http.js";
import { attempt, openDialog, toast } from "../ui/overlay.js";
import { HostedClient } from "./hosted-client.js";
import { startLocalRematch } from "./local-client.js";
import { review } from "./review.js";
import { savedTable } from "./saved.js";

/** @import { Edition, Table } from "../game/types.js" */
/** @import { LocalClient } from "./local-client.js" */

const REMATCH_STARTED = "Another player has started the next game. The review is under “Last game”.";
const NO_ACCESS = "Only the devices that were at that game can open its review.";

/**
 * Opens the next table of the series, creating it if necessary.
 * @param {HostedClient | LocalClient} client
 * @param {string} [explanation] A message for a player who is taken along automatically.
 */
export function playAgain(client, explanation = "") {
  const from = location.hash;
  return attempt(async () => {
    const address = await (client instanceof HostedClient ? nextHosted(client) : nextLocal(client));
    if (location.hash !== from) return;
    location.hash = address;
    toast(explanation);
  });
}

/** @param {HostedClient} client */
async function nextHosted({ path, token, table }) {
  const known = savedTable(table.series.next);
  if (known && !known.gone) return `#/table/${known.state.id}`;
  /** @type {Table & { token: string }} */
  const next = await request("POST", `${path}/rematch?odds=true`, { token });
  const isAlone = next.seats.every(({ id, person }) => person === (id === next.you.seat)) && next.you.seat !== null;
  if (!isAlone || next.status !== "lobby") return addTable(next);
  /** @type {Table} */
  const dealt = await request("POST", `tables/${next.id}/start?odds=true`, { token: next.token }).catch(() => next);
  return addTable({ ...dealt, token: next.token });
}

/** @param {LocalClient} client */
function nextLocal({ saved }) {
  const known = savedGames().find((game) => game.kind === "table" && game.previous === saved.state.id);
  return known ? `#/table/${known.state.id}` : startLocalRematch(saved);
}

/**
 * Returns a function to call before each drawing. It follows a rematch that another player starts while this page is
 * open. A player who opens the finished table later stays there, to see the review.
 * @param {HostedClient} client
 */
export function followRematch(client) {
  let isWaiting = false;
  return () => {
    const { result, series } = client.table;
    if (isWaiting && series.next && !savedTable(series.next)) playAgain(client, REMATCH_STARTED);
    isWaiting = Boolean(result) && !series.next;
  };
}

/**
 * Returns a handler that opens the previous game's review, if there is one. It uses a dialog, so that the player stays
 * connected to the table.
 * @param {HostedClient | LocalClient} client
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
            throw error instanceof ApiError && error.status === 401 ? new Error(NO_ACCESS) : error;
          });
      const info = last.game && new GameInfo(last.game, editions);
      openDialog(`Game ${last.series.game}`, () => info && review(info, last));
    });
}
