// Controls the time between taps, so that tests do not depend on the machine's speed.

const DOUBLE_TAP_MS = 150;

/**
 * Runs in the page. Freezes the clock that the tap guard reads, and advances it at each tap: by two seconds, or as
 * `hurry` says.
 */
export function paceTaps() {
  let now = 0;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  const advance = () => {
    now += window.nextTapAfter ?? 2000;
    window.nextTapAfter = undefined;
  };
  addEventListener("click", advance, { capture: true });
}

/** Sets the time between the previous tap (and any redraw since) and the next tap. */
export function hurry(page, milliseconds = DOUBLE_TAP_MS) {
  return page.evaluate((pause) => (window.nextTapAfter = pause), milliseconds);
}

export async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps a point on the screen, whatever is there. */
export function tapAt(page, { x, y }) {
  return (page.device.options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)).then(() =>
    // A touch becomes a click a little after it ends.
    page.evaluate(() => new Promise(requestAnimationFrame)),
  );
}

/** Taps a control, then the same point again. `between` can wait for the first tap's effect. */
export async function doubleTap(control, between) {
  const page = control.page();
  await control.hover();
  const spot = await centreOf(control);
  await tapAt(page, spot);
  await between?.();
  await hurry(page);
  await tapAt(page, spot);
}
