// The review after a game: the solution, the score, every hand, and the moves that could have been better.

import { formatCards } from "../game/events.js";
import { FACE_DOWN } from "../game/info.js";
import { h } from "../lib/dom.js";
import { clipped } from "../ui/controls.js";
import { fan } from "../ui/picker.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Result, Table } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {Result["review"][0]} SeatReview
 * @typedef {SeatReview["moments"][0]} Moment
 */

/**
 * @param {GameInfo} info
 * @param {Table} table
 * @param {{ next?: Child, revisit?: (turns: number) => Child }} [controls] `revisit` makes a button that replays the
 *   player's sheet after a number of turns.
 */
export function review(info, { result, seats }, { next, revisit } = {}) {
  if (!result) return null;
  const { winner, reason, solution, deal } = result;
  const isMine = (/** @type {SeatReview} */ { player }) => player === info.me;
  const seat = (/** @type {SeatReview} */ item) =>
    h(
      "li.box.stack",
      { "aria-label": item.player },
      h("div.heading", null, h("b.clip", null, item.player), item.player === winner && h("span.tag", null, "winner")),
      h("p.verdict", null, item.summary ?? "The review needs a connection."),
      item.moments.map((moment) => momentView(info, moment, isMine(item) && revisit?.(moment.after))),
      h("p.note", null, `Held ${formatCards(info, deal[item.player])}.`),
    );
  /** @type {(caption: string, cards?: string[]) => Child} */
  const pile = (caption, cards = []) => cards.length > 0 && [h("h3.caption", null, caption), fan(info, cards)];
  const score = (/** @type {Table["seats"][0]} */ { name, wins }) =>
    h("li", { class: name === winner && "won" }, clipped(name, info.players), h("b", null, wins));
  return h(
    "div.stack.review",
    null,
    h(
      "div.reveal.stack",
      { "data-refocus": true, tabindex: -1 },
      h("span.stamp", null, "Case closed"),
      h("h2", null, winner === info.me ? "You win" : `${winner} wins`),
      reason === "last_player" &&
        h("p", null, "Everyone else accused wrongly. By our house rule, the last player left wins without accusing."),
      fan(info, solution),
    ),
    h("ol.score", { "aria-label": "Games won" }, seats.map(score)),
    next,
    h("h3.caption", null, "Review"),
    h("ul.stack", null, result.review.toSorted((one, other) => Number(isMine(other)) - Number(isMine(one))).map(seat)),
    pile("Face down", deal[FACE_DOWN]),
    pile("Face up", info.faceUp),
  );
}

/**
 * @param {GameInfo} info
 * @param {Moment} moment
 * @param {Child} control
 */
function momentView(info, { after, played, better, why }, control) {
  // Passes have no turn number.
  const when = played.type !== "pass" ? `Turn ${after + 1}` : after > 0 ? `After turn ${after}` : "At the start";
  return h(
    "div.moment",
    null,
    h("p.caption", null, when),
    h("p", null, describeMove(info, played)[0], ". ", h("b", null, `Better: ${describeMove(info, better)[1]}.`)),
    h("p", null, why),
    control,
  );
}

/**
 * Describes a move in the past tense and in the imperative.
 * @param {GameInfo} info
 * @param {Moment["played"]} move
 */
function describeMove(info, move) {
  const named = "cards" in move ? formatCards(info, move.cards) : "card" in move && info.short(move.card);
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
