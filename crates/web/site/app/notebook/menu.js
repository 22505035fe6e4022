// A notebook's menu: sharing, saving and deleting.

import { h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { hasServer } from "../lib/site.js";
import { button } from "../ui/controls.js";
import { languageItem, menuItem, themeItem } from "../ui/menu.js";
import { attempt, confirmFirst, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { storageNote } from "../ui/storage-note.js";
import { exportNotebook } from "./export.js";

/** @import { NotebookSync } from "./sync.js" */

/** @param {NotebookSync} sync */
export function openMenu(sync) {
  const { id, read_only: readOnly } = sync.saved.state;
  const saveAs = (/** @type {"txt" | "csv" | "json"} */ format) => () =>
    attempt(() => exportNotebook(sync.copy, format));
  openDialog("Notebook", () => [
    h(
      "div.menu",
      null,
      menuItem("cards", "Play again at this table", `#/setup/again/${id}`),
      !readOnly && menuItem("pencil", "Change the set-up", `#/setup/edit/${id}`),
      hasServer && menuItem("share", "Open on another device", () => attempt(() => shareAll(sync))),
      hasServer && !readOnly && menuItem("people", "Let someone watch", () => attempt(() => shareWatching(sync))),
      menuItem("save", "Save as text", saveAs("txt")),
      menuItem("save", "Save as a spreadsheet", saveAs("csv")),
      menuItem("save", "Save as JSON", saveAs("json")),
      themeItem(),
      languageItem(),
      !readOnly && menuItem("bin", "Delete", () => confirmDeletion(sync)),
    ),
    storageNote(),
  ]);
}

/** @param {NotebookSync} sync */
async function remoteOf(sync) {
  if (!sync.saved.remote) await sync.refresh();
  const { remote } = sync.saved;
  if (!remote || remote.gone) throw new Error("This notebook is not on the server, so it has no link.");
  return remote;
}

/** @param {NotebookSync} sync */
async function shareAll(sync) {
  const { id, token } = await remoteOf(sync);
  const warning = "Anyone with this link can see your hand and change the notebook.";
  openDialog("Open on another device", () => [h("p", null, warning), shareLink(`#/notebook/${id}/${token}`)]);
}

/**
 * @param {NotebookSync} sync
 * @param {"GET" | "DELETE"} [method] DELETE revokes the link and returns a new one.
 */
async function shareWatching(sync, method = "GET") {
  const { id, token } = await remoteOf(sync);
  /** @type {{ watch_token: string }} */
  const { watch_token: key } = await request(method, `notebooks/${id}/watch-token`, { token });
  const warning = "Anyone with this link can see the whole notebook, including your hand, but cannot change it.";
  const consequence = "People with the old link will see no new turns. You get a new link.";
  const revoke = () => confirmFirst("Revoke this link?", consequence, "Revoke", () => shareWatching(sync, "DELETE"));
  openDialog("Let someone watch", () => [
    h("p", null, method === "DELETE" && h("b", null, "The old link is revoked. "), warning),
    shareLink(`#/notebook/${id}/${key}`),
    button("Revoke this link", revoke, { class: "danger" }),
  ]);
}

/** @param {NotebookSync} sync */
function confirmDeletion(sync) {
  const { remote } = sync.saved;
  const consequence =
    remote && !remote.gone
      ? "This permanently deletes the notebook from this device and from the server. Other devices can keep their own copy."
      : "This permanently deletes the notebook.";
  confirmFirst("Delete this notebook?", consequence, "Delete", () => {
    sync.delete();
    location.hash = "#/";
  });
}
