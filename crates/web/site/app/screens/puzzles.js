// The list of puzzles: today's, the next of each level, and those that the player has begun.

import { icon } from "../art/icons.js";
import { defaultEdition, editionTitle, editions } from "../device/editions.js";
import { stored } from "../device/storage.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { LEVELS, daily, levelName, nextPuzzle, played, progressOf, titleOf } from "../puzzle/catalog.js";
import { field, select, startLink, topBar } from "../ui/controls.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Edition } from "../game/types.js" */
/** @import { Level, Puzzle } from "../puzzle/catalog.js" */

/** @type {Record<Level, IconName>} */
const ICONS = { basic: "pencil", counting: "cards", cases: "lens" };
const RECENT = 10;

/** @type {import("../main.js").Opener} */
export async function open() {
  const decks = await editions();
  const deck = stored("puzzle-deck", defaultEdition(decks));
  return { title: () => t("app-puzzles"), view: () => view(decks, deck) };
}

/**
 * @param {Edition[]} decks
 * @param {{ value: string }} deck
 */
function view(decks, deck) {
  const [today, all] = [daily(), played()];
  const levelLink = (/** @type {Level} */ level) => {
    const next = nextPuzzle(deck.value, level);
    return startLink(`#/puzzle/${next.path}`, ICONS[level], titleOf(next), t("app-puzzle-level-hint", { level }));
  };
  const status = progressOf(today)?.solved ? t("app-puzzle-solved") : levelName(today.level);
  return [
    topBar(t("app-puzzles")),
    h(
      "main.page.narrow.stack",
      null,
      h("p", null, t("app-puzzles-intro")),
      h(
        "div.start-links.puzzle-links",
        null,
        startLink(`#/puzzle/${today.path}`, "bulb", t("app-puzzle-today"), status),
        LEVELS.map(levelLink),
      ),
      field(
        t("app-puzzles-edition"),
        select(
          decks.map(({ id, title }) => [id, title]),
          deck.value,
          (id) => (deck.value = id),
        ),
      ),
      all.length > 0 && [
        h("h2", null, t("app-puzzles-yours", { count: all.filter(({ solved }) => solved).length })),
        h(
          "ul.played",
          null,
          all.filter(({ solved }, index) => !solved || index < RECENT).map((item) => playedItem(decks, item)),
        ),
      ],
      h("a.button", { href: "#/print" }, icon("print"), t("app-print-sheets")),
    ),
  ];
}

/**
 * @param {Edition[]} decks
 * @param {{ puzzle: Puzzle, solved: boolean }} item
 */
function playedItem(decks, { puzzle, solved }) {
  const edition = decks.find(({ id }) => id === puzzle.deck);
  return h(
    "li",
    { key: puzzle.path },
    h(
      "a.item",
      { href: `#/puzzle/${puzzle.path}` },
      icon(solved ? "yes" : "pencil"),
      h("span.words", null, titleOf(puzzle), h("small", null, edition && editionTitle(edition))),
      h("span.tag", null, solved ? t("app-puzzle-solved") : t("app-puzzle-begun")),
    ),
  );
}
