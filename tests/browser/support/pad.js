// What the tests of the pad's layout share, in every browser.

/** What Safari leaves of a small iPhone's screen, and of a usual one's. */
export const SMALL_PHONES = [
  { width: 375, height: 553 },
  { width: 390, height: 664 },
];

/** Runs in the page. Names the pad's buttons that cannot be tapped without scrolling, or are too small to tap. */
export function outOfSight() {
  const isInSight = (button) => {
    const { x, width, height, top, bottom } = button.getBoundingClientRect();
    const isOnTop = (y) => button.contains(document.elementFromPoint(x + width / 2, y));
    return Math.min(width, height) > 43.9 && [top + 2, bottom - 2].every(isOnTop);
  };
  return [...document.querySelectorAll(".entry button:not([hidden] *)")]
    .filter((it) => !isInSight(it))
    .map((it) => it.textContent);
}
