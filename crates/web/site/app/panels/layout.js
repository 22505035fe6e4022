// The layout of a game: top bar, envelope, notices, and panels in one, two or three columns.

import { icon } from "../art/icons.js";
import { afterRedraw, h, redraw } from "../lib/dom.js";
import { iconButton, topBar } from "../ui/controls.js";
import { envelopeStrip } from "./envelope.js";
import { explanationDrawer } from "./explanation.js";
import { notices } from "./notices.js";
import { sheetPanel } from "./sheet.js";
import { storyPanel } from "./story.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {{ id: string, label: string, icon: IconName, view: () => Child, badge?: boolean }} Panel
 *
 * @typedef {object} LayoutParts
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
 * @param {ViewModel} model
 * @param {LayoutParts} parts
 */
export function gameLayout(model, parts) {
  if (model.ui.hidden) return privacyScreen(model);
  const columns = 1 + WIDER.filter((width) => width.matches).length;
  const panels = panelsOf(model, parts);
  const pinned = panels.filter(({ id }) => (id === "sheet" && columns > 1) || (id === "act" && columns > 2));
  const tabs = panels.filter((panel) => !pinned.includes(panel));
  const open = tabs.find(({ id }) => id === model.ui.tab) ?? tabs[0];
  const inView = (/** @type {string} */ id) => [open, ...pinned].some((panel) => panel.id === id);
  const hide = iconButton("hide", "Hide everything", () => (model.ui.hidden = true));
  return h(
    "div.game-screen",
    { class: `columns-${columns}` },
    topBar(parts.title, [parts.tools, hide, iconButton("more", "Menu", parts.openMenu)]),
    h(
      "main",
      null,
      !model.source.unassisted && !model.source.over && envelopeStrip(model),
      h("div.notices", null, parts.notices(inView("act")), notices(model, inView("turns"))),
      h(
        "div.columns",
        null,
        pinned.map(panelView),
        h("div.side", null, tabs.length > 1 && tabBar(model, tabs, open), panelView(open), explanationDrawer(model)),
      ),
    ),
  );
}

/**
 * @param {ViewModel} model
 * @param {LayoutParts} frame
 * @returns {Panel[]}
 */
function panelsOf(model, { act, advice, turns }) {
  /** @type {Panel[]} */
  const record = [
    { id: "sheet", label: "Sheet", icon: "sheet", view: () => sheetPanel(model) },
    { id: "turns", label: "Turns", icon: "turns", view: turns, badge: Boolean(model.conflict) },
  ];
  /** @type {Panel[]} */
  const help = [
    { id: "advice", label: "Advice", icon: "lens", view: advice },
    { id: "story", label: "Story", icon: "chart", view: () => storyPanel(model) },
  ];
  return [...(act ? [{ id: "act", ...act }] : []), ...record, ...(model.source.unassisted ? [] : help)];
}

/** @param {Panel} panel */
function panelView({ id, label, view }) {
  return h("section.panel", { key: id, class: `panel-${id}`, "aria-label": label, tabindex: 0 }, view());
}

/**
 * @param {ViewModel} model
 * @param {Panel[]} tabs
 * @param {Panel} open
 */
function tabBar(model, tabs, open) {
  const tab = (/** @type {Panel} */ panel) => {
    const props = { type: "button", "aria-current": panel === open && "page", onclick: () => model.show(panel.id) };
    return h("button.tab", { ...props, class: panel.badge && "badged" }, icon(panel.icon), panel.label);
  };
  return h("nav.tabs", { "aria-label": "Pages" }, tabs.map(tab));
}

/** @param {ViewModel} model */
function privacyScreen(model) {
  const onclick = () => {
    model.ui.hidden = false;
    afterRedraw(() => document.querySelector("h1")?.focus());
  };
  return h(
    "main.privacy-screen",
    null,
    h("h1", null, "Nothing to see here"),
    h("button", { type: "button", onclick, "data-refocus": true }, "Tap to look again"),
  );
}
