// The sheet: a row for each card and a column for each holder.

import { cardArt } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { ENVELOPE, FACE_DOWN } from "../game/info.js";
import { chanceOf, markOf } from "../game/report.js";
import { classes, h, memo, redraw } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { clipped } from "../ui/controls.js";
import { oddsSwitch } from "./odds.js";
import { replaySlider } from "./story.js";

/** @import { Mark } from "../game/report.js" */
/** @import { ViewModel } from "./view-model.js" */

/** How many 44-pixel columns fit beside the names on a phone. */
const PHONE_COLUMNS = 6;
const phone = matchMedia("(max-width: 440px)");
phone.addEventListener("change", redraw);

const ARROWS = new Map(Object.entries({ ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }));

/** The one cell that Tab stops at; the arrow keys reach the rest. */
let cursor = [0, 0];

/** @param {ViewModel} model */
export function sheetPanel(model) {
  const { info, source } = model;
  const crowded = phone.matches && info.holders.length > PHONE_COLUMNS;
  // On a crowded sheet the player's own column is dropped, and their cards' rows say "yours" instead.
  const hidesMine = crowded && info.hand.length > 0;
  const holders = [
    ...info.holders.filter((holder) => holder !== ENVELOPE && !(hidesMine && holder === info.me)),
    ENVELOPE,
  ];
  /** Where a card is, if no column can show it. */
  const elsewhere = (/** @type {string} */ card) =>
    (info.faceUp.includes(card) && "face up") || (hidesMine && info.hand.includes(card) && "yours");
  const cards = info.categories.flatMap((category) => category.cards).filter((card) => !elsewhere(card));
  if (cursor[0] >= cards.length || cursor[1] >= holders.length) cursor = [0, 0];
  const fresh = new Set(model.newMarks.map(({ holder, card }) => cellKey(holder, card)));
  const row = (/** @type {string} */ card) => {
    const where = elsewhere(card);
    const heading = headingOf(model, card, !where && info.hand.includes(card));
    const line = cards.indexOf(card);
    const cells = where ? [] : holders.map((holder, column) => cellOf(model, holder, card, [line, column], fresh));
    return memo([heading, where, holders.length, cells], () =>
      h(
        "tr",
        null,
        memo(heading, () => cardHeading(heading)),
        where ? locationRow(where, holders.length) : cells.map((cell) => memo(cell, () => cellView(model, cell))),
      ),
    );
  };
  const style = classes({
    provisional: model.present.without,
    tight: phone.matches && holders.length > PHONE_COLUMNS,
    wide: phone.matches && holders.length > PHONE_COLUMNS + 1,
  });
  return [
    !source.unassisted && oddsSwitch(model),
    h(
      "div.sheet-scroll",
      { class: model.odds.reading && "read" },
      h(
        "table.sheet",
        {
          class: style,
          "--columns": holders.length,
          "data-columns": holders.length,
          "aria-label": "Who has which card",
          onkeydown: moveCursor,
        },
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            h("th", { scope: "col" }, cornerLabel(model)),
            holders.map((holder) => holderHeading(model, holder)),
          ),
        ),
        info.categories.map(({ name, cards }) =>
          h(
            "tbody",
            null,
            h("tr.group", null, h("th", { colspan: holders.length + 1, scope: "rowgroup" }, h("span", null, name))),
            cards.map(row),
          ),
        ),
      ),
      memo([source.unassisted, model.shown.report?.odds?.method, !model.odds.reading], () => legend(model)),
    ),
    !source.unassisted && model.present.game.events.length > 0 && replaySlider(model),
  ];
}

/** @type {(holder: string, card: string) => string} */
const cellKey = (holder, card) => JSON.stringify([holder, card]);

/** @param {ViewModel} model */
function cornerLabel({ present }) {
  return present.without ? h("span.stamp", null, "Provisional") : h("span.sr-only", null, "Card");
}

/**
 * @param {ViewModel} model
 * @param {string} holder
 */
function holderHeading({ info, shown }, holder) {
  const size = info.game.players.find(({ name }) => name === holder)?.hand_size;
  const known = shown.report?.players?.find(({ name }) => name === holder)?.has.length;
  const props = {
    scope: "col",
    title: info.title(holder),
    class: classes({ sealed: holder === ENVELOPE, me: holder === info.me }),
  };
  if (holder === ENVELOPE || holder === FACE_DOWN) {
    return h(
      "th",
      props,
      icon(holder === ENVELOPE ? "envelope" : "cards"),
      h("span.sr-only", null, info.title(holder)),
    );
  }
  return h(
    "th",
    props,
    clipped(holder, info.players),
    h("small", { "aria-hidden": "true" }, known === undefined ? size : `${known}/${size}`),
  );
}

/**
 * @param {ViewModel} model
 * @param {string} card
 * @param {boolean} mine
 */
function headingOf(model, card, mine) {
  const { info } = model;
  return { card, mine, short: info.short(card), art: info.art(card), inEnvelope: markAt(model, ENVELOPE, card) };
}

/** @param {ReturnType<typeof headingOf>} heading */
function cardHeading({ card, mine, short, art, inEnvelope }) {
  const words = h("span.words", null, h("span.clip.name", null, short), mine && h("small", null, "yours"));
  return h(
    "th",
    { scope: "row", title: card, class: classes({ cleared: inEnvelope === "no", guilty: inEnvelope === "yes" }) },
    h("div", null, cardArt(art), words),
  );
}

/**
 * A row that states where its card is. A tick here would seem to belong to the column above it.
 * @param {string} where
 * @param {number} columns
 */
function locationRow(where, columns) {
  return [
    h("td.location", { colspan: columns - 1 }, h("span", null, where)),
    h("td.sealed", null, h("span.cell.no", null, markView("no"), h("span.sr-only", null, "no"))),
  ];
}

/**
 * @param {ViewModel} model
 * @param {string} holder
 * @param {string} card
 * @returns {Mark}
 */
function markAt({ info, source, shown }, holder, card) {
  if (!source.unassisted) return markOf(shown.report, holder, card);
  if (holder === info.me) return info.hand.includes(card) ? "yes" : "no";
  if (info.hand.includes(card) || info.faceUp.includes(card)) return "no";
  return source.manualMarks?.markAt(holder, card) ?? "maybe";
}

/**
 * @param {ViewModel} model
 * @param {string} holder
 * @param {string} card
 * @param {number[]} at
 * @param {Set<string>} newCells
 */
function cellOf(model, holder, card, at, newCells) {
  const { ui, info } = model;
  const mark = markAt(model, holder, card);
  const chance = mark === "maybe" ? chanceOf(model.odds.report, holder, card) : undefined;
  const said = chance === undefined ? mark : `${percent(chance)}${model.odds.reading ? " hunch" : ""}`;
  const fresh = mark !== "maybe" && newCells.has(cellKey(holder, card));
  return {
    holder,
    card,
    at,
    mark,
    // Rounded, so that invisible changes cause no redraw.
    chance: chance && Math.round(chance * 100) / 100,
    fresh,
    label: `${info.title(holder)}, ${card}: ${said}${fresh ? ", new" : ""}`,
    open: typeof ui.why === "object" && ui.why.holder === holder && ui.why.card === card,
    isCursor: at[0] === cursor[0] && at[1] === cursor[1],
  };
}

/**
 * @param {ViewModel} model
 * @param {ReturnType<typeof cellOf>} cell
 */
function cellView(model, { holder, card, at, mark, chance, fresh, label, open, isCursor }) {
  const props = {
    type: "button",
    class: classes({ [mark]: true, fresh, open }),
    // Coarse steps avoid most style recalculations.
    "--chance": chance && Math.round(chance * 10) / 10,
    "aria-label": label,
    "data-at": at.join(),
    "data-repeats": model.source.unassisted,
    tabindex: isCursor ? 0 : -1,
    onclick: () => {
      cursor = at;
      if (model.source.unassisted) toggleManualMark(model, holder, card);
      else model.ui.why = open ? undefined : { holder, card };
    },
  };
  return h("td", { class: holder === ENVELOPE && "sealed" }, h("button.cell", props, markView(mark, chance)));
}

/**
 * @param {Mark} mark
 * @param {number} [chance]
 */
function markView(mark, chance) {
  if (mark === "maybe") return chance === undefined ? "" : percent(chance).replace("%", "");
  // Most cells end as crosses, and text is much faster to draw than SVG.
  return mark === "yes" ? icon("yes") : "×";
}

/**
 * Cells that the player's own hand decides cannot be changed.
 * @param {ViewModel} model
 * @param {string} holder
 * @param {string} card
 */
function toggleManualMark({ info, source }, holder, card) {
  if (holder !== info.me && !info.hand.includes(card)) source.manualMarks?.tap(holder, card);
}

/** @param {KeyboardEvent} event */
function moveCursor(event) {
  const step = ARROWS.get(event.key);
  if (!step) return;
  event.preventDefault();
  const at = [cursor[0] + step[0], cursor[1] + step[1]];
  const next = document.querySelector(`.cell[data-at="${at.join()}"]`);
  if (!(next instanceof HTMLElement)) return;
  cursor = at;
  next.focus();
}

/** @param {ViewModel} model */
function legend({ source, shown, odds }) {
  if (source.unassisted)
    return h("p.legend", null, "This table plays without help. Tap a cell to cross it, and again to tick it.");
  const counted = shown.report?.odds?.method === "estimated" ? "% chance, estimated" : "% chance";
  /** @type {(style: string, mark: Mark, text: string) => import("../lib/dom.js").Child} */
  const entry = (style, mark, text) =>
    h(
      "span",
      null,
      h("span.cell", { class: style, "--chance": 0.4, "aria-hidden": "true" }, markView(mark, 0.4)),
      text,
    );
  return h(
    "p.legend",
    null,
    entry("yes", "yes", "has it"),
    entry("no", "no", "does not"),
    entry("maybe", "maybe", odds.reading ? "% hunch, from what rivals ask" : counted),
    entry("no fresh", "no", "new"),
    h("span", null, "Tap a cell for the reason."),
  );
}
