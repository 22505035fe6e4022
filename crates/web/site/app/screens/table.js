// A table: #/table/ID, or for a hosted one on another device #/table/ID/TOKEN.

import { icon } from "../art/icons.js";
import { editions as loadEditions } from "../device/editions.js";
import { addTable, deleteGame } from "../device/games.js";
import { h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { computed, signal } from "../lib/signals.js";
import { gameLayout } from "../panels/layout.js";
import { ViewModel } from "../panels/view-model.js";
import { advicePanel } from "../table/advice.js";
import { TurnAlerts, timer } from "../table/alerts.js";
import { HostedClient } from "../table/hosted-client.js";
import { lobby } from "../table/lobby.js";
import { LocalClient } from "../table/local-client.js";
import { openMenu } from "../table/menu.js";
import { hostedNotices, turnNotice } from "../table/notices.js";
import { playPanel } from "../table/play.js";
import { wholeRecord } from "../table/record.js";
import { review } from "../table/review.js";
import { savedTable } from "../table/saved.js";
import { followRematch, playAgain } from "../table/series.js";
import { button, iconButton, topBar } from "../ui/controls.js";

/** @import { Edition, Table } from "../game/types.js" */

/** @type {import("../main.js").Opener} */
export async function open([id, linkToken], closed) {
  if (linkToken) {
    /** @type {Table} */
    const table = await request("GET", `tables/${encodeURIComponent(id)}?odds=true`, { token: linkToken });
    const known = savedTable(id);
    // A link to another seat does not replace this device's own seat.
    const hasOtherSeat = known && !known.gone && ![null, table.you.seat].includes(known.state.you.seat);
    return hasOtherSeat ? `#/table/${id}` : addTable({ ...table, token: linkToken });
  }
  const saved = savedTable(id);
  if (!saved) throw new Error("This device has no seat at that table. Ask the host for the invitation link.");
  const editions = await loadEditions();
  if (closed.aborted) return "#/";
  const client = new (saved.local ? LocalClient : HostedClient)(saved, closed);
  const alerts = new TurnAlerts(client, closed);
  const follow = client instanceof HostedClient ? followRematch(client) : undefined;

  const table = signal(client.table);
  const source = computed(() => sourceOf(table.value, client.manualMarks));
  /** @type {ViewModel | undefined} */
  let model;
  const view = () => {
    const { game, result } = client.table;
    follow?.();
    if (client.saved.gone && !result) return closedView(client.saved);
    if (!game)
      return (
        client instanceof HostedClient && [
          topBar(
            titleOf(client.table),
            iconButton("more", "Menu", () => openMenu(client, editions)),
          ),
          h("div.notices", null, hostedNotices(client)),
          lobby(client, editions),
        ]
      );
    table.value = client.table;
    model ??= new ViewModel(id, editions, source, closed);
    return gameView(model, client, editions);
  };
  const isAsked = () => Boolean(client.table.prompt) && !client.saved.gone && !closed.aborted;
  return { title: () => alerts.update(isAsked()) ?? titleOf(client.table), view };
}

/**
 * @param {Table} table
 * @param {import("../panels/annotations.js").HandMarks} marks
 * @returns {import("../panels/view-model.js").Source}
 */
function sourceOf({ game, report, options, result, seats }, marks) {
  const out = seats.flatMap((seat) => (seat.out ? [seat.name] : []));
  const over = Boolean(result);
  const rounds = { next: [], following: {}, stages: [[0, { out, over }]] };
  return { game, report, help: options.help ?? (options.assistance ? "advice" : "pencil"), marks, over, rounds };
}

/** @param {Table} table */
function titleOf({ series }) {
  return series.game > 1 ? `Game ${series.game}` : "Table";
}

/**
 * @param {ViewModel} model
 * @param {HostedClient | LocalClient} client
 * @param {Edition[]} editions
 */
function gameView(model, client, editions) {
  const { table } = client;
  const { result, prompt } = table;
  const act = () => (result ? review(model, table, nextGame(client)) : playPanel(model, client));
  return gameLayout(model, {
    title: titleOf(table),
    tools: timer(client),
    openMenu: () => openMenu(client, editions),
    act: { label: result ? "Review" : "Play", icon: result ? "envelope" : "cards", view: act, badge: Boolean(prompt) },
    advice: () => advicePanel(model, client),
    turns: () => wholeRecord(model, table),
    notices: (actInView) => [
      client instanceof HostedClient && hostedNotices(client),
      !actInView && turnNotice(model, table),
    ],
  });
}

/** @param {HostedClient | LocalClient} client */
function nextGame(client) {
  const { series, you } = client.table;
  if (client.saved.gone && !series.next) return null;
  if (!series.next && you.seat === null && !you.host)
    return h("p.note", null, "If the players start another game, you join it as a spectator.");
  return button(series.next ? `Go to game ${series.game + 1}` : "Play again", () => playAgain(client), {
    class: "primary",
  });
}

/**
 * Shown when the table has been deleted, or this device's seat has moved to another device.
 * @param {import("../device/games.js").SavedTable} saved
 */
function closedView({ gone, state: { id } }) {
  const remove = () => {
    deleteGame(id);
    location.hash = "#/";
  };
  return [
    topBar("Table"),
    h(
      "main.page.narrow.empty",
      null,
      icon("cards"),
      h("h2", null, "You can no longer open this table"),
      h("p", { role: "alert" }, gone),
      button("Remove from this device", remove, { class: "primary" }),
    ),
  ];
}
