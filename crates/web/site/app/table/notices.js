// The bands above a table: what stands between the player and the game, and what the whole table must know.

import { notice } from "../casebook/notices.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { forgetMove, keptMove } from "./outbox.js";
import { headline } from "./play.js";
import { noticeInWords } from "./record.js";
import { standInButton, withdrawButton } from "./seats.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Table } from "../game/types.js" */
/** @import { TableLine } from "./line.js" */

/** @param {TableLine} line */
export function hostedNotices(line) {
  const { result, you } = line.table;
  if (result)
    return [
      line.saved.gone && notice("calm", "warning", `${line.saved.gone} The review stays on this device.`),
      handedBack(line),
    ];
  const freed = you.host ? "while you were away" : "by the host";
  return [
    connection(line),
    refusal(line),
    you.unseated && notice("caution", "people", `Your seat was freed ${freed}, so you are watching.`),
    keys(line),
    handedBack(line),
    standIn(line),
    absence(line),
  ];
}

/**
 * For a player who is looking at another page.
 * @param {Casebook} book
 * @param {Table} table
 */
export function callToAct(book, table) {
  const look = (/** @type {string} */ label) => button(label, () => book.show("act"));
  if (table.result) return notice("calm", "envelope", `${table.result.winner} won.`, look("Review"));
  return table.prompt && notice("caution", "cards", h("b", null, headline(table)), look("Play"));
}

/** @param {TableLine} line */
function connection({ connection: { lost }, isSending }) {
  const text = isSending ? "Your move is kept, and is played if it is still your turn." : "Trying again…";
  return lost && notice("caution", "offline", `No connection. ${text}`);
}

/** @param {TableLine} line */
function refusal({ table: { id } }) {
  const why = keptMove(id)?.refused;
  const dismiss = button("OK", () => forgetMove(id));
  return why && notice("caution", "warning", [h("b", null, "Your move was not played. "), why], dismiss);
}

/** @param {TableLine} line */
function keys(line) {
  const { seats, you } = line.table;
  const whose = (/** @type {Table["seats"][0]} */ { id, name }) => (id === you.seat ? "your" : `${name}'s`);
  return seats
    .filter((seat) => seat.key_out)
    .map((seat) => notice("caution", "key", `A key to ${whose(seat)} seat is out.`, withdrawButton(line, seat)));
}

/**
 * It stays until it is acknowledged, so that a seat cannot change hands while nobody looks.
 * @param {TableLine} line
 */
function handedBack(line) {
  const { seats, notices } = line.table;
  const count = seats.reduce((sum, seat) => sum + seat.handed_back, 0);
  const unseen = count - (line.saved.handBacksSeen ?? 0);
  if (unseen <= 0) return null;
  const news = notices.filter(({ type }) => type === "handed_back").slice(-unseen);
  // Only the latest notices are kept, and any player can add to them.
  const words =
    news.length === unseen
      ? news.map(noticeInWords)
      : seats.filter((seat) => seat.handed_back > 0).map(({ name }) => `${name}'s seat is taken on a new device.`);
  const dismiss = button("OK", () => line.keep({ handBacksSeen: count }));
  return notice("calm", "key", words.join(" "), dismiss);
}

/** @param {TableLine} line */
function standIn(line) {
  const { seats, you } = line.table;
  const takeOver = button("Take over", () => line.arrange("DELETE", `seats/${you.seat}/bot`));
  return (
    seats.some(({ id, bot }) => id === you.seat && bot) &&
    notice("caution", "bot", "A bot is playing for you.", takeOver)
  );
}

/**
 * The table is waiting for somebody who is not there.
 * @param {TableLine} line
 */
function absence(line) {
  const { seats, waiting_for: waitingFor } = line.table;
  const seat = seats.find(({ name, bot }) => !bot && waitingFor.includes(name));
  if (!seat || !line.presence.isAbsent(seat)) return null;
  const presence = line.presence.of(seat);
  return notice(
    presence === "away" ? "caution" : "calm",
    "offline",
    `${seat.name} is ${presence}.`,
    standInButton(line, seat),
  );
}
