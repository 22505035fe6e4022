// Saving the device's copy of a notebook as a file.

import { fileName } from "../device/games.js";
import { ask } from "../engine/client.js";
import { download } from "../ui/menu.js";
import { withWaitingTurns } from "./source.js";

/**
 * JSON needs no engine, so it is also the way out when that fails.
 * @param {import("./copy.js").Copy} copy
 * @param {"txt" | "csv" | "json"} format
 */
export async function exportNotebook(copy, format) {
  await copy.catchUp().catch(() => {});
  const { game } = withWaitingTurns(copy);
  /** @type {string} */
  const text =
    format === "json"
      ? JSON.stringify(game, null, 2)
      : await ask(format === "csv" ? "export/sheet" : "export/text", game);
  const type = { txt: "text/plain", csv: "text/csv", json: "application/json" }[format];
  download(new Blob([text], { type }), fileName(copy.saved, format));
}
