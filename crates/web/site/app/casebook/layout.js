// The frame around a game: its bar, the envelope, notices, and panels in one, two or three columns.

import { icon } from "../art/icons.js";
import { afterRedraw, h, redraw } from "../lib/dom.js";
import { iconButton, topBar } from "../ui/controls.js";
import { envelopeStrip } from "./envelope.js";
import { notices } from "./notices.js";
import { sheetPanel } from "./sheet.js";
import { storyPanel } from "./story.js";
import { whyDrawer } from "./why.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Casebook } from "./casebook.js" */

/**
 * @typedef {{ id: string, label: string, icon: IconName, view: () => Child, badge?: boolean }} Panel
 *
 * @typedef {object} Frame
 * @property {string} title
 * @property {Child} tools
 * @property {() => void} openMenu
 * @property {Omit<Panel, "id">} [act] Where the player logs a turn or makes a move.
 * @property {() => Child} advice
 * @property {() => Child} turns
 * @property {(actInView: boolean) => Child} notices
 */

const WIDER = ["(min-width: 760px)", "(min-width: 1180px)"].map((query) => matchMedia(query));
WIDER.forEach((width) => width.addEventListener("change", redraw));

/**
 * @param {Casebook} book
 * @param {Frame} frame
 */
export function casebookView(book, frame) {
  if (book.place.hidden) return curtain(book);
  const columns = 1 + WIDER.filter((width) => width.matches).length;
  const panels = panelsOf(book, frame);
  const pinned = panels.filter(({ id }) => (id === "sheet" && columns > 1) || (id === "act" && columns > 2));
  const tabs = panels.filter((panel) => !pinned.includes(panel));
  const open = tabs.find(({ id }) => id === book.place.tab) ?? tabs[0];
  const inView = (/** @type {string} */ id) => [open, ...pinned].some((panel) => panel.id === id);
  const hide = iconButton("hide", "Hide everything", () => (book.place.hidden = true));
  return h(
    "div.casebook",
    { class: `columns-${columns}` },
    topBar(frame.title, [frame.tools, hide, iconButton("more", "Menu", frame.openMenu)]),
    h(
      "main",
      null,
      !book.source.unassisted && !book.source.over && envelopeStrip(book),
      h("div.notices", null, frame.notices(inView("act")), notices(book, inView("turns"))),
      h(
        "div.desk",
        null,
        pinned.map(panelView),
        h("div.side", null, tabs.length > 1 && tabBar(book, tabs, open), panelView(open), whyDrawer(book)),
      ),
    ),
  );
}

/**
 * @param {Casebook} book
 * @param {Frame} frame
 * @returns {Panel[]}
 */
function panelsOf(book, { act, advice, turns }) {
  /** @type {Panel[]} */
  const record = [
    { id: "sheet", label: "Sheet", icon: "sheet", view: () => sheetPanel(book) },
    { id: "turns", label: "Turns", icon: "turns", view: turns, badge: Boolean(book.conflict) },
  ];
  /** @type {Panel[]} */
  const help = [
    { id: "advice", label: "Advice", icon: "lens", view: advice },
    { id: "story", label: "Story", icon: "chart", view: () => storyPanel(book) },
  ];
  return [...(act ? [{ id: "act", ...act }] : []), ...record, ...(book.source.unassisted ? [] : help)];
}

/** @param {Panel} panel */
function panelView({ id, label, view }) {
  return h("section.panel", { key: id, class: `panel-${id}`, "aria-label": label, tabindex: 0 }, view());
}

/**
 * @param {Casebook} book
 * @param {Panel[]} tabs
 * @param {Panel} open
 */
function tabBar(book, tabs, open) {
  const tab = (/** @type {Panel} */ panel) => {
    const props = { type: "button", "aria-current": panel === open && "page", onclick: () => book.show(panel.id) };
    return h("button.tab", { ...props, class: panel.badge && "badged" }, icon(panel.icon), panel.label);
  };
  return h("nav.tabs", { "aria-label": "Pages" }, tabs.map(tab));
}

/** @param {Casebook} book */
function curtain(book) {
  const onclick = () => {
    book.place.hidden = false;
    afterRedraw(() => document.querySelector("h1")?.focus());
  };
  return h(
    "main.curtain",
    null,
    h("h1", null, "Nothing to see here"),
    h("button", { type: "button", onclick, "data-refocus": true }, "Tap to look again"),
  );
}
