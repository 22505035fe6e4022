// A table: #/table/ID, or for a hosted one on another device #/table/ID/TOKEN.

import { icon } from "../art/icons.js";
import { editions as loadEditions } from "../device/editions.js";
import { addTable, deleteGame } from "../device/games.js";
import { component, h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { t } from "../lib/messages.js";
import { computed, computedJson, effectUntil, signal, untracked } from "../lib/signals.js";
import { gameLayout } from "../panels/layout.js";
import { ViewModel } from "../panels/view-model.js";
import { advicePanel } from "../table/advice.js";
import { Timer, alertOnTurn } from "../table/alerts.js";
import { HostedClient } from "../table/hosted-client.js";
import { Lobby } from "../table/lobby.js";
import { LocalClient } from "../table/local-client.js";
import { openMenu } from "../table/menu.js";
import { Accusations, HostedNotices, turnNotice, whyGone } from "../table/notices.js";
import { PlayPanel } from "../table/play.js";
import { Reactions, reactionButton } from "../table/reactions.js";
import { wholeRecord } from "../table/record.js";
import { review } from "../table/review.js";
import { savedTable } from "../table/saved.js";
import { connectToRematch, nextGameButton, rematchNotice } from "../table/series.js";
import { button, iconButton, topBar } from "../ui/controls.js";

/** @import { Edition, Game, Table } from "../game/types.js" */
/** @import { ReadonlySignal } from "../lib/signals.js" */
/** @import { Client } from "../table/client.js" */

/** @type {import("../main.js").Opener} */
export async function open([id, linkToken], closed) {
  if (linkToken) return openLink(id, linkToken);
  const editions = await loadEditions();
  const saved = savedTable(id);
  if (!saved) throw new Error(t("app-table-no-seat-here"));
  if (closed.aborted) return "#/";
  const client = saved.local ? new LocalClient(saved, closed) : new HostedClient(saved, closed);
  const hosted = client instanceof HostedClient ? client : undefined;
  const next = hosted && connectToRematch(hosted, closed);
  const alert = alertOnTurn(
    () => [client, next?.value].find((it) => it?.table.prompt && !it.saved.gone)?.table,
    closed,
  );
  const model = modelOnceDealt(client, editions, closed);
  const title = computed(() => titleOf(client.table));
  const stage = computed(() => (client.saved.gone && !client.table.result ? "closed" : client.table.status));
  const isAsked = computed(() => Boolean(client.table.prompt));
  // This tab or another may remove the table, or take a seat under a new token.
  effectUntil(closed, () => {
    const token = savedTable(id)?.token;
    if (token === undefined) location.replace("#/");
    else if (token !== saved.token) queueMicrotask(() => dispatchEvent(new HashChangeEvent("hashchange")));
  });

  const menu = () => openMenu(client, editions, model.peek());
  const tools = () => [component(Timer, { client }), hosted && reactionButton(hosted)];
  const lobby = () =>
    hosted && [
      topBar(title.value, [component(tools), iconButton("more", t("app-layout-menu"), menu)]),
      h("div.notices", null, component(HostedNotices, { client: hosted })),
      component(Lobby, { client: hosted, editions }),
    ];
  const game = (/** @type {ViewModel} */ model) =>
    gameLayout(model, {
      title: title.value,
      tools,
      openMenu: menu,
      act:
        stage.value === "finished"
          ? {
              label: t("app-table-review"),
              icon: "envelope",
              view: () => review(model, client.table, nextGameButton(client)),
            }
          : {
              label: t("app-table-play"),
              icon: "cards",
              view: () => component(PlayPanel, { model, client }),
              badge: isAsked.value,
            },
      advice: () => advicePanel(model, client),
      turns: () => wholeRecord(model, client.table),
      notices: (actInView) => [
        hosted && component(HostedNotices, { client: hosted }),
        component(Accusations, { info: model.info, client }),
        rematchNotice(next?.value),
        !actInView && turnNotice(model, client.table),
      ],
    });
  const view = () => {
    if (stage.value === "closed") return closedView(client.saved);
    return [model.value ? game(model.value) : lobby(), hosted && component(Reactions, { client: hosted })];
  };
  return { title: () => alert.value ?? title.value, view };
}

/**
 * @param {string} id
 * @param {string} token
 */
async function openLink(id, token) {
  /** @type {Table} */
  const table = await request("GET", `tables/${encodeURIComponent(id)}?odds=true`, { token });
  const known = savedTable(id);
  // A link to another seat does not replace this device's own seat.
  const hasOtherSeat = known && !known.gone && ![null, table.you.seat].includes(known.state.you.seat);
  return hasOtherSeat ? `#/table/${id}` : addTable({ ...table, token });
}

/** @param {Table} table */
function titleOf({ series: { game } }) {
  return game > 1 ? t("app-table-game", { game }) : t("app-table-title");
}

/**
 * @param {Client} client
 * @param {Edition[]} editions
 * @param {AbortSignal} closed
 * @returns {ReadonlySignal<ViewModel | undefined>}
 */
function modelOnceDealt(client, editions, closed) {
  // Most revisions change neither the game nor its report, and then the panels have nothing to work out again.
  const game = computedJson(() => client.table.game);
  const report = computedJson(() => client.table.report);
  const standing = computedJson(() => {
    const { seats, result, options } = client.table;
    return { out: seats.flatMap((seat) => (seat.out ? seat.name : [])), over: Boolean(result), help: options.help };
  });
  const source = computed(() => {
    const { out, over, help } = standing.value;
    /** @type {import("../game/info.js").Rounds} */
    const rounds = { next: [], following: {}, stages: [[0, { out, over }]] };
    return { game: /** @type {Game} */ (game.value), report: report.value, help, marks: client.marks, over, rounds };
  });
  const model = signal(/** @type {ViewModel | undefined} */ (undefined));
  effectUntil(closed, () => {
    if (!model.peek() && game.value) model.value = untracked(() => new ViewModel(client.id, editions, source, closed));
  });
  return model;
}

/**
 * Shown when the table has been deleted, or this device's seat has moved to another device.
 * @param {import("../device/games.js").SavedTable} saved
 */
function closedView({ gone = "", state: { id, series } }) {
  const previous = savedTable(series.previous)?.state;
  return [
    topBar(t("app-table-title")),
    h(
      "main.page.narrow.empty",
      null,
      icon("cards"),
      h("h2", null, t("app-table-closed")),
      h("p", { role: "alert" }, whyGone(gone)),
      button(t("app-table-remove"), () => deleteGame(id), { class: "primary" }),
      previous &&
        h("a.button", { href: `#/table/${previous.id}` }, t("app-series-go-to", { game: previous.series.game })),
    ),
  ];
}
