// The text that is being imported: a file in some encoding, or whatever was pasted.

import { icon } from "../art/icons.js";
import { defaultEdition } from "../device/editions.js";
import { callEngine } from "../engine/client.js";
import { Cards } from "../game/cards.js";
import { NOBODY } from "../game/info.js";
import { h } from "../lib/dom.js";
import { t, wording } from "../lib/messages.js";
import { batch, signal } from "../lib/signals.js";
import { button, field, onText, select } from "../ui/controls.js";
import { download } from "../ui/menu.js";
import { attempt } from "../ui/overlay.js";
import { ENCODINGS, decode, defaultEncoding, isWorkbook } from "./encoding.js";

/** @import { Edition } from "../game/types.js" */

/** The engine's limit for a document, checked here so that a huge file is never loaded. */
const MAX_MIB = 2;
const PREVIEW_WORDS = 8;
const TYPING_PAUSE_MS = 250;

export class Source {
  /** The text to parse. It follows `typed` after a pause. */
  text = signal("");
  typed = signal("");
  isTyping = signal(false);
  /** How many texts have been opened or pasted from scratch. */
  files = signal(0);
  refusal = signal(/** @type {"large" | "workbook" | undefined} */ (undefined));
  /** A file that is not in the default encoding, and the encoding that the user chose. */
  encoded = signal(/** @type {{ bytes: Uint8Array, encoding: string } | undefined} */ (undefined));
  #timer = 0;

  /** @param {Blob} file */
  async open(file) {
    const bytes = file.size > MAX_MIB * 2 ** 20 ? undefined : new Uint8Array(await file.arrayBuffer());
    const refusal = !bytes ? "large" : isWorkbook(bytes) ? "workbook" : undefined;
    const text = bytes && !refusal ? decode(bytes, defaultEncoding(bytes)) : "";
    batch(() => {
      this.#replace(text ?? "");
      this.refusal.value = refusal;
      this.encoded.value = bytes && text === undefined ? { bytes, encoding: "" } : undefined;
    });
  }

  /**
   * @param {Uint8Array} bytes
   * @param {string} encoding
   */
  decodeAs(bytes, encoding) {
    batch(() => {
      this.encoded.value = { bytes, encoding };
      this.#replace((encoding && decode(bytes, encoding)) ?? "");
    });
  }

  /** @param {string} text */
  type(text) {
    clearTimeout(this.#timer);
    batch(() => {
      if (!this.typed.value.trim()) {
        this.files.value++;
        this.refusal.value = this.encoded.value = undefined;
      }
      this.typed.value = text;
      this.isTyping.value = true;
    });
    this.#timer = setTimeout(() => this.#set(text), TYPING_PAUSE_MS);
  }

  get lines() {
    return this.text.value.split(/\r\n|\r|\n/);
  }

  /**
   * Turns a line into a comment.
   * @param {number} number
   */
  skipLine(number) {
    this.#set(this.lines.map((line, index) => (index + 1 === number ? `# ${line}` : line)).join("\n"));
  }

  /** @param {string} text */
  #replace(text) {
    this.files.value++;
    this.#set(text);
  }

  /** @param {string} text */
  #set(text) {
    clearTimeout(this.#timer);
    batch(() => {
      this.text.value = this.typed.value = text;
      this.isTyping.value = false;
    });
  }
}

/** @param {{ source: Source, editions: Edition[] }} props */
export function SourceFields({ source, editions }) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const [file] = target.files ?? [];
    return file && attempt(() => source.open(file).finally(() => (target.value = "")));
  };
  const [refusal, encoded] = [source.refusal.value, source.encoded.value];
  const input = h("input.sr-only", { type: "file", onchange });
  const textarea = h("textarea", {
    rows: 5,
    value: source.typed.value,
    placeholder: t("app-import-paste-hint"),
    spellcheck: false,
    autocapitalize: "off",
    oninput: onText((text) => source.type(text)),
  });
  return [
    h(
      "div.actions",
      null,
      h("label.button", null, icon("share"), t("app-import-choose"), input),
      button([icon("save"), t("app-import-template")], () => attempt(() => saveTemplate(editions))),
    ),
    refusal &&
      h(
        "div.issue",
        { role: "alert" },
        h("p", null, refusal === "large" ? t("app-import-too-large", { mib: MAX_MIB }) : t("app-import-workbook")),
      ),
    encoded && encodingQuestion(source, encoded),
    field(t("app-import-paste"), textarea),
  ];
}

/**
 * @param {Source} source
 * @param {{ bytes: Uint8Array, encoding: string }} encoded
 */
function encodingQuestion(source, { bytes, encoding }) {
  const options = ENCODINGS.map(
    ([label, script, name]) =>
      /** @type {[string, string]} */ ([label, t("app-import-encoding-name", { script, name })]),
  );
  const text = source.text.value;
  const words = nonAsciiWords(text);
  return h(
    "section.box.stack",
    null,
    h("p", null, t("app-import-encoding-why", { encoding: defaultEncoding(bytes) })),
    field(
      t("app-import-encoding"),
      select([["", t("app-import-select")], ...options], encoding, (chosen) => source.decodeAs(bytes, chosen)),
    ),
    encoding && !text && h("div.issue", { role: "alert" }, h("p", null, t("app-import-encoding-wrong"))),
    words.length > 0 && h("p", { role: "status" }, t("app-import-spelling", { words })),
  );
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

/**
 * Saves a spreadsheet with the usual columns and two turns as examples.
 * @param {Edition[]} editions
 */
async function saveTemplate(editions) {
  const deck = defaultEdition(editions);
  const { categories } = new Cards(deck, editions);
  const cards = (/** @type {number} */ index) => categories.map((category) => category.cards[index]);
  const events = [
    { type: "suggestion", by: "Ana", cards: cards(0), refuted_by: "Cy", shown: cards(0)[0] },
    { type: "suggestion", by: "Ben", cards: cards(1), refuted_by: NOBODY },
  ];
  /** @type {string} */
  const text = await callEngine(
    "export/sheet",
    { deck, players: ["Ana", "Ben", "Cy"], me: "Ana", events },
    { lang: wording.value.lang },
  );
  download(new Blob([text], { type: "text/csv" }), "whodunit-template.csv");
}
