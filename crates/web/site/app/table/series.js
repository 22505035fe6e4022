// A series of games: starting the next one, keeping in touch with it, and reviewing the previous one.

import { addTable, savedGames } from "../device/games.js";
import { GameInfo } from "../game/info.js";
import { h } from "../lib/dom.js";
import { Problem, request } from "../lib/http.js";
import { t } from "../lib/messages.js";
import { computed, effectUntil, signal } from "../lib/signals.js";
import { notice } from "../panels/notices.js";
import { button } from "../ui/controls.js";
import { attempt, openDialog } from "../ui/overlay.js";
import { HostedClient } from "./hosted-client.js";
import { startLocalRematch } from "./local-client.js";
import { review } from "./review.js";
import { savedTable } from "./saved.js";

/** @import { Edition, Table } from "../game/types.js" */
/** @import { Client } from "./client.js" */

/** @param {Client} client */
export function nextGameButton(client) {
  const { series, you } = client.table;
  if (client.saved.gone && !series.next) return null;
  if (!series.next && you.seat === null && !you.host) return h("p.note", null, t("app-series-spectator"));
  const known = savedTable(series.next);
  const game = known?.state.series.game ?? series.game + 1;
  const label = series.next && !known?.gone ? t("app-series-go-to", { game }) : t("app-series-play-again");
  return button(label, () => playAgain(client), { class: "primary" });
}

/**
 * Opens the next table of the series, creating it if necessary.
 * @param {Client} client
 */
function playAgain(client) {
  const from = location.hash;
  return attempt(async () => {
    const address = await (client instanceof HostedClient ? nextHosted(client) : nextLocal(client));
    if (location.hash === from) location.hash = address;
  });
}

/** @param {HostedClient} client */
async function nextHosted({ path, token, table }) {
  const known = savedTable(table.series.next);
  if (known && !known.gone) return `#/table/${known.state.id}`;
  /** @type {Table & { token: string }} */
  const next = await request("POST", `${path}/rematch?odds=true`, { token });
  // Somebody who left the last game may still ask for a seat, so only a game against bots is dealt at once.
  if (![table, next].every(isAloneAt) || next.status !== "lobby") return addTable(next);
  /** @type {Table} */
  const dealt = await request("POST", `tables/${next.id}/start?odds=true`, { token: next.token }).catch(() => next);
  return addTable({ ...dealt, token: next.token });
}

/** @param {Table} table */
function isAloneAt({ seats, you }) {
  return you.seat !== null && seats.every(({ id, person }) => person === (id === you.seat));
}

/** @param {Client} client */
function nextLocal({ saved }) {
  const known = savedGames().find((game) => game.kind === "table" && game.previous === saved.state.id);
  return known ? `#/table/${known.state.id}` : startLocalRematch(saved);
}

/**
 * Connects to a rematch that another player starts while this page is open. The player can then read the review to its
 * end without counting as away. One for whom a bot was playing must first touch the page.
 * @param {HostedClient} client
 * @param {AbortSignal} closed
 */
export function connectToRematch(client, closed) {
  const next = signal(/** @type {HostedClient | undefined} */ (undefined));
  const [isTouched, earlier] = [signal(false), client.table.series.next];
  const touch = () => (isTouched.value = Boolean(client.table.result));
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, touch, { signal: closed });
  const wanted = computed(() => {
    const [{ next: id }, { seat }] = [client.table.series, client];
    return id !== earlier && !seat?.left && (!seat?.stand_in || isTouched.value) ? id : null;
  });
  effectUntil(closed, () => {
    const [id, { token }, connection] = [wanted.value, client, new AbortController()];
    const connect = async () => {
      /** @type {Table} */
      const table = await request("GET", `tables/${id}?odds=true`, { token });
      if (connection.signal.aborted) return;
      if (!savedTable(id)) addTable({ ...table, token });
      const saved = savedTable(id);
      next.value = saved && new HostedClient(saved, connection.signal);
    };
    // After a failure, the review's own button still leads to the next game.
    if (id) connect().catch(() => {});
    return () => {
      connection.abort();
      next.value = undefined;
    };
  });
  return next;
}

/** @param {HostedClient | undefined} next */
export function rematchNotice(next) {
  if (!next || next.saved.gone || next.table.result) return null;
  const { series, status, prompt } = next.table;
  const text = t("app-series-next", { game: series.game, stage: prompt ? "asked" : status });
  return notice(
    prompt ? "caution" : "calm",
    "people",
    text,
    h("a.button", { href: `#/table/${next.id}` }, t("app-join")),
  );
}

/**
 * Returns a handler that opens the previous game's review, if there is one. It uses a dialog, so that the player stays
 * connected to the table.
 * @param {Client} client
 * @param {Edition[]} editions
 */
export function lastGame({ table, saved }, editions) {
  const id = table.series.previous ?? saved.previous;
  if (!id) return undefined;
  return () =>
    attempt(async () => {
      const known = savedTable(id);
      if (saved.local && !known) throw new Error(t("app-series-removed"));
      /** @type {Table} */
      const last = known?.state.result
        ? known.state
        : await request("GET", `tables/${id}`, { token: (known ?? saved).token }).catch((error) => {
            throw error instanceof Problem && error.status === 401 ? new Error(t("app-series-no-access")) : error;
          });
      const info = last.game && new GameInfo(last.game, editions);
      openDialog(t("app-table-game", { game: last.series.game }), () => info && review({ info }, last));
    });
}
