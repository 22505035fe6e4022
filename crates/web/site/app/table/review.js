// After a hosted game: the envelope, every hand, and when each player could have known.

import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { fan } from "../ui/picker.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Result } from "../game/types.js" */

/**
 * @param {Casebook} book
 * @param {Result} result
 * @param {() => unknown} playAgain
 */
export function reviewPanel({ scene }, { winner, reason, solution, deal, review }, playAgain) {
  const seat = (/** @type {Result["review"][0]} */ { player, could_have_known: turn, complete }) => {
    const when =
      turn === null
        ? "Had not seen enough"
        : turn === 0
          ? "Could have known from the deal"
          : `Could have known after turn ${turn}`;
    return h(
      "li.slip",
      null,
      h("div.heading", null, h("b.clip", null, player), player === winner && h("span.tag", null, "winner")),
      h("p", null, when, !complete && ", as far as could be worked out", "."),
      h("p.note", null, `Held ${deal[player].map((card) => scene.short(card)).join(", ") || "no cards"}.`),
    );
  };
  return h(
    "div.stack",
    null,
    h(
      "div.reveal.stack",
      { "data-refocus": true, tabindex: -1 },
      h("span.stamp", null, "Case closed"),
      h("h2", null, winner === scene.me ? "You win" : `${winner} wins`),
      reason === "last_player" && h("p", null, "Everyone else accused wrongly."),
      fan(scene, solution),
    ),
    button("Play again", playAgain, { class: "primary" }),
    h("h3.caption", null, "Review"),
    h("ul.stack", null, review.map(seat)),
  );
}
