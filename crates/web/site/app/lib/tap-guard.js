// Ignores two kinds of accidental tap: the second tap of a double tap, and a tap on a control that a layout shift has
// just moved under the finger. Every other tap counts at once.

/** Longer than a double tap, and about the time that a person needs to react to a change. */
const REACTION_MS = 400;
/** How far apart the two taps of a double tap can be. The centres of controls are at least 44 pixels apart. */
const DOUBLE_TAP_RADIUS_PX = 30;
const CONTROLS = "button, a, summary";
/** A table is tracked as one control: it has too many cells to measure, and their labels change with the odds. */
const WATCHED = "button:not(td > *), a, summary, table";

/** @typedef {{ element: Element, name: string, box: DOMRect }} Control */

/** @type {{ at: number, x: number, y: number, control: Element | null } | undefined} The last accepted tap. */
let lastTap;
/** Until this time, the next frame is the expected response to a tap, and not a layout shift. */
let expectedUntil = 0;
/** @type {{ at: number, left: Control[], came: Control[] }[]} Recent layout shifts. */
let shifts = [];
/** @type {{ at: number, before: Control[] } | undefined} The frame that has been drawn but not yet painted. */
let frame;

/** Installs the filter. A control that allows rapid repeated taps, such as Undo, has `data-repeats`. */
export function guardTaps() {
  addEventListener("click", filterClick, { capture: true });
}

/** Call this before each drawing, to record which controls it moves. They are measured once for each frame. */
export function trackLayoutShifts() {
  if (frame || document.hidden) return;
  const at = performance.now();
  frame = { at, before: at < expectedUntil ? [] : controls() };
  expectedUntil = 0;
  requestAnimationFrame(endFrame);
}

function endFrame() {
  const { at = 0, before = [] } = frame ?? {};
  frame = undefined;
  if (before.length === 0) return;
  const after = controls();
  shifts = shifts.filter((shift) => at - shift.at < REACTION_MS);
  shifts.push({ at, left: without(before, after), came: without(after, before) });
}

/** @param {MouseEvent} event */
function filterClick(event) {
  const { target, detail, timeStamp: at, clientX: x, clientY: y } = event;
  // Keyboard clicks have a `detail` of 0, and text fields use double taps to select.
  if (detail === 0 || !(target instanceof Element) || target.matches("input, textarea, select")) return;
  endFrame();
  const control = target.closest(CONTROLS);
  if (isDoubleTap(event, control) || (control && hasJustMoved(event, control.closest(WATCHED) ?? control))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastTap = { at, x, y, control };
    if (control) expectedUntil = performance.now() + REACTION_MS;
  }
}

/**
 * @param {MouseEvent} tap
 * @param {Element | null} control
 */
function isDoubleTap({ timeStamp, clientX, clientY }, control) {
  if (!lastTap || (control === lastTap.control && control?.hasAttribute("data-repeats"))) return false;
  return (
    timeStamp - lastTap.at < REACTION_MS && Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < DOUBLE_TAP_RADIUS_PX
  );
}

/**
 * @param {MouseEvent} tap
 * @param {Element} control
 */
function hasJustMoved({ timeStamp, clientX: x, clientY: y }, control) {
  return shifts.some(({ at, left, came }) => {
    if (timeStamp - at >= REACTION_MS || !came.some(({ element }) => element === control)) return false;
    const aimedAt = left.filter(({ box }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom);
    return aimedAt.length > 0 && !aimedAt.some(({ name }) => name === nameOf(control));
  });
}

/** @returns {Control[]} */
function controls() {
  return Array.from(document.querySelectorAll(`:is(${WATCHED}):not([hidden] *)`), (element) => ({
    element,
    name: nameOf(element),
    box: element.getBoundingClientRect(),
  }));
}

/**
 * Controls are identified by name, because a redraw may reuse an element for another control.
 * @param {Element} control
 */
function nameOf(control) {
  return control.getAttribute("aria-label") ?? control.textContent ?? "";
}

/**
 * @param {Control[]} some
 * @param {Control[]} others
 */
function without(some, others) {
  const place = (/** @type {Control} */ { name, box }) => [box.x, box.y, name].join();
  const taken = new Set(others.map(place));
  return some.filter((control) => !taken.has(place(control)));
}
