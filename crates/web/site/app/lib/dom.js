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
let isDrawnSoon = false;
/** A message is the next task even in a hidden tab, where timers and frames wait. */
const soon = new MessageChannel();

/**
 * @param {string} selector A tag and its classes: `button.chip.small`.
 * @param {Props | null} [props]
 * @param {...Child} children A child that is left out still holds its place, so its siblings keep their elements.
 * @returns {VNode}
 */
export function h(selector, props, ...children) {
  const dot = selector.indexOf(".");
  const own = dot < 0 ? "" : selector.slice(dot + 1).replaceAll(".", " ");
  /** @type {Props & { style?: Props }} */
  const attributes = {};
  for (const name in props) {
    const value = props[name];
    if (name.startsWith("--")) (attributes.style ??= {})[name] = value;
    else if (typeof value !== "function") attributes[name] = value;
    else if (name === "mounted") attributes.ref = onceMounted(value);
    else attributes[name] = withRedraw(value);
  }
  attributes.class = (own && props?.class ? `${own} ${props.class}` : own || props?.class) || null;
  attributes.children = gather(children, []);
  return /** @type {VNode} */ (preact.h(dot < 0 ? selector : selector.slice(0, dot), attributes));
}

/**
 * `Array.flat` takes several times as long.
 * @param {Child} child
 * @param {Leaf[]} leaves
 */
function gather(child, leaves) {
  if (Array.isArray(child)) for (const inner of child) gather(inner, leaves);
  else leaves.push(child === "" ? null : /** @type {Leaf} */ (child));
  return leaves;
}

/** @extends {preact.Component<{ given: string, view: () => VNode }>} */
class Kept extends preact.Component {
  /** @param {{ given: string }} next */
  shouldComponentUpdate({ given }) {
    return given !== this.props.given;
  }

  render() {
    return this.props.view();
  }
}

/**
 * A part of a view that is left as it stands while `given` reads the same as JSON. So `given` must have all that the
 * part shows, and all that its handlers do not look up afresh.
 * @param {unknown} given
 * @param {() => VNode} view
 */
export function kept(given, view) {
  return /** @type {VNode} */ (preact.h(Kept, { given: JSON.stringify(given), view }));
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
  soon.port1.onmessage = () => isDrawnSoon && redraw();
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
    drawIsDue = isDrawnSoon = false;
    draw();
  });
}

/** A redraw for the engine's answers: those that have arrived together share one drawing. */
export function redrawSoon() {
  if (!isDrawnSoon) soon.port2.postMessage(null);
  isDrawnSoon = true;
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
