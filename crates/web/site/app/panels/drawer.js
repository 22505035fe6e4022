// The drawer that opens under a panel, for a reason or for the coach's answer.

import { useBack } from "../lib/back.js";
import { component, h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { iconButton } from "../ui/controls.js";

/** @import { Step } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} DrawerProps
 * @property {string} subject The drawer takes the focus whenever this changes.
 * @property {string} label
 * @property {string} title
 * @property {Child} body
 * @property {() => void} close
 */

/** @param {DrawerProps} props */
export function drawer(props) {
  return component(Drawer, props);
}

/** @param {DrawerProps} props */
function Drawer({ subject, label, title, body, close }) {
  useBack(true, close);
  const props = {
    key: subject,
    "aria-label": label,
    tabindex: 0,
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close(),
    mounted: (/** @type {HTMLElement} */ element) => {
      element.focus({ preventScroll: true });
      // The drawer grows when its answer arrives, and would then cover the cell that it is about.
      new ResizeObserver(() => element.isConnected && revealCell()).observe(element);
    },
  };
  return h(
    "section.drawer.stack",
    props,
    h("div.heading", null, h("h2", null, title), iconButton("close", t("app-why-close"), close)),
    body,
  );
}

/** Scrolls the sheet to the cell that the drawer is about. */
export function revealCell() {
  document.querySelector(".cell:is(.open, .hinted)")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {Step[]} steps
 * @param {(step: Step) => string} [describe]
 */
export function stepList(steps, describe = ({ message }) => word(message)) {
  return h(
    "ol.steps",
    null,
    steps.map((step) => h("li", { "--depth": step.depth }, describe(step))),
  );
}
