// Advice at a table, which knows how far the player's turn has come.

import { adviceFor, askButton, background, noAdvice, roomPicker, tappedRooms } from "../casebook/advice.js";
import { doubtAbout, moveInWords, nextCard } from "../casebook/next.js";
import { h } from "../lib/dom.js";
import { button, waiting } from "../ui/controls.js";
import { accuse, isMyTurn, play } from "./moves.js";

/** @import { Situation } from "../casebook/advice.js" */
/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Next, Table } from "../game/types.js" */
/** @import { TableLine } from "./moves.js" */

/**
 * @param {Casebook} book
 * @param {TableLine} line
 */
export function advicePanel(book, line) {
  const { table } = line;
  const nothing = noAdvice(book);
  if (nothing) return nothing;
  const answer = adviceFor(book, situation(book, table));
  const ask = !table.board || table.prompt?.room ? (/** @type {string[]} */ cards) => prepare(book, cards) : undefined;
  const follow = (/** @type {Next} */ next) => {
    if (next.type === "suggest") return askButton(next.cards ?? [], ask, "primary");
    if (!isMyTurn(table)) return null;
    if (next.type === "accuse") return accuseButton(book, line, next);
    const make = () => {
      play(book, line, { type: next.type, to: next.to });
      book.show("act");
    };
    return button("Do it", make, { class: "primary", disabled: line.isSending });
  };
  return h(
    "div.stack",
    null,
    nextCard(book, isMyTurn(table) ? "Your move" : "On your next turn", answer, follow),
    !table.board && !book.solution && roomPicker(book),
    background(book, answer.value, ask),
  );
}

/**
 * The advice for the move that the table is waiting for, unless it plays without help.
 * @param {Casebook} book
 * @param {Table} table
 */
export function adviceNow(book, table) {
  return isMyTurn(table) && !book.source.unassisted ? adviceFor(book, situation(book, table)) : undefined;
}

/**
 * Advice in brief, to stand beside the moves. A solved case has its own notice.
 * @param {Casebook} book
 * @param {TableLine} line
 */
export function hint(book, line) {
  const answer = adviceNow(book, line.table);
  if (!answer || book.solution || book.place.move?.accusing) return null;
  if (!answer.value) return h("div.hint.tip", null, waiting(answer));
  const { next } = answer.value;
  const doubt = doubtAbout(book, next);
  // The reason for going somewhere begins by saying where.
  const isTravel = ["roll", "passage", "move"].includes(next.type);
  return h(
    "div.hint.tip",
    { class: doubt && "risk", role: "group", "aria-label": "Advised move" },
    h(
      "p",
      null,
      !isTravel && h("b", null, `${moveInWords(book, answer.value)}. `),
      doubt && [h("span.tag.hunch", null, doubt), " "],
      next.why,
    ),
    next.type === "suggest" &&
      button("Pick", () => prepare(book, next.cards ?? []), { "aria-label": "Pick these cards" }),
    next.type === "accuse" && accuseButton(book, line, next),
  );
}

/**
 * @param {Casebook} book
 * @param {Table} table
 * @returns {Situation}
 */
function situation(book, table) {
  const { board, prompt, options } = table;
  if (isMyTurn(table) && (board ? !board.at : !prompt?.moves.includes("suggest"))) return { asked: true };
  if (!board) return { among: tappedRooms(book) };
  if (isMyTurn(table) && board.at)
    return { at: board.at, among: prompt?.room && board.at.entered ? [prompt.room] : [] };
  const { pawns } = board;
  const mine = pawns.find(({ player }) => player === book.scene.me);
  return { at: mine && { board: options.board, dice: options.dice, from: mine.at, summoned: mine.summoned, pawns } };
}

/**
 * @param {Casebook} book
 * @param {string[]} cards
 */
function prepare(book, cards) {
  book.place.move = { cards, accusing: false };
  book.show("act");
}

/**
 * @param {Casebook} book
 * @param {TableLine} line
 * @param {Next} next
 */
function accuseButton(book, line, next) {
  const isGamble = doubtAbout(book, next);
  return button(isGamble ? "Risk it" : "Do it", () => accuse(book, line, next.cards ?? []), {
    class: !isGamble && "danger solid",
    disabled: line.isSending,
  });
}
