// A notebook: #/notebook/ID, or from another device #/notebook/ID/TOKEN.

import { Casebook } from "../casebook/casebook.js";
import { casebookView } from "../casebook/layout.js";
import { turnList } from "../casebook/turns.js";
import { editions } from "../device/editions.js";
import { keepNotebook, saveGame, savedGame, savedGames } from "../device/games.js";
import { askToPersist } from "../device/storage.js";
import { sentenceOf } from "../game/events.js";
import { announce } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { hasServer } from "../lib/site.js";
import { Connection } from "../lib/stream.js";
import { advicePanel } from "../notebook/advice.js";
import { actorOf, isBegun } from "../notebook/draft.js";
import { openMenu } from "../notebook/menu.js";
import { mistakeCard } from "../notebook/mistake.js";
import { Pad } from "../notebook/pad.js";
import { NotebookSource } from "../notebook/source.js";
import { syncOf } from "../notebook/sync.js";
import { troubles } from "../notebook/troubles.js";
import { step } from "../notebook/undo.js";
import { iconButton } from "../ui/controls.js";

/** @import { Notebook } from "../game/types.js" */
/** @import { Change } from "../notebook/replica.js" */
/** @import { NotebookSync } from "../notebook/sync.js" */

/** @type {import("../main.js").Opener} */
export async function open([id, linkToken], closed) {
  if (linkToken) return adopt(id, linkToken);
  const saved = savedGame(id);
  if (saved?.kind !== "notebook")
    throw new Error(
      "This notebook is not on this device. On the device that has it, choose “Open on another device” from the menu.",
    );
  saveGame(saved);
  askToPersist();
  const sync = syncOf(saved);
  if (!saved.standing) await sync.copy.catchUp();
  const source = new NotebookSource(sync.copy);
  const book = new Casebook(id, await editions(), source.current);
  const ownersPad = new Pad(book, (change) => record(book, sync, change));
  const follow = follower(sync, closed);
  addEventListener("keydown", (event) => undoByKey(event, book, sync), { signal: closed });
  let { merges } = sync.saved;

  const view = () => {
    if (!sync.copy.exists) {
      if (location.hash === `#/notebook/${id}`) location.replace("#/");
      return null;
    }
    const { state, standing, merges: mergesNow } = sync.saved;
    if (merges !== mergesNow) keepAsker(book);
    merges = mergesNow;
    book.update(source.current);
    const pad = state.read_only ? undefined : ownersPad;
    const edit = pad && ((/** @type {number} */ index) => pad.correct(index));
    const isCutOff = follow();
    const pending = sync.stalled || isCutOff || standing?.dispute ? standing?.unsent : [];
    return casebookView(book, {
      title: "Notebook",
      tools: pad && [
        iconButton("undo", "Undo", () => travel(book, sync, "undo"), {
          disabled: !state.can_undo,
          "data-repeats": true,
        }),
        iconButton("redo", "Redo", () => travel(book, sync, "redo"), {
          disabled: !state.can_redo,
          "data-repeats": true,
        }),
      ],
      openMenu: () => openMenu(sync),
      act: pad && { label: "Log", icon: "pencil", view: () => pad.view() },
      advice: () => advicePanel(book, pad && ((cards) => pad.ask(cards))),
      turns: () => [mistakeCard(book, sync, edit), turnList(book, { pending, edit })],
      notices: () => troubles(book, sync, isCutOff),
    });
  };
  return { title: () => "Notebook", view };
}

/**
 * Keeps a link's token, and takes it out of the address. A watcher's link never displaces an owner's copy.
 * @param {string} id
 * @param {string} token
 */
async function adopt(id, token) {
  const known = savedGames().find((saved) => saved.kind === "notebook" && saved.remote?.id === id);
  if (known?.kind === "notebook" && (!known.state.read_only || known.remote?.token === token))
    return `#/notebook/${known.state.id}`;
  /** @type {Notebook} */
  const state = await request("GET", `notebooks/${encodeURIComponent(id)}`, { token });
  return `#/notebook/${keepNotebook(state.game, { ...state, token })}`;
}

/**
 * Gives a function that listens to the notebook once the server has it, and says whether the stream is lost.
 * @param {NotebookSync} sync
 * @param {AbortSignal} closed
 */
function follower(sync, closed) {
  /** @type {{ id: string, connection: Connection<Notebook> } | undefined} */
  let followed;
  return () => {
    const { remote } = sync.saved;
    if (!hasServer || !remote || remote.gone) return false;
    if (followed?.id !== remote.id) {
      const hear = (/** @type {Notebook} */ state) => sync.hear(state);
      const connection = new Connection(`notebooks/${remote.id}/stream`, remote.token, hear, closed);
      connection.ended.then(() => connection.gone && sync.hear());
      followed = { id: remote.id, connection };
    }
    return followed.connection.lost;
  };
}

/**
 * @param {Casebook} book
 * @param {NotebookSync} sync
 * @param {"undo" | "redo"} direction
 */
function travel(book, sync, direction) {
  keepAsker(book);
  return step(book.scene, sync, direction);
}

/**
 * An undo, or a turn from another device, changes who is next, but not whose turn is half entered here.
 * @param {Casebook} book
 */
function keepAsker({ place: { draft }, scene }) {
  if (draft && isBegun(draft)) draft.who = actorOf(scene, draft);
}

/**
 * Stores what the pad made.
 * @param {Casebook} book
 * @param {NotebookSync} sync
 * @param {Change} change
 */
function record(book, sync, change) {
  const { scene } = book;
  const { at = scene.events.length, now } = change;
  // The change is stored whatever the engine does, and a failure has its own notice.
  sync.log({ turn: change }).catch(() => {});
  book.returnToPresent();
  announce(now ? `Turn ${at + 1}: ${sentenceOf(scene, now, at)}` : `Turn ${at + 1} removed`);
}

/**
 * @param {KeyboardEvent} event
 * @param {Casebook} book
 * @param {NotebookSync} sync
 */
function undoByKey(event, book, sync) {
  if (
    !(event.ctrlKey || event.metaKey) ||
    event.key.toLowerCase() !== "z" ||
    sync.saved.state.read_only ||
    document.querySelector("dialog, .curtain")
  )
    return;
  event.preventDefault();
  travel(book, sync, event.shiftKey ? "redo" : "undo");
}
