// A tap counts only if it can have been aimed at what it hits. Two kinds cannot: the second half of a double tap,
// and a tap on a control that has just taken another's place by itself. All others count at once, however quick.

/** Longer than a double tap, and about what it takes to see a change and stop a finger. */
const REACTION_MS = 400;
/** How far the halves of a double tap stray. Neighbouring controls' centres are at least 44 pixels apart. */
const FINGER_PX = 30;
const CONTROLS = "button, a, summary";
/** A table counts as one: its cells are too many to measure at each drawing, and their names change with the odds. */
const WATCHED = "button:not(td > *), a, summary, table";

/** @typedef {{ element: Element, name: string, box: DOMRect }} Control */

/** @type {{ at: number, x: number, y: number, control: Element | null } | undefined} The last tap that counted. */
let last;
/** Until then, the next drawing is the answer to a tap, which the player expects. */
let expectedUntil = 0;
/** @type {{ at: number, left: Control[], came: Control[] }[]} What moved lately without being asked to. */
let shifts = [];

/** A control that is meant to be tapped in quick succession, such as Undo, says so with `data-repeats`. */
export function guardTaps() {
  addEventListener("click", judge, { capture: true });
}

/**
 * Notes which controls `draw` moves.
 * @param {() => void} draw
 */
export function watchingControls(draw) {
  const before = performance.now() < expectedUntil ? [] : controls();
  expectedUntil = 0;
  draw();
  if (before.length === 0) return;
  const [after, at] = [controls(), performance.now()];
  shifts = shifts.filter((shift) => at - shift.at < REACTION_MS);
  shifts.push({ at, left: without(before, after), came: without(after, before) });
}

/** @param {MouseEvent} event */
function judge(event) {
  const { target, detail, timeStamp: at, clientX: x, clientY: y } = event;
  // A keyboard's click has no `detail`, and a field has its own use for a double tap.
  if (detail === 0 || !(target instanceof Element) || target.matches("input, textarea, select")) return;
  const control = target.closest(CONTROLS);
  if (isEcho(event, control) || (control && hasJustArrived(event, control.closest(WATCHED) ?? control))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { at, x, y, control };
    if (control) expectedUntil = performance.now() + REACTION_MS;
  }
}

/**
 * @param {MouseEvent} tap
 * @param {Element | null} control
 */
function isEcho({ timeStamp, clientX, clientY }, control) {
  if (!last || (control === last.control && control?.hasAttribute("data-repeats"))) return false;
  return timeStamp - last.at < REACTION_MS && Math.hypot(clientX - last.x, clientY - last.y) < FINGER_PX;
}

/**
 * @param {MouseEvent} tap
 * @param {Element} control
 */
function hasJustArrived({ timeStamp, clientX: x, clientY: y }, control) {
  return shifts.some(({ at, left, came }) => {
    if (timeStamp - at >= REACTION_MS || !came.some(({ element }) => element === control)) return false;
    const aimedAt = left.filter(({ box }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom);
    return aimedAt.length > 0 && !aimedAt.some(({ name }) => name === nameOf(control));
  });
}

/** @returns {Control[]} */
function controls() {
  return Array.from(document.querySelectorAll(WATCHED), (element) => ({
    element,
    name: nameOf(element),
    box: element.getBoundingClientRect(),
  }));
}

/**
 * A control is known by its name, since drawing may reuse an element for another purpose.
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
