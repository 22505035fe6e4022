// A picture for every card: line drawings on a 24-unit square, and a coloured figure for each suspect.

import { h } from "../lib/dom.js";

/** Indexed by the `art` key that an edition gives each card. */
const DRAWINGS = new Map(
  Object.entries({
    candlestick: "M12 2c2 2 1.5 4 0 4s-2-2 0-4zM10 8h4v7h-4zM7 15h10M12 15v4M8 22c0-4 8-4 8 0z",
    knife: "M21 3c0 5-5 10-9 12l-3-3zM7 11l6 6M9.5 14.5 4 20",
    pipe: "M4 21v-9a8 8 0 0 1 8-8h8v5h-8a3 3 0 0 0-3 3v9zM20 3v7M3 21h7M16 4v5M4 16h5",
    revolver: "M22 7H8L6 5M22 7v3h-8v3H9l-1 7H3l2-9 3-4M10 7v6M14 7v3M13 13c0 3-3 3-4 3M20 5v2",
    rope: "M10 12a2 2 0 0 1 4 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.3 7.3 0 0 1-14.6 0c0-6 5-9 10-9 3 0 5 1 7 3M20.5 6l2 .5M20.5 6l.5 2",
    wrench: "M17 3a5.5 5.5 0 0 0-6.5 7.5L3 18l3 3 7.5-7.5A5.5 5.5 0 0 0 21 7l-3.5 3-3-.5-.5-3z",
    poison: "M9 3h6M10 3v6c-7 4-5 12 0 12h4c5 0 7-8 0-12V3M10 13.5l4 4M14 13.5l-4 4",
    horseshoe: "M5 3h4C5 14 9 17 12 17s7-3 3-14h4c5 12 0 18-7 18S0 15 5 3zM5.5 11v.1M18.5 11v.1M12 19v.1",
    kitchen: "M3 12h18M5 12v6a3 3 0 0 0 3 3h8a3 3 0 0 0 3-3v-6M9 3c-2 2 2 3 0 6M15 3c-2 2 2 3 0 6",
    ballroom: "M9 18V6l11-3v13M9 10l11-3M9 18a3 3 0 1 1 0-.1M20 16a3 3 0 1 1 0-.1",
    conservatory: "M7 15h10l-2 7H9zM12 15V9M12 11C7 11 5 8 5 5c4 0 7 2 7 6M12 9c0-4 3-6 7-6 0 4-3 6-7 6",
    billiard: "M21 12a9 9 0 1 1 0-.1M12 11.5a2 2 0 1 1 .1 0M12 11.5a2.5 2.5 0 1 0 .1 0",
    library: "M3 4h5v16H3zM8 7h5v13H8zM14 7l4-1 4 13-4 1zM3 8h5M8 16h5",
    study: "M21 3C11 3 7 9 7 16c7 0 12-4 14-13zM15 9 3 21M10 21h10",
    hall: "M3 21h18V5h-5v4h-4v4H8v4H3zM3 11l9-8",
    lounge: "M6 11V7a3 3 0 0 1 3-3h6a3 3 0 0 1 3 3v4M4 18v-3c-3-4 4-6 4-1h8c0-5 7-3 4 1v3zM6 18v3M18 18v3",
    dining: "M4 3v6a3 3 0 0 0 6 0V3M7 3v18M19 21V3c-4 2-5 7-4 11h4",
    carriage:
      "M21 12a9 9 0 1 1 0-.1M14 12a2 2 0 1 1 0-.1M12 3v7M12 14v7M4 7.5l6 3.5M14 13l6 3.5M4 16.5l6-3.5M14 11l6-3.5",
    trophy: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4 6M17 5h4c0 4-2 6-4 6M12 14v4M8 21v-3h8v3z",
    drawing: "M4 10h13v4a6.5 5 0 0 1-13 0zM17 11c5-1 5 6-1 5M3 21h16M10.5 3c-2 2 2 2 0 4",
    gazebo: "M3 10c5-1 8-4 9-7 1 3 4 6 9 7zM6 10v11M18 10v11M3 21h18M6 16h12M12 16v5",
    courtyard: "M3 21V5h18v16h-5v-7a4 4 0 0 0-8 0v7zM2 5h20",
    fountain: "M3 15h18c-1 5-17 5-18 0zM12 19v2M8 21h8M12 15V7c0-5-7-5-7 3M12 7c0-5 7-5 7 3",
    studio: "M5 5h14v10H5zM12 2v3M9 15l-3 7M15 15l3 7M8 12l3-3 2 2 3-2",
    bat: "M4 20l6-6c2-4 5-8 7.5-10.5a2.1 2.1 0 0 1 3 3C18 9 14 12 10 14M2.5 18.5l3 3",
    dumbbell: "M5 7h3v10H5zM16 7h3v10h-3zM8 12h8M2 10v4M22 10v4M2 12h3M19 12h3",
    axe: "M4 21 17 5M12 6l4 4c1 1 1 3 1 5 3-1 5-4 5-7-2 0-4 0-5-1l-3-3z",
    house: "M2 12l10-9 10 9M5 10v11h14V10M10 21v-6h4v6",
    bath: "M2 12h20M4 12v2a5 5 0 0 0 5 5h6a5 5 0 0 0 5-5v-2M6 12V6a2.5 2.5 0 0 1 5 0M7 19l-1 2M17 19l1 2",
    bed: "M3 5v15M3 17h18v3M21 17v-4a3 3 0 0 0-3-3h-7v7M3 14h18M7 11v.1",
    theatre: "M5 4q7 3 14 0v8c0 6-4 9-7 9s-7-3-7-9zM8 10h2M14 10h2M9 15q3 3 6 0",
    observatory: "M3 13l15-9 3 5-16 7zM12 13v3l-4 6M12 16l4 6M14 6.5l2.5 4.5",
    cabinet: "M5 3h14v16H5zM12 3v16M9.5 10v2M14.5 10v2M7 19v2M17 19v2",
    spell: "M3 21 14 10M17 2v3M17 9v3M12 7h2M19 7h3M20 4l.5-.5M20 10l.5.5M14 4l-.5-.5",
    planet: "M18 12a6 6 0 1 1 0-.1M6.3 13C0 18 4 19 13 14.5S24 6 17 8.5",
    rocket: "M12 2c4 4 4 9 3 15H9C8 11 8 6 12 2zM8.5 12 5 16v3l4-2M15.5 12l3.5 4v3l-4-2M12 20v2M12 9v.1",
    agent: "M4 9h16M7 9l1.5-6h7L17 9M8 9c0 7 8 7 8 0M3 22l3-7 6 5 6-5 3 7",
    room: "M3 21h18M6 21V3h12v18M14.5 12v1",
  }),
);

const COLOURS = new Map(
  Object.entries({
    scarlet: "#d23c3c",
    mustard: "#dba52a",
    white: "#f7f3ea",
    green: "#3f9a5f",
    peacock: "#3581c9",
    plum: "#9058b5",
    orchid: "#e273b6",
    peach: "#f5ab80",
    brunette: "#8d5c39",
    rose: "#ee8fa0",
    gray: "#959b9e",
  }),
);

const GEM_COLOURS = new Map(Object.entries({ red: "#e0504c", blue: "#4a95de", green: "#46ad6c", yellow: "#f0c93c" }));
const STONES = new Map(
  Object.entries({
    diamond: "M6 4h12l5 6-11 12L1 10zM1 10h22",
    pearl: "M21 12a9 9 0 1 1 0-.1zM8 11a4 4 0 0 1 3-3",
    opal: "M12 1c9 7 9 15 0 22C3 16 3 8 12 1z",
  }),
);
/** Where each stone of a setting is drawn. */
const SETTINGS = new Map(
  Object.entries({
    solitaire: ["translate(2 2) scale(.85)"],
    pair: ["translate(-1 5) scale(.56)", "translate(12 5) scale(.56)"],
    cluster: ["translate(5.5 -1) scale(.54)", "translate(-1 11) scale(.54)", "translate(12 11) scale(.54)"],
  }),
);

const FIGURE = "M4 21c0-5 3-7 6-8a5.2 5.2 0 1 1 4 0c3 1 6 3 6 8zM10 13l2 4 2-4";
const PLAIN_CARD = "M6 3h12v18H6zM12 8l3 4-3 4-3-4z";

/** @param {string} [key] A suspect's art key. */
export function colourOf(key = "") {
  return COLOURS.get(key);
}

/** @type {Map<string, import("../lib/dom.js").VNode>} Cached, because Preact skips a node that it has already drawn. */
const made = new Map();

/** @param {string} [key] An art key, or a category's role. */
export function cardArt(key = "") {
  const art =
    made.get(key) ?? h("svg.icon.art", { viewBox: "0 0 24 24", "aria-hidden": "true" }, gem(key) ?? drawing(key));
  made.set(key, art);
  return art;
}

/** @param {string} key As in "red-diamond-pair". */
function gem(key) {
  const [colour, stone, setting] = key.split("-");
  const [fill, d] = [GEM_COLOURS.get(colour), STONES.get(stone)];
  return SETTINGS.get(setting)?.map((transform) => h("path", { d, fill, transform }));
}

/** @param {string} key */
function drawing(key) {
  const fill = colourOf(key);
  const d = fill || key === "suspect" ? FIGURE : (DRAWINGS.get(key) ?? PLAIN_CARD);
  return h("path", { d, fill });
}
