// Creates a notebook from a file.

import { editions } from "../device/editions.js";
import { addNotebook } from "../device/games.js";
import { EngineError, callEngine } from "../engine/client.js";
import { whyUnsupported } from "../game/scope.js";
import { h } from "../lib/dom.js";
import { ENCODINGS, decode, defaultEncoding } from "../lib/encoding.js";
import { Query } from "../lib/query.js";
import { button, field, placeholder, select } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";

/** @import { Game } from "../game/types.js" */
/** @typedef {{ game?: Game, notes: string[] }} Parsed The game and its warnings, or only errors. */

/** The engine's limit for a document, checked here so that a huge file is never loaded. */
const MAX_MIB = 2;
const PREVIEW_WORDS = 8;
const UNREADABLE = "This file cannot be read";

/**
 * Opens the game at once, unless there is a warning, an error, or an encoding to choose.
 * @param {Blob} file JSON, a text log or a spreadsheet.
 */
export async function importFile(file) {
  if (file.size > MAX_MIB * 2 ** 20)
    return openDialog(UNREADABLE, () => h("p", null, `The file is larger than the limit of ${MAX_MIB} MiB.`));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decode(bytes, defaultEncoding(bytes));
  if (text === undefined) return askForEncoding(bytes);
  const parsed = await parse(text);
  if (parsed.game && parsed.notes.length === 0) openAsNotebook(parsed.game);
  else openDialog(parsed.game ? "Is this what you meant?" : UNREADABLE, () => parsedView(parsed));
}

/**
 * @param {string} text
 * @returns {Promise<{ game: Game, warnings?: { detail: string }[] }>}
 */
export function readGame(text) {
  return callEngine("import", text);
}

/**
 * Saves and opens a new notebook, and returns its id.
 * @param {Game} game
 */
export function openAsNotebook(game) {
  const id = addNotebook(game);
  location.hash = `#/notebook/${id}`;
  return id;
}

/**
 * @param {string} text
 * @returns {Promise<Parsed>}
 */
async function parse(text) {
  try {
    const { game, warnings = [] } = await readGame(text);
    const refusal = whyUnsupported(game, await editions());
    return refusal ? { notes: [refusal] } : { game, notes: warnings.map(({ detail }) => detail) };
  } catch (error) {
    if (error instanceof EngineError) return { notes: error.lines };
    throw error;
  }
}

/** @param {Parsed} parsed */
function parsedView({ game, notes }) {
  const items = notes.map((note) => h("li", null, note));
  return [
    items.length > 0 && h("ul.stack.import-notes", null, items),
    game &&
      h(
        "div.actions",
        null,
        button("Cancel", closeDialog),
        button("Import", () => openAsNotebook(game), { class: "primary" }),
      ),
  ];
}

/** @param {Uint8Array} bytes */
function askForEncoding(bytes) {
  let encoding = "";
  const query = new Query(async (/** @type {string} */ chosen) => {
    const text = decode(bytes, chosen);
    if (text === undefined) return { words: [], notes: ["The file is not in this encoding. Try another."] };
    return { words: nonAsciiWords(text), ...(await parse(text)) };
  });
  const preview = () => {
    const result = query.get(encoding);
    if (!result.value) return placeholder(result);
    const { words } = result.value;
    return [
      words.length > 0 &&
        h("p.import-preview", { role: "status" }, "Check the spelling: ", h("b", null, words.join(", "))),
      parsedView(result.value),
    ];
  };
  const cause = `This file is not ${defaultEncoding(bytes)} text.`;
  openDialog("Which encoding?", () => [
    h("p", null, `${cause} Save it as UTF-8 and import it again, or choose its encoding here.`),
    field(
      "Encoding",
      select([["", "Choose an encoding"], ...ENCODINGS], encoding, (chosen) => (encoding = chosen)),
    ),
    encoding && preview(),
  ]);
}

/**
 * The first words that depend on the encoding. Most encodings accept any bytes, so only the user can tell whether
 * the choice was right.
 * @param {string} text
 */
function nonAsciiWords(text) {
  const words = text.match(/[\w\P{ASCII}]{1,40}/gu) ?? [];
  return [...new Set(words.filter((word) => /\W/.test(word)))].slice(0, PREVIEW_WORDS);
}
