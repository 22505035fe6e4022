// Views are functions from state to a tree of `h(...)` nodes, which Preact draws.
// Strings only ever become text nodes and attribute values, so no name can turn into markup.

import * as vendored from "../vendor/preact/index.js";
import { guardTaps, watchingControls } from "./taps.js";

/**
 * @typedef {import("preact").VNode} VNode
 * @typedef {Record<string, unknown>} Props Attributes, `on…` handlers, `--custom` properties, `key` and `mounted`.
 * @typedef {VNode | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {{ [index: number]: Child, length: number }} Children
 */

const preact = /** @type {typeof import("preact")} */ (/** @type {unknown} */ (vendored));

/** @type {WeakSet<Element>} Those whose `mounted` has been called. */
const mountedElements = new WeakSet();
/** @type {(() => void)[]} */
let afterDrawing = [];
let draw = () => {};
let drawIsDue = false;

/**
 * @param {string} selector A tag and its classes: `button.chip.small`.
 * @param {Props | null} [props]
 * @param {...Child} children A child that is left out still holds its place, so its siblings keep their elements.
 * @returns {VNode}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const flat = /** @type {Leaf[]} */ (/** @type {unknown[]} */ (children).flat(Infinity));
  /** @type {Props} */
  const attributes = {};
  /** @type {Props} */
  const style = {};
  for (const [name, value] of Object.entries(props ?? {})) {
    if (name.startsWith("--")) style[name] = value;
    else if (typeof value !== "function") attributes[name] = value;
    else if (name === "mounted") attributes.ref = onceMounted(value);
    else attributes[name] = withRedraw(value);
  }
  attributes.class = [...classes, props?.class].filter(Boolean).join(" ") || null;
  return /** @type {VNode} */ (
    preact.h(
      tag,
      { ...attributes, style },
      flat.map((child) => (child === "" ? null : child)),
    )
  );
}

/**
 * The names whose values are truthy, as a class attribute.
 * @param {Record<string, unknown>} flags
 */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/**
 * @param {Element} root
 * @param {() => VNode} view
 */
export function mount(root, view) {
  guardTaps();
  draw = () => {
    const hadFocus = document.activeElement;
    watchingControls(() => preact.render(view(), root));
    const hooks = afterDrawing;
    afterDrawing = [];
    hooks.forEach((hook) => hook());
    if (hadFocus && !hadFocus.isConnected && document.activeElement === document.body) rescueFocus(root);
  };
  redraw();
}

/** Handlers are followed by a redraw; anything else that changes state calls this. */
export function redraw() {
  if (drawIsDue) return;
  drawIsDue = true;
  queueMicrotask(() => {
    drawIsDue = false;
    draw();
  });
}

/** @param {() => void} hook */
export function afterRedraw(hook) {
  afterDrawing.push(hook);
  redraw();
}

/**
 * Has a screen reader say `text`.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}

/**
 * Keeps a keyboard near its place when the focused control goes away.
 * @param {Element} root
 */
function rescueFocus(root) {
  const target = root.querySelector("[data-refocus]") ?? root.querySelector("h1");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {Function} hook */
function onceMounted(hook) {
  return (/** @type {Element | null} */ element) => {
    if (!element || mountedElements.has(element)) return;
    mountedElements.add(element);
    afterDrawing.push(() => hook(element));
  };
}

/** @param {Function} handler */
function withRedraw(handler) {
  return (/** @type {Event} */ event) => {
    const outcome = handler(event);
    redraw();
    if (outcome instanceof Promise) outcome.finally(redraw);
  };
}
