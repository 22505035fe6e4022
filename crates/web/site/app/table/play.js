// The player's side of a hosted game: what is going on, and the move that is theirs to make.

import { cardArt } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { dice } from "../board/dice.js";
import { pawnColour } from "../board/pawns.js";
import { bestToShow } from "../casebook/advice.js";
import { someTurns } from "../casebook/turns.js";
import { cardsInWords } from "../game/events.js";
import { classes, h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { clipped } from "../ui/controls.js";
import { fan } from "../ui/picker.js";
import { adviceNow, hint } from "./advice.js";
import { commentary, tableMap } from "./house.js";
import { isMyTurn, isPicking, movePicker, turnButtons } from "./moves.js";
import { thisRound } from "./record.js";
import { remarksOn } from "./seats.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Table } from "../game/types.js" */
/** @import { TableLine } from "./moves.js" */

/**
 * What the table is waiting for, in a few words.
 * @param {Table} table
 * @param {TableLine["presence"]} [presence]
 */
export function headline({ prompt, suggestion, turn, board, seats, waiting_for: waitingFor }, presence) {
  if (prompt?.moves.includes("show")) return `Show ${suggestion?.by} a card`;
  if (prompt?.moves.includes("roll")) return "Your turn";
  if (prompt?.moves.includes("move")) return `You rolled ${board?.roll}`;
  if (prompt?.room) return `Ask in ${prompt.room}`;
  if (prompt) return prompt.moves.includes("suggest") ? "Your turn" : "Accuse, or end your turn";
  const isAbsent = seats.some((seat) => seat.name === turn && !seat.bot && presence?.isAbsent(seat));
  if (suggestion || isAbsent) return `Waiting for ${listed(waitingFor ?? [])}`;
  return board?.roll ? `${turn} rolled ${board.roll}` : `${turn} is thinking`;
}

/**
 * @param {Casebook} book
 * @param {TableLine} line
 */
export function playPanel(book, line) {
  const { table } = line;
  const { board, suggestion, prompt } = table;
  const { scene } = book;
  const picking = isPicking(book, table);
  const advice = adviceNow(book, table)?.value;
  const last = scene.events.at(-1);
  const isEnding = !picking && prompt?.moves.includes("pass") && !prompt.moves.includes("roll");
  // On a board a turn can end in a corridor, where an old question is no news.
  const hasAnswer = isEnding && last?.type === "suggestion" && last.by === scene.me && !isInCorridor(book, table);
  return h(
    "div.pad",
    null,
    orderOfPlay(book, line),
    h(
      "div.heading",
      { "data-refocus": true, tabindex: -1 },
      h(
        "h2",
        { "aria-live": "polite" },
        line.isSending ? "Sending…" : (picking && purpose(book, table)) || headline(table, line.presence),
      ),
      board?.roll && dice(board.faces),
    ),
    picking && movePicker(book, table),
    // What the player must look at goes above the map. The rest goes below, so that the map stays still.
    suggestion && prompt && question(book, line, suggestion),
    hasAnswer && someTurns(book, [scene.events.length]),
    tableMap(book, table, advice),
    board && commentary(book, board),
    suggestion && !prompt && question(book, line, suggestion),
    !scene.me && h("p.note", null, "You are watching, and see only what everyone sees."),
    scene.isOut(scene.me) && h("p.note", null, "Your accusation was wrong. You take no more turns, but still answer."),
    board && !hasAnswer && thisRound(book, table),
    !picking && scene.hand.length > 0 && [h("h3.caption", null, "Your hand"), fan(scene, scene.hand)],
    !picking && scene.faceUp.length > 0 && [h("h3.caption", null, "Face up"), fan(scene, scene.faceUp)],
    !board && !hasAnswer && thisRound(book, table),
    isMyTurn(table) && h("div.pad-foot", { key: "moves" }, hint(book, line), turnButtons(book, line, advice)),
  );
}

/**
 * What the cards are laid out for, where a board leaves a choice.
 * @param {Casebook} book
 * @param {Table} table
 */
function purpose({ place }, { board, prompt }) {
  return board && (place.move?.accusing ? "Make your accusation" : `Ask in ${prompt?.room}`);
}

/**
 * @param {Casebook} book
 * @param {Table} table
 */
function isInCorridor({ scene }, { board }) {
  return board?.pawns.some(({ player, at }) => player === scene.me && typeof at !== "string");
}

/**
 * @param {Casebook} book
 * @param {TableLine} line
 */
function orderOfPlay({ scene }, { table: { seats, turn, board }, presence }) {
  const item = (/** @type {Table["seats"][0]} */ seat) => {
    const { name, out, stand_in: hasStandIn } = seat;
    const suspect = board?.pawns.find(({ player }) => player === name)?.suspect;
    const isAbsent = presence?.isAbsent(seat);
    const remarks = [suspect && `as ${suspect}`, ...remarksOn(seat, presence)].filter(Boolean).join(", ");
    return h(
      "li",
      { class: classes({ out, absent: isAbsent }), "aria-current": name === turn, title: remarks || undefined },
      suspect && h("span.token", { "--pawn": pawnColour(scene, suspect) }),
      clipped(name, scene.players),
      (hasStandIn || isAbsent) && icon(hasStandIn ? "bot" : "offline"),
      remarks && h("span.unseen", null, `, ${remarks}`),
    );
  };
  return h("ol.order", { "aria-label": "Order of play" }, seats.map(item));
}

/**
 * @param {Casebook} book
 * @param {TableLine} line
 * @param {{ by: string, cards: string[] }} suggestion
 */
function question(book, line, { by, cards }) {
  const { scene } = book;
  const mine = line.table.prompt?.cards ?? [];
  const best = mine.length > 1 ? bestToShow(book, by, cards) : undefined;
  const offer = (/** @type {string} */ card) => {
    const props = {
      type: "button",
      class: card === best?.card && "best",
      "aria-label": `Show ${card}`,
      disabled: line.isSending,
      onclick: () => line.move({ type: "show", card }),
    };
    return h("li", null, h("button.face", props, cardArt(scene.art(card)), h("span.clip", null, scene.short(card))));
  };
  return h(
    "div.slip.stack",
    null,
    h("p", null, h("b", null, h("bdi", null, by)), ` suggests ${cardsInWords(scene, cards)}.`),
    mine.length > 0 ? h("ul.fan.large", null, mine.map(offer)) : fan(scene, cards),
    best && h("p.hint", null, h("b", null, `Best to show ${scene.short(best.card)}. `), best.why),
  );
}
