// A notebook's menu: sharing, saving and deleting.

import { h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { t } from "../lib/messages.js";
import { hasServer } from "../lib/site.js";
import { coachItem } from "../panels/coach.js";
import { button } from "../ui/controls.js";
import { languageItem, menuItem, themeItem } from "../ui/menu.js";
import { attempt, confirmFirst, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { storageNote } from "../ui/storage-note.js";
import { exportNotebook } from "./export.js";

/** @import { NotebookSync } from "./sync.js" */

/**
 * @param {NotebookSync} sync
 * @param {import("../panels/view-model.js").ViewModel} model
 */
export function openMenu(sync, model) {
  const { id, read_only: readOnly } = sync.saved.state;
  const saveAs = (/** @type {"txt" | "csv" | "json"} */ format) => () =>
    attempt(() => exportNotebook(sync.copy, format));
  openDialog(
    () => t("app-notebook"),
    () => [
      h(
        "div.menu",
        null,
        menuItem("cards", t("app-notebook-again"), `#/setup/again/${id}`),
        !readOnly && menuItem("pencil", t("app-notebook-set-up"), `#/setup/edit/${id}`),
        coachItem(model),
        hasServer && menuItem("share", t("app-notebook-other-device"), () => attempt(() => shareAll(sync))),
        hasServer && !readOnly && menuItem("people", t("app-notebook-watch"), () => attempt(() => shareWatching(sync))),
        menuItem("save", t("app-notebook-save-text"), saveAs("txt")),
        menuItem("save", t("app-notebook-save-sheet"), saveAs("csv")),
        menuItem("save", t("app-notebook-save-json"), saveAs("json")),
        themeItem(),
        languageItem(),
        !readOnly && menuItem("bin", t("app-notebook-delete"), () => confirmDeletion(sync)),
      ),
      storageNote(),
    ],
  );
}

/** @param {NotebookSync} sync */
async function remoteOf(sync) {
  if (!sync.saved.remote) await sync.refresh();
  const { remote } = sync.saved;
  if (!remote || remote.gone) throw new Error(t("app-notebook-no-link"));
  return remote;
}

/** @param {NotebookSync} sync */
async function shareAll(sync) {
  const { id, token } = await remoteOf(sync);
  const warning = t("app-notebook-link-warning");
  openDialog(t("app-notebook-other-device"), () => [h("p", null, warning), shareLink(`#/notebook/${id}/${token}`)]);
}

/**
 * @param {NotebookSync} sync
 * @param {"GET" | "DELETE"} [method] DELETE revokes the link and returns a new one.
 */
async function shareWatching(sync, method = "GET") {
  const { id, token } = await remoteOf(sync);
  /** @type {{ watch_token: string }} */
  const { watch_token: key } = await request(method, `notebooks/${id}/watch-token`, { token });
  const warning = t("app-notebook-watch-warning");
  const consequence = t("app-notebook-revoke-consequence");
  const revoke = () =>
    confirmFirst(t("app-notebook-revoke-question"), consequence, t("app-notebook-revoke-confirm"), () =>
      shareWatching(sync, "DELETE"),
    );
  openDialog(t("app-notebook-watch"), () => [
    h("p", null, method === "DELETE" && [h("b", null, t("app-notebook-revoked")), " "], warning),
    shareLink(`#/notebook/${id}/${key}`),
    button(t("app-notebook-revoke"), revoke, { class: "danger" }),
  ]);
}

/** @param {NotebookSync} sync */
function confirmDeletion(sync) {
  const { remote } = sync.saved;
  const consequence = remote && !remote.gone ? t("app-notebook-delete-everywhere") : t("app-notebook-delete-here");
  confirmFirst(t("app-notebook-delete-question"), consequence, t("app-notebook-delete"), () => {
    sync.delete();
    location.hash = "#/";
  });
}
