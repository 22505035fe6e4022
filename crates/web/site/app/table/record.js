// A table's history: its turns, interleaved with notices such as passes and stand-ins.

import { icon } from "../art/icons.js";
import { lookerOf, partsOf } from "../game/events.js";
import { h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { someTurns, turnList } from "../panels/turns.js";
import { figure } from "./players.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { GameEvent, Notice, Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */

/** @typedef {number | Notice} Entry A turn's number, or a notice. */

/** @type {Record<Notice["type"], import("../art/icons.js").IconName>} */
const ICONS = {
  passed: "next",
  stood_in: "bot",
  came_back: "people",
  key_made: "key",
  handed_back: "key",
  left: "leave",
};

/**
 * Turns and notices, newest first.
 * @param {Table} table
 * @returns {Generator<Entry>}
 */
function* entriesOf({ game, notices }) {
  for (let number = game?.events?.length ?? 0, next = notices.length - 1; number > 0 || next >= 0;)
    yield next >= 0 && notices[next].after >= number ? notices[next--] : number--;
}

/**
 * @param {Table} table
 * @param {number} number
 */
export function eventAt({ game }, number) {
  return /** @type {GameEvent} */ (game?.events?.[number - 1]);
}

/**
 * Whose turn an entry belongs to, if it is part of a turn.
 * @param {Table} table
 * @param {Entry} entry
 */
function playerOf(table, entry) {
  if (typeof entry !== "number") return entry.type === "passed" ? entry.player : undefined;
  const event = eventAt(table, entry);
  return lookerOf(event) || ("by" in event ? event.by : undefined);
}

/**
 * What has happened since the player's last turn, newest first. Somebody who takes no turns gets the last round.
 * @param {Table} table
 */
export function sinceMyTurn(table) {
  const me = table.seats.find(({ id, out }) => id === table.you.seat && !out)?.name;
  /** @type {Entry[]} */
  const entries = [];
  for (const entry of entriesOf(table)) {
    if (me ? playerOf(table, entry) === me : entries.length > table.seats.length) break;
    entries.push(entry);
  }
  return entries;
}

/**
 * The events of the player's own turn, oldest first, if nobody has played since.
 * @param {Table} table
 */
export function myLatestEvents(table) {
  const events = [];
  for (const entry of entriesOf(table)) {
    const player = playerOf(table, entry);
    if (player && (player !== table.you.name || typeof entry !== "number")) break;
    if (typeof entry === "number") events.unshift(eventAt(table, entry));
  }
  return events;
}

/** @param {{ info: GameInfo, table: Table }} props */
export function Recap({ info, table }) {
  const entries = sinceMyTurn(table);
  const summons = table.board?.pawns.find(({ player, summoned }) => summoned && player === info.me);
  const line = (/** @type {Entry} */ entry) => {
    const seat = table.seats.find(({ name }) => name === playerOf(table, entry));
    const { headline, outcome } =
      typeof entry === "number"
        ? partsOf(info, eventAt(table, entry), entry - 1)
        : { headline: word(entry.message), outcome: "" };
    const picture = seat ? figure(info, seat) : typeof entry !== "number" && icon(ICONS[entry.type]);
    return h("li", null, picture, h("p", null, headline, outcome && [" ", h("small", null, outcome)]));
  };
  const title = info.me && !info.isOut(info.me) ? t("app-table-since-your-turn") : t("app-table-last-round");
  if (entries.length === 0) return h("div.recap");
  return h(
    "section.recap",
    { "aria-label": title, tabindex: 0 },
    h("h3.caption", null, title),
    h(
      "ol",
      null,
      summons && h("li", null, icon("bell"), h("p", null, h("b", null, t("app-table-summoned", { room: summons.at })))),
      entries.map(line),
    ),
  );
}

/**
 * @param {ViewModel} model
 * @param {Table} table
 */
export function wholeRecord(model, table) {
  if (table.notices.length === 0) return turnList(model);
  /** @type {(number[] | Notice)[]} */
  const runs = [];
  for (const entry of entriesOf(table)) {
    const last = runs.at(-1);
    if (typeof entry !== "number") runs.push(entry);
    else if (Array.isArray(last)) last.push(entry);
    else runs.push([entry]);
  }
  const aside = (/** @type {Notice} */ { type, message }) => h("p.aside", null, icon(ICONS[type]), word(message));
  return h(
    "div.record",
    null,
    runs.map((run) => (Array.isArray(run) ? someTurns(model, run) : aside(run))),
  );
}
