// A table's history: its turns, interleaved with notices such as passes and stand-ins.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { someTurns, turnList } from "../panels/turns.js";

/** @import { Notice, Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */

/** @typedef {number | Notice} Entry A turn's number, or a notice. */

/**
 * @param {ViewModel} model
 * @param {Table} table
 */
export function wholeRecord(model, table) {
  return table.notices.length > 0 ? entryList(model, entriesOf(model, table.notices)) : turnList(model);
}

/**
 * @param {ViewModel} model
 * @param {Table} table
 */
export function thisRound(model, { notices, seats }) {
  const passes = notices.filter(({ type }) => type === "passed");
  const recent = entriesOf(model, passes, seats.length);
  return recent.length > 0 && [h("h3.caption", null, "This round"), entryList(model, recent)];
}

/**
 * Worded from the fields, since tables stored by earlier releases have no `text`.
 * @param {Pick<Notice, "type" | "player"> & Partial<Notice>} notice
 */
export function describeNotice({ type, player, by }) {
  const asker = by && by !== player ? `, as ${by} asked` : "";
  return {
    passed: `${player} ends the turn without a suggestion.`,
    stood_in: `A bot stands in for ${player}${asker}.`,
    came_back: `${player} takes over from the bot.`,
    key_made: `A key to ${player}'s seat is made by ${by}.`,
    handed_back: `${player}'s seat is taken on a new device${by ? `, with the key from ${by}` : ""}.`,
  }[type];
}

/**
 * Interleaves turns and notices, newest first.
 * @param {ViewModel} model
 * @param {Notice[]} notices
 * @param {number} [most]
 */
function entriesOf({ info }, notices, most = Infinity) {
  /** @type {Entry[]} */
  const entries = [];
  for (let number = info.events.length, next = notices.length - 1; entries.length < most && (number > 0 || next >= 0);)
    entries.push(next >= 0 && notices[next].after >= number ? notices[next--] : number--);
  return entries;
}

/**
 * @param {ViewModel} model
 * @param {Entry[]} entries
 */
function entryList(model, entries) {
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
    runs.map((run) => (Array.isArray(run) ? someTurns(model, run) : aside(run))),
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
  return h("p.aside", null, icon(picture), describeNotice(notice), notice.count > 1 && ` (${notice.count} times)`);
}
