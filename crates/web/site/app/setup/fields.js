// The fields for the deck and the rules, which notebooks and tables share.

import { icon } from "../art/icons.js";
import { deleteDeck, saveDeck, savedDecks } from "../device/decks.js";
import { byLanguage, editionTitle } from "../device/editions.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button, field, iconButton, onText, select } from "../ui/controls.js";
import { toast } from "../ui/overlay.js";
import { CUSTOM, cardsIn, copyOf, customCategories, customGroups, draftOf, groupDrafts } from "./deck.js";
import { issueAt } from "./validation.js";

/** @import { Edition, Rules } from "../game/types.js" */
/** @import { CategoryDraft, DeckChoice } from "./deck.js" */
/** @import { Issue } from "./validation.js" */

const MAX_CATEGORIES = 8;
const MAX_GROUPS = 64;
/** The prefix of a saved deck's value in the list of editions. Edition ids have no colon. */
const SAVED = "kept:";

/**
 * @param {DeckChoice} choice
 * @param {Edition[]} allEditions
 * @param {Issue[]} issues
 * @param {{ all?: boolean }} [options] With `all`, it offers decks that can be recorded but not played at a table.
 */
export function deckFields(choice, allEditions, issues, { all = false } = {}) {
  const editions = allEditions.filter(({ playable }) => all || playable);
  const saved = savedDecks();
  const choose = (/** @type {string} */ value) => {
    const [before, edition] = [choice.edition, value].map((wanted) => editions.find(({ id }) => id === wanted));
    const own = saved.find(({ title }) => SAVED + title === value);
    // A custom deck starts as a copy of the edition, since most differ from one by a few cards.
    if (value === CUSTOM && before && choice.custom.length === 0) copyInto(choice, before);
    if (own) Object.assign(choice, { custom: own.categories.map(draftOf), groups: groupDrafts(own.groups) });
    choice.edition = edition?.id ?? CUSTOM;
    choice.title = own?.title;
    choice.answering = own?.answering ?? edition?.rules.answering ?? choice.answering;
  };
  /** @type {[string, string, string?][]} */
  const options = [
    ...saved.map(
      ({ title }) => /** @type {[string, string, string]} */ ([SAVED + title, title, t("app-setup-your-decks")]),
    ),
    ...editionOptions(editions),
    [CUSTOM, t("app-setup-custom")],
  ];
  const isSaved = saved.some(({ title }) => title === choice.title);
  return [
    field(t("app-setup-edition"), select(options, choice.edition || (isSaved ? SAVED + choice.title : CUSTOM), choose)),
    choice.edition === CUSTOM && customFields(choice, editions, issues, all),
  ];
}

/**
 * @param {DeckChoice} choice
 * @param {Edition} edition
 */
function copyInto(choice, edition) {
  Object.assign(choice, { custom: copyOf(edition), groups: groupDrafts(edition.groups) });
}

/**
 * @param {Edition[]} editions
 * @returns {[string, string, string][]}
 */
export function editionOptions(editions) {
  const { spoken, others } = byLanguage(editions);
  /** @type {(group: string) => (edition: Edition) => [string, string, string]} */
  const under = (group) => (edition) => [edition.id, editionTitle(edition), group];
  return [...spoken.map(under(t("app-setup-your-language"))), ...others.map(under(t("app-setup-other-languages")))];
}

/**
 * @param {DeckChoice} choice
 * @param {Edition[]} editions
 * @param {Issue[]} issues
 * @param {boolean} hasCounts Whether the deck may be one for counted answers.
 */
function customFields(choice, editions, issues, hasCounts) {
  const add = () => choice.custom.push({ name: "", lines: "" });
  const startFrom = (/** @type {string} */ id) => {
    const edition = editions.find((edition) => edition.id === id);
    if (edition) copyInto(choice, edition);
  };
  return [
    field(t("app-setup-copy"), select([["", t("app-setup-copy-choose")], ...editionOptions(editions)], "", startFrom)),
    choice.custom.map((draft, index) => categoryFields(choice, draft, index, issues, hasCounts)),
    issueAt(issues, "/deck/categories", { alone: true }).note,
    choice.custom.length < MAX_CATEGORIES && button([icon("plus"), t("app-setup-add-category")], add),
    (hasCounts || Boolean(choice.groups?.length)) && groupFields(choice, issues),
    saveDeckFields(choice),
  ];
}

/**
 * @param {DeckChoice} choice
 * @param {CategoryDraft} draft
 * @param {number} index
 * @param {Issue[]} issues
 * @param {boolean} hasCounts
 */
function categoryFields({ custom }, draft, index, issues, hasCounts) {
  const number = index + 1;
  /** @type {[NonNullable<CategoryDraft["role"]> | "", string][]} */
  const roles = [
    ["", t("app-setup-role-none")],
    ["suspect", t("app-setup-role-suspect")],
    ["room", t("app-setup-role-room")],
  ];
  const amounts = Array.from(
    { length: Math.max(cardsIn(draft).length, draft.hidden ?? 1) },
    (_, below) => /** @type {[number, string]} */ ([below + 1, String(below + 1)]),
  );
  const setHidden = (/** @type {number} */ hidden) => (draft.hidden = hidden > 1 ? hidden : undefined);
  const [name, cards] = ["name", "cards"].map((part) => issueAt(issues, `/deck/categories/${index}/${part}`));
  const setRole = (/** @type {(typeof roles)[0][0]} */ role) => {
    for (const other of custom) if (other.role === role) other.role = undefined;
    draft.role = role || undefined;
  };
  const aliases = new Map(draft.aliases);
  const aliasField = (/** @type {string} */ card) =>
    field(
      t("app-setup-aliases-of", { card }),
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
        "aria-label": t("app-setup-category-name", { number }),
        placeholder: t("app-setup-category"),
        ...name.props,
        oninput: onText((text) => (draft.name = text)),
      }),
      iconButton("close", t("app-setup-category-remove", { number }), () => custom.splice(index, 1), {
        disabled: custom.length === 1,
      }),
    ),
    name.note,
    field(
      t("app-setup-cards"),
      h("textarea", { rows: 6, value: draft.lines, ...cards.props, oninput: onText((lines) => (draft.lines = lines)) }),
    ),
    cards.note,
    field(t("app-setup-role"), select(roles, draft.role ?? "", setRole)),
    (hasCounts || draft.hidden) && field(t("app-setup-hidden"), select(amounts, draft.hidden ?? 1, setHidden)),
    issueAt(issues, `/deck/categories/${index}/hidden`).note,
    h(
      "details",
      null,
      h("summary", null, t("app-setup-aliases")),
      h("div.stack", null, cardsIn(draft).map(aliasField)),
    ),
  );
}

/**
 * @param {DeckChoice} choice
 * @param {Issue[]} issues
 */
function groupFields(choice, issues) {
  const { groups = [] } = choice;
  const box = (/** @type {(typeof groups)[0]} */ group, /** @type {number} */ index) =>
    h(
      "div.box.stack",
      null,
      h(
        "div.inline",
        null,
        h("input", {
          value: group.name,
          "aria-label": t("app-setup-group-name", { number: index + 1 }),
          placeholder: t("app-setup-group"),
          oninput: onText((text) => (group.name = text)),
        }),
        iconButton("close", t("app-setup-group-remove", { number: index + 1 }), () => groups.splice(index, 1)),
      ),
      field(
        t("app-setup-group-cards"),
        h("textarea", { rows: 3, value: group.lines, oninput: onText((lines) => (group.lines = lines)) }),
      ),
    );
  const add = () => (choice.groups = [...groups, { name: "", lines: "" }]);
  return [
    groups.map(box),
    issueAt(issues, "/deck/groups").note,
    groups.length < MAX_GROUPS && button([icon("plus"), t("app-setup-add-group")], add),
  ];
}

/** @param {DeckChoice} choice */
function saveDeckFields(choice) {
  const title = choice.title?.trim() ?? "";
  const isSaved = savedDecks().some((deck) => deck.title === title);
  const keep = () => {
    saveDeck({
      title,
      categories: customCategories(choice),
      groups: customGroups(choice),
      answering: choice.answering,
    });
    choice.title = title;
    toast(t("app-setup-deck-kept", { title }));
  };
  return h(
    "div.inline",
    null,
    h("input", {
      value: choice.title ?? "",
      "aria-label": t("app-setup-deck-name"),
      placeholder: t("app-setup-deck-name-hint"),
      maxlength: 60,
      autocomplete: "off",
      oninput: onText((text) => (choice.title = text)),
    }),
    button(isSaved ? t("app-setup-deck-update") : t("app-setup-deck-keep"), keep, { disabled: !title }),
    isSaved && iconButton("bin", t("app-setup-deck-forget", { title }), () => deleteDeck(title)),
  );
}

/** @param {DeckChoice} choice */
export function answeringField(choice) {
  /** @type {[Rules["answering"], string][]} */
  const options = [
    ["first", t("app-setup-answering-first")],
    ["everyone", t("app-setup-answering-everyone")],
  ];
  return field(
    t("app-setup-answering"),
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
      t("app-setup-face-down"),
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
