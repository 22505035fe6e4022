// Views are functions from state to a tree of `h(...)` nodes, and the page is patched to match.
// Strings only ever become text nodes and attribute values, so no name can turn into markup.

/**
 * @typedef {{ tag: string, props: Props, children: (VNode | string)[] }} VNode
 * @typedef {Record<string, unknown>} Props Attributes, `on…` handlers, `--custom` properties, `key` and `mounted`.
 * @typedef {VNode | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {{ [index: number]: Child, length: number }} Children
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, VNode>} */
const drawnFrom = new WeakMap();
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
  return {
    tag,
    props: { ...props, class: [...classes, props?.class].filter(Boolean).join(" ") || null },
    children: flat.map((child) => (typeof child === "number" ? String(child) : child || "")),
  };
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
  draw = () => {
    const hadFocus = document.activeElement;
    patchChildren(root, [view()]);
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

/**
 * @param {Element} parent
 * @param {(VNode | string)[]} children
 */
function patchChildren(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && fits(old, child) ? old : create(parent, child);
    if (typeof child !== "string") patch(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {Node} node
 * @param {VNode | string} child
 */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const before = drawnFrom.get(node);
  return before?.tag === child.tag && before.props.key === child.props.key;
}

/**
 * @param {Element} parent
 * @param {VNode | string} child
 */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const inSvg = child.tag === "svg" || parent instanceof SVGElement;
  const element = inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
  const { mounted } = child.props;
  if (typeof mounted === "function") afterDrawing.push(() => mounted(element));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {VNode} node
 */
function patch(element, node) {
  const before = drawnFrom.get(element)?.props ?? {};
  drawnFrom.set(element, node);
  patchChildren(element, node.children);
  for (const name of Object.keys({ ...before, ...node.props })) {
    if (before[name] !== node.props[name] || name === "value") setProp(element, name, node.props[name]);
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setProp(element, name, value) {
  if (name === "key" || name === "mounted") return;
  if (name.startsWith("on")) {
    Reflect.set(element, name, typeof value === "function" ? withRedraw(value) : null);
  } else if (name.startsWith("--")) {
    element.style.setProperty(name, String(value ?? ""));
  } else if (name === "value") {
    if (Reflect.get(element, name) !== String(value ?? "")) Reflect.set(element, name, value ?? "");
  } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, String(value));
  }
}

/** @param {Function} handler */
function withRedraw(handler) {
  return (/** @type {Event} */ event) => {
    const outcome = handler(event);
    redraw();
    if (outcome instanceof Promise) outcome.finally(redraw);
  };
}
