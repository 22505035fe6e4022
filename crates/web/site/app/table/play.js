// The Play panel of a table: the state of the game, and the player's move.

import { cardArt } from "../art/cards.js";
import { dice } from "../board/dice.js";
import { classes, component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button } from "../ui/controls.js";
import { AdvisedMove, adviceNow } from "./advice.js";
import { Question, Reveal } from "./answers.js";
import { TableBoard } from "./board.js";
import { draftOf, isMyTurn, isPicking } from "./draft.js";
import { headline } from "./headline.js";
import { MoveButtons, MovePicker } from "./moves.js";
import { OrderOfPlay } from "./players.js";
import { Recap, myLatestEvents } from "./record.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Client } from "./client.js" */

/** @param {{ model: ViewModel, client: Client }} props */
export function PlayPanel({ model, client }) {
  const [{ info }, { table }] = [model, client];
  const { board, suggestion, prompt } = table;
  const picking = isPicking(model, table);
  const answer = adviceNow(model, table);
  const advice = answer?.value;
  const [asked, look] = isMyTurn(table) && !picking ? myLatestEvents(table) : [];
  const reveal = asked?.type === "suggestion" && component(Reveal, { info, suggestion: asked, look });
  const walking = prompt?.moves.includes("move");
  const hasRecap = !reveal && !walking && !(suggestion && (prompt || board)) && !(picking && board);
  const stage = {
    "on-board": board,
    picking,
    accusing: picking && draftOf(model, table)?.accusing,
    walking,
    beginning: prompt?.moves.includes("roll"),
    // The cards take the board's place on a narrow screen.
    "cards-out": reveal || (suggestion && prompt),
  };
  return h(
    "div.play",
    { class: classes(stage) },
    component(OrderOfPlay, { deck: info, client }),
    h(
      "div.heading",
      { "data-refocus": true, tabindex: -1 },
      h(
        "h2",
        { "aria-live": "polite" },
        client.isSending ? t("app-table-sending") : purpose(model, table) || headline(table, client.presence),
      ),
      board?.roll && dice(board.faces),
    ),
    board && component(TableBoard, { model, table, advice }),
    suggestion && component(Question, { model, client }),
    reveal,
    hasRecap && component(Recap, { info, table }),
    picking && component(MovePicker, { model, client }),
    h(
      "div.play-foot",
      null,
      cardRow(info, t("app-table-face-up"), info.faceUp),
      cardRow(info, t("app-table-your-hand"), info.hand),
      !info.me && h("p.note", null, t("app-table-watching")),
      info.isOut(info.me) && h("p.note", null, t("app-table-you-are-out")),
      answer && component(AdvisedMove, { model, client, answer }),
      isMyTurn(table) && component(MoveButtons, { model, client, advice }),
      table.may_skip && button(t("app-table-skip"), () => client.skip(), { class: "primary" }),
    ),
  );
}

/**
 * The heading of the card picker, where it is not the turn's first step.
 * @param {ViewModel} model
 * @param {Table} table
 */
function purpose(model, table) {
  if (!isPicking(model, table)) return undefined;
  if (draftOf(model, table)?.accusing) return t("app-table-make-accusation");
  return table.prompt?.room && t("app-table-ask-in", { room: table.prompt.room });
}

/**
 * @param {GameInfo} info
 * @param {string} title
 * @param {string[]} cards
 */
function cardRow(info, title, cards) {
  const small = (/** @type {string} */ card) =>
    h("li", { title: card }, cardArt(info.art(card)), h("span.clip", null, info.short(card)));
  return (
    cards.length > 0 &&
    h("div.card-row", null, h("h3.caption", null, title), h("ul", { "aria-label": title }, cards.map(small)))
  );
}
