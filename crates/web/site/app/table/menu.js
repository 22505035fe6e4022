// A table's menu.

import { deleteGame, fileName } from "../device/games.js";
import { removeGame } from "../device/removal.js";
import { Cards } from "../game/cards.js";
import { h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { t } from "../lib/messages.js";
import { coachItem } from "../panels/coach.js";
import { download, languageItem, menuItem, themeItem } from "../ui/menu.js";
import { confirmFirst, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { alertItems } from "./alerts.js";
import { speedChoices } from "./bots.js";
import { HostedClient } from "./hosted-client.js";
import { captioned } from "./rule-form.js";
import { openHowToPlay, rulesList } from "./rules.js";
import { savedTable } from "./saved.js";
import { openSeats } from "./seats.js";
import { lastGame } from "./series.js";

/** @import { Edition } from "../game/types.js" */
/** @import { Client } from "./client.js" */

/**
 * @param {Client} client
 * @param {Edition[]} editions
 * @param {import("../panels/view-model.js").ViewModel} [model] There is none before the deal.
 */
export function openMenu(client, editions, model) {
  openDialog(t("app-table-title"), () => {
    const { id, you, result, options, status, seats } = client.table;
    const hosted = client instanceof HostedClient && !client.saved.gone && client;
    const last = lastGame(client, editions);
    const saveRecord = () =>
      download(new Blob([JSON.stringify(result?.record, null, 2)]), fileName(client.saved, "json"));
    const warning = hosted ? t("app-table-delete-for-all") : t("app-table-delete-here");
    const remove = () =>
      confirmFirst(t("app-table-delete-question"), warning, t("app-table-delete"), () => removeGame(id));
    const hasSpeed = status === "playing" && seats.some(({ bot }) => bot) && (client.presence?.mayHost ?? true);
    return [
      hasSpeed &&
        captioned(
          t("app-bot-speed-title"),
          speedChoices(options.bot_pause_ms, (pause) => client.pace(pause)),
        ),
      h(
        "div.menu",
        null,
        menuItem("bulb", t("app-how-title"), () => openHowToPlay(Boolean(options.board))),
        menuItem("turns", t("app-table-these-rules"), () =>
          openDialog(t("app-rules"), () => rulesList(options, editions)),
        ),
        model && you.seat !== null && coachItem(model),
        hosted && hostedItems(hosted, editions),
        last && menuItem("envelope", t("app-table-last-review"), last),
        result && menuItem("save", t("app-table-save-record"), saveRecord),
        !result && you.seat !== null && alertItems(),
        themeItem(),
        languageItem(),
        hosted &&
          client.seat &&
          !client.seat.left &&
          menuItem("leave", t("app-table-leave"), () => confirmLeaving(hosted)),
        you.host && menuItem("bin", t("app-table-delete"), remove),
      ),
    ];
  });
}

/**
 * @param {HostedClient} client
 * @param {Edition[]} editions
 */
function hostedItems(client, editions) {
  const { id, code, you, status, options } = client.table;
  /** @type {(title: string, text: string, fragment: string) => import("../lib/dom.js").Child} */
  const sharing = (title, text, fragment) =>
    menuItem("share", title, () => openDialog(title, () => [h("p", null, text), shareLink(fragment)]));
  const isWatching = you.seat === null;
  const access = isWatching ? t("app-table-link-acts-as-you") : t("app-table-link-shows-hand");
  return [
    status === "playing" &&
      menuItem("people", t("app-seats-menu"), () => openSeats(client, new Cards(options.deck, editions))),
    status === "playing" && isWatching && !you.host && menuItem("key", t("app-join-had-seat"), `#/join/${code}`),
    code && sharing(t("app-table-let-watch"), t("app-table-watchers-see"), `#/join/${code}/watch`),
    sharing(t("app-table-other-device"), access, `#/table/${id}/${client.token}`),
  ];
}

/** @param {HostedClient} client */
function confirmLeaving(client) {
  const { status, you } = client.table;
  const leave = async () => {
    await client.request("POST", "leave");
    // The next game may have a seat for the player already.
    const { next } = client.table.series;
    if (next) await request("POST", `tables/${next}/leave`, { token: client.token }).catch(() => {});
    const lobby = [client.id, next].find((id) => savedTable(id)?.state.status === "lobby");
    if (lobby && !you.host) deleteGame(lobby);
    location.hash = "#/";
  };
  confirmFirst(
    t("app-table-leave-question"),
    t("app-table-leave-meaning", { status }),
    t("app-table-leave-verb"),
    leave,
  );
}
