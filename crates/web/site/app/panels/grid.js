// The sheet's table: a row for each card and a column for each holder. It is one component with one handler, because
// a phone draws it anew whenever its tab is opened, and a turn changes most of its cells.

import { cardArt } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { ENVELOPE, FACE_DOWN } from "../game/info.js";
import { chanceOf, markOf } from "../game/report.js";
import { classes, h } from "../lib/dom.js";
import { t, wording } from "../lib/messages.js";
import { mediaQuery, useSignal } from "../lib/signals.js";
import { clipped } from "../ui/controls.js";
import { cellKey } from "./view-model.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Mark } from "../game/report.js" */
/** @import { Signal } from "../lib/signals.js" */
/** @import { Coach } from "./coach.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {object} CellState
 * @property {Mark} mark
 * @property {number} [percent] The chance, rounded.
 * @property {boolean} [isHunch]
 * @property {boolean} [isOpen] Whether its explanation is open.
 * @property {"fresh" | "noted" | "dealt" | "wrong" | "unproven" | "hinted" | false} [flag] `noted` is a "maybe" that
 *   the player wrote, and `dealt` a mark that they cannot change.
 */

/** With more columns than this, a phone has no room for the player's own. */
const PHONE_COLUMNS = 6;
/** About how many letters of names fit across a phone, beside the cards' names. */
const PHONE_LETTERS = 32;
const narrow = mediaQuery("(max-width: 560px)");

const ARROWS = new Map(Object.entries({ ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }));
const NEXT_MARK = /** @type {const} */ ({ blank: "no", no: "yes", yes: "maybe", maybe: null });

/** @param {{ model: ViewModel, coach?: Coach }} props With `coach`, the player keeps the sheet by hand. */
export function Grid({ model, coach }) {
  const { info } = model;
  // The one cell that Tab stops at; the arrow keys reach the rest.
  const cursor = useSignal("0,0");
  const tabStop = cursor.value;
  const hidesMine = narrow.value && info.holders.length > PHONE_COLUMNS && info.hand.length > 0;
  const holders = [...info.holders.filter((one) => one !== ENVELOPE && !(hidesMine && one === info.me)), ENVELOPE];
  const titles = holders.map((holder) => info.title(holder));
  const stateOf = coach ? handStates(model, coach) : deducedStates(model);
  /** @type {string[]} The cards whose rows have cells. */
  const lines = [];
  /** @type {(card: string, group?: string) => import("../lib/dom.js").Child} */
  const row = (card, group) => {
    const isMine = info.hand.includes(card);
    // A tick for a holder without a column would seem to belong to another, so the row says where its card is.
    const where = info.faceUp.includes(card) ? t("app-sheet-face-up") : hidesMine && isMine && t("app-sheet-yours");
    const states = holders.map((holder) => stateOf(holder, card));
    const line = where ? -1 : lines.push(card) - 1;
    const cell = (/** @type {CellState} */ state, /** @type {number} */ column) =>
      h(
        column === holders.length - 1 ? "td.sealed" : "td",
        null,
        cellButton(state, { title: titles[column], card, at: `${line},${column}`, tabStop, repeats: Boolean(coach) }),
      );
    const inEnvelope = states[states.length - 1].mark;
    const isCleared = inEnvelope === "no" || states.slice(0, -1).some(({ mark }) => mark === "yes");
    const status = inEnvelope === "yes" ? "guilty" : isCleared && !isMine && "cleared";
    return h(
      "tr",
      { key: card },
      cardHeading(card, withoutWord(info.short(card), group), info.art(card), status),
      where ? locationCells(where, holders.length) : states.map(cell),
    );
  };
  const onclick = (/** @type {{ target: Element }} */ { target }) => {
    const at = target.closest("[data-at]")?.getAttribute("data-at");
    if (!at) return;
    const [line, column] = at.split(",").map(Number);
    const [holder, card] = [holders[column], lines[line]];
    const { isOpen, flag } = stateOf(holder, card);
    cursor.value = at;
    if (!coach) model.ui.why = isOpen ? undefined : { holder, card };
    else if (flag !== "dealt") model.marks.set(holder, card, NEXT_MARK[model.handMarkAt(holder, card) ?? "blank"]);
  };
  const names = info.players.map((player) => info.short(player));
  const longest = Math.max(...names.map((name) => name.length));
  const props = {
    class: classes({
      "by-hand": coach,
      provisional: model.present.without,
      read: model.odds.reading,
      upright: narrow.value && holders.length > 3 && longest * holders.length > PHONE_LETTERS,
      crowded: holders.length >= PHONE_COLUMNS,
      scrolls: holders.length > PHONE_COLUMNS,
      tight: narrow.value && holders.length > PHONE_COLUMNS,
    }),
    "--columns": holders.length,
    "aria-label": t("app-sheet-label"),
    onclick,
    onkeydown: (/** @type {KeyboardEvent} */ event) => moveCursor(event, cursor),
  };
  const corner = model.present.without
    ? h("span.stamp", null, t("app-sheet-provisional"))
    : h("span.sr-only", null, t("app-sheet-card"));
  return h(
    "table.sheet",
    props,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, corner),
        holders.map((holder) => holderHeading(info, holder, names)),
      ),
    ),
    sectionsOf(info).map(({ title, group, cards }) =>
      h(
        "tbody",
        null,
        h("tr.group", null, h("th", { colspan: holders.length + 1, scope: "rowgroup" }, h("span", null, title))),
        cards.map((card) => row(card, group)),
      ),
    ),
    h("tfoot", null, totals(model, holders, stateOf)),
  );
}

/**
 * @param {ViewModel} model
 * @returns {(holder: string, card: string) => CellState}
 */
function deducedStates({ odds: { report, reading }, newMarks, ui: { why } }) {
  const fresh = new Set(newMarks.map(({ holder, card }) => cellKey(holder, card)));
  return (holder, card) => {
    const mark = markOf(report, holder, card);
    const isOpen = typeof why === "object" && why.holder === holder && why.card === card;
    if (mark !== "maybe") return { mark, isOpen, flag: fresh.has(cellKey(holder, card)) && "fresh" };
    const chance = chanceOf(report, holder, card);
    return { mark, isOpen, percent: chance && Math.round(chance * 100), isHunch: Boolean(reading) };
  };
}

/**
 * @param {ViewModel} model
 * @param {Coach} coach
 * @returns {(holder: string, card: string) => CellState}
 */
function handStates(model, { flags }) {
  return (holder, card) => {
    const dealt = model.info.dealtMarkAt(holder, card);
    if (dealt) return { mark: dealt, flag: "dealt" };
    const mark = model.handMarkAt(holder, card);
    return { mark: mark ?? "maybe", flag: flags.value.get(cellKey(holder, card)) ?? (mark === "maybe" && "noted") };
  };
}

/**
 * A section for each category. One that the deck's groups divide into runs, such as gems by colour, has a section for
 * each of those groups instead.
 * @param {GameInfo} info
 * @returns {{ title: string, group?: string, cards: string[] }[]}
 */
function sectionsOf(info) {
  const groups = info.groups.toSorted(([, one], [, other]) => other.length - one.length);
  return info.categories.flatMap(({ name, cards }) => {
    const sections = [];
    for (let rest = cards; rest.length > 0;) {
      const isRun = (/** @type {string[]} */ members) =>
        members.length > 1 && members.length < cards.length && members.every((_, at) => members.includes(rest[at]));
      const [group, members] = groups.find(([, members]) => isRun(members)) ?? [];
      if (!group || !members) return [{ title: info.categoryTitle(name), cards }];
      sections.push({ title: group, group, cards: rest.slice(0, members.length) });
      rest = rest.slice(members.length);
    }
    return sections;
  });
}

/**
 * Under the heading "red", "Red Opal" is just "Opal".
 * @param {string} name
 * @param {string | undefined} heading
 */
function withoutWord(name, heading) {
  const words = name.split(" ").filter((word) => word.toLowerCase() !== heading?.toLowerCase());
  return words.join(" ") || name;
}

/**
 * @param {GameInfo} info
 * @param {string} holder
 * @param {string[]} names
 */
function holderHeading(info, holder, names) {
  const title = info.title(holder);
  const props = { scope: "col", title, class: classes({ sealed: holder === ENVELOPE, me: holder === info.me }) };
  if (holder !== ENVELOPE && holder !== FACE_DOWN) return h("th", props, clipped(info.short(holder), names));
  return h("th", props, icon(holder === ENVELOPE ? "envelope" : "cards"), h("span.sr-only", null, title));
}

/**
 * The row that says how many cards each holder has, and how many of them are ticked.
 * @param {ViewModel} model
 * @param {string[]} holders
 * @param {(holder: string, card: string) => CellState} stateOf
 */
function totals({ info, shown }, holders, stateOf) {
  const cards = info.categories.flatMap((category) => category.cards);
  const sizesOf = (/** @type {string} */ holder) => {
    if (holder === ENVELOPE) return [info.categories.reduce((sum, { hidden }) => sum + hidden, 0)];
    if (holder === FACE_DOWN) return [info.game.face_down];
    const isHolder = (/** @type {{ name: string }} */ { name }) => name === holder;
    const seat = info.game.players.find(isHolder);
    return shown.report?.players?.find(isHolder)?.hand_sizes ?? seat?.hand_sizes ?? [seat?.hand_size];
  };
  const total = (/** @type {string} */ holder) => {
    const found = cards.filter((card) => stateOf(holder, card).mark === "yes").length;
    const text = t("app-sheet-found", { found, size: sizesOf(holder).join("–") });
    return h("td", { class: holder === ENVELOPE && "sealed" }, text);
  };
  return h("tr", null, h("th", { scope: "row" }, t("app-sheet-cards-found")), holders.map(total));
}

/**
 * @param {string} card
 * @param {string} label
 * @param {string | undefined} art
 * @param {"guilty" | "cleared" | false} status
 */
function cardHeading(card, label, art, status) {
  return h(
    "th",
    { scope: "row", title: card, class: status },
    h("div", null, cardArt(art), h("span.name", null, label)),
  );
}

/**
 * @param {string} where
 * @param {number} columns
 */
function locationCells(where, columns) {
  return [
    h("td.location", { colspan: columns - 1 }, h("span", null, where)),
    h("td.sealed", null, h("span.cell.no", null, markView("no"), h("span.sr-only", null, t("app-sheet-no")))),
  ];
}

/**
 * @param {CellState} state
 * @param {{ title: string, card: string, at: string, tabStop: string, repeats: boolean }} place
 */
function cellButton(state, { title, card, at, tabStop, repeats }) {
  const { mark, percent, flag, isOpen } = state;
  // Cells with the same classes share their computed style, which an inline shade would prevent.
  const shade = percent && `tenths-${Math.round(percent / 10)}`;
  const props = {
    class: ["cell", mark, shade, flag, isOpen && "open"].filter(Boolean).join(" "),
    "aria-label": t("app-sheet-cell", { holder: title, card, state: describeState(state), flag: flag || "none" }),
    "aria-disabled": flag === "dealt" || undefined,
    "data-at": at,
    "data-repeats": repeats || undefined,
    tabindex: at === tabStop ? 0 : -1,
  };
  return h("button", props, flag === "noted" ? "?" : markView(mark, percent));
}

/** @param {CellState} state */
function describeState({ mark, percent, isHunch, flag }) {
  if (mark !== "maybe") return mark === "yes" ? t("app-sheet-yes") : t("app-sheet-no");
  if (percent === undefined) return flag === "noted" ? t("app-sheet-maybe") : t("app-sheet-blank");
  const chance = wording.value.percent(percent / 100);
  return isHunch ? t("app-chance-hunch", { chance }) : chance;
}

/**
 * @param {Mark} mark
 * @param {number} [percent]
 */
export function markView(mark, percent) {
  // Most cells end as crosses, and text is much faster to draw than SVG.
  if (mark !== "maybe") return mark === "yes" ? icon("yes") : "×";
  if (percent === undefined) return "";
  return percent < 1 ? "<1" : percent > 99 ? ">99" : percent;
}

/**
 * @param {KeyboardEvent} event
 * @param {Signal<string>} cursor
 */
function moveCursor(event, cursor) {
  const step = ARROWS.get(event.key);
  const from = event.target instanceof HTMLElement && event.target.dataset.at?.split(",");
  if (!step || !from) return;
  event.preventDefault();
  const at = step.map((delta, axis) => Number(from[axis]) + delta).join();
  const next = document.querySelector(`.cell[data-at="${at}"]`);
  if (!(next instanceof HTMLElement)) return;
  cursor.value = at;
  next.focus();
}
