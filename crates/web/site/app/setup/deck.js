// Choosing an edition, or writing a deck of one's own.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { button, field, iconButton, select, typed } from "../ui/controls.js";

/** @import { Category, Deck, Edition, Rules } from "../game/types.js" */

/**
 * @typedef {object} DeckChoice
 * @property {string} edition An edition's id, or `CUSTOM`.
 * @property {{ name: string, lines: string }[]} custom
 * @property {Rules["answering"]} answering
 */

export const CUSTOM = "";
const MAX_CATEGORIES = 8;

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
  const written = custom.map(({ name, lines }) => ({
    name: name.trim(),
    cards: lines
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
  }));
  return editions.find(({ id }) => id === edition)?.categories ?? written;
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
 */
export function deckFields(choice, editions) {
  const choose = (/** @type {string} */ id) => {
    // A custom deck starts as a copy of the edition, since most differ from one by a few cards.
    if (id === CUSTOM && choice.custom.length === 0) choice.custom = categoriesOf(choice, editions).map(asLines);
    choice.edition = id;
    choice.answering = editions.find((edition) => edition.id === id)?.rules.answering ?? choice.answering;
  };
  const options = editions.map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
  const category = (/** @type {DeckChoice["custom"][0]} */ written, /** @type {number} */ index) =>
    h(
      "div.slip.stack",
      null,
      h(
        "div.inline",
        null,
        h("input", {
          value: written.name,
          "aria-label": `Name of category ${index + 1}`,
          placeholder: "Category",
          oninput: typed((name) => (written.name = name)),
        }),
        iconButton("close", `Remove category ${index + 1}`, () => choice.custom.splice(index, 1), {
          disabled: choice.custom.length === 1,
        }),
      ),
      field(
        "Cards, one a line",
        h("textarea", { rows: 6, value: written.lines, oninput: typed((lines) => (written.lines = lines)) }),
      ),
    );
  const add = () => choice.custom.push({ name: "", lines: "" });
  return [
    field("Edition", select([...options, [CUSTOM, "Custom deck"]], choice.edition, choose)),
    choice.edition === CUSTOM && [
      choice.custom.map(category),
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
 */
export function faceDownField(count, change) {
  const oninput = typed((text) => change(Math.max(0, Math.trunc(Number(text)) || 0)));
  return field(
    "Cards set aside face down (4 with two players)",
    h("input", { type: "number", inputmode: "numeric", min: 0, placeholder: 0, value: count || "", oninput }),
  );
}
