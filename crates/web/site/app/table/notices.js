// The notices above a table: connection problems, refused moves, absent players and changes to seats.

import { h } from "../lib/dom.js";
import { notice } from "../panels/notices.js";
import { button } from "../ui/controls.js";
import { discardMove, pendingMove } from "./pending-move.js";
import { headline } from "./play.js";
import { describeNotice } from "./record.js";
import { standInButton, withdrawButton } from "./seats.js";

/** @import { Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { HostedClient } from "./hosted-client.js" */

/** @param {HostedClient} client */
export function hostedNotices(client) {
  const { result, you } = client.table;
  if (result)
    return [
      client.saved.gone && notice("calm", "warning", `${client.saved.gone} The review stays on this device.`),
      handedBack(client),
    ];
  return [
    connectionNotice(client),
    refusal(client),
    you.unseated && notice("caution", "people", "Your seat was freed, so you are watching."),
    keyNotices(client),
    handedBack(client),
    standIn(client),
    absence(client),
  ];
}

/**
 * Tells a player who is on another panel that it is their move, or that the game is over.
 * @param {ViewModel} model
 * @param {Table} table
 */
export function turnNotice(model, table) {
  const look = (/** @type {string} */ label) => button(label, () => model.show("act"));
  if (table.result) return notice("calm", "envelope", `${table.result.winner} won.`, look("Review"));
  return table.prompt && notice("caution", "cards", h("b", null, headline(table)), look("Play"));
}

/** @param {HostedClient} client */
function connectionNotice({ stream: { isDisconnected: lost }, isSending }) {
  const text = isSending ? "Your move is saved, and will be played if it is still your turn." : "Trying again…";
  return lost && notice("caution", "offline", `No connection. ${text}`);
}

/** @param {HostedClient} client */
function refusal({ table: { id } }) {
  const why = pendingMove(id)?.refused;
  const dismiss = button("OK", () => discardMove(id));
  return why && notice("caution", "warning", [h("b", null, "Your move was not played. "), why], dismiss);
}

/**
 * Warns of every unused key to a guest's seat. A key to the host's seat is the host's own spare.
 * @param {HostedClient} client
 */
function keyNotices(client) {
  const { seats, you } = client.table;
  const whose = (/** @type {Table["seats"][0]} */ { id, name }) => (id === you.seat ? "your" : `${name}'s`);
  return seats
    .filter((seat) => seat.key_out && !seat.host)
    .map((seat) =>
      notice(
        "caution",
        "key",
        `A key to ${whose(seat)} seat has been made and not yet used.`,
        withdrawButton(client, seat),
      ),
    );
}

/**
 * Reports a seat that moved to another device. It stays until it is dismissed, so that nobody can miss it.
 * @param {HostedClient} client
 */
function handedBack(client) {
  const { seats, notices } = client.table;
  const count = seats.reduce((sum, seat) => sum + seat.handed_back, 0);
  if (count <= (client.saved.handBacksSeen ?? 0)) return null;
  const words = seats
    .filter((seat) => seat.handed_back > 0)
    .map(({ name }) => {
      const latest = notices.findLast(({ type, player }) => type === "handed_back" && player === name);
      return describeNotice(latest ?? { type: "handed_back", player: name });
    });
  const dismiss = button("OK", () => client.update({ handBacksSeen: count }));
  return notice("calm", "key", words.join(" "), dismiss);
}

/** @param {HostedClient} client */
function standIn(client) {
  const { seats, you } = client.table;
  const takeOver = button("Take over", () => client.send("DELETE", `seats/${you.seat}/bot`));
  return (
    seats.some(({ id, bot }) => id === you.seat && bot) &&
    notice("caution", "bot", "A bot is playing for you.", takeOver)
  );
}

/**
 * Says that the table is waiting for an absent player.
 * @param {HostedClient} client
 */
function absence(client) {
  const { seats, waiting_for: waitingFor } = client.table;
  const seat = seats.find(({ name, bot }) => !bot && waitingFor.includes(name));
  if (!seat || !client.presence.isAbsent(seat)) return null;
  const presence = client.presence.of(seat);
  return notice(
    presence === "away" ? "caution" : "calm",
    "offline",
    `${seat.name} is ${presence}.`,
    standInButton(client, seat),
  );
}
