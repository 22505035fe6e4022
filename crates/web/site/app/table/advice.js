// The advice panel of a table, and the advised move beside the move buttons.

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { adviceDetails, adviceFor, askButton, noAdvice, roomPicker, tappedRooms } from "../panels/advice.js";
import { describeNextMove, nextMoveCard, uncertaintyOf } from "../panels/next-move.js";
import { button, placeholder } from "../ui/controls.js";
import { draftOf, isMyTurn } from "./draft.js";
import { accuse, play } from "./moves.js";

/** @import { Advice, Next, Table } from "../game/types.js" */
/** @import { QueryResult } from "../lib/query.js" */
/** @import { TurnState } from "../panels/advice.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Client } from "./client.js" */

/**
 * @param {ViewModel} model
 * @param {Client} client
 */
export function advicePanel(model, client) {
  const { table } = client;
  const nothing = noAdvice(model);
  if (nothing) return nothing;
  const answer = adviceFor(model, turnState(model, table));
  const ask =
    !table.board || table.prompt?.room ? (/** @type {string[]} */ cards) => prepare(model, table, cards) : undefined;
  const follow = (/** @type {Next} */ next) => {
    if (next.type === "suggest") return askButton(next.cards ?? [], ask, "primary");
    if (!isMyTurn(table)) return null;
    if (next.type === "accuse") return accuseButton(model, client, next);
    const make = () => {
      play(model, client, { type: next.type, to: next.to });
      model.show("act");
    };
    return button(t("app-table-do-it"), make, { class: "primary", disabled: client.isSending });
  };
  return h(
    "div.stack.advice",
    null,
    nextMoveCard(model, isMyTurn(table) ? t("app-advice-your-move") : t("app-advice-next-turn"), answer, follow),
    !table.board && !model.solution && roomPicker(model),
    adviceDetails(model, answer.value, ask),
  );
}

/**
 * The advice for the awaited move. Undefined if it is not the player's turn, or the table gives no advice.
 * @param {ViewModel} model
 * @param {Table} table
 */
export function adviceNow(model, table) {
  return isMyTurn(table) && model.advises ? adviceFor(model, turnState(model, table)) : undefined;
}

/**
 * The advised move in one line. Its reason is in the advice panel, and a solved case has its own notice instead.
 * @param {{ model: ViewModel, client: Client, answer: QueryResult<Advice> }} props
 */
export function AdvisedMove({ model, client, answer }) {
  const { table } = client;
  if (model.solution || draftOf(model, table)?.accusing) return null;
  if (!answer.value) return h("div.advised", null, placeholder(answer));
  const { next } = answer.value;
  const uncertainty = uncertaintyOf(model, next);
  const pick = () => prepare(model, table, next.cards ?? []);
  return h(
    "div.advised",
    {
      class: uncertainty && "gamble",
      role: "group",
      "aria-label": t("app-table-advised-move"),
      "data-move": next.type,
    },
    h("p", null, describeNextMove(model, answer.value), uncertainty && [" ", h("span.tag.hunch", null, uncertainty)]),
    next.type === "suggest" && button(t("app-table-pick"), pick, { "aria-label": t("app-table-pick-these") }),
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
 * @param {Table} table
 * @param {string[]} cards
 */
function prepare(model, table, cards) {
  model.ui.move = { cards, accusing: false, step: isMyTurn(table) ? table.step : undefined };
  model.show("act");
}

/**
 * @param {ViewModel} model
 * @param {Client} client
 * @param {Next} next
 */
function accuseButton(model, client, next) {
  const isGamble = uncertaintyOf(model, next);
  return button(
    isGamble ? t("app-table-risk-it") : t("app-table-do-it"),
    () => accuse(model, client, next.cards ?? []),
    {
      class: !isGamble && "danger solid",
      disabled: client.isSending,
    },
  );
}
