// The fields for the deck and the rules, which notebooks and tables share.

import { icon } from "../art/icons.js";
import { forgetDeck, keepDeck, keptDecks } from "../device/decks.js";
import { byLanguage } from "../device/editions.js";
import { h } from "../lib/dom.js";
import { button, field, iconButton, select, typed } from "../ui/controls.js";
import { toast } from "../ui/overlay.js";
import { CUSTOM, cardsIn, copyOf, customCategories, draftOf } from "./deck.js";
import { faultAt } from "./faults.js";

/** @import { Edition, Rules } from "../game/types.js" */
/** @import { CategoryDraft, DeckChoice } from "./deck.js" */
/** @import { Fault } from "./faults.js" */

const MAX_CATEGORIES = 8;
/** Begins the value of a kept deck among the editions, whose ids have no colon. */
const KEPT = "kept:";

/** @type {[NonNullable<CategoryDraft["role"]> | "", string][]} */
const ROLES = [
  ["", "Something else"],
  ["suspect", "Suspects"],
  ["room", "Rooms to walk to"],
];

/**
 * @param {DeckChoice} choice
 * @param {Edition[]} editions
 * @param {Fault[]} faults
 */
export function deckFields(choice, editions, faults) {
  const kept = keptDecks();
  const choose = (/** @type {string} */ value) => {
    const [before, edition] = [choice.edition, value].map((wanted) => editions.find(({ id }) => id === wanted));
    const own = kept.find(({ title }) => KEPT + title === value);
    // A custom deck starts as a copy of the edition, since most differ from one by a few cards.
    if (value === CUSTOM && before && choice.custom.length === 0) choice.custom = copyOf(before);
    if (own) choice.custom = own.categories.map(draftOf);
    choice.edition = edition?.id ?? CUSTOM;
    choice.title = own?.title;
    choice.answering = own?.answering ?? edition?.rules.answering ?? choice.answering;
  };
  /** @type {[string, string, string?][]} */
  const options = [
    ...kept.map(({ title }) => /** @type {[string, string, string]} */ ([KEPT + title, title, "Your decks"])),
    ...editionOptions(editions),
    [CUSTOM, "Custom deck"],
  ];
  const isKept = kept.some(({ title }) => title === choice.title);
  return [
    field("Edition", select(options, choice.edition || (isKept ? KEPT + choice.title : CUSTOM), choose)),
    choice.edition === CUSTOM && customFields(choice, editions, faults),
  ];
}

/**
 * @param {Edition[]} editions
 * @returns {[string, string, string][]}
 */
function editionOptions(editions) {
  const { spoken, others } = byLanguage(editions);
  /** @type {(group: string) => (edition: Edition) => [string, string, string]} */
  const under = (group) => (edition) => [edition.id, edition.title, group];
  return [...spoken.map(under("In your language")), ...others.map(under("In other languages"))];
}

/**
 * @param {DeckChoice} choice
 * @param {Edition[]} editions
 * @param {Fault[]} faults
 */
function customFields(choice, editions, faults) {
  const add = () => choice.custom.push({ name: "", lines: "" });
  const startFrom = (/** @type {string} */ id) => {
    const edition = editions.find((edition) => edition.id === id);
    if (edition) choice.custom = copyOf(edition);
  };
  return [
    field("Start again from", select([["", "Choose cards to copy"], ...editionOptions(editions)], "", startFrom)),
    choice.custom.map((draft, index) => categoryFields(choice, draft, index, faults)),
    faultAt(faults, "/deck/categories", { alone: true }).note,
    choice.custom.length < MAX_CATEGORIES && button([icon("plus"), "Add a category"], add),
    keepingFields(choice),
  ];
}

/**
 * @param {DeckChoice} choice
 * @param {CategoryDraft} draft
 * @param {number} index
 * @param {Fault[]} faults
 */
function categoryFields({ custom }, draft, index, faults) {
  const [name, cards] = ["name", "cards"].map((part) => faultAt(faults, `/deck/categories/${index}/${part}`));
  const cast = (/** @type {(typeof ROLES)[0][0]} */ role) => {
    for (const other of custom) if (other.role === role) other.role = undefined;
    draft.role = role || undefined;
  };
  const aliases = new Map(draft.aliases);
  const aliasField = (/** @type {string} */ card) =>
    field(
      `Other names for ${card}`,
      h("input", {
        value: aliases.get(card) ?? "",
        autocomplete: "off",
        oninput: typed((text) => (draft.aliases = [...aliases.set(card, text)])),
      }),
    );
  return h(
    "div.slip.stack",
    null,
    h(
      "div.inline",
      null,
      h("input", {
        value: draft.name,
        "aria-label": `Name of category ${index + 1}`,
        placeholder: "Category",
        ...name.props,
        oninput: typed((text) => (draft.name = text)),
      }),
      iconButton("close", `Remove category ${index + 1}`, () => custom.splice(index, 1), {
        disabled: custom.length === 1,
      }),
    ),
    name.note,
    field(
      "Cards, one a line",
      h("textarea", { rows: 6, value: draft.lines, ...cards.props, oninput: typed((lines) => (draft.lines = lines)) }),
    ),
    cards.note,
    field("These cards are", select(ROLES, draft.role ?? "", cast)),
    h(
      "details",
      null,
      h("summary", null, "Other names, for written notes"),
      h("div.stack", null, cardsIn(draft).map(aliasField)),
    ),
  );
}

/** @param {DeckChoice} choice */
function keepingFields(choice) {
  const title = choice.title?.trim() ?? "";
  const isKept = keptDecks().some((deck) => deck.title === title);
  const keep = () => {
    keepDeck({ title, categories: customCategories(choice), answering: choice.answering });
    choice.title = title;
    toast(`“${title}” is kept on this device.`);
  };
  return h(
    "div.inline",
    null,
    h("input", {
      value: choice.title ?? "",
      "aria-label": "Name of this deck",
      placeholder: "Name this deck",
      maxlength: 60,
      autocomplete: "off",
      oninput: typed((text) => (choice.title = text)),
    }),
    button(isKept ? "Update" : "Keep", keep, { disabled: !title }),
    isKept && iconButton("bin", `Forget ${title}`, () => forgetDeck(title)),
  );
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
