// A table before the deal.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { button, iconButton } from "../ui/controls.js";
import { shareLink } from "../ui/share.js";
import { BOTS } from "./bots.js";

/** @import { Seat } from "../game/types.js" */
/** @import { TableLine } from "./line.js" */

const MAX_SEATS = 10;

/** @param {TableLine} line */
export function lobby(line) {
  const { code, seats, you, board } = line.table;
  const mostSeats = Math.min(MAX_SEATS, board?.pawns.length ?? Infinity);
  const leave = (/** @type {Seat} */ seat) =>
    (you.host ? seat.id !== you.seat : seat.id === you.seat) &&
    iconButton("close", `Unseat ${seat.name}`, () => line.arrange("DELETE", `seats/${seat.id}`));
  const addBot = (/** @type {[string, string]} */ [bot, label]) =>
    h(
      "button.chip",
      { type: "button", "aria-label": `Add bot: ${label}`, onclick: () => line.arrange("POST", "seats", { bot }) },
      label,
    );
  const status = !you.host
    ? "The host deals when everyone is here."
    : seats.length < 2
      ? "It takes two: invite someone, or add a bot."
      : "Deal when everyone is here.";
  return h(
    "main.page.setup",
    null,
    h(
      "section.slip.stack",
      null,
      h("h2", null, "Invite"),
      h("p.code", null, h("span.unseen", null, "Table code "), code),
      shareLink(`#/join/${code}`),
    ),
    h(
      "section.stack",
      null,
      h("h2", null, "At the table"),
      seatList(line, leave),
      you.host &&
        seats.length < mostSeats && [
          h("h3.caption", null, "Add a bot, weakest to strongest"),
          h("div.chips.bots", null, BOTS.map(addBot)),
        ],
    ),
    h(
      "div.footing",
      null,
      h("p.note.grow", { role: "status" }, status),
      you.host && button("Deal", () => line.arrange("POST", "start"), { class: "primary", disabled: seats.length < 2 }),
    ),
  );
}

/**
 * @param {TableLine} line
 * @param {(seat: Seat) => import("../lib/dom.js").Child} action
 */
export function seatList({ table: { seats, you, board } }, action) {
  const row = (/** @type {Seat} */ seat) => {
    const roles = [
      board?.pawns.find(({ player }) => player === seat.name)?.suspect,
      seat.id === you.seat && "you",
      seat.host && "host",
      seat.person && seat.bot && "a bot is standing in",
      seat.out && "out",
    ];
    const words = h(
      "span.words",
      null,
      h("b.clip", null, seat.name),
      h("small", null, roles.filter(Boolean).join(" · ")),
    );
    return h("li", null, h("div", null, icon(seat.bot ? "bot" : "people"), words), action(seat));
  };
  return h("ol.cases", { "aria-label": "Seats" }, seats.map(row));
}
