// A notebook: #/notebook/ID, or from another device #/notebook/ID/TOKEN.

import { editions as loadEditions } from "../device/editions.js";
import { addNotebook, saveGame, savedGame, savedGames } from "../device/games.js";
import { askToPersist } from "../device/storage.js";
import { describeEvent } from "../game/events.js";
import { whyUnsupported } from "../game/scope.js";
import { announce, component, h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { advicePanel } from "../notebook/advice.js";
import { actorOf, isStarted } from "../notebook/draft.js";
import { exportNotebook } from "../notebook/export.js";
import { openMenu } from "../notebook/menu.js";
import { mistakeCard } from "../notebook/mistake.js";
import { Pad } from "../notebook/pad.js";
import { OpenNotebook } from "../notebook/source.js";
import { SyncNotices } from "../notebook/sync-notices.js";
import { syncOf } from "../notebook/sync.js";
import { undoOrRedo } from "../notebook/undo.js";
import { gameLayout } from "../panels/layout.js";
import { turnList } from "../panels/turns.js";
import { ViewModel } from "../panels/view-model.js";
import { button, iconButton, topBar } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";

/** @import { Notebook } from "../game/types.js" */
/** @import { Change } from "../notebook/replica.js" */
/** @import { NotebookSync } from "../notebook/sync.js" */

/** @type {import("../main.js").Opener} */
export async function open([id, linkToken], closed) {
  if (linkToken) return openLink(id, linkToken);
  const saved = savedGame(id);
  if (saved?.kind !== "notebook")
    throw new Error(
      "This notebook is not on this device. On the device that has it, choose “Open on another device” from the menu.",
    );
  saveGame(saved);
  askToPersist();
  const sync = syncOf(saved);
  if (!saved.standing) await sync.copy.applyPending();
  const notebook = new OpenNotebook(sync, closed);
  const editions = await loadEditions();
  const refusal = () => whyUnsupported(sync.saved.state.game, editions);
  const model = new ViewModel(id, editions, notebook.source, closed);
  const ownersPad = new Pad(model, (change) => record(model, sync, change));
  addEventListener("keydown", (event) => refusal() || undoByKey(event, model, sync), { signal: closed });
  let { merges } = sync.saved;

  const view = () => {
    if (!sync.copy.exists) {
      if (location.hash === `#/notebook/${id}`) location.replace("#/");
      return null;
    }
    const reason = refusal();
    if (reason) return unsupportedView(reason, sync);
    const { state, merges: mergesNow } = sync.saved;
    if (merges !== mergesNow) keepAsker(model);
    merges = mergesNow;
    const pad = state.read_only ? undefined : ownersPad;
    const edit = pad && ((/** @type {number} */ index) => pad.correct(index));
    const pending = notebook.unsent.value;
    return gameLayout(model, {
      title: "Notebook",
      tools: pad && [
        iconButton("undo", "Undo", () => stepHistory(model, sync, "undo"), {
          disabled: !state.can_undo,
          "data-repeats": true,
        }),
        iconButton("redo", "Redo", () => stepHistory(model, sync, "redo"), {
          disabled: !state.can_redo,
          "data-repeats": true,
        }),
      ],
      openMenu: () => openMenu(sync),
      review: true,
      act: pad && { label: "Log", icon: "pencil", view: () => pad.view() },
      advice: () => advicePanel(model, pad && ((cards) => pad.ask(cards))),
      turns: () => [mistakeCard(model, sync, edit), turnList(model, { pending, edit })],
      notices: () => component(SyncNotices, { notebook, info: model.info }),
    });
  };
  return { title: () => "Notebook", view };
}

/**
 * @param {string} reason
 * @param {NotebookSync} sync
 */
function unsupportedView(reason, sync) {
  const save = button("Save as JSON", () => attempt(() => exportNotebook(sync.copy, "json")));
  return [
    topBar("Notebook"),
    h("main.page.narrow.empty", null, h("h2", null, "This notebook cannot be shown"), h("p", null, reason), save),
  ];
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
 * @param {ViewModel} model
 * @param {NotebookSync} sync
 * @param {"undo" | "redo"} direction
 */
function stepHistory(model, sync, direction) {
  keepAsker(model);
  return undoOrRedo(model.info, sync, direction);
}

/**
 * Pins the player of an unfinished turn, because an undo or a turn from another device changes who is next.
 * @param {ViewModel} model
 */
function keepAsker({ ui: { draft }, info }) {
  if (draft && isStarted(draft)) draft.who = actorOf(info, draft);
}

/**
 * Stores a change from the pad.
 * @param {ViewModel} model
 * @param {NotebookSync} sync
 * @param {Change} change
 */
function record(model, sync, change) {
  const { info } = model;
  const { at = info.events.length, now } = change;
  // The change is journalled even if the engine fails, and that failure has its own notice.
  sync.log({ turn: change }).catch(() => {});
  model.returnToPresent();
  announce(now ? `Turn ${at + 1}: ${describeEvent(info, now, at)}` : `Turn ${at + 1} removed`);
}

/**
 * @param {KeyboardEvent} event
 * @param {ViewModel} model
 * @param {NotebookSync} sync
 */
function undoByKey(event, model, sync) {
  if (
    !(event.ctrlKey || event.metaKey) ||
    event.key.toLowerCase() !== "z" ||
    sync.saved.state.read_only ||
    document.querySelector("dialog, .privacy-screen")
  )
    return;
  event.preventDefault();
  stepHistory(model, sync, event.shiftKey ? "redo" : "undo");
}
