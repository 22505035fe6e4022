// Making a notebook from a file.

import { keepNotebook } from "../device/games.js";
import { Refusal, ask } from "../engine/client.js";
import { h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { button } from "../ui/controls.js";
import { attempt, closeDialog, openDialog } from "../ui/overlay.js";

/** @import { Notebook, Report } from "../game/types.js" */

/**
 * Opens the game, unless there is something to say first about how it was read.
 * @param {Blob} file JSON, a text log or a spreadsheet, in any encoding that the engine reads.
 */
export async function importFile(file) {
  /** @type {Pick<Report, "warnings">} */
  let imported;
  try {
    imported = await ask("import", file);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { lines } = error;
    return openDialog("This file cannot be read", () => remarks(lines));
  }
  const warnings = imported.warnings?.map(({ detail }) => detail) ?? [];
  if (warnings.length === 0) return void (await openAsNotebook(file));
  const goOn = () => attempt(() => openAsNotebook(file));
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

/** @param {Blob} file */
export async function openAsNotebook(file) {
  /** @type {Notebook & { token: string }} */
  const notebook = await request("POST", "notebooks?odds=true", { body: file, type: "text/plain" });
  location.hash = keepNotebook(notebook);
  return notebook;
}
