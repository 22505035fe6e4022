// Choosing an edition, or writing a deck of one's own.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { capitalized } from "../lib/words.js";
import { button, field, iconButton, select, typed } from "../ui/controls.js";
import { faultAt } from "./faults.js";

/** @import { Category, Deck, Edition, Rules } from "../game/types.js" */
/** @import { Fault } from "./faults.js" */

/**
 * @typedef {object} DeckChoice
 * @property {string} edition An edition's id, or `CUSTOM`.
 * @property {{ name: string, lines: string }[]} custom
 * @property {Rules["answering"]} answering
 */

export const CUSTOM = "";
const MAX_CATEGORIES = 8;
const SEPARATORS = /[,;，、]/;

/**
 * @param {Deck} deck
 * @param {Rules["answering"]} answering
 * @returns {DeckChoice}
 */
export function choiceOf(deck, answering) {
  if (typeof deck === "string") return { edition: deck, custom: [], answering };
  return { edition: CUSTOM, custom: deck.categories.map(asLines), answering };
}

/** @param {Category} category */
function asLines({ name, cards }) {
  return { name, lines: cards.join("\n") };
}

/**
 * @param {DeckChoice} choice
 * @param {Edition[]} editions
 * @returns {Category[]}
 */
export function categoriesOf({ edition, custom }, editions) {
  const written = custom.map(({ name, lines }) => ({ name: name.trim(), cards: pieces(lines, "\n") }));
  return editions.find(({ id }) => id === edition)?.categories ?? written;
}

/**
 * @param {string} text
 * @param {string | RegExp} separator
 */
function pieces(text, separator) {
  return text.split(separator).flatMap((piece) => piece.trim() || []);
}

/**
 * What is blank in a custom deck, and what may not be meant as it is written.
 * @param {DeckChoice} choice
 * @returns {Fault[]}
 */
export function deckFaults({ edition, custom }) {
  if (edition !== CUSTOM) return [];
  return custom.flatMap((written, index) => {
    const [at, name] = [`/deck/categories/${index}`, written.name.trim()];
    const cards = pieces(written.lines, "\n");
    const title = capitalized(name || `category ${index + 1}`);
    const list = cards.find((card) => pieces(card, SEPARATORS).length > 1);
    const split = () => (written.lines = cards.flatMap((card) => pieces(card, SEPARATORS)).join("\n"));
    const faults = [
      !name && { at: `${at}/name`, text: `${title} needs a name.` },
      cards.length === 0 && { at: `${at}/cards`, text: `${title} needs some cards.` },
      list && {
        at: `${at}/cards`,
        text: `“${list}” counts as one card.`,
        doubt: true,
        remedy: button("Split it up", split),
      },
      cards.length === 1 && { at: `${at}/cards`, text: `${title} has only one card.`, doubt: true },
    ];
    return faults.flatMap((fault) => fault || []);
  });
}

/**
 * @param {DeckChoice} choice
 * @param {Edition[]} editions
 * @returns {Deck}
 */
export function deckOf(choice, editions) {
  return choice.edition === CUSTOM ? { categories: categoriesOf(choice, editions) } : choice.edition;
}

/**
 * @param {DeckChoice} choice
 * @param {Edition[]} editions
 * @param {Fault[]} faults
 */
export function deckFields(choice, editions, faults) {
  const choose = (/** @type {string} */ id) => {
    // A custom deck starts as a copy of the edition, since most differ from one by a few cards.
    if (id === CUSTOM && choice.custom.length === 0) choice.custom = categoriesOf(choice, editions).map(asLines);
    choice.edition = id;
    choice.answering = editions.find((edition) => edition.id === id)?.rules.answering ?? choice.answering;
  };
  const options = editions.map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
  const category = (/** @type {DeckChoice["custom"][0]} */ written, /** @type {number} */ index) => {
    const [name, cards] = ["name", "cards"].map((part) => faultAt(faults, `/deck/categories/${index}/${part}`));
    return h(
      "div.slip.stack",
      null,
      h(
        "div.inline",
        null,
        h("input", {
          value: written.name,
          "aria-label": `Name of category ${index + 1}`,
          placeholder: "Category",
          ...name.props,
          oninput: typed((text) => (written.name = text)),
        }),
        iconButton("close", `Remove category ${index + 1}`, () => choice.custom.splice(index, 1), {
          disabled: choice.custom.length === 1,
        }),
      ),
      name.note,
      field(
        "Cards, one a line",
        h("textarea", {
          rows: 6,
          value: written.lines,
          ...cards.props,
          oninput: typed((lines) => (written.lines = lines)),
        }),
      ),
      cards.note,
    );
  };
  const add = () => choice.custom.push({ name: "", lines: "" });
  return [
    field("Edition", select([...options, [CUSTOM, "Custom deck"]], choice.edition, choose)),
    choice.edition === CUSTOM && [
      choice.custom.map(category),
      faultAt(faults, "/deck/categories", { alone: true }).note,
      choice.custom.length < MAX_CATEGORIES && button([icon("plus"), "Add a category"], add),
    ],
  ];
}

/** @param {DeckChoice} choice */
export function answeringField(choice) {
  /** @type {[Rules["answering"], string][]} */
  const options = [
    ["first", "The first player who can"],
    ["everyone", "Everyone who can"],
  ];
  return field(
    "Who shows a card",
    select(options, choice.answering, (answering) => (choice.answering = answering)),
  );
}

/**
 * @param {number} count
 * @param {(count: number) => unknown} change
 * @param {Fault[]} faults
 */
export function faceDownField(count, change, faults) {
  const { props, note } = faultAt(faults, "/face_down");
  const oninput = typed((text) => change(Math.max(0, Math.trunc(Number(text)) || 0)));
  return [
    field(
      "Cards set aside face down (4 with two players)",
      h("input", {
        type: "number",
        inputmode: "numeric",
        min: 0,
        placeholder: 0,
        value: count || "",
        ...props,
        oninput,
      }),
    ),
    note,
  ];
}
