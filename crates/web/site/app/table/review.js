// The review after a game: the solution, the score, every hand, and the moves that could have been better.

import { FACE_DOWN } from "../game/info.js";
import { h } from "../lib/dom.js";
import { seatReviews } from "../panels/review.js";
import { clipped } from "../ui/controls.js";
import { fan } from "../ui/picker.js";

/** @import { Table } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * @param {import("../panels/view-model.js").ViewModel} model
 * @param {Table} table
 * @param {Child} next
 */
export function review(model, { result, seats }, next) {
  if (!result) return null;
  const { info } = model;
  const { winner, reason, solution, deal } = result;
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
    seatReviews(model, result.review, { winner, deal }),
    pile("Face down", deal[FACE_DOWN]),
    pile("Face up", info.faceUp),
  );
}
