// The notices above a table: accusations, refused moves, absent players and changes to seats.

import { cardArt } from "../art/cards.js";
import { formatCards } from "../game/events.js";
import { h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { notice } from "../panels/notices.js";
import { button } from "../ui/controls.js";
import { useConnectionStatus } from "../ui/status.js";
import { headline } from "./headline.js";
import { discardMove, pendingMove } from "./pending-move.js";
import { eventAt, myLatestEvents, sinceMyTurn } from "./record.js";
import { standInButton, withdrawButton } from "./seats.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Seat, Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Client } from "./client.js" */
/** @import { HostedClient } from "./hosted-client.js" */

const STALE = ["stale_move", "stale_revision"];

/** @param {{ client: HostedClient }} props */
export function HostedNotices({ client }) {
  const { result, you } = client.table;
  const { gone } = client.saved;
  const isCutOff = client.stream.isDisconnected && !result;
  useConnectionStatus(isCutOff, t("app-table-reconnecting"));
  if (result)
    return [gone && notice("calm", "warning", `${whyGone(gone)} ${t("app-table-review-stays")}`), handedBack(client)];
  return [
    isCutOff && client.isSending && notice("caution", "offline", t("app-table-move-saved")),
    refusal(client),
    you.unseated && notice("caution", "people", t("app-table-unseated")),
    keyNotices(client),
    handedBack(client),
    standIn(client),
    absence(client),
  ];
}

/** @param {string} code */
export function whyGone(code) {
  return t("app-table-gone", { code });
}

/**
 * Announces the wrong accusations of the last round, until the player dismisses them or plays on.
 * @param {{ info: GameInfo, client: Client }} props
 */
export function Accusations({ info, client }) {
  const { table, saved } = client;
  if (table.result || (myLatestEvents(table).length > 0 && !client.seat?.out)) return null;
  const numbers = sinceMyTurn(table).flatMap((entry) =>
    typeof entry === "number" && entry > (saved.accusationsSeen ?? 0) ? entry : [],
  );
  const accusations = numbers.map((number) => eventAt(table, number)).filter((event) => event.type === "accusation");
  if (accusations.length === 0) return null;
  const sentences = accusations.map(({ by: player, cards: named }) => {
    const cards = formatCards(info, named);
    return player === info.me
      ? t("app-table-you-accused-wrongly", { cards })
      : t("app-table-accused-wrongly", { player, cards });
  });
  const dismiss = () => client.update({ accusationsSeen: numbers[0] });
  return h(
    "div.announcement",
    { key: accusations.length },
    h(
      "span.accused",
      null,
      accusations[0].cards.map((card) => cardArt(info.art(card))),
    ),
    h("p", { role: "alert" }, sentences.join(" ")),
    button(t("app-table-ok"), dismiss),
  );
}

/**
 * Tells a player who is on another panel that it is their move, or that the game is over.
 * @param {ViewModel} model
 * @param {Table} table
 */
export function turnNotice(model, table) {
  const look = (/** @type {string} */ label) => button(label, () => model.show("act"));
  const { result, prompt } = table;
  if (!result) return prompt && notice("caution", "cards", h("b", null, headline(table)), look(t("app-table-play")));
  const [player, cards] = [result.winner, formatCards(model.info, result.solution)];
  return notice(
    "calm",
    "envelope",
    t("app-table-won", { player, cards, reason: result.reason }),
    look(t("app-table-review")),
  );
}

/** @param {HostedClient} client */
function refusal({ id }) {
  const { refused, reason } = pendingMove(id) ?? {};
  if (!refused) return null;
  const why = STALE.includes(refused) ? t("app-move-too-late") : reason && word(reason);
  const dismiss = button(t("app-table-ok"), () => discardMove(id));
  return notice("caution", "warning", [h("b", null, t("app-table-move-refused")), " ", why], dismiss);
}

/**
 * Warns of every unused key to a guest's seat. A key to the host's seat is the host's own spare.
 * @param {HostedClient} client
 */
function keyNotices(client) {
  const warn = (/** @type {Seat} */ seat) => {
    const text =
      seat.id === client.table.you.seat ? t("app-table-your-key-out") : t("app-table-key-out", { player: seat.name });
    return notice("caution", "key", text, withdrawButton(client, seat));
  };
  return client.table.seats.filter((seat) => seat.key_out && !seat.host).map(warn);
}

/**
 * Reports a seat that moved to another device. It stays until it is dismissed, so that nobody can miss it.
 * @param {HostedClient} client
 */
function handedBack(client) {
  const { seats, notices } = client.table;
  const count = seats.reduce((sum, seat) => sum + seat.handed_back, 0);
  if (count <= (client.saved.handBacksSeen ?? 0)) return null;
  const words = seats.flatMap(({ name }) => {
    const latest = notices.findLast(({ type, player }) => type === "handed_back" && player === name);
    return latest ? word(latest.message) : [];
  });
  const dismiss = button(t("app-table-ok"), () => client.update({ handBacksSeen: count }));
  return words.length > 0 && notice("calm", "key", words.join(" "), dismiss);
}

/** @param {HostedClient} client */
function standIn(client) {
  const { seat } = client;
  if (!seat?.bot) return null;
  const takeOver = button(t("app-table-take-over"), () => client.send("DELETE", `seats/${seat.id}/bot`));
  return notice("caution", "bot", t("app-table-bot-plays-for-you"), takeOver);
}

/**
 * Says that the table is waiting for an absent player.
 * @param {HostedClient} client
 */
function absence(client) {
  const { seats, waiting_for: waitingFor } = client.table;
  const seat = seats.find(({ name, bot }) => !bot && waitingFor.includes(name));
  if (!seat || !client.presence.isAbsent(seat)) return null;
  const status = client.presence.statusOf(seat);
  const text = t("app-table-absent", { player: seat.name, status });
  return notice(status === "away" ? "caution" : "calm", "offline", text, standInButton(client, seat));
}
