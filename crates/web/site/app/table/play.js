// The Play panel of a table: the state of the game, and the player's move.

import { cardArt } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { dice } from "../board/dice.js";
import { pawnColour } from "../board/pawns.js";
import { formatCards } from "../game/events.js";
import { classes, h } from "../lib/dom.js";
import { formatList } from "../lib/format.js";
import { bestToShow } from "../panels/advice.js";
import { someTurns } from "../panels/turns.js";
import { clipped } from "../ui/controls.js";
import { fan } from "../ui/picker.js";
import { adviceNow, hint } from "./advice.js";
import { commentary, tableMap } from "./board.js";
import { isMyTurn, isPicking, movePicker, turnButtons } from "./moves.js";
import { thisRound } from "./record.js";
import { statusLabels } from "./seats.js";

/** @import { Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { TableClient } from "./moves.js" */

/**
 * What the table is waiting for, in a few words.
 * @param {Table} table
 * @param {TableClient["presence"]} [presence]
 */
export function headline({ prompt, suggestion, turn, board, seats, waiting_for: waitingFor }, presence) {
  if (prompt?.moves.includes("show")) return `Show ${suggestion?.by} a card`;
  if (prompt?.moves.includes("roll")) return "Your turn";
  if (prompt?.moves.includes("move")) return `You rolled ${board?.roll}`;
  if (prompt?.room) return `Ask in ${prompt.room}`;
  if (prompt) return prompt.moves.includes("suggest") ? "Your turn" : "Accuse, or end your turn";
  const isAbsent = seats.some((seat) => seat.name === turn && !seat.bot && presence?.isAbsent(seat));
  if (suggestion || isAbsent) return `Waiting for ${formatList(waitingFor ?? [])}`;
  return board?.roll ? `${turn} rolled ${board.roll}` : `${turn} is thinking`;
}

/**
 * @param {ViewModel} model
 * @param {TableClient} client
 */
export function playPanel(model, client) {
  const { table } = client;
  const { board, suggestion, prompt } = table;
  const { info } = model;
  const picking = isPicking(model, table);
  const advice = adviceNow(model, table)?.value;
  const last = info.events.at(-1);
  const isEnding = !picking && prompt?.moves.includes("pass") && !prompt.moves.includes("roll");
  // On a board a turn can end in a corridor without a suggestion, so the last one may be from an earlier turn.
  const hasAnswer = isEnding && last?.type === "suggestion" && last.by === info.me && !isInCorridor(model, table);
  return h(
    "div.pad",
    null,
    orderOfPlay(model, client),
    h(
      "div.heading",
      { "data-refocus": true, tabindex: -1 },
      h(
        "h2",
        { "aria-live": "polite" },
        client.isSending ? "Sending…" : (picking && purpose(model, table)) || headline(table, client.presence),
      ),
      board?.roll && dice(board.faces),
    ),
    picking && movePicker(model, table),
    // Only what the player must act on goes above the map, so that the map seldom moves.
    suggestion && prompt && question(model, client, suggestion),
    hasAnswer && someTurns(model, [info.events.length]),
    tableMap(model, table, advice),
    board && commentary(model, board),
    suggestion && !prompt && question(model, client, suggestion),
    !info.me && h("p.note", null, "You are watching, and see only what everyone sees."),
    info.isOut(info.me) && h("p.note", null, "Your accusation was wrong. You take no more turns, but still answer."),
    board && !hasAnswer && thisRound(model, table),
    !picking && info.hand.length > 0 && [h("h3.caption", null, "Your hand"), fan(info, info.hand)],
    !picking && info.faceUp.length > 0 && [h("h3.caption", null, "Face up"), fan(info, info.faceUp)],
    !board && !hasAnswer && thisRound(model, table),
    isMyTurn(table) && h("div.pad-foot", { key: "moves" }, hint(model, client), turnButtons(model, client, advice)),
  );
}

/**
 * The heading of the card picker on a board, where it serves for both suggestions and accusations.
 * @param {ViewModel} model
 * @param {Table} table
 */
function purpose({ ui }, { board, prompt }) {
  return board && (ui.move?.accusing ? "Make your accusation" : `Ask in ${prompt?.room}`);
}

/**
 * @param {ViewModel} model
 * @param {Table} table
 */
function isInCorridor({ info }, { board }) {
  return board?.pawns.some(({ player, at }) => player === info.me && typeof at !== "string");
}

/**
 * @param {ViewModel} model
 * @param {TableClient} client
 */
function orderOfPlay({ info }, { table: { seats, turn, board }, presence }) {
  const item = (/** @type {Table["seats"][0]} */ seat) => {
    const { name, out, stand_in: hasStandIn } = seat;
    const suspect = board?.pawns.find(({ player }) => player === name)?.suspect;
    const isAbsent = presence?.isAbsent(seat);
    const remarks = [suspect && `as ${suspect}`, ...statusLabels(seat, presence)].filter(Boolean).join(", ");
    return h(
      "li",
      { class: classes({ out, absent: isAbsent }), "aria-current": name === turn, title: remarks || undefined },
      suspect && h("span.token", { "--pawn": pawnColour(info, suspect) }),
      clipped(name, info.players),
      (hasStandIn || isAbsent) && icon(hasStandIn ? "bot" : "offline"),
      remarks && h("span.sr-only", null, `, ${remarks}`),
    );
  };
  return h("ol.order", { "aria-label": "Order of play" }, seats.map(item));
}

/**
 * @param {ViewModel} model
 * @param {TableClient} client
 * @param {{ by: string, cards: string[] }} suggestion
 */
function question(model, client, { by, cards }) {
  const { info } = model;
  const mine = client.table.prompt?.cards ?? [];
  const best = mine.length > 1 ? bestToShow(model, by, cards) : undefined;
  const offer = (/** @type {string} */ card) => {
    const props = {
      type: "button",
      class: card === best?.card && "best",
      "aria-label": `Show ${card}`,
      disabled: client.isSending,
      onclick: () => client.move({ type: "show", card }),
    };
    return h("li", null, h("button.face", props, cardArt(info.art(card)), h("span.clip", null, info.short(card))));
  };
  return h(
    "div.box.stack",
    null,
    h("p", null, h("b", null, h("bdi", null, by)), ` suggests ${formatCards(info, cards)}.`),
    mine.length > 0 ? h("ul.fan.large", null, mine.map(offer)) : fan(info, cards),
    best && h("p.hint", null, h("b", null, `Best to show ${info.short(best.card)}. `), best.why),
  );
}
