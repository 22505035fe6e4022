// The sheet: cards down, holders across.

import { cardArt } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { chanceOf, markOf } from "../game/report.js";
import { ENVELOPE, FACE_DOWN } from "../game/scene.js";
import { classes, h, kept, redraw } from "../lib/dom.js";
import { percent } from "../lib/words.js";
import { clipped } from "../ui/controls.js";
import { oddsSwitch } from "./odds.js";
import { replaySlider } from "./story.js";

/** @import { Mark } from "../game/report.js" */
/** @import { Casebook } from "./casebook.js" */

/** How many 44-pixel columns fit beside the names on a phone. */
const PHONE_COLUMNS = 6;
const phone = matchMedia("(max-width: 440px)");
phone.addEventListener("change", redraw);

const ARROWS = new Map(Object.entries({ ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }));

/** The one cell that Tab stops at; the arrow keys reach the rest. */
let cursor = [0, 0];

/** @param {Casebook} book */
export function sheetPanel(book) {
  const { scene, source } = book;
  const crowded = phone.matches && scene.holders.length > PHONE_COLUMNS;
  // The player's own column is the first to go, since their rows can say "yours". The envelope's stays at the edge.
  const hidesMine = crowded && scene.hand.length > 0;
  const holders = [
    ...scene.holders.filter((holder) => holder !== ENVELOPE && !(hidesMine && holder === scene.me)),
    ENVELOPE,
  ];
  /** Where a card is, if no column can show it. */
  const elsewhere = (/** @type {string} */ card) =>
    (scene.faceUp.includes(card) && "face up") || (hidesMine && scene.hand.includes(card) && "yours");
  const cards = scene.categories.flatMap((category) => category.cards).filter((card) => !elsewhere(card));
  if (cursor[0] >= cards.length || cursor[1] >= holders.length) cursor = [0, 0];
  const fresh = new Set(book.news.map(({ holder, card }) => cellKey(holder, card)));
  const row = (/** @type {string} */ card) => {
    const where = elsewhere(card);
    const heading = headingOf(book, card, !where && scene.hand.includes(card));
    const line = cards.indexOf(card);
    const cells = where ? [] : holders.map((holder, column) => cellOf(book, holder, card, [line, column], fresh));
    return kept([heading, where, holders.length, cells], () =>
      h(
        "tr",
        null,
        kept(heading, () => cardHeading(heading)),
        where ? band(where, holders.length) : cells.map((cell) => kept(cell, () => cellView(book, cell))),
      ),
    );
  };
  const style = classes({
    provisional: book.present.without,
    tight: phone.matches && holders.length > PHONE_COLUMNS,
    wide: phone.matches && holders.length > PHONE_COLUMNS + 1,
  });
  return [
    !source.unassisted && oddsSwitch(book),
    h(
      "div.sheet-scroll",
      { class: book.odds.reading && "read" },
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
            h("th", { scope: "col" }, cornerLabel(book)),
            holders.map((holder) => holderHeading(book, holder)),
          ),
        ),
        scene.categories.map(({ name, cards }) =>
          h(
            "tbody",
            null,
            h("tr.group", null, h("th", { colspan: holders.length + 1, scope: "rowgroup" }, h("span", null, name))),
            cards.map(row),
          ),
        ),
      ),
      kept([source.unassisted, book.shown.report?.odds?.method, !book.odds.reading], () => legend(book)),
    ),
    !source.unassisted && book.present.game.events.length > 0 && replaySlider(book),
  ];
}

/** @type {(holder: string, card: string) => string} */
const cellKey = (holder, card) => JSON.stringify([holder, card]);

/** @param {Casebook} book */
function cornerLabel({ present }) {
  return present.without ? h("span.stamp", null, "Provisional") : h("span.unseen", null, "Card");
}

/**
 * @param {Casebook} book
 * @param {string} holder
 */
function holderHeading({ scene, shown }, holder) {
  const size = scene.game.players.find(({ name }) => name === holder)?.hand_size;
  const known = shown.report?.players?.find(({ name }) => name === holder)?.has.length;
  const props = {
    scope: "col",
    title: scene.title(holder),
    class: classes({ sealed: holder === ENVELOPE, me: holder === scene.me }),
  };
  if (holder === ENVELOPE || holder === FACE_DOWN) {
    return h(
      "th",
      props,
      icon(holder === ENVELOPE ? "envelope" : "cards"),
      h("span.unseen", null, scene.title(holder)),
    );
  }
  return h(
    "th",
    props,
    clipped(holder, scene.players),
    h("small", { "aria-hidden": "true" }, known === undefined ? size : `${known}/${size}`),
  );
}

/**
 * @param {Casebook} book
 * @param {string} card
 * @param {boolean} mine
 */
function headingOf(book, card, mine) {
  const { scene } = book;
  return { card, mine, short: scene.short(card), art: scene.art(card), inEnvelope: markAt(book, ENVELOPE, card) };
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
 * A row that says in words where its card is. A tick would seem to belong to the column above it.
 * @param {string} where
 * @param {number} columns
 */
function band(where, columns) {
  return [
    h("td.band", { colspan: columns - 1 }, h("span", null, where)),
    h("td.sealed", null, h("span.cell.no", null, markView("no"), h("span.unseen", null, "no"))),
  ];
}

/**
 * @param {Casebook} book
 * @param {string} holder
 * @param {string} card
 * @returns {Mark}
 */
function markAt({ scene, source, shown }, holder, card) {
  if (!source.unassisted) return markOf(shown.report, holder, card);
  if (holder === scene.me) return scene.hand.includes(card) ? "yes" : "no";
  if (scene.hand.includes(card) || scene.faceUp.includes(card)) return "no";
  return source.pencil?.markAt(holder, card) ?? "maybe";
}

/**
 * @param {Casebook} book
 * @param {string} holder
 * @param {string} card
 * @param {number[]} at
 * @param {Set<string>} news
 */
function cellOf(book, holder, card, at, news) {
  const { place, scene } = book;
  const mark = markAt(book, holder, card);
  const chance = mark === "maybe" ? chanceOf(book.odds.report, holder, card) : undefined;
  const said = chance === undefined ? mark : `${percent(chance)}${book.odds.reading ? " hunch" : ""}`;
  const fresh = mark !== "maybe" && news.has(cellKey(holder, card));
  return {
    holder,
    card,
    at,
    mark,
    // A change that is too small to show is not drawn.
    chance: chance && Math.round(chance * 100) / 100,
    fresh,
    label: `${scene.title(holder)}, ${card}: ${said}${fresh ? ", new" : ""}`,
    open: typeof place.why === "object" && place.why.holder === holder && place.why.card === card,
    isCursor: at[0] === cursor[0] && at[1] === cursor[1],
  };
}

/**
 * @param {Casebook} book
 * @param {ReturnType<typeof cellOf>} cell
 */
function cellView(book, { holder, card, at, mark, chance, fresh, label, open, isCursor }) {
  const props = {
    type: "button",
    class: classes({ [mark]: true, fresh, open }),
    // A shade that changes in steps is seldom styled again.
    "--chance": chance && Math.round(chance * 10) / 10,
    "aria-label": label,
    "data-at": at.join(),
    "data-repeats": book.source.unassisted,
    tabindex: isCursor ? 0 : -1,
    onclick: () => {
      cursor = at;
      if (book.source.unassisted) pencilIn(book, holder, card);
      else book.place.why = open ? undefined : { holder, card };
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
  // Most cells end as crosses, and a letter is much quicker to draw than a picture.
  return mark === "yes" ? icon("yes") : "×";
}

/**
 * What the deal has settled is in ink.
 * @param {Casebook} book
 * @param {string} holder
 * @param {string} card
 */
function pencilIn({ scene, source }, holder, card) {
  if (holder !== scene.me && !scene.hand.includes(card)) source.pencil?.tap(holder, card);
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

/** @param {Casebook} book */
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
