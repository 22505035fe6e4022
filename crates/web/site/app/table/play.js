// The player's side of a hosted game: what is going on, and the move that is theirs to make.

import { cardArt } from "../art/cards.js";
import { bestToShow } from "../casebook/advice.js";
import { someTurns } from "../casebook/turns.js";
import { cardsInWords } from "../game/events.js";
import { standing } from "../game/report.js";
import { classes, h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { button, clipped } from "../ui/controls.js";
import { confirmFirst } from "../ui/overlay.js";
import { cardPicker, fan } from "../ui/picker.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Table } from "../game/types.js" */
/** @typedef {Pick<import("./line.js").TableLine, "table" | "isSending" | "move">} TableLine */

/**
 * What the table is waiting for, in a few words.
 * @param {Table} table
 */
export function headline({ prompt, suggestion, turn, waiting_for: waitingFor }) {
  if (prompt?.moves.includes("show")) return `Show ${suggestion?.by} a card`;
  if (prompt) return prompt.moves.includes("suggest") ? "Your turn" : "Accuse, or end your turn";
  return suggestion ? `Waiting for ${listed(waitingFor ?? [])}` : `${turn} is thinking`;
}

/**
 * @param {Casebook} book
 * @param {TableLine} line
 */
export function playPanel(book, line) {
  const { table } = line;
  const { scene } = book;
  const seat = (/** @type {Table["seats"][0]} */ { name, out }) =>
    h(
      "li",
      { class: classes({ out }), "aria-current": name === table.turn },
      clipped(name, scene.players),
      out && h("span.unseen", null, ", out"),
    );
  const seconds = table.deadline_ms && Math.max(0, Math.ceil((table.deadline_ms - Date.now()) / 1000));
  const recent = scene.events
    .map((_, index) => index + 1)
    .slice(-scene.players.length)
    .reverse();
  const round = recent.length > 0 && [h("h3.caption", null, "This round"), someTurns(book, recent)];
  const moves = table.prompt?.moves ?? [];
  const choosing = moves.includes("suggest") || (moves.includes("accuse") && book.place.move?.accusing);
  return h(
    "div.pad",
    null,
    h("ol.order", { "aria-label": "Order of play" }, table.seats.map(seat)),
    h(
      "div.heading",
      { "data-refocus": true, tabindex: -1 },
      h("h2", { "aria-live": "polite" }, line.isSending ? "Sending…" : headline(table)),
      seconds !== null &&
        h("span.tag", { role: "timer" }, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`),
    ),
    choosing
      ? chooseCards(book, line, moves, round)
      : [
          table.suggestion && question(book, line, table.suggestion),
          moves.includes("pass") && [someTurns(book, recent.slice(0, 1)), turnButtons(book, line, moves, [])],
          !scene.me && h("p.note", null, "You are watching, and see only what everyone sees."),
          scene.isOut(scene.me) &&
            h("p.note", null, "Your accusation was wrong. You take no more turns, but still answer."),
          scene.hand.length > 0 && [h("h3.caption", null, "Your hand"), fan(scene, scene.hand)],
          scene.faceUp.length > 0 && [h("h3.caption", null, "Face up"), fan(scene, scene.faceUp)],
          !moves.includes("pass") && round,
        ],
  );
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

/**
 * @param {Casebook} book
 * @param {TableLine} line
 * @param {string[]} moves
 * @param {import("../lib/dom.js").Child} round The last turns.
 */
function chooseCards(book, line, moves, round) {
  const { scene, place } = book;
  const chosen = place.move?.cards ?? [];
  const pick = (/** @type {string} */ card, /** @type {number} */ category) => {
    const others = chosen.filter((other) => scene.categoryOf(other) !== category);
    place.move = { accusing: Boolean(place.move?.accusing), cards: chosen.includes(card) ? others : [...others, card] };
  };
  return [
    cardPicker(scene, { chosen, pick, known: (card) => standing(scene, book.present.report, card) }),
    round,
    h("div.pad-foot", null, turnButtons(book, line, moves, chosen)),
  ];
}

/**
 * @param {Casebook} book
 * @param {TableLine} line
 * @param {string[]} moves
 * @param {string[]} chosen
 */
function turnButtons({ scene, place, solution }, line, moves, chosen) {
  const whole = chosen.length === scene.categories.length;
  const play = (/** @type {string} */ type, /** @type {string[] | undefined} */ cards = undefined) => {
    place.move = undefined;
    line.move({ type, cards });
  };
  const accuse = () => {
    const cards = whole ? scene.byCategory(chosen) : solution;
    if (cards)
      confirmFirst(
        `Accuse ${cardsInWords(scene, cards)}?`,
        "If you are right, you win. If not, you are out.",
        "Accuse",
        () => play("accuse", cards),
      );
    else place.move = { cards: chosen, accusing: true };
  };
  const disabled = line.isSending;
  const picking = moves.includes("suggest") || place.move?.accusing;
  return h(
    "div.actions",
    null,
    button("Accuse", accuse, {
      class: solution && "danger solid",
      disabled: disabled || (picking && !whole && !solution),
    }),
    button("End turn", () => play("pass"), { class: !picking && !solution && "primary", disabled }),
    moves.includes("suggest") &&
      button("Suggest", () => play("suggest", scene.byCategory(chosen)), {
        class: "primary",
        disabled: disabled || !whole,
      }),
  );
}
