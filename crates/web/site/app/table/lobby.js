// A table before the deal.

import { h } from "../lib/dom.js";
import { button, iconButton } from "../ui/controls.js";
import { shareLink } from "../ui/share.js";
import { BOTS } from "./bots.js";
import { wantsSeat } from "./invitation.js";
import { rulesList } from "./rules.js";
import { seatList } from "./seats.js";
import { lastGame } from "./series.js";

/** @import { Edition, Seat } from "../game/types.js" */
/** @import { TableLine } from "./line.js" */

const MAX_SEATS = 10;

/**
 * @param {TableLine} line
 * @param {Edition[]} editions
 */
export function lobby(line, editions) {
  const { code, seats, you, board, options, series } = line.table;
  const { presence } = line;
  const hasRoom = seats.length < Math.min(MAX_SEATS, board?.pawns.length ?? Infinity);
  const mayUnseat = (/** @type {Seat} */ seat) =>
    seat.id === you.seat ? !you.host : you.host || (presence.mayHost && (!seat.person || presence.of(seat) === "away"));
  const leave = (/** @type {Seat} */ seat) =>
    mayUnseat(seat) && iconButton("close", `Unseat ${seat.name}`, () => line.arrange("DELETE", `seats/${seat.id}`));
  const addBot = (/** @type {[string, string]} */ [bot, label]) =>
    h(
      "button.chip",
      { type: "button", "aria-label": `Add bot: ${label}`, onclick: () => line.arrange("POST", "seats", { bot }) },
      label,
    );
  const last = lastGame(line, editions);
  const invite = h(
    "section.slip.stack",
    null,
    h("h2", null, "Invite"),
    h("p.code", null, h("span.unseen", null, "Table code "), code),
    shareLink(`#/join/${code}`),
  );
  const company = h(
    "section.stack",
    null,
    h("div.heading", null, h("h2", null, "At the table"), last && button("Last game", last)),
    seatList(line, leave),
    presence.mayHost &&
      hasRoom && [
        h("h3.caption", null, "Add a bot, weakest to strongest"),
        h("div.chips.bots", null, BOTS.map(addBot)),
      ],
    h("h2", null, "Rules"),
    rulesList(options, editions),
  );
  return h(
    "main.page.setup",
    null,
    // Only the host of a first game has yet to gather the players.
    you.host && series.game === 1 ? [invite, company] : [company, invite],
    h(
      "div.footing",
      null,
      h("p.note.grow", { role: "status" }, statusOf(line)),
      wantsSeat(you) && hasRoom && h("a.button", { href: `#/join/${code}` }, "Take a seat"),
      presence.mayHost &&
        button("Deal", () => line.arrange("POST", "start"), { class: "primary", disabled: seats.length < 2 }),
    ),
  );
}

/** @param {TableLine} line */
function statusOf({ table: { you, seats, series }, presence }) {
  const opener = series.game > 1 && series.first ? ` ${series.first} begins.` : "";
  if (!presence.mayHost)
    return `${you.seat === null ? "You are watching. " : ""}The host deals when everyone is here.${opener}`;
  if (you.unseated) return "You are watching.";
  if (seats.length < 2) return "It takes two: invite someone, or add a bot.";
  return (you.host ? "Deal when everyone is here." : "The host is away, so you may deal.") + opener;
}
