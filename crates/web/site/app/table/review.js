// The review after a game: the solution, the score, every hand, and the moves that could have been better.

import { formatCards } from "../game/events.js";
import { FACE_DOWN } from "../game/info.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { seatReviews } from "../panels/review.js";
import { fan } from "../ui/picker.js";
import { figure, shortName } from "./players.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Result, Seat, Table } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * @param {Parameters<typeof seatReviews>[0]} model
 * @param {Table} table
 * @param {Child} [next] The way to the next game.
 */
export function review(model, { result, seats }, next) {
  if (!result) return null;
  const [{ info }, { winner, solution, deal }] = [model, result];
  /** @type {(caption: string, cards?: string[]) => Child} */
  const pile = (caption, cards = []) => cards.length > 0 && [h("h3.caption", null, caption), fan(info, cards)];
  const score = (/** @type {Seat} */ seat) =>
    h(
      "li",
      { class: seat.name === winner && "won" },
      figure(info, seat),
      shortName(info, seat, seats),
      h("b", null, seat.wins),
    );
  return h(
    "div.stack.review",
    null,
    h(
      "div.ending.stack",
      { "data-refocus": true, tabindex: -1 },
      h("span.stamp", null, t("app-table-case-closed")),
      h("h2", null, winner === info.me ? t("app-table-you-win") : t("app-table-wins", { player: winner })),
      h("p", null, howItEnded(info, result)),
      fan(info, solution),
    ),
    h("ol.score", { "aria-label": t("app-table-games-won") }, seats.map(score)),
    next,
    h("h3.caption", null, t("app-table-review")),
    seatReviews(model, result.review, { winner, deal }),
    pile(t("app-table-face-down"), deal[FACE_DOWN]),
    pile(t("app-table-face-up"), info.faceUp),
  );
}

/**
 * @param {GameInfo} info
 * @param {Result} result
 */
function howItEnded(info, { reason, winner }) {
  if (reason === "accusation")
    return winner === info.me ? t("app-table-you-accused-rightly") : t("app-table-accused-rightly", { player: winner });
  const last = info.events.at(-1);
  if (last?.type !== "accusation") return t("app-table-last-player");
  const cards = formatCards(info, last.cards);
  const wrong =
    last.by === info.me
      ? t("app-table-you-accused-wrongly", { cards })
      : t("app-table-accused-wrongly", { player: last.by, cards });
  return `${wrong} ${t("app-table-last-player")}`;
}
