// The advice panel of a table, and the hint beside the move buttons.

import { h } from "../lib/dom.js";
import { adviceDetails, adviceFor, askButton, noAdvice, roomPicker, tappedRooms } from "../panels/advice.js";
import { describeNextMove, nextMoveCard, uncertaintyOf } from "../panels/next-move.js";
import { button, placeholder } from "../ui/controls.js";
import { accuse, isMyTurn, play } from "./moves.js";

/** @import { Next, Table } from "../game/types.js" */
/** @import { TurnState } from "../panels/advice.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { TableClient } from "./moves.js" */

/**
 * @param {ViewModel} model
 * @param {TableClient} client
 */
export function advicePanel(model, client) {
  const { table } = client;
  const nothing = noAdvice(model);
  if (nothing) return nothing;
  const answer = adviceFor(model, turnState(model, table));
  const ask = !table.board || table.prompt?.room ? (/** @type {string[]} */ cards) => prepare(model, cards) : undefined;
  const follow = (/** @type {Next} */ next) => {
    if (next.type === "suggest") return askButton(next.cards ?? [], ask, "primary");
    if (!isMyTurn(table)) return null;
    if (next.type === "accuse") return accuseButton(model, client, next);
    const make = () => {
      play(model, client, { type: next.type, to: next.to });
      model.show("act");
    };
    return button("Do it", make, { class: "primary", disabled: client.isSending });
  };
  return h(
    "div.stack",
    null,
    nextMoveCard(model, isMyTurn(table) ? "Your move" : "On your next turn", answer, follow),
    !table.board && !model.solution && roomPicker(model),
    adviceDetails(model, answer.value, ask),
  );
}

/**
 * The advice for the awaited move. Undefined if it is not the player's turn, or the table has no assistance.
 * @param {ViewModel} model
 * @param {Table} table
 */
export function adviceNow(model, table) {
  return isMyTurn(table) && model.advises ? adviceFor(model, turnState(model, table)) : undefined;
}

/**
 * A short form of the advice, shown above the move buttons. A solved case has its own notice instead.
 * @param {ViewModel} model
 * @param {TableClient} client
 */
export function hint(model, client) {
  const answer = adviceNow(model, client.table);
  if (!answer || model.solution || model.ui.move?.accusing) return null;
  if (!answer.value) return h("div.hint.tip", null, placeholder(answer));
  const { next } = answer.value;
  const uncertainty = uncertaintyOf(model, next);
  // The reason for a pawn's move already names its destination.
  const isTravel = ["roll", "passage", "move"].includes(next.type);
  return h(
    "div.hint.tip",
    { class: uncertainty && "risk", role: "group", "aria-label": "Advised move", "data-move": next.type },
    h(
      "p",
      null,
      !isTravel && h("b", null, `${describeNextMove(model, answer.value)}. `),
      uncertainty && [h("span.tag.hunch", null, uncertainty), " "],
      next.why,
    ),
    next.type === "suggest" &&
      button("Pick", () => prepare(model, next.cards ?? []), { "aria-label": "Pick these cards" }),
    next.type === "accuse" && accuseButton(model, client, next),
  );
}

/**
 * @param {ViewModel} model
 * @param {Table} table
 * @returns {TurnState}
 */
function turnState(model, table) {
  const { board, prompt, options } = table;
  if (isMyTurn(table) && (board ? !board.at : !prompt?.moves.includes("suggest"))) return { asked: true };
  if (!board) return { among: tappedRooms(model) };
  if (isMyTurn(table) && board.at)
    return { at: board.at, among: prompt?.room && board.at.entered ? [prompt.room] : [] };
  const { pawns } = board;
  const mine = pawns.find(({ player }) => player === model.info.me);
  return { at: mine && { board: options.board, dice: options.dice, from: mine.at, summoned: mine.summoned, pawns } };
}

/**
 * @param {ViewModel} model
 * @param {string[]} cards
 */
function prepare(model, cards) {
  model.ui.move = { cards, accusing: false };
  model.show("act");
}

/**
 * @param {ViewModel} model
 * @param {TableClient} client
 * @param {Next} next
 */
function accuseButton(model, client, next) {
  const isGamble = uncertaintyOf(model, next);
  return button(isGamble ? "Risk it" : "Do it", () => accuse(model, client, next.cards ?? []), {
    class: !isGamble && "danger solid",
    disabled: client.isSending,
  });
}
