// The app's icons, as SVG paths on a 24-unit square.

import { h } from "../lib/dom.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M6 14l6-6 6 6",
  close: "M6 6l12 12M18 6 6 18",
  yes: "M5 13l5 5L19 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more: "M4 7h16M4 12h16M4 17h16",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h3",
  hide: "M3 9c4 7 14 7 18 0M12 14.5V18M7 13l-2 3M17 13l2 3",
  sheet: "M4 4h16v16H4zM4 9h16M4 14.5h16M11 4v16",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  turns: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  lens: "M17 10a7 7 0 1 1 0-.1M15 15l6 6M7 9a3 3 0 0 1 3-2",
  chart: "M5 20V4M10 20V9M15 20v-7M20 20v-3",
  envelope: "M3 6h18v13H3zM3 6l9 8 9-8",
  cards: "M10 3h10v15H10zM10 6 3 8l4 13 9-3",
  people: "M12 8a3 3 0 1 1 0-.1M3 20c0-8 12-8 12 0M16 5c3 1 3 5 0 6M18 14c2 1 3 3 3 6",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  offline: "M3 9c5-5 13-5 18 0M7 13.5c3-3 7-3 10 0M12 18v.1M4 3l16 18",
  key: "M11 15.5a4 4 0 1 1 0-.1M10 12.5 20 3M16 7l3 3",
  bell: "M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zM10 21h4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  save: "M12 3v12M8 11l4 4 4-4M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
  clock: "M21 12a9 9 0 1 1 0-.1M12 7v5l3 2",
  globe: "M21 12a9 9 0 1 1 0-.1M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  smile: "M21 12a9 9 0 1 1 0-.1M8 14c2 3 6 3 8 0M9 9v1M15 9v1",
  die: "M4 4h16v16H4zM9 8.5a.5.5 0 1 1 0-.1M12.5 12a.5.5 0 1 1 0-.1M16 15.5a.5.5 0 1 1 0-.1",
  puzzled: "M21 12a9 9 0 1 1 0-.1M9 16l6-1.5M9 10v1M15 10v1M13.5 7.5l3-.5",
  startled: "M21 12a9 9 0 1 1 0-.1M14 15.5a2 2 0 1 1 0-.1M9 9v1M15 9v1",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.7l6.2-.9z",
  theme: "M21 12a9 9 0 1 1 0-.1M12 3v18M12 8h8M12 12h9M12 16h8",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * @type {Partial<Record<IconName, import("../lib/dom.js").VNode>>} Cached, because Preact skips a node that it has
 *   already drawn.
 */
const made = {};

/** @param {IconName} name */
export function icon(name) {
  return (made[name] ??= h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] })));
}
