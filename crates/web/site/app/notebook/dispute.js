// The dialog that asks which copy is right, when two devices have made changes that cannot be combined.

import { h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { button } from "../ui/controls.js";
import { attempt, closeDialog, openDialog } from "../ui/overlay.js";
import { exportNotebook } from "./export.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Side } from "./replica.js" */
/** @import { NotebookSync } from "./sync.js" */

/** @param {NotebookSync} sync */
export function openDispute(sync) {
  openDialog(t("app-sync-dispute-title"), () => disputeView(sync));
}

/** @param {NotebookSync} sync */
function disputeView(sync) {
  const shown = sync.saved.standing?.dispute;
  if (!shown) return h("p", null, t("app-sync-dispute-over"));
  const choose = (/** @type {Side} */ side) => async () => {
    await attempt(() => sync.choose(shown, side));
    if (!sync.saved.standing?.dispute) closeDialog();
  };
  /** @type {(title: string, lines: string[], label: string, side: Side) => Child} */
  const version = (title, lines, label, side) =>
    h(
      "section.stack.version",
      { "aria-label": title },
      h("h3.caption", null, title),
      (lines.length > 0 ? lines : [t("app-sync-dispute-nothing")]).map((line) => h("p", null, line)),
      button(label, choose(side), { class: "primary" }),
    );
  return h(
    "div.stack",
    { key: JSON.stringify(shown) },
    h("p", null, shown.message ? word(shown.message) : shown.text),
    version(t("app-sync-dispute-mine"), shown.mine, t("app-sync-dispute-keep-mine"), "mine"),
    version(t("app-sync-dispute-theirs"), shown.theirs, t("app-sync-dispute-keep-theirs"), "theirs"),
    h("p.note", null, t("app-sync-dispute-safe")),
    h(
      "div.actions",
      null,
      shown.both && button(t("app-sync-dispute-keep-both"), choose("both")),
      button(t("app-sync-save-file"), () => attempt(() => exportNotebook(sync.copy, "txt"))),
    ),
  );
}
