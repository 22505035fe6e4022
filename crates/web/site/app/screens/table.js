// A table: #/table/ID, or for a hosted one on another device #/table/ID/TOKEN.

import { icon } from "../art/icons.js";
import { Casebook } from "../casebook/casebook.js";
import { casebookView } from "../casebook/layout.js";
import { editions as loadEditions } from "../device/editions.js";
import { forgetGame, keepTable } from "../device/games.js";
import { h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { advicePanel } from "../table/advice.js";
import { Attention, timer } from "../table/attention.js";
import { TableLine } from "../table/line.js";
import { lobby } from "../table/lobby.js";
import { LocalLine } from "../table/local.js";
import { openMenu } from "../table/menu.js";
import { callToAct, hostedNotices } from "../table/notices.js";
import { playPanel } from "../table/play.js";
import { wholeRecord } from "../table/record.js";
import { review } from "../table/review.js";
import { savedTable } from "../table/saved.js";
import { followTheGroup, playAgain } from "../table/series.js";
import { button, iconButton, topBar } from "../ui/controls.js";

/** @import { Edition, Table } from "../game/types.js" */

/** @type {import("../main.js").Opener} */
export async function open([id, linkToken], closed) {
  if (linkToken) {
    /** @type {Table} */
    const table = await request("GET", `tables/${encodeURIComponent(id)}?odds=true`, { token: linkToken });
    const known = savedTable(id);
    // The device's own seat is not given up for a link to another.
    const hasOtherSeat = known && !known.gone && ![null, table.you.seat].includes(known.state.you.seat);
    return hasOtherSeat ? `#/table/${id}` : keepTable({ ...table, token: linkToken });
  }
  const saved = savedTable(id);
  if (!saved) throw new Error("This device has no seat at that table. Ask the host for the invitation link.");
  const editions = await loadEditions();
  if (closed.aborted) return "#/";
  const line = new (saved.local ? LocalLine : TableLine)(saved, closed);
  const attention = new Attention(line, closed);
  const follow = line instanceof TableLine ? followTheGroup(line) : undefined;

  /** @type {Casebook | undefined} */
  let book;
  const view = () => {
    const { game, report, options, result } = line.table;
    follow?.();
    if (line.saved.gone && !result) return closedView(line.saved);
    if (!game)
      return (
        line instanceof TableLine && [
          topBar(
            titleOf(line.table),
            iconButton("more", "Menu", () => openMenu(line, editions)),
          ),
          h("div.notices", null, hostedNotices(line)),
          lobby(line, editions),
        ]
      );
    const out = line.table.seats.flatMap((seat) => (seat.out ? [seat.name] : []));
    const over = Boolean(result);
    /** @type {import("../game/scene.js").Rounds} */
    const rounds = { next: [], following: {}, stages: [[0, { out, over }]] };
    const source = { game, report, unassisted: !options.assistance && !over, pencil: line.pencil, over, rounds };
    book ??= new Casebook(id, editions, source);
    book.update(source);
    return gameView(book, line, editions);
  };
  const isAsked = () => Boolean(line.table.prompt) && !line.saved.gone && !closed.aborted;
  return { title: () => attention.update(isAsked()) ?? titleOf(line.table), view };
}

/** @param {Table} table */
function titleOf({ series }) {
  return series.game > 1 ? `Game ${series.game}` : "Table";
}

/**
 * @param {Casebook} book
 * @param {TableLine | LocalLine} line
 * @param {Edition[]} editions
 */
function gameView(book, line, editions) {
  const { table } = line;
  const { result, prompt } = table;
  const revisit = (/** @type {number} */ turns) => {
    const look = () => {
      book.place.replay = turns;
      book.show("sheet");
    };
    return button("See your sheet then", look, { class: "quiet" });
  };
  const act = () => (result ? review(book.scene, table, { next: nextGame(line), revisit }) : playPanel(book, line));
  return casebookView(book, {
    title: titleOf(table),
    tools: timer(line),
    openMenu: () => openMenu(line, editions),
    act: { label: result ? "Review" : "Play", icon: result ? "envelope" : "cards", view: act, badge: Boolean(prompt) },
    advice: () => advicePanel(book, line),
    turns: () => wholeRecord(book, table),
    notices: (actInView) => [line instanceof TableLine && hostedNotices(line), !actInView && callToAct(book, table)],
  });
}

/** @param {TableLine | LocalLine} line */
function nextGame(line) {
  const { series, you } = line.table;
  if (line.saved.gone && !series.next) return null;
  if (!series.next && you.seat === null && !you.host)
    return h("p.note", null, "If the players go on to another game, you go with them.");
  return button(series.next ? `Go to game ${series.game + 1}` : "Play again", () => playAgain(line), {
    class: "primary",
  });
}

/**
 * The table has been deleted, or this device's seat has gone to another.
 * @param {import("../device/games.js").SavedTable} saved
 */
function closedView({ gone, state: { id } }) {
  const remove = () => {
    forgetGame(id);
    location.hash = "#/";
  };
  return [
    topBar("Table"),
    h(
      "main.page.narrow.empty",
      null,
      icon("cards"),
      h("h2", null, "This table is closed to you"),
      h("p", { role: "alert" }, gone),
      button("Remove from this device", remove, { class: "primary" }),
    ),
  ];
}
