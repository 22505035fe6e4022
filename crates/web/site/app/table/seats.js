// The list of seats at a hosted table, with the actions for a player who is away.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { pluralize } from "../lib/format.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { DEFAULT_BOT } from "./bots.js";

/** @import { Seat } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { HostedClient } from "./hosted-client.js" */
/** @import { Presence } from "./presence.js" */

/**
 * @param {Seat} seat
 * @param {Presence} [presence]
 */
export function statusLabels(seat, presence) {
  return [presence?.of(seat), seat.stand_in && "a bot is standing in", seat.out && "out"];
}

/**
 * @param {HostedClient} client
 * @param {(seat: Seat) => Child} [beside] A small control for a seat.
 */
export function seatList(client, beside) {
  const { seats, you, board, series, spectators } = client.table;
  const row = (/** @type {Seat} */ seat) => {
    const presence = client.presence.of(seat);
    const roles = [
      board?.pawns.find(({ player }) => player === seat.name)?.suspect,
      seat.id === you.seat && "you",
      seat.host && "host",
      ...statusLabels(seat, client.presence),
      seat.handed_back > 0 && "handed back",
    ];
    const words = h(
      "span.words",
      null,
      h("b.clip", null, seat.name),
      h("small", null, roles.filter(Boolean).join(" · ")),
    );
    const picture = seat.bot ? "bot" : client.presence.isAbsent(seat) ? "offline" : "people";
    const actions = seatActions(client, seat).filter(Boolean);
    return h(
      "li",
      { key: seat.id, class: presence === "connected" && "here" },
      h("div", null, icon(picture), words, series.game > 1 && h("span.tag", null, pluralize(seat.wins, "win"))),
      beside?.(seat),
      actions.length > 0 && h("div.actions", null, actions),
    );
  };
  return [
    h("ol.item-list.seating", { "aria-label": "Seats" }, seats.map(row)),
    spectators > 0 && h("p.note", null, `${pluralize(spectators, "spectator")}.`),
  ];
}

/** @param {HostedClient} client */
export function openSeats(client) {
  const note = "Once somebody is away, any player can put a bot in for them, and the host can hand their seat back.";
  openDialog("Seats", () => [seatList(client), h("p.note", null, note)]);
}

/**
 * The button that lets a bot play for one's own seat, or for a player who is away.
 * @param {HostedClient} client
 * @param {Seat} seat
 */
export function standInButton(client, seat) {
  const { you, status } = client.table;
  const isForOthers = (you.seat !== null || you.host) && client.presence.of(seat) === "away";
  return (
    status === "playing" &&
    !seat.bot &&
    (seat.id === you.seat || isForOthers) &&
    button("Bot plays", () => client.send("PUT", `seats/${seat.id}/bot`, { bot: DEFAULT_BOT }))
  );
}

/**
 * @param {HostedClient} client
 * @param {Seat} seat
 */
export function withdrawButton(client, seat) {
  const may = seat.key_out && (client.table.you.host || seat.id === client.table.you.seat);
  return (
    may && button("Withdraw", () => client.send("DELETE", `seats/${seat.id}/key`), { "aria-label": "Withdraw the key" })
  );
}

/**
 * @param {HostedClient} client
 * @param {Seat} seat
 */
function seatActions(client, seat) {
  const { you, result, status } = client.table;
  if (!seat.person || result) return [];
  const isMine = seat.id === you.seat;
  const isAway = client.presence.of(seat) === "away";
  return [
    standInButton(client, seat),
    seat.stand_in &&
      (isMine || (you.host && !isAway)) &&
      button("Stop the bot", () => client.send("DELETE", `seats/${seat.id}/bot`)),
    isAway && you.host && button("Hand seat back", () => confirmKey(client, seat)),
    isMine &&
      you.host &&
      status === "playing" &&
      !seat.key_out &&
      button("Make a spare key", () => makeKey(client, seat)),
    withdrawButton(client, seat),
  ];
}

/**
 * @param {HostedClient} client
 * @param {Seat} seat
 */
function confirmKey(client, seat) {
  const consequence = `If ${seat.name} has lost their browser's data, a key lets them sit down again on any device. It opens their hand, so the whole table is told, and their old device loses access.`;
  const make = () => makeKey(client, seat);
  openDialog(`Hand ${seat.name}'s seat back?`, () => [
    h("p", null, consequence),
    h("div.actions", null, button("Cancel", closeDialog), button("Make a key", make, { class: "primary" })),
  ]);
}

/**
 * Makes a key to a seat, and shows it.
 * @param {HostedClient} client
 * @param {Seat} seat
 */
function makeKey(client, { id, name, host }) {
  const instruction = host
    ? "Keep this outside the browser. If you lose your browser's data during this game, it gets your seat back."
    : `Give this to ${name} and nobody else.`;
  return client.send("POST", `seats/${id}/key`, undefined, ({ seat_key: key }) =>
    openDialog(host ? "Your spare key" : `A key for ${name}`, () =>
      client.table.seats.some((seat) => seat.id === id && seat.key_out)
        ? [
            h("p", null, `${instruction} It works once.`),
            h("p.code", null, h("span.sr-only", null, "Seat key "), key),
            shareLink(`#/join/${client.table.code}/seat/${key}`),
          ]
        : h("p", { role: "status" }, "The key has been used or withdrawn."),
    ),
  );
}
