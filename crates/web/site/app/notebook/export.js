// Saves a notebook as a file.

import { fileName } from "../device/games.js";
import { callEngine } from "../engine/client.js";
import { wording } from "../lib/messages.js";
import { download } from "../ui/menu.js";
import { withPendingTurns } from "./source.js";

/**
 * The JSON export does not use the engine, so it still works if the engine fails.
 * @param {import("./local-copy.js").LocalCopy} copy
 * @param {"txt" | "csv" | "json"} format
 */
export async function exportNotebook(copy, format) {
  await copy.applyPending().catch(() => {});
  const { game } = withPendingTurns(copy);
  /** @type {string} */
  const text =
    format === "json"
      ? JSON.stringify(game, null, 2)
      : await callEngine(format === "csv" ? "export/sheet" : "export/text", game, { lang: wording.value.lang });
  const type = { txt: "text/plain", csv: "text/csv", json: "application/json" }[format];
  download(new Blob([text], { type }), fileName(copy.saved, format));
}
