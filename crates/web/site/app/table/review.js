// After a game: the envelope, the score, every hand, when each player could have known, and what to learn.

import { cardsInWords } from "../game/events.js";
import { FACE_DOWN } from "../game/scene.js";
import { h } from "../lib/dom.js";
import { clipped } from "../ui/controls.js";
import { fan } from "../ui/picker.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Result, Table } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {Result["review"][0]} SeatReview
 * @typedef {SeatReview["moments"][0]} Moment
 */

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {{ next?: Child, revisit?: (turns: number) => Child }} [controls] `revisit` leads to the player's own sheet
 *   as it was after so many turns.
 */
export function review(scene, { result, seats }, { next, revisit } = {}) {
  if (!result) return null;
  const { winner, reason, solution, deal } = result;
  const isMine = (/** @type {SeatReview} */ { player }) => player === scene.me;
  const seat = (/** @type {SeatReview} */ item) =>
    h(
      "li.slip.stack",
      { "aria-label": item.player },
      h("div.heading", null, h("b.clip", null, item.player), item.player === winner && h("span.tag", null, "winner")),
      h("p.verdict", null, item.summary ?? "The review needs a connection."),
      item.moments.map((moment) => momentView(scene, moment, isMine(item) && revisit?.(moment.after))),
      h("p.note", null, `Held ${cardsInWords(scene, deal[item.player])}.`),
    );
  /** @type {(caption: string, cards?: string[]) => Child} */
  const pile = (caption, cards = []) => cards.length > 0 && [h("h3.caption", null, caption), fan(scene, cards)];
  const score = (/** @type {Table["seats"][0]} */ { name, wins }) =>
    h("li", { class: name === winner && "won" }, clipped(name, scene.players), h("b", null, wins));
  return h(
    "div.stack.review",
    null,
    h(
      "div.reveal.stack",
      { "data-refocus": true, tabindex: -1 },
      h("span.stamp", null, "Case closed"),
      h("h2", null, winner === scene.me ? "You win" : `${winner} wins`),
      reason === "last_player" &&
        h("p", null, "Everyone else accused wrongly. By our house rule, the last player left wins without accusing."),
      fan(scene, solution),
    ),
    h("ol.score", { "aria-label": "Games won" }, seats.map(score)),
    next,
    h("h3.caption", null, "Review"),
    h("ul.stack", null, result.review.toSorted((one, other) => Number(isMine(other)) - Number(isMine(one))).map(seat)),
    pile("Face down", deal[FACE_DOWN]),
    pile("Face up", scene.faceUp),
  );
}

/**
 * @param {Scene} scene
 * @param {Moment} moment
 * @param {Child} control
 */
function momentView(scene, { after, played, better, why }, control) {
  // The record numbers only the turns in which cards were named.
  const when = played.type !== "pass" ? `Turn ${after + 1}` : after > 0 ? `After turn ${after}` : "At the start";
  return h(
    "div.moment",
    null,
    h("p.caption", null, when),
    h("p", null, moveInWords(scene, played)[0], ". ", h("b", null, `Better: ${moveInWords(scene, better)[1]}.`)),
    h("p", null, why),
    control,
  );
}

/**
 * As it was done, and as it is advised.
 * @param {Scene} scene
 * @param {Moment["played"]} move
 */
function moveInWords(scene, move) {
  const named = "cards" in move ? cardsInWords(scene, move.cards) : "card" in move && scene.short(move.card);
  return {
    suggest: [`Asked about ${named}`, `ask about ${named}`],
    accuse: [`Accused ${named}`, `accuse ${named}`],
    show: [`Showed ${named}`, `show ${named}`],
    pass: ["Ended the turn", "end the turn"],
    roll: ["Rolled", "roll"],
    passage: ["Took the passage", "take the passage"],
    move: ["Walked on", "walk on"],
  }[move.type];
}
