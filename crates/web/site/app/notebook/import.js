// Making a notebook from a file.

import { keepNotebook } from "../device/games.js";
import { Refusal, ask } from "../engine/client.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";

/** @import { Game } from "../game/types.js" */

/**
 * Opens the game, unless there is something to say first about how it was read.
 * @param {Blob} file JSON, a text log or a spreadsheet, in any encoding that the engine reads.
 */
export async function importFile(file) {
  let read;
  try {
    read = await readGame(file);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { lines } = error;
    return openDialog("This file cannot be read", () => remarks(lines));
  }
  const { game } = read;
  const warnings = read.warnings.map(({ detail }) => detail);
  const goOn = () => void openAsNotebook(game);
  if (warnings.length === 0) return goOn();
  openDialog("Is this what you meant?", () => [
    remarks(warnings),
    h("div.actions", null, button("Cancel", closeDialog), button("Import", goOn, { class: "primary" })),
  ]);
}

/** @param {string[]} lines */
function remarks(lines) {
  return h(
    "ul.stack.remarks",
    null,
    lines.map((line) => h("li", null, line)),
  );
}

/**
 * @param {Blob} file
 * @returns {Promise<{ game: Game, warnings: { detail: string }[] }>}
 */
export function readGame(file) {
  return ask("import", file);
}

/**
 * Gives the new notebook's id.
 * @param {Game} game
 */
export function openAsNotebook(game) {
  const id = keepNotebook(game);
  location.hash = `#/notebook/${id}`;
  return id;
}
