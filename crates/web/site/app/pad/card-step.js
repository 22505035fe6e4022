// The step in which cards are tapped. They are laid out to fit the room, so that none moves between two taps.

import { ENVELOPE } from "../game/info.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { signal, useLayoutEffect, useRef, useSignal } from "../lib/signals.js";
import { choices } from "../ui/controls.js";
import { cardPicker, usualColumns } from "../ui/picker.js";
import { slotsOf } from "./draft.js";

/** @import { Category } from "../game/types.js" */
/** @import { Pad } from "./pad.js" */

// In pixels. The gaps are those of pad.css.
const MIN_ROW = 44;
const MAX_ROW = 60;
const MIN_WIDTH = 66;
const ROW_GAP = 2;
const CATEGORY_GAP = 7;

/** The room for the cards. It is kept between turns, so that each turn's cards are drawn only once. */
const size = signal({ width: 0, height: 0 });

/** @param {{ pad: Pad, hidden?: boolean }} props */
export function CardStep({ pad, hidden }) {
  const { info, model, draft } = pad;
  const [ref, { width, height }] = useSize();
  const opened = useSignal({ page: 0, at: "" });
  const taken = draft.kind === "look" ? [...info.hand, ...info.faceUp, ...pad.seenFaceDown] : [];
  const all = info.categories.map((category) => ({
    ...category,
    cards: category.cards.filter((card) => !taken.includes(card)),
  }));
  const usual = all.map(({ cards }) => usualColumns(info, cards));
  const whole = layout(all, usual, width, height);
  // Where the deck does not fit, it is shown a category at a time. A question moves on to the next by itself.
  const isPaged = !whole.fits && all.length > 1;
  const at = slotsOf(pad.rules, draft) ? JSON.stringify([info.events.length, draft.cards, draft.forgot]) : "";
  const page = opened.value.at === at ? Math.min(opened.value.page, all.length - 1) : nextPage(pad);
  const categories = isPaged ? [all[page]] : all;
  const { columns, row } = isPaged ? layout(categories, [usual[page]], width, height - MIN_ROW - CATEGORY_GAP) : whole;
  const tabs = all.map(({ name, cards }, index) => {
    const named = cards.filter((card) => draft.cards.includes(card)).map((card) => info.short(card));
    return /** @type {[number, string]} */ ([index, named.join(", ") || info.categoryTitle(name)]);
  });
  const known = (/** @type {string} */ card) => {
    if (info.hand.includes(card)) return "mine";
    return /** @type {const} */ ({ yes: "guilty", no: "cleared", maybe: undefined })[model.markAt(ENVELOPE, card)];
  };
  return h(
    "div.entry-step",
    { ref, hidden, "--row": `${row}px` },
    isPaged && choices(t("app-pad-categories"), tabs, page, (page) => (opened.value = { page, at }), "segments pages"),
    height > 0 && cardPicker(info, { chosen: draft.cards, pick: pad.pick, known, categories, columns }),
  );
}

/**
 * The first category without a card, passing over as many as are forgotten.
 * @param {Pad} pad
 */
function nextPage({ info, draft }) {
  const open = [...info.categories.keys()].filter(
    (index) => !info.categories[index].cards.some((card) => draft.cards.includes(card)),
  );
  return open[draft.forgot] ?? open[0] ?? 0;
}

/**
 * The columns of each category and the height of a row. Rows are lengthened only as far as it takes to fit.
 * @param {Category[]} categories
 * @param {number[]} usual
 * @param {number} width
 * @param {number} height
 */
function layout(categories, usual, width, height) {
  const columns = [...usual];
  for (;;) {
    const rows = categories.map(({ cards }, index) => Math.ceil(cards.length / columns[index]));
    const total = rows.reduce((sum, count) => sum + count, 0);
    const gaps = (total - rows.length) * ROW_GAP + (rows.length - 1) * CATEGORY_GAP;
    const row = Math.min(MAX_ROW, Math.floor((height - gaps) / total));
    if (row >= MIN_ROW) return { columns, row, fits: true };
    const longer = categories.map(
      ({ cards }, index) => Math.ceil(cards.length / Math.max(0, rows[index] - 1)) || Infinity,
    );
    const fewest = Math.min(...longer);
    if (fewest * MIN_WIDTH > width) return { columns: usual, row: MIN_ROW, fits: false };
    columns[longer.indexOf(fewest)] = fewest;
  }
}

/** A `ref` for the element whose size is followed, and that size. */
function useSize() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => {
      const { offsetWidth: width, offsetHeight: height } = element;
      if (width !== size.peek().width || height !== size.peek().height) size.value = { width, height };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([ref, size.value]);
}
