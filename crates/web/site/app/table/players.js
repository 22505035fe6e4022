// Shows the players: their characters' figures, what is to be said of their seats, and the order of play.

import { cardArt } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { clipped } from "../ui/controls.js";
import { difficultyOf } from "./bots.js";

/** @import { Cards } from "../game/cards.js" */
/** @import { Seat } from "../game/types.js" */
/** @import { Client } from "./client.js" */

/**
 * @param {Cards} deck
 * @param {Seat} seat
 */
export function figure(deck, { character }) {
  return cardArt(character ? deck.art(character) : "suspect");
}

/**
 * A seat's name for a narrow place. A bot has its character's name, which has a short form.
 * @param {Cards} deck
 * @param {Seat} seat
 * @param {Seat[]} seats
 */
export function shortName(deck, { name }, seats) {
  const shorts = seats.map((seat) => deck.short(seat.name));
  const isUnique = shorts.filter((short) => short === deck.short(name)).length === 1;
  return isUnique
    ? clipped(deck.short(name), shorts)
    : clipped(
        name,
        seats.map((seat) => seat.name),
      );
}

/**
 * A few words for each thing that is to be said of a seat.
 * @param {Client} client
 * @param {Seat} seat
 */
export function remarksOn({ table, presence }, seat) {
  const status = presence?.statusOf(seat);
  const remarks = [
    seat.character !== seat.name && seat.character,
    seat.id === table.you.seat && t("app-seat-you"),
    seat.host && presence && t("app-seat-host"),
    !seat.person && seat.bot && t("app-seat-bot", { difficulty: difficultyOf(seat.bot) }),
    seat.left ? t("app-seat-left") : status && t("app-seat-status", { status }),
    seat.stand_in && t("app-seat-stand-in"),
    seat.out && t("app-seat-out"),
    seat.handed_back > 0 && t("app-seat-handed-back"),
  ];
  return remarks.filter(Boolean).join(" · ");
}

/** @param {{ deck: Cards, client: Client }} props */
export function OrderOfPlay({ deck, client }) {
  const { seats, turn, you } = client.table;
  const item = (/** @type {Seat} */ seat) => {
    const [absent, remarks] = [client.presence?.isAbsent(seat), remarksOn(client, seat)];
    const flags = { out: seat.out, absent, mine: seat.id === you.seat };
    return h(
      "li",
      { class: classes(flags), "aria-current": seat.name === turn, title: remarks || undefined },
      h("span.badges", null, figure(deck, seat), (seat.stand_in || absent) && icon(seat.stand_in ? "bot" : "offline")),
      shortName(deck, seat, seats),
      h("span.sr-only", null, remarks),
    );
  };
  return h("ol.players", { class: seats.length > 4 && "crowded", "aria-label": t("app-table-order") }, seats.map(item));
}
