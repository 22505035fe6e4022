// A table's record: its turns, and between them what happened without a card being named.

import { icon } from "../art/icons.js";
import { someTurns, turnList } from "../casebook/turns.js";
import { h } from "../lib/dom.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Notice, Table } from "../game/types.js" */

/** @typedef {number | Notice} Entry A turn's number, or a notice. */

/**
 * @param {Casebook} book
 * @param {Table} table
 */
export function wholeRecord(book, table) {
  return table.notices.length > 0 ? entryList(book, entriesOf(book, table.notices)) : turnList(book);
}

/**
 * @param {Casebook} book
 * @param {Table} table
 */
export function thisRound(book, { notices, seats }) {
  const passes = notices.filter(({ type }) => type === "passed");
  const recent = entriesOf(book, passes, seats.length);
  return recent.length > 0 && [h("h3.caption", null, "This round"), entryList(book, recent)];
}

/** @param {Notice} notice */
export function noticeInWords({ type, player, by }) {
  const asker = by && by !== player ? `, as ${by} asked` : "";
  return {
    passed: `${player} ends the turn without a suggestion.`,
    stood_in: `A bot stands in for ${player}${asker}.`,
    came_back: `${player} takes over from the bot.`,
    key_made: `A key to ${player}'s seat is made by ${by}.`,
    handed_back: `${player}'s seat is taken on a new device, with the key from ${by}.`,
  }[type];
}

/**
 * The newest first.
 * @param {Casebook} book
 * @param {Notice[]} notices
 * @param {number} [most]
 */
function entriesOf({ scene }, notices, most = Infinity) {
  /** @type {Entry[]} */
  const entries = [];
  for (let number = scene.events.length, next = notices.length - 1; entries.length < most && (number > 0 || next >= 0);)
    entries.push(next >= 0 && notices[next].after >= number ? notices[next--] : number--);
  return entries;
}

/**
 * @param {Casebook} book
 * @param {Entry[]} entries
 */
function entryList(book, entries) {
  /** @type {(number[] | Notice)[]} */
  const runs = [];
  for (const entry of entries) {
    const last = runs.at(-1);
    if (typeof entry !== "number") runs.push(entry);
    else if (Array.isArray(last)) last.push(entry);
    else runs.push([entry]);
  }
  return h(
    "div.record",
    null,
    runs.map((run) => (Array.isArray(run) ? someTurns(book, run) : aside(run))),
  );
}

/** @param {Notice} notice */
function aside(notice) {
  const picture = /** @type {const} */ ({
    passed: "next",
    stood_in: "bot",
    came_back: "people",
    key_made: "key",
    handed_back: "key",
  })[notice.type];
  return h("p.aside", null, icon(picture), noticeInWords(notice));
}
