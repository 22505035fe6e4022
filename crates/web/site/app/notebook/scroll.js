// Keeps the pad's next step in sight when the pad is taller than its panel.

import { afterRedraw } from "../lib/dom.js";

export function scrollToTop() {
  afterRedraw(() => document.querySelector(".panel-act")?.scrollTo(0, 0));
}

/**
 * Scrolls to the first missing category, or to the answers if none is missing. Does nothing if one of them is already
 * fully visible.
 * @param {number[]} missing
 */
export function scrollToMissing(missing) {
  afterRedraw(() => {
    const panel = document.querySelector(".panel-act");
    const foot = panel?.querySelector(".pad-foot");
    if (!panel || !foot) return;
    const categories = panel.querySelectorAll(".picker > *");
    const parts = missing.length > 0 ? missing.map((index) => categories[index]) : panel.querySelectorAll(".answers");
    const { top, bottom: panelBottom } = panel.getBoundingClientRect();
    const bottom = Math.min(panelBottom, foot.getBoundingClientRect().top);
    const distances = Array.from(parts, (part) => {
      const box = part.getBoundingClientRect();
      return Math.min(box.top - top, Math.max(0, box.bottom - bottom));
    });
    if (distances.every((distance) => Math.abs(distance) >= 1)) panel.scrollBy(0, distances[0] ?? 0);
  });
}
