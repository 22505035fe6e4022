// Statuses, notices and dialogs about storing and syncing a notebook.

import { deleteGame } from "../device/games.js";
import { isFailing } from "../device/persistence.js";
import { describeEvent } from "../game/events.js";
import { h } from "../lib/dom.js";
import { errorMessage, t, word } from "../lib/messages.js";
import { notice } from "../panels/notices.js";
import { button } from "../ui/controls.js";
import { attempt, closeDialog, confirmFirst, openDialog } from "../ui/overlay.js";
import { useConnectionStatus, useStatus } from "../ui/status.js";
import { openDispute } from "./dispute.js";
import { exportNotebook } from "./export.js";

/** @import { Refusal, SavedNotebook } from "../device/games.js" */
/** @import { GameInfo } from "../game/info.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { OpenNotebook } from "./source.js" */
/** @import { NotebookSync } from "./sync.js" */

/**
 * What comes and goes by itself is a status in the top bar. Only what needs a decision takes room on the screen.
 * @param {{ notebook: OpenNotebook, info: GameInfo }} props
 */
export function SyncNotices({ notebook, info }) {
  const { sync } = notebook;
  const { remote, standing, refused, state } = sync.saved;
  useSyncStatus(notebook);
  /** @type {(text: string, label: string, open: () => void) => Child} */
  const alarm = (text, label, open) => notice("alarm", "warning", text, button(label, open));
  const engineError = sync.copy.error.value;
  const { length } = state.game.events;
  const removeLast = () => notebook.record({ at: length - 1, was: state.game.events[length - 1], now: null });
  return [
    Boolean(engineError) &&
      alarm(errorMessage(engineError), t("app-sync-save-file"), () => attempt(() => exportNotebook(sync.copy, "json"))),
    refused.length > 0 &&
      alarm(t("app-sync-refused", { count: refused.length }), t("app-sync-show"), () => openRefused(info, sync)),
    remote?.gone
      ? alarm(remote.revoked ? t("app-sync-revoked") : t("app-sync-deleted"), t("app-sync-choose"), () =>
          openGone(sync),
        )
      : standing?.dispute && alarm(t("app-sync-dispute"), t("app-sync-choose"), () => openDispute(sync)),
    standing?.repeats &&
      !state.read_only &&
      !notebook.source.value.local &&
      notice(
        "caution",
        "warning",
        t("app-sync-repeats", { turn: length, previous: length - 1 }),
        button(t("app-sync-remove-repeat"), removeLast),
      ),
  ];
}

/** @param {OpenNotebook} notebook */
function useSyncStatus({ sync: { copy, saved, failure }, isDisconnected }) {
  const saveButton = () => button(t("app-sync-save-file"), () => attempt(() => exportNotebook(copy, "txt")));
  useStatus(isFailing.value && { tone: "alarm", icon: "warning", label: t("app-not-stored"), details: saveButton });
  useConnectionStatus(isDisconnected.value, whileOffline(saved));
  const details = () => [h("p", null, t("app-sync-not-sent-why")), h("p", null, errorMessage(failure?.error))];
  useStatus(
    failure && !failure.isUnreachable && { tone: "caution", icon: "warning", label: t("app-sync-not-sent"), details },
  );
}

/** @param {SavedNotebook} saved */
function whileOffline({ standing, state }) {
  if (state.read_only) return t("app-sync-offline-watching");
  if (!standing || standing.is_sent) return t("app-sync-offline");
  const count = standing.unsent.length;
  return count > 0 ? t("app-sync-offline-turns", { count }) : t("app-sync-offline-changes");
}

/** @param {NotebookSync} sync */
function openGone(sync) {
  const remove = () => {
    deleteGame(sync.copy.id);
    location.hash = "#/";
  };
  const keep = () => attempt(() => sync.detach()).then(closeDialog);
  openDialog(t("app-sync-gone-title"), () => [
    h("p", null, sync.saved.remote?.revoked ? t("app-sync-gone-revoked") : t("app-sync-gone-deleted")),
    h("p", null, t("app-sync-gone-keeping")),
    h(
      "div.actions",
      null,
      button(t("app-sync-gone-delete"), remove, { class: "danger" }),
      button(t("app-sync-gone-keep"), keep, { class: "primary" }),
    ),
  ]);
}

/**
 * Lists the refused changes. Each stays until the player logs it again or discards it.
 * @param {GameInfo} info
 * @param {NotebookSync} sync
 */
function openRefused(info, sync) {
  /** @type {(refusal: Refusal, index: number) => Child} */
  const row = ({ change, unread, message, why }, index) => {
    const { was, now = null } = change ?? {};
    const forget = () => {
      sync.copy.update(({ refused }) => ({ refused: refused.filter((_, other) => other !== index) }));
      if (sync.saved.refused.length === 0) closeDialog();
    };
    const add = () => {
      forget();
      return sync.log({ turn: { was: null, now } });
    };
    const removal = was && t("app-sync-refused-removal", { turn: describeEvent(info, was) });
    const what = unread ?? (now ? describeEvent(info, now) : removal) ?? "";
    const discard = () => confirmFirst(t("app-sync-discard-question"), what, t("app-sync-discard"), forget);
    return h(
      "section.stack.version",
      null,
      h("p", null, h("b", null, what)),
      h("p", null, unread ? t("app-sync-unreadable") : message ? word(message) : why),
      h(
        "div.actions",
        null,
        button(t("app-sync-discard"), discard),
        now && button(t("app-sync-log-again"), add, { class: "primary" }),
      ),
    );
  };
  openDialog(t("app-sync-refused-title"), () => sync.saved.refused.map(row));
}
