// The player's side of a hosted game: what is going on, and the move that is theirs to make.

import { cardArt } from "../art/cards.js";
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

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Table } from "../game/types.js" */
/** @import { TableLine } from "./moves.js" */

/**
 * What the table is waiting for, in a few words.
 * @param {Table} table
 */
export function headline({ prompt, suggestion, turn, board, waiting_for: waitingFor }) {
  if (prompt?.moves.includes("show")) return `Show ${suggestion?.by} a card`;
  if (prompt?.moves.includes("roll")) return "Your turn";
  if (prompt?.moves.includes("move")) return `You rolled ${board?.roll}`;
  if (prompt?.room) return `Ask in ${prompt.room}`;
  if (prompt) return prompt.moves.includes("suggest") ? "Your turn" : "Accuse, or end your turn";
  if (suggestion) return `Waiting for ${listed(waitingFor ?? [])}`;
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
  const seconds = table.deadline_ms && Math.max(0, Math.ceil((table.deadline_ms - Date.now()) / 1000));
  const recent = scene.events
    .map((_, index) => index + 1)
    .slice(-scene.players.length)
    .reverse();
  const picking = isPicking(book, table);
  const advice = adviceNow(book, table)?.value;
  const last = scene.events.at(-1);
  const isEnding = !picking && prompt?.moves.includes("pass") && !prompt.moves.includes("roll");
  // On a board a turn can end in a corridor, where an old question is no news.
  const hasAnswer = isEnding && last?.type === "suggestion" && last.by === scene.me && !isInCorridor(book, table);
  return h(
    "div.pad",
    null,
    orderOfPlay(book, table),
    h(
      "div.heading",
      { "data-refocus": true, tabindex: -1 },
      h(
        "h2",
        { "aria-live": "polite" },
        line.isSending ? "Sending…" : (picking && purpose(book, table)) || headline(table),
      ),
      board?.roll && dice(board.faces),
      seconds !== null &&
        h("span.tag", { role: "timer" }, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`),
    ),
    picking && movePicker(book, table),
    // What the player must look at goes above the map. The rest goes below, so that the map stays still.
    suggestion && prompt && question(book, line, suggestion),
    hasAnswer && someTurns(book, recent.slice(0, 1)),
    tableMap(book, table, advice),
    board && commentary(book, board),
    suggestion && !prompt && question(book, line, suggestion),
    !scene.me && h("p.note", null, "You are watching, and see only what everyone sees."),
    scene.isOut(scene.me) && h("p.note", null, "Your accusation was wrong. You take no more turns, but still answer."),
    board && !hasAnswer && round(book, recent),
    !picking && scene.hand.length > 0 && [h("h3.caption", null, "Your hand"), fan(scene, scene.hand)],
    !picking && scene.faceUp.length > 0 && [h("h3.caption", null, "Face up"), fan(scene, scene.faceUp)],
    !board && !hasAnswer && round(book, recent),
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
 * @param {number[]} numbers
 */
function round(book, numbers) {
  return numbers.length > 0 && [h("h3.caption", null, "This round"), someTurns(book, numbers)];
}

/**
 * @param {Casebook} book
 * @param {Table} table
 */
function orderOfPlay({ scene }, { seats, turn, board }) {
  const seat = (/** @type {Table["seats"][0]} */ { name, out }) => {
    const suspect = board?.pawns.find(({ player }) => player === name)?.suspect;
    return h(
      "li",
      { class: classes({ out }), "aria-current": name === turn, title: suspect },
      suspect && h("span.token", { "--pawn": pawnColour(scene, suspect) }),
      clipped(name, scene.players),
      suspect && h("span.unseen", null, `, as ${suspect}`),
      out && h("span.unseen", null, ", out"),
    );
  };
  return h("ol.order", { "aria-label": "Order of play" }, seats.map(seat));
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
