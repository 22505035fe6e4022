// What is done with a table as a whole.

import { fileName, forgetGame } from "../device/games.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { button } from "../ui/controls.js";
import { download, menuItem, themeItem } from "../ui/menu.js";
import { confirmFirst, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { DEFAULT_BOT } from "./bots.js";
import { TableLine } from "./line.js";
import { seatList } from "./lobby.js";

/** @import { Seat } from "../game/types.js" */
/** @import { LocalLine } from "./local.js" */

/** @param {TableLine | LocalLine} line */
export function openMenu(line) {
  const { id, you, result } = line.table;
  const isHosted = line instanceof TableLine;
  const remove = async () => {
    if (isHosted) await send("DELETE", line.path, { token: line.token });
    forgetGame(id);
    location.hash = "#/";
  };
  const warning = isHosted ? "The game goes for everyone, for good." : "The game goes for good.";
  openDialog("Table", () =>
    h(
      "div.menu",
      null,
      isHosted && hostedItems(line),
      result &&
        menuItem("save", "Save the record", () =>
          download(new Blob([JSON.stringify(result.record, null, 2)]), fileName(line.saved, "json")),
        ),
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
  const swap = (/** @type {Seat} */ seat) => {
    if (!seat.person || !(you.host || seat.id === you.seat)) return null;
    const route = `seats/${seat.id}/bot`;
    return seat.bot
      ? button("Hand back", () => line.arrange("DELETE", route))
      : button("Bot plays", () => line.arrange("PUT", route, { bot: DEFAULT_BOT }));
  };
  return [
    status === "playing" && [
      menuItem("bot", "Seats and stand-ins", () => openDialog("Seats", () => seatList(line, swap))),
      sharing("Let someone watch", "Onlookers see no hidden card.", `#/join/${code}`),
    ],
    sharing(
      "Open on another device",
      "Whoever has this link can see your hand and play in your place.",
      `#/table/${id}/${line.token}`,
    ),
  ];
}
