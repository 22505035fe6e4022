// What is printed, with a preview: the puzzle that the address names, or else blank sheets.

import { icon } from "../art/icons.js";
import { editions } from "../device/editions.js";
import { GameInfo } from "../game/info.js";
import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { BlankSheets } from "../print/blank-sheets.js";
import { puzzlePages } from "../print/puzzle-pages.js";
import { makePuzzle, titleOf } from "../puzzle/catalog.js";
import { button, topBar } from "../ui/controls.js";

/** @import { Game } from "../game/types.js" */

/** @type {import("../main.js").Opener} */
export async function open(path) {
  const decks = await editions();
  if (!path[0]) {
    const sheets = () => component(BlankSheets, { editions: decks, print: printButton() });
    return {
      title: () => t("app-print-sheets-title"),
      view: () => [topBar(t("app-print-sheets-title")), h("main.page.preview", null, sheets())],
    };
  }
  const { puzzle, mystery } = await makePuzzle(path);
  const info = new GameInfo(/** @type {Game} */ (mystery.game), decks);
  return {
    title: () => titleOf(puzzle),
    view: () => [
      topBar(titleOf(puzzle), undefined, `#/puzzle/${puzzle.path}`),
      h(
        "main.page.preview",
        null,
        h("div.print-tools.stack", null, h("p", null, t("app-print-puzzle-note")), printButton()),
        puzzlePages(info, puzzle, mystery),
      ),
    ],
  };
}

function printButton() {
  return button([icon("print"), t("app-print")], () => print(), { class: "primary" });
}
