// Notices and dialogs about storing and syncing a notebook.

import { deleteGame } from "../device/games.js";
import { isFailing } from "../device/storage.js";
import { describeEvent } from "../game/events.js";
import { h } from "../lib/dom.js";
import { pluralize } from "../lib/format.js";
import { notice } from "../panels/notices.js";
import { button } from "../ui/controls.js";
import { attempt, closeDialog, confirmFirst, openDialog } from "../ui/overlay.js";
import { exportNotebook } from "./export.js";

/** @import { SavedNotebook } from "../device/games.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Side } from "./replica.js" */
/** @import { NotebookSync } from "./sync.js" */

/**
 * @param {ViewModel} model
 * @param {NotebookSync} sync
 * @param {boolean} isDisconnected Whether the event stream is disconnected.
 */
export function syncNotices(model, sync, isDisconnected) {
  const { remote, standing, refused, state } = sync.saved;
  /** @type {(text: string, label: string, title: string, body: () => Child) => Child} */
  const alarm = (text, label, title, body) =>
    notice(
      "alarm",
      "warning",
      text,
      button(label, () => openDialog(title, body)),
    );
  const unsaved = isFailing() ? "This browser cannot store the game: it is lost if the page closes." : sync.copy.error;
  const { length } = state.game.events;
  return [
    unsaved && notice("alarm", "warning", unsaved, saveButton(sync, "Save a file", isFailing() ? "txt" : "json")),
    refused.length > 0 &&
      alarm(`${pluralize(refused.length, "change")} could not be made.`, "Show", "Not saved", () =>
        refusedChanges(model, sync),
      ),
    remote?.gone
      ? alarm(
          remote.revoked ? "The owner has revoked this link." : "This game has been deleted from the server.",
          "Choose",
          "Keep it here?",
          () => detachDialog(sync),
        )
      : standing?.dispute
        ? alarm("This copy and the server's disagree.", "Choose", "Which is right?", () => disputeDialog(sync))
        : !unsaved && connectionNotice(sync, isDisconnected),
    standing?.repeats &&
      !state.read_only &&
      !model.source.local &&
      notice(
        "caution",
        "warning",
        `Turn ${length} repeats turn ${length - 1}. Was it logged twice?`,
        button("Remove it", () =>
          sync.log({ turn: { at: length - 1, was: state.game.events[length - 1], now: null } }),
        ),
      ),
  ];
}

/**
 * @param {NotebookSync} sync
 * @param {string} label
 * @param {"txt" | "json"} format
 */
function saveButton(sync, label, format) {
  return button(label, () => attempt(() => exportNotebook(sync.copy, format)));
}

/**
 * @param {NotebookSync} sync
 * @param {boolean} isDisconnected
 */
function connectionNotice({ saved: { standing, state }, failure }, isDisconnected) {
  if (failure && !failure.isUnreachable)
    return notice("caution", "warning", `Saved on this device, but not sent to the server. ${failure.text}`);
  if (!failure && !isDisconnected) return null;
  if (state.read_only) return notice("calm", "clock", "No connection. There may be newer turns.");
  if (!standing || standing.is_sent) return notice("calm", "clock", "No connection. You can go on as usual.");
  const waiting = standing.unsent.length > 0 ? pluralize(standing.unsent.length, "turn") : "Changes";
  return notice("calm", "clock", [h("b", null, `${waiting} waiting to be sent. `), "You can go on as usual."]);
}

/** @param {NotebookSync} sync */
function disputeDialog(sync) {
  const shown = sync.saved.standing?.dispute;
  if (!shown) return h("p", null, "The copies agree again.");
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
      (lines.length > 0 ? lines : ["Nothing"]).map((line) => h("p", null, line)),
      button(label, choose(side), { class: "primary" }),
    );
  return h(
    "div.stack",
    { key: JSON.stringify(shown) },
    h("p", null, shown.text),
    version("Only on this device", shown.mine, "Keep this device's", "mine"),
    version("Only on the server", shown.theirs, "Keep the server's", "theirs"),
    h("div.actions", null, shown.both && button("Keep both", choose("both")), saveButton(sync, "Save a file", "txt")),
  );
}

/** @param {NotebookSync} sync */
function detachDialog(sync) {
  const remove = () => {
    deleteGame(sync.copy.id);
    location.hash = "#/";
  };
  const keep = () => attempt(() => sync.detach()).then(closeDialog);
  const why = sync.saved.remote?.revoked
    ? "You will not see any new turns."
    : "Its owner deleted it, or the server has lost it.";
  return [
    h("p", null, `${why} This device still has a complete copy.`),
    h("p", null, "If you keep it, it becomes a notebook of your own, with new links."),
    h(
      "div.actions",
      null,
      button("Delete it here", remove, { class: "danger" }),
      button("Keep it", keep, { class: "primary" }),
    ),
  ];
}

/**
 * Lists the refused changes. Each stays until the player logs it again or discards it.
 * @param {ViewModel} model
 * @param {NotebookSync} sync
 */
function refusedChanges({ info }, sync) {
  /** @type {(refusal: SavedNotebook["refused"][0], index: number) => Child} */
  const row = ({ change, unread, why }, index) => {
    const { was, now = null } = change ?? {};
    const forget = () => {
      sync.copy.update(({ refused }) => refused.splice(index, 1));
      if (sync.saved.refused.length === 0) closeDialog();
    };
    const add = () => {
      forget();
      return sync.log({ turn: { was: null, now } });
    };
    const words = unread ?? (now ? describeEvent(info, now) : `Removing: ${was && describeEvent(info, was)}`);
    return h(
      "section.stack.version",
      null,
      h("p", null, h("b", null, `${words}. `), why),
      h(
        "div.actions",
        null,
        button("Discard", () => confirmFirst("Discard this change?", `${words}.`, "Discard", forget)),
        now && button("Log as a new turn", add, { class: "primary" }),
      ),
    );
  };
  return sync.saved.refused.map(row);
}
