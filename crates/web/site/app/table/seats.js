// The list of seats at a hosted table, with the actions for a player who is absent.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { DEFAULT_BOT } from "./bots.js";
import { figure, remarksOn } from "./players.js";

/** @import { Cards } from "../game/cards.js" */
/** @import { Seat } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { HostedClient } from "./hosted-client.js" */

/**
 * @param {HostedClient} client
 * @param {Cards} deck
 * @param {(seat: Seat) => Child} [beside] A small control for a seat.
 */
export function seatList(client, deck, beside) {
  const { seats, series, spectators } = client.table;
  const row = (/** @type {Seat} */ seat) => {
    const words = h("span.words", null, h("b.clip", null, seat.name), h("small", null, remarksOn(client, seat)));
    const actions = seatActions(client, seat).filter(Boolean);
    return h(
      "li",
      { key: seat.id },
      h(
        "div",
        null,
        figure(deck, seat),
        words,
        (seat.bot || client.presence.isAbsent(seat)) && icon(seat.bot ? "bot" : "offline"),
        series.game > 1 && h("span.tag", null, t("app-seat-wins", { wins: seat.wins })),
      ),
      beside?.(seat),
      actions.length > 0 && h("div.actions", null, actions),
    );
  };
  return [
    h("ol.item-list.seating", { "aria-label": t("app-seats") }, seats.map(row)),
    spectators > 0 && h("p.note", null, t("app-seats-spectators", { count: spectators })),
  ];
}

/**
 * @param {HostedClient} client
 * @param {Cards} deck
 */
export function openSeats(client, deck) {
  openDialog(t("app-seats"), () => [seatList(client, deck), h("p.note", null, t("app-seats-note"))]);
}

/**
 * The button that lets a bot play for one's own seat, or for a player who is absent.
 * @param {HostedClient} client
 * @param {Seat} seat
 */
export function standInButton(client, seat) {
  const putIn = () => client.send("PUT", `seats/${seat.id}/bot`, { bot: DEFAULT_BOT });
  const isOffered = client.table.status === "playing" && !seat.bot && client.presence.of(seat)?.may_put_bot_in;
  return isOffered && button(t("app-seat-bot-plays"), putIn);
}

/**
 * @param {HostedClient} client
 * @param {Seat} seat
 */
export function withdrawButton(client, seat) {
  const { you } = client.table;
  const withdraw = () => client.send("DELETE", `seats/${seat.id}/key`);
  const isOffered = seat.key_out && (you.host || seat.id === you.seat);
  return isOffered && button(t("app-seat-withdraw"), withdraw, { "aria-label": t("app-seat-withdraw-key") });
}

/**
 * @param {HostedClient} client
 * @param {Seat} seat
 */
function seatActions(client, seat) {
  const { you, result, status } = client.table;
  if (!seat.person || result) return [];
  const [isMine, known] = [seat.id === you.seat, client.presence.of(seat)];
  const stopBot = () => client.send("DELETE", `seats/${seat.id}/bot`);
  const wantsSpare = isMine && status === "playing" && !seat.key_out;
  return [
    standInButton(client, seat),
    seat.stand_in && (isMine || (you.host && !known?.away && !seat.left)) && button(t("app-seat-stop-bot"), stopBot),
    known?.may_make_key && !isMine && button(t("app-seat-hand-back"), () => confirmKey(client, seat)),
    known?.may_make_key && wantsSpare && button(t("app-seat-make-spare"), () => makeKey(client, seat)),
    withdrawButton(client, seat),
  ];
}

/**
 * @param {HostedClient} client
 * @param {Seat} seat
 */
function confirmKey(client, seat) {
  const make = button(t("app-seat-make-key"), () => makeKey(client, seat), { class: "primary" });
  openDialog(t("app-seat-hand-back-question", { player: seat.name }), () => [
    h("p", null, t("app-seat-hand-back-meaning", { player: seat.name })),
    h("div.actions", null, button(t("app-cancel"), closeDialog), make),
  ]);
}

/**
 * Makes a key to a seat, and shows it.
 * @param {HostedClient} client
 * @param {Seat} seat
 */
function makeKey(client, { id, name: player, host }) {
  return client.send("POST", `seats/${id}/key`, undefined, ({ seat_key: key }) =>
    openDialog(host ? t("app-seat-spare-title") : t("app-seat-key-title", { player }), () =>
      client.table.seats.some((seat) => seat.id === id && seat.key_out)
        ? [
            h("p", null, host ? t("app-seat-spare-meaning") : t("app-seat-key-meaning", { player })),
            h("p.code", null, h("span.sr-only", null, t("app-seat-key"), " "), key),
            shareLink(`#/join/${client.table.code}/seat/${key}`),
          ]
        : h("p", { role: "status" }, t("app-seat-key-used")),
    ),
  );
}
