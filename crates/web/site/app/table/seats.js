// Who sits at a hosted table, and what can be done about a seat whose player is away.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { DEFAULT_BOT } from "./bots.js";

/** @import { Seat } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { TableLine } from "./line.js" */
/** @import { Presence } from "./presence.js" */

/**
 * @param {Seat} seat
 * @param {Presence} [presence]
 */
export function remarksOn(seat, presence) {
  return [presence?.of(seat), seat.stand_in && "a bot is standing in", seat.out && "out"];
}

/**
 * @param {TableLine} line
 * @param {(seat: Seat) => Child} [beside] A small control for a seat.
 */
export function seatList(line, beside) {
  const { seats, you, board, series, spectators } = line.table;
  const row = (/** @type {Seat} */ seat) => {
    const presence = line.presence.of(seat);
    const roles = [
      board?.pawns.find(({ player }) => player === seat.name)?.suspect,
      seat.id === you.seat && "you",
      seat.host && "host",
      ...remarksOn(seat, line.presence),
      seat.handed_back > 0 && "handed back",
    ];
    const words = h(
      "span.words",
      null,
      h("b.clip", null, seat.name),
      h("small", null, roles.filter(Boolean).join(" · ")),
    );
    const picture = seat.bot ? "bot" : line.presence.isAbsent(seat) ? "offline" : "people";
    const remedies = remediesFor(line, seat).filter(Boolean);
    return h(
      "li",
      { key: seat.id, class: presence === "connected" && "here" },
      h("div", null, icon(picture), words, series.game > 1 && h("span.tag", null, counted(seat.wins, "win"))),
      beside?.(seat),
      remedies.length > 0 && h("div.actions", null, remedies),
    );
  };
  return [
    h("ol.cases.seating", { "aria-label": "Seats" }, seats.map(row)),
    spectators > 0 && h("p.note", null, `${counted(spectators, "spectator")}.`),
  ];
}

/** @param {TableLine} line */
export function openSeats(line) {
  const note = "Once somebody is away, any player can put a bot in for them, and the host can hand their seat back.";
  openDialog("Seats", () => [seatList(line), h("p.note", null, note)]);
}

/**
 * The button that lets the game go on without a seat's player, if they are away or it is one's own.
 * @param {TableLine} line
 * @param {Seat} seat
 */
export function standInButton(line, seat) {
  const { you, status } = line.table;
  const isForOthers = (you.seat !== null || you.host) && line.presence.of(seat) === "away";
  return (
    status === "playing" &&
    !seat.bot &&
    (seat.id === you.seat || isForOthers) &&
    button("Bot plays", () => line.arrange("PUT", `seats/${seat.id}/bot`, { bot: DEFAULT_BOT }))
  );
}

/**
 * @param {TableLine} line
 * @param {Seat} seat
 */
export function withdrawButton(line, seat) {
  const may = seat.key_out && (line.presence.mayHost || seat.id === line.table.you.seat);
  return (
    may &&
    button("Withdraw", () => line.arrange("DELETE", `seats/${seat.id}/key`), { "aria-label": "Withdraw the key" })
  );
}

/**
 * @param {TableLine} line
 * @param {Seat} seat
 */
function remediesFor(line, seat) {
  const { you, result } = line.table;
  if (!seat.person || result) return [];
  const isMine = seat.id === you.seat;
  const isAway = line.presence.of(seat) === "away";
  return [
    standInButton(line, seat),
    seat.stand_in &&
      (isMine || (you.host && !isAway)) &&
      button("Stop the bot", () => line.arrange("DELETE", `seats/${seat.id}/bot`)),
    isAway && line.presence.mayHost && button("Hand seat back", () => confirmKey(line, seat)),
    withdrawButton(line, seat),
  ];
}

/**
 * @param {TableLine} line
 * @param {Seat} seat
 */
function confirmKey(line, { id, name }) {
  const consequence = `If ${name} has lost their browser's data, a key lets them sit down again on any device. It opens their hand, so the whole table is told, and their old device is shut out.`;
  const show = (/** @type {{ seat_key?: string }} */ { seat_key: key }) =>
    openDialog(`A key for ${name}`, () =>
      line.table.seats.some((seat) => seat.id === id && seat.key_out)
        ? [
            h("p", null, `Give this to ${name} and nobody else. It works once.`),
            h("p.code", null, h("span.unseen", null, "Seat key "), key),
            shareLink(`#/join/${line.table.code}/seat/${key}`),
          ]
        : h("p", { role: "status" }, "The key has been used or withdrawn."),
    );
  const make = () => line.arrange("POST", `seats/${id}/key`, undefined, show);
  openDialog(`Hand ${name}'s seat back?`, () => [
    h("p", null, consequence),
    h("div.actions", null, button("Cancel", closeDialog), button("Make a key", make, { class: "primary" })),
  ]);
}
