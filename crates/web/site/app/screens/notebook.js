// A notebook: #/notebook/ID, or from another device #/notebook/ID/TOKEN.

import { editions as loadEditions } from "../device/editions.js";
import { addNotebook, saveGame, savedGame, savedGames } from "../device/games.js";
import { askToPersist } from "../device/storage.js";
import { describeEvent } from "../game/events.js";
import { announce, component } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { t } from "../lib/messages.js";
import { effectUntil } from "../lib/signals.js";
import { advicePanel } from "../notebook/advice.js";
import { warmUpAdvice } from "../notebook/demo.js";
import { openMenu } from "../notebook/menu.js";
import { mistakeCard } from "../notebook/mistake.js";
import { OpenNotebook } from "../notebook/source.js";
import { SyncNotices } from "../notebook/sync-notices.js";
import { syncOf } from "../notebook/sync.js";
import { undoOrRedo } from "../notebook/undo.js";
import { Pad } from "../pad/pad.js";
import { renamings } from "../pad/stored-draft.js";
import { PadView } from "../pad/view.js";
import { gameLayout } from "../panels/layout.js";
import { turnList } from "../panels/turns.js";
import { ViewModel } from "../panels/view-model.js";
import { iconButton } from "../ui/controls.js";

/** @import { Notebook } from "../game/types.js" */
/** @import { Change } from "../notebook/replica.js" */

/** @type {import("../main.js").Opener} */
export async function open([id, linkToken], closed) {
  if (linkToken) return openLink(id, linkToken);
  const saved = savedGame(id);
  if (saved?.kind !== "notebook") throw new Error(t("app-notebook-missing"));
  saveGame(saved);
  askToPersist();
  const sync = syncOf(saved);
  if (!saved.standing) await sync.copy.applyPending();
  const editions = await loadEditions();
  const notebook = new OpenNotebook(sync, closed);
  const model = new ViewModel(id, editions, notebook.source, closed);
  const pad = new Pad(model, (change) => record(model, notebook, change));
  pad.follow(renamings.get(id));
  renamings.delete(id);
  if (model.advises) warmUpAdvice();

  const step = async (/** @type {"undo" | "redo"} */ direction) =>
    pad.follow((await undoOrRedo(model.info, sync, direction))?.renamed);
  addEventListener("keydown", (event) => notebook.readOnly.value || undoByKey(event, step), { signal: closed });
  effectUntil(closed, () => {
    if (!notebook.exists.value && location.hash === `#/notebook/${id}`) location.replace("#/");
  });

  const correct = (/** @type {number} */ index) => pad.correct(index);
  const tools = () => [
    iconButton("undo", t("app-notebook-undo"), () => step("undo"), {
      disabled: !notebook.canUndo.value,
      "data-repeats": true,
    }),
    iconButton("redo", t("app-notebook-redo"), () => step("redo"), {
      disabled: !notebook.canRedo.value,
      "data-repeats": true,
    }),
  ];
  const view = () => {
    if (!notebook.exists.value) return null;
    const canEdit = !notebook.readOnly.value;
    const edit = canEdit ? correct : undefined;
    const starter = (/** @type {"suggestion" | "accusation"} */ kind) =>
      canEdit ? (/** @type {string[]} */ cards) => pad.start(kind, cards) : undefined;
    return gameLayout(model, {
      title: t("app-notebook"),
      tools: canEdit && tools,
      openMenu: () => openMenu(sync, model),
      review: true,
      act: canEdit
        ? { label: t("app-notebook-log"), icon: "pencil", view: () => component(PadView, { pad }) }
        : undefined,
      accuse: starter("accusation"),
      advice: () => advicePanel(model, starter("suggestion"), starter("accusation")),
      turns: () => [mistakeCard(model, sync, edit), turnList(model, { pending: notebook.unsent.value, edit })],
      notices: () => component(SyncNotices, { notebook, info: model.info }),
    });
  };
  return { title: () => t("app-notebook"), view };
}

/**
 * Saves a link's token, and redirects to a URL without it. A read-only link never replaces an owner's copy.
 * @param {string} id
 * @param {string} token
 */
async function openLink(id, token) {
  const known = savedGames().find((saved) => saved.kind === "notebook" && saved.remote?.id === id);
  if (known?.kind === "notebook" && (!known.state.read_only || known.remote?.token === token))
    return `#/notebook/${known.state.id}`;
  /** @type {Notebook} */
  const state = await request("GET", `notebooks/${encodeURIComponent(id)}`, { token });
  return `#/notebook/${addNotebook(state.game, { ...state, token })}`;
}

/**
 * Stores a change from the pad.
 * @param {ViewModel} model
 * @param {OpenNotebook} notebook
 * @param {Change} change
 */
function record(model, notebook, change) {
  const { info } = model;
  const { at = info.events.length, now } = change;
  const number = at + 1;
  notebook.record(change);
  model.returnToPresent();
  announce(
    now
      ? t("app-notebook-recorded", { number, turn: describeEvent(info, now, at) })
      : t("app-notebook-removed", { number }),
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {(direction: "undo" | "redo") => void} step
 */
function undoByKey(event, step) {
  const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!isUndoKey || document.querySelector("dialog, .privacy-screen")) return;
  event.preventDefault();
  step(event.shiftKey ? "redo" : "undo");
}
