// What is done with a notebook as a whole.

import { fileName, forgetGame } from "../device/games.js";
import { h } from "../lib/dom.js";
import { request, send } from "../lib/http.js";
import { download, menuItem, themeItem } from "../ui/menu.js";
import { attempt, confirmFirst, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";

/** @import { NotebookSync } from "./sync.js" */

/** @param {NotebookSync} sync */
export function openMenu({ saved, path }) {
  const { token, state } = saved;
  /** @type {(title: string, warning: string, key: string) => void} */
  const share = (title, warning, key) =>
    openDialog(title, () => [h("p", null, warning), shareLink(`#/notebook/${state.id}/${key}`)]);
  const shareWatching = async () => {
    /** @type {{ watch_token: string }} */
    const { watch_token: key } = await request("GET", `${path}/watch-token`, { token });
    share("Let someone watch", "This link shows the whole notebook, your hand too, and can change nothing.", key);
  };
  /** @type {(format: string, name: string) => Promise<void>} */
  const exportAs = (format, name) =>
    attempt(async () => download(await (await send("GET", `${path}/export?format=${format}`, { token })).blob(), name));
  const remove = async () => {
    await send("DELETE", path, { token });
    forgetGame(state.id);
    location.hash = "#/";
  };
  const owner = !state.read_only;
  openDialog("Notebook", () =>
    h(
      "div.menu",
      null,
      menuItem("cards", "Play again at this table", `#/setup/again/${state.id}`),
      owner && menuItem("pencil", "Change the set-up", `#/setup/edit/${state.id}`),
      menuItem("share", "Open on another device", () =>
        share("Open on another device", "Whoever has this link can see your hand and do all that you can.", token),
      ),
      owner && menuItem("people", "Let someone watch", () => attempt(shareWatching)),
      menuItem("save", "Save as text", () => exportAs("text", fileName(saved, "txt"))),
      menuItem("save", "Save as a spreadsheet", () => exportAs("csv", fileName(saved, "csv"))),
      menuItem("save", "Save as JSON", () => exportAs("json", fileName(saved, "json"))),
      themeItem(),
      owner &&
        menuItem("bin", "Delete", () =>
          confirmFirst(
            "Delete this notebook?",
            "It goes from the server and from every device, for good.",
            "Delete",
            remove,
          ),
        ),
    ),
  );
}
