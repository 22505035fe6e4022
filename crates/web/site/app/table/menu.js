// What is done with a table as a whole.

import { fileName, forgetGame } from "../device/games.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { download, menuItem, themeItem } from "../ui/menu.js";
import { confirmFirst, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { alertItems } from "./attention.js";
import { TableLine } from "./line.js";
import { rulesList } from "./rules.js";
import { openSeats } from "./seats.js";
import { lastGame } from "./series.js";

/** @import { LocalLine } from "./local.js" */

/**
 * @param {TableLine | LocalLine} line
 * @param {import("../game/types.js").Edition[]} editions
 */
export function openMenu(line, editions) {
  const { id, you, result, options } = line.table;
  const isHosted = line instanceof TableLine && !line.saved.gone;
  const remove = async () => {
    if (isHosted) await send("DELETE", line.path, { token: line.token });
    forgetGame(id);
    location.hash = "#/";
  };
  const warning = isHosted ? "The game goes for everyone, for good." : "The game goes for good.";
  const last = lastGame(line, editions);
  openDialog("Table", () =>
    h(
      "div.menu",
      null,
      isHosted && hostedItems(line),
      menuItem("turns", "Rules", () => openDialog("Rules", () => rulesList(options, editions))),
      last && menuItem("envelope", "Review of the last game", last),
      result &&
        menuItem("save", "Save the record", () =>
          download(new Blob([JSON.stringify(result.record, null, 2)]), fileName(line.saved, "json")),
        ),
      !result && you.seat !== null && alertItems(),
      themeItem(),
      you.host && menuItem("bin", "Delete", () => confirmFirst("Delete this table?", warning, "Delete", remove)),
    ),
  );
}

/** @param {TableLine} line */
function hostedItems(line) {
  const { id, code, you, status } = line.table;
  /** @type {(title: string, text: string, fragment: string) => import("../lib/dom.js").Child} */
  const sharing = (title, text, fragment) =>
    menuItem("share", title, () => openDialog(title, () => [h("p", null, text), shareLink(fragment)]));
  const isWatching = you.seat === null;
  return [
    status === "playing" && menuItem("people", "Seats and stand-ins", () => openSeats(line)),
    status === "playing" && isWatching && !you.host && menuItem("key", "I had a seat here", `#/join/${code}`),
    code && sharing("Let someone watch", "Onlookers see no hidden card.", `#/join/${code}/watch`),
    sharing(
      "Open on another device",
      `Whoever has this link can ${isWatching ? "do all that you can" : "see your hand and play in your place"}.`,
      `#/table/${id}/${line.token}`,
    ),
  ];
}
