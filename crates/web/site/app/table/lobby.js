// The lobby: a table before the deal.

import { h } from "../lib/dom.js";
import { button, iconButton } from "../ui/controls.js";
import { shareLink } from "../ui/share.js";
import { BOTS } from "./bots.js";
import { wantsSeat } from "./invitation.js";
import { rulesList } from "./rules.js";
import { seatList } from "./seats.js";
import { lastGame } from "./series.js";

/** @import { Edition, Seat } from "../game/types.js" */
/** @import { HostedClient } from "./hosted-client.js" */

const MAX_SEATS = 10;

/**
 * @param {HostedClient} client
 * @param {Edition[]} editions
 */
export function lobby(client, editions) {
  const { code, seats, you, board, options, series } = client.table;
  const { presence } = client;
  const hasRoom = seats.length < Math.min(MAX_SEATS, board?.pawns.length ?? Infinity);
  const mayUnseat = (/** @type {Seat} */ seat) =>
    !seat.host &&
    (you.host || seat.id === you.seat || (presence.mayHost && (!seat.person || presence.of(seat) === "away")));
  const leave = (/** @type {Seat} */ seat) =>
    mayUnseat(seat) && iconButton("close", `Unseat ${seat.name}`, () => client.send("DELETE", `seats/${seat.id}`));
  const addBot = (/** @type {[string, string]} */ [bot, label]) =>
    h(
      "button.chip",
      { type: "button", "aria-label": `Add bot: ${label}`, onclick: () => client.send("POST", "seats", { bot }) },
      label,
    );
  const last = lastGame(client, editions);
  const invite = h(
    "section.box.stack",
    null,
    h("h2", null, "Invite"),
    h("p.code", null, h("span.sr-only", null, "Table code "), code),
    shareLink(`#/join/${code}`),
  );
  const company = h(
    "section.stack",
    null,
    h("div.heading", null, h("h2", null, "At the table"), last && button("Last game", last)),
    seatList(client, leave),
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
    // The invitation comes first only for the host of a first game, who still has to invite the players.
    you.host && series.game === 1 ? [invite, company] : [company, invite],
    h(
      "div.form-footer",
      null,
      h("p.note.grow", { role: "status" }, statusOf(client)),
      wantsSeat(you) && hasRoom && h("a.button", { href: `#/join/${code}` }, "Take a seat"),
      presence.mayHost &&
        button("Deal", () => client.send("POST", "start"), { class: "primary", disabled: seats.length < 2 }),
    ),
  );
}

/** @param {HostedClient} client */
function statusOf({ table: { you, seats, series }, presence }) {
  const opener = series.game > 1 && series.first ? ` ${series.first} begins.` : "";
  if (!presence.mayHost)
    return `${you.seat === null ? "You are watching. " : ""}The host deals when everyone is here.${opener}`;
  if (you.unseated) return "You are watching.";
  if (seats.length < 2) return "A game needs at least two players. Invite someone, or add a bot.";
  return (you.host ? "Deal when everyone is here." : "The host is away, so you may deal.") + opener;
}
