// A table's menu.

import { deleteGame, fileName } from "../device/games.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { download, menuItem, themeItem } from "../ui/menu.js";
import { confirmFirst, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { alertItems } from "./alerts.js";
import { HostedClient } from "./hosted-client.js";
import { rulesList } from "./rules.js";
import { openSeats } from "./seats.js";
import { lastGame } from "./series.js";

/** @import { LocalClient } from "./local-client.js" */

/**
 * @param {HostedClient | LocalClient} client
 * @param {import("../game/types.js").Edition[]} editions
 */
export function openMenu(client, editions) {
  const { id, you, result, options } = client.table;
  const isHosted = client instanceof HostedClient && !client.saved.gone;
  const remove = async () => {
    if (isHosted) await send("DELETE", client.path, { token: client.token });
    deleteGame(id);
    location.hash = "#/";
  };
  const warning = isHosted ? "This permanently deletes the game for everyone." : "This permanently deletes the game.";
  const last = lastGame(client, editions);
  openDialog("Table", () =>
    h(
      "div.menu",
      null,
      isHosted && hostedItems(client),
      menuItem("turns", "Rules", () => openDialog("Rules", () => rulesList(options, editions))),
      last && menuItem("envelope", "Review of the last game", last),
      result &&
        menuItem("save", "Save the record", () =>
          download(new Blob([JSON.stringify(result.record, null, 2)]), fileName(client.saved, "json")),
        ),
      !result && you.seat !== null && alertItems(),
      themeItem(),
      you.host && menuItem("bin", "Delete", () => confirmFirst("Delete this table?", warning, "Delete", remove)),
    ),
  );
}

/** @param {HostedClient} client */
function hostedItems(client) {
  const { id, code, you, status } = client.table;
  /** @type {(title: string, text: string, fragment: string) => import("../lib/dom.js").Child} */
  const sharing = (title, text, fragment) =>
    menuItem("share", title, () => openDialog(title, () => [h("p", null, text), shareLink(fragment)]));
  const isWatching = you.seat === null;
  return [
    status === "playing" && menuItem("people", "Seats and stand-ins", () => openSeats(client)),
    status === "playing" && isWatching && !you.host && menuItem("key", "I had a seat here", `#/join/${code}`),
    code && sharing("Let someone watch", "Spectators cannot see any hidden cards.", `#/join/${code}/watch`),
    sharing(
      "Open on another device",
      `Anyone with this link can ${isWatching ? "act as you at this table" : "see your hand and play in your place"}.`,
      `#/table/${id}/${client.token}`,
    ),
  ];
}
