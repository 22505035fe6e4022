// Components are functions from props and signals to a tree of `h(...)` nodes, which Preact draws.
// Strings only ever become text nodes and attribute values, so no name can turn into markup.

import * as vendored from "../vendor/preact/index.js";
import { signal } from "./signals.js";
import { guardTaps, trackLayoutShifts } from "./tap-guard.js";

/**
 * @typedef {import("preact").VNode} VNode
 * @typedef {Record<string, unknown>} Props Attributes, `on…` handlers, `--custom` properties, `key` and `mounted`.
 * @typedef {VNode | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {{ [index: number]: Child, length: number }} Children
 */

const preact = /** @type {typeof import("preact")} */ (/** @type {unknown} */ (vendored));

/** @type {WeakSet<Element>} The elements whose `mounted` hook has been called. */
const mountedElements = new WeakSet();
/** @type {(() => void)[]} */
let afterDrawHooks = [];
/** @type {WeakMap<Function, import("preact").FunctionComponent>} */
const components = new WeakMap();
/** Preact compares a component's props before drawing it only if it has read a signal, so each one reads this. */
const constant = signal(0);

/**
 * @param {string} selector A tag and its classes: `button.chip.small`.
 * @param {Props | null} [props]
 * @param {...Child} children An omitted child (`false` or `null`) keeps its position, so its siblings keep their
 *   elements.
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
    else if (name === "mounted" && typeof value === "function") attributes.ref = onceMounted(value);
    else attributes[name] = value;
  }
  attributes.class = (own && props?.class ? `${own} ${props.class}` : own || props?.class) || null;
  attributes.children = flatten(children, []);
  return /** @type {VNode} */ (preact.h(dot < 0 ? selector : selector.slice(0, dot), attributes));
}

/**
 * Draws a component: a function from props to nodes, which may use hooks. It is drawn again only when one of its props
 * changes, or a signal that it read.
 * @template {object} P
 * @param {(props: P) => Child} view
 * @param {P & { key?: unknown }} [props]
 * @returns {VNode}
 */
export function component(view, props) {
  let drawn = components.get(view);
  if (!drawn) {
    drawn = (given) => {
      void constant.value;
      return flatten(view(/** @type {P} */ (given)), []);
    };
    components.set(view, drawn);
  }
  return preact.h(drawn, props ?? null);
}

/**
 * Flattens nested children. This is several times faster than `Array.flat`.
 * @param {Child} child
 * @param {Leaf[]} leaves
 */
function flatten(child, leaves) {
  if (Array.isArray(child)) for (const inner of child) flatten(inner, leaves);
  else leaves.push(child === "" ? null : /** @type {Leaf} */ (child));
  return leaves;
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
 * @param {() => Child} view The outermost component.
 */
export function mount(root, view) {
  guardTaps();
  const draw = (/** @type {() => void} */ render) => {
    const hadFocus = document.activeElement;
    trackLayoutShifts();
    render();
    runAfterDrawHooks();
    const isLost = hadFocus?.closest("[hidden]") || hadFocus?.isConnected === false;
    if (isLost && [hadFocus, document.body].includes(document.activeElement)) restoreFocus(root);
  };
  preact.options.debounceRendering = (render) => queueMicrotask(() => draw(render));
  draw(() => preact.render(component(view), root));
}

/**
 * Calls `hook` once the changes that the current handler makes have been drawn.
 * @param {() => void} hook
 */
export function afterRedraw(hook) {
  afterDrawHooks.push(hook);
  // A drawing is a microtask that the first change queues. This runs after it, even if nothing changes.
  queueMicrotask(() => queueMicrotask(runAfterDrawHooks));
}

function runAfterDrawHooks() {
  const hooks = afterDrawHooks;
  afterDrawHooks = [];
  hooks.forEach((hook) => hook());
}

/**
 * Announces `text` to screen readers.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}

/**
 * Moves the focus somewhere nearby when the focused control has been removed or hidden.
 * @param {Element} root
 */
function restoreFocus(root) {
  const target = root.querySelector("[data-refocus]") ?? root.querySelector("h1");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {Function} hook */
function onceMounted(hook) {
  return (/** @type {Element | null} */ element) => {
    if (!element || mountedElements.has(element)) return;
    mountedElements.add(element);
    afterDrawHooks.push(() => hook(element));
  };
}
