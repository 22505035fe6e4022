// A notebook: #/notebook/ID, or from another device #/notebook/ID/TOKEN.

import { Casebook } from "../casebook/casebook.js";
import { casebookView } from "../casebook/layout.js";
import { notice } from "../casebook/notices.js";
import { turnList } from "../casebook/turns.js";
import { editions } from "../device/editions.js";
import { keepNotebook, saveGame, savedGame } from "../device/games.js";
import { isFailing } from "../device/storage.js";
import { sentenceOf } from "../game/events.js";
import { announce, h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { Connection } from "../lib/stream.js";
import { counted } from "../lib/words.js";
import { openMenu } from "../notebook/menu.js";
import { mistakeCard } from "../notebook/mistake.js";
import { Pad } from "../notebook/pad.js";
import { nearest, syncOf } from "../notebook/sync.js";
import { step } from "../notebook/undo.js";
import { button, iconButton } from "../ui/controls.js";
import { toast } from "../ui/overlay.js";

/** @import { Change } from "../device/games.js" */
/** @import { Notebook } from "../game/types.js" */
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
  const sync = syncOf(saved);
  const book = new Casebook(id, await editions(), saved.state);
  const pad = saved.state.read_only ? undefined : new Pad(book, (change) => record(book, sync, change));
  const edit = pad && ((/** @type {number} */ index) => pad.correct(index));
  const connection = new Connection(
    `${sync.path}/stream?odds=true`,
    saved.token,
    (/** @type {Notebook} */ state) => sync.receive(state),
    closed,
  );
  if (pad) addEventListener("keydown", (event) => undoByKey(event, book, sync), { signal: closed });

  const view = () => {
    const { state, queue, undo, redo } = sync.saved;
    const { game, pending } = sync.local;
    book.update({ ...state, local: queue.length > 0 ? game : undefined });
    return casebookView(book, {
      title: "Notebook",
      tools: pad && [
        iconButton("undo", "Undo", () => step(book.scene, sync, "undo"), {
          disabled: undo.length === 0,
          "data-repeats": true,
        }),
        iconButton("redo", "Redo", () => step(book.scene, sync, "redo"), {
          disabled: redo.length === 0,
          "data-repeats": true,
        }),
      ],
      openMenu: () => openMenu(sync),
      act: pad && { label: "Log", icon: "pencil", view: () => pad.view() },
      ask: pad && ((cards) => pad.ask(cards)),
      turns: () => [mistakeCard(book, sync, edit), turnList(book, { pending, edit })],
      notices: () => [connectionNotice(sync, connection), refusals(book, sync)],
    });
  };
  return { title: () => "Notebook", view };
}

/**
 * Keeps a link's token, and takes it out of the address. A watcher's link never displaces an owner's token.
 * @param {string} id
 * @param {string} token
 */
async function adopt(id, token) {
  const saved = savedGame(id);
  if (saved?.kind === "notebook" && !saved.state.read_only) return `#/notebook/${id}`;
  /** @type {Notebook} */
  const state = await request("GET", `notebooks/${encodeURIComponent(id)}?odds=true`, { token });
  return keepNotebook({ ...state, token });
}

/**
 * Stores what the pad made. Another device may have moved the turn since it was opened.
 * @param {Casebook} book
 * @param {NotebookSync} sync
 * @param {Change} change
 */
function record(book, sync, { at: aimed, was, now }) {
  const { scene } = book;
  const at = was ? nearest(scene.events, was, aimed) : Math.min(aimed, scene.events.length);
  if (at === undefined) return toast("That turn has changed in the meantime. Open it again.");
  sync.change({ at, was, now });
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
    document.querySelector("dialog, .curtain")
  )
    return;
  event.preventDefault();
  step(book.scene, sync, event.shiftKey ? "redo" : "undo");
}

/**
 * @param {NotebookSync} sync
 * @param {Connection<Notebook>} connection
 */
function connectionNotice(sync, { gone, lost }) {
  const waiting = sync.saved.queue.length;
  if (gone) return notice("alarm", "warning", gone);
  if (waiting > 0 && (sync.stalled || lost)) {
    const fate = isFailing() ? "Keep this page open: the browser cannot store them." : "The sheet is out of date.";
    return notice("caution", "clock", [h("b", null, `${counted(waiting, "change")} waiting to be sent. `), fate]);
  }
  return lost && notice("calm", "clock", "No connection. You can go on logging turns.");
}

/**
 * @param {Casebook} book
 * @param {NotebookSync} sync
 */
function refusals({ scene }, sync) {
  const lines = sync.saved.refused.map(
    ({ change: { now, at }, why }) => `Not saved: ${now ? sentenceOf(scene, now) : `removing turn ${at + 1}`}. ${why} `,
  );
  return (
    lines.length > 0 &&
    notice(
      "alarm",
      "warning",
      lines,
      button("OK", () => sync.dismissRefused()),
    )
  );
}
