// The layout of a game: top bar, envelope, notices, and panels in one, two or three columns.

import { icon } from "../art/icons.js";
import { afterRedraw, component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { mediaQuery, useComputed } from "../lib/signals.js";
import { iconButton, topBar } from "../ui/controls.js";
import { EnvelopeStrip } from "./envelope.js";
import { Explanation } from "./explanation.js";
import { Notices } from "./notices.js";
import { sheetPanel } from "./sheet.js";
import { Story } from "./story.js";
import { turnList } from "./turns.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {{ id: string, label: string, icon: IconName, view: () => Child, badge?: boolean }} Panel
 *
 * @typedef {object} LayoutParts Each function that draws is a component of its own.
 * @property {string} title
 * @property {Child | (() => Child)} [tools]
 * @property {() => void} [openMenu]
 * @property {Omit<Panel, "id">} [act] Where the player logs a turn or makes a move.
 * @property {() => Child} [advice]
 * @property {() => Child} [turns]
 * @property {(actInView: boolean) => Child} [notices]
 * @property {(cards: string[]) => void} [accuse] Starts to log the player's accusation.
 * @property {boolean} [review] Whether people logged the record. It can then be reviewed, and may hide an
 *   overlooked card.
 */

/** A phone on its side is wide enough for two columns, but too low. */
const WIDER = [760, 1180].map((width) => mediaQuery(`(min-width: ${width}px) and (min-height: 521px)`));

/**
 * @param {ViewModel} model
 * @param {LayoutParts} parts
 */
export function gameLayout(model, parts) {
  return component(GameLayout, { model, parts });
}

/** @param {{ model: ViewModel, parts: LayoutParts }} props */
function GameLayout({ model, parts }) {
  // These seldom change, though what they are derived from changes with every turn.
  const isOver = useComputed(() => Boolean(model.source.over)).value;
  const hasConflict = useComputed(() => Boolean(model.conflict)).value;
  const hasAdvice = useComputed(() => model.advises && model.info.edition?.playable !== false).value;
  if (model.ui.hidden) return privacyScreen(model);
  const columns = 1 + WIDER.filter((width) => width.value).length;
  const panels = panelsOf(model, parts, { hasConflict, hasAdvice });
  const pinned = panels.filter(({ id }) => (id === "sheet" && columns > 1) || (id === "act" && columns > 2));
  const tabs = panels.filter((panel) => !pinned.includes(panel));
  const open = tabs.find(({ id }) => id === model.ui.tab) ?? tabs[0];
  const inView = (/** @type {string} */ id) => [open, ...pinned].some((panel) => panel.id === id);
  // Advice may go by hunches, and a phone shows one kind of chance at a time.
  const hasEnvelope = model.deduces && !isOver && !(columns === 1 && open.id === "advice");
  const { title, tools, openMenu, notices, accuse, review: isNotebook } = parts;
  return h(
    "div.game-screen",
    { class: `columns-${columns}` },
    topBar(title, [
      typeof tools === "function" ? component(Slot, { view: tools }) : tools,
      hideButton(model),
      openMenu && iconButton("more", t("app-layout-menu"), openMenu),
    ]),
    h(
      "main",
      null,
      hasEnvelope && component(EnvelopeStrip, { model }),
      h(
        "div.notices",
        null,
        notices && component(Slot, { view: notices, actInView: inView("act") }),
        component(Notices, { model, turnsInView: inView("turns"), accuse, isNotebook }),
      ),
      h(
        "div.columns",
        null,
        pinned.map(panelView),
        h(
          "div.side",
          null,
          tabs.length > 1 && tabBar(model, tabs, open),
          panelView(open),
          component(Explanation, { model, isNotebook }),
        ),
      ),
    ),
  );
}

/**
 * Draws `view` as a component, so that the signals that it reads redraw nothing else.
 * @param {{ view: (actInView: boolean) => Child, actInView?: boolean }} props
 */
function Slot({ view, actInView = false }) {
  return view(actInView);
}

/**
 * @param {ViewModel} model
 * @param {LayoutParts} parts
 * @param {{ hasConflict: boolean, hasAdvice: boolean }} state
 * @returns {Panel[]}
 */
function panelsOf(model, { act, advice, turns = () => turnList(model), review }, { hasConflict, hasAdvice }) {
  const story = () => component(Story, { model, review });
  /** @type {(Panel | false | undefined)[]} */
  const panels = [
    act && { id: "act", ...act },
    { id: "sheet", label: t("app-layout-sheet"), icon: "sheet", view: () => sheetPanel(model) },
    { id: "turns", label: t("app-layout-turns"), icon: "turns", view: turns, badge: hasConflict },
    hasAdvice && advice && { id: "advice", label: t("app-layout-advice"), icon: "lens", view: advice },
    model.deduces && { id: "story", label: t("app-layout-story"), icon: "chart", view: story },
  ];
  return panels.filter((panel) => typeof panel === "object");
}

/** @param {Panel} panel */
function panelView({ id, label, view }) {
  const props = { key: id, class: `panel-${id}`, "aria-label": label, tabindex: 0 };
  return h("section.panel", props, component(Slot, { view }));
}

/**
 * @param {ViewModel} model
 * @param {Panel[]} tabs
 * @param {Panel} open
 */
function tabBar(model, tabs, open) {
  const tab = (/** @type {Panel} */ panel) => {
    const props = { type: "button", "aria-current": panel === open && "page", onclick: () => model.show(panel.id) };
    return h("button.tab", { ...props, key: panel.id, class: panel.badge && "badged" }, icon(panel.icon), panel.label);
  };
  return h("nav.tabs", { "aria-label": t("app-layout-pages") }, tabs.map(tab));
}

/** @param {ViewModel} model */
function hideButton({ ui }) {
  const label = t("app-layout-hide-everything");
  const props = { type: "button", "aria-label": label, title: label, onclick: () => (ui.hidden = true) };
  return h("button.round.captioned", props, icon("hide"), t("app-layout-hide"));
}

/** @param {ViewModel} model */
function privacyScreen({ ui }) {
  const onclick = () => {
    ui.hidden = false;
    afterRedraw(() => document.querySelector("h1")?.focus());
  };
  return h(
    "main.privacy-screen",
    null,
    h("h1", null, t("app-layout-hidden")),
    h("button", { type: "button", onclick, "data-refocus": true }, t("app-layout-look-again")),
  );
}
