// The time between taps is what a test says it is, however fast or slow the machine.

const UNHURRIED_MS = 2000;
const DOUBLE_TAP_MS = 150;

/** Stops the clock that pages time taps by. Each tap moves it on: by a leisurely pause, unless `hurry` came first. */
export function paceTaps(context) {
  return context.addInitScript((unhurried) => {
    let now = 0;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    const advance = () => {
      now += window.nextTapAfter ?? unhurried;
      window.nextTapAfter = undefined;
    };
    addEventListener("click", advance, { capture: true });
  }, UNHURRIED_MS);
}

/** The next tap comes so long after the last one, and after all that has been drawn since. */
export function hurry(page, milliseconds = DOUBLE_TAP_MS) {
  return page.evaluate((pause) => (window.nextTapAfter = pause), milliseconds);
}

export async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps a spot, whatever is there. */
export function tapAt(page, { x, y }) {
  return (page.device.options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)).then(() =>
    // A touch becomes a click a little after it ends.
    page.evaluate(() => new Promise(requestAnimationFrame)),
  );
}

/** Taps a control, and the same spot again. `between` may wait for what the first tap brings there. */
export async function doubleTap(control, between) {
  const page = control.page();
  await control.hover();
  const spot = await centreOf(control);
  await tapAt(page, spot);
  await between?.();
  await hurry(page);
  await tapAt(page, spot);
}
