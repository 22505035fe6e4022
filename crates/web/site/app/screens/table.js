// A table: #/table/ID, or for a hosted one on another device #/table/ID/TOKEN.

import { Casebook } from "../casebook/casebook.js";
import { casebookView } from "../casebook/layout.js";
import { notice } from "../casebook/notices.js";
import { turnList } from "../casebook/turns.js";
import { editions as loadEditions } from "../device/editions.js";
import { keepTable, savedGame } from "../device/games.js";
import { h, redraw } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { advicePanel } from "../table/advice.js";
import { TableLine } from "../table/line.js";
import { lobby } from "../table/lobby.js";
import { LocalLine, dealHere } from "../table/local.js";
import { openMenu } from "../table/menu.js";
import { headline, playPanel } from "../table/play.js";
import { reviewPanel } from "../table/review.js";
import { button, iconButton, topBar } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";

/** @import { Table } from "../game/types.js" */

/** @type {import("../main.js").Opener} */
export async function open([id, linkToken], closed) {
  if (linkToken) {
    /** @type {Table} */
    const table = await request("GET", `tables/${encodeURIComponent(id)}?odds=true`, { token: linkToken });
    const known = savedGame(id);
    // The device's own seat is not given up for a link to another.
    return known?.kind === "table" && known.state.you.seat !== null
      ? `#/table/${id}`
      : keepTable({ ...table, token: linkToken });
  }
  const saved = savedGame(id);
  if (saved?.kind !== "table")
    throw new Error("This device has no seat at that table. Ask the host for the invitation link.");
  const editions = await loadEditions();
  const line = new (saved.local ? LocalLine : TableLine)(saved, closed);
  const clock = setInterval(() => line.table.deadline_ms && redraw(), 1000);
  closed.addEventListener("abort", () => clearInterval(clock));

  /** @type {Casebook | undefined} */
  let book;
  const view = () => {
    const { game, report, options, result } = line.table;
    if (!game)
      return (
        line instanceof TableLine && [
          topBar(
            "Table",
            iconButton("more", "Menu", () => openMenu(line)),
          ),
          h("div.notices", null, connectionNotice(line)),
          lobby(line),
        ]
      );
    const out = line.table.seats.flatMap((seat) => (seat.out ? [seat.name] : []));
    /** @type {import("../game/scene.js").Rounds} */
    const rounds = { next: [], following: {}, stages: [[0, { out, over: Boolean(result) }]] };
    const source = { game, report, unassisted: !options.assistance && !result, over: Boolean(result), rounds };
    book ??= new Casebook(id, editions, source);
    book.update(source);
    return gameView(book, line);
  };
  return { title: () => (line.table.prompt ? "Your move" : "Table"), view };
}

/**
 * @param {Casebook} book
 * @param {TableLine | LocalLine} line
 */
function gameView(book, line) {
  const { result, prompt } = line.table;
  const act = () =>
    result ? reviewPanel(book, result, () => attempt(() => playAgain(line.table))) : playPanel(book, line);
  return casebookView(book, {
    title: "Table",
    tools: null,
    openMenu: () => openMenu(line),
    act: { label: result ? "Review" : "Play", icon: result ? "envelope" : "cards", view: act, badge: Boolean(prompt) },
    advice: () => advicePanel(book, line),
    turns: () => turnList(book),
    notices: (actInView) => [
      line instanceof TableLine && [connectionNotice(line), standInNotice(line)],
      !actInView && callToAct(book, line.table),
    ],
  });
}

/** @param {TableLine} line */
function connectionNotice({ connection: { gone, lost }, isSending }) {
  if (gone) return notice("alarm", "warning", gone);
  return (
    lost &&
    notice(
      "caution",
      "clock",
      isSending ? "No connection. Your move is kept, and goes when it is back." : "No connection. Trying again…",
    )
  );
}

/** @param {TableLine} line */
function standInNotice(line) {
  const { seats, you, result } = line.table;
  const replaced = !result && seats.some(({ id, bot }) => id === you.seat && bot);
  return (
    replaced &&
    notice(
      "caution",
      "bot",
      "A bot is playing for you.",
      button("Take over", () => line.arrange("DELETE", `seats/${you.seat}/bot`)),
    )
  );
}

/**
 * @param {Casebook} book
 * @param {Table} table
 */
function callToAct(book, table) {
  if (table.result)
    return notice(
      "calm",
      "envelope",
      `${table.result.winner} won.`,
      button("Review", () => book.show("act")),
    );
  return (
    table.prompt &&
    notice(
      "caution",
      "cards",
      h("b", null, headline(table)),
      button("Play", () => book.show("act")),
    )
  );
}

/**
 * A new table with the same rules and bots. It is dealt at once unless other people are to join.
 * @param {Table} table
 */
async function playAgain({ options, seats, you }) {
  const bots = seats.flatMap(({ person, bot }) => (person ? [] : [bot]));
  const json = { ...options, name: you.name, bots };
  const isAlone = you.seat !== null && bots.length === seats.length - 1;
  location.hash = isAlone ? await dealHere(json) : keepTable(await request("POST", "tables?odds=true", { json }));
}
