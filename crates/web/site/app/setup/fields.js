// The fields for the deck and the rules, which notebooks and tables share.

import { icon } from "../art/icons.js";
import { deleteDeck, saveDeck, savedDecks } from "../device/decks.js";
import { byLanguage } from "../device/editions.js";
import { h } from "../lib/dom.js";
import { button, field, iconButton, onText, select } from "../ui/controls.js";
import { toast } from "../ui/overlay.js";
import { CUSTOM, cardsIn, copyOf, customCategories, draftOf } from "./deck.js";
import { issueAt } from "./validation.js";

/** @import { Edition, Rules } from "../game/types.js" */
/** @import { CategoryDraft, DeckChoice } from "./deck.js" */
/** @import { Issue } from "./validation.js" */

const MAX_CATEGORIES = 8;
/** The prefix of a saved deck's value in the list of editions. Edition ids have no colon. */
const SAVED = "kept:";

/** @type {[NonNullable<CategoryDraft["role"]> | "", string][]} */
const ROLES = [
  ["", "Something else"],
  ["suspect", "Suspects"],
  ["room", "Rooms to walk to"],
];

/**
 * @param {DeckChoice} choice
 * @param {Edition[]} editions
 * @param {Issue[]} issues
 */
export function deckFields(choice, editions, issues) {
  const saved = savedDecks();
  const choose = (/** @type {string} */ value) => {
    const [before, edition] = [choice.edition, value].map((wanted) => editions.find(({ id }) => id === wanted));
    const own = saved.find(({ title }) => SAVED + title === value);
    // A custom deck starts as a copy of the edition, since most differ from one by a few cards.
    if (value === CUSTOM && before && choice.custom.length === 0) choice.custom = copyOf(before);
    if (own) choice.custom = own.categories.map(draftOf);
    choice.edition = edition?.id ?? CUSTOM;
    choice.title = own?.title;
    choice.answering = own?.answering ?? edition?.rules.answering ?? choice.answering;
  };
  /** @type {[string, string, string?][]} */
  const options = [
    ...saved.map(({ title }) => /** @type {[string, string, string]} */ ([SAVED + title, title, "Your decks"])),
    ...editionOptions(editions),
    [CUSTOM, "Custom deck"],
  ];
  const isSaved = saved.some(({ title }) => title === choice.title);
  return [
    field("Edition", select(options, choice.edition || (isSaved ? SAVED + choice.title : CUSTOM), choose)),
    choice.edition === CUSTOM && customFields(choice, editions, issues),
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
 * @param {Issue[]} issues
 */
function customFields(choice, editions, issues) {
  const add = () => choice.custom.push({ name: "", lines: "" });
  const startFrom = (/** @type {string} */ id) => {
    const edition = editions.find((edition) => edition.id === id);
    if (edition) choice.custom = copyOf(edition);
  };
  return [
    field("Start again from", select([["", "Choose cards to copy"], ...editionOptions(editions)], "", startFrom)),
    choice.custom.map((draft, index) => categoryFields(choice, draft, index, issues)),
    issueAt(issues, "/deck/categories", { alone: true }).note,
    choice.custom.length < MAX_CATEGORIES && button([icon("plus"), "Add a category"], add),
    saveDeckFields(choice),
  ];
}

/**
 * @param {DeckChoice} choice
 * @param {CategoryDraft} draft
 * @param {number} index
 * @param {Issue[]} issues
 */
function categoryFields({ custom }, draft, index, issues) {
  const [name, cards] = ["name", "cards"].map((part) => issueAt(issues, `/deck/categories/${index}/${part}`));
  const setRole = (/** @type {(typeof ROLES)[0][0]} */ role) => {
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
        oninput: onText((text) => (draft.aliases = [...aliases.set(card, text)])),
      }),
    );
  return h(
    "div.box.stack",
    null,
    h(
      "div.inline",
      null,
      h("input", {
        value: draft.name,
        "aria-label": `Name of category ${index + 1}`,
        placeholder: "Category",
        ...name.props,
        oninput: onText((text) => (draft.name = text)),
      }),
      iconButton("close", `Remove category ${index + 1}`, () => custom.splice(index, 1), {
        disabled: custom.length === 1,
      }),
    ),
    name.note,
    field(
      "Cards, one a line",
      h("textarea", { rows: 6, value: draft.lines, ...cards.props, oninput: onText((lines) => (draft.lines = lines)) }),
    ),
    cards.note,
    field("These cards are", select(ROLES, draft.role ?? "", setRole)),
    h(
      "details",
      null,
      h("summary", null, "Other names, for written notes"),
      h("div.stack", null, cardsIn(draft).map(aliasField)),
    ),
  );
}

/** @param {DeckChoice} choice */
function saveDeckFields(choice) {
  const title = choice.title?.trim() ?? "";
  const isSaved = savedDecks().some((deck) => deck.title === title);
  const keep = () => {
    saveDeck({ title, categories: customCategories(choice), answering: choice.answering });
    choice.title = title;
    toast(`“${title}” is saved on this device.`);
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
      oninput: onText((text) => (choice.title = text)),
    }),
    button(isSaved ? "Update" : "Keep", keep, { disabled: !title }),
    isSaved && iconButton("bin", `Forget ${title}`, () => deleteDeck(title)),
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
 * @param {Issue[]} issues
 */
export function faceDownField(count, change, issues) {
  const { props, note } = issueAt(issues, "/face_down");
  const oninput = onText((text) => change(Math.max(0, Math.trunc(Number(text)) || 0)));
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
