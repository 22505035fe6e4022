// The deck in a form: an edition, or a custom deck that is being edited.

import { Cards, nameOf } from "../game/cards.js";
import { t } from "../lib/messages.js";
import { button } from "../ui/controls.js";

/** @import { Category, Deck, Edition, Rules, WrittenCategory } from "../game/types.js" */
/** @import { Issue } from "./validation.js" */

/**
 * @typedef {object} CategoryDraft
 * @property {string} name
 * @property {string} lines The cards, one a line.
 * @property {Category["role"]} [role]
 * @property {number} [hidden] How many of its cards are in the envelope.
 * @property {[string, string][]} [aliases] Each card with its comma-separated aliases.
 *
 * @typedef {object} DeckChoice
 * @property {string} edition An edition's id, or `CUSTOM`.
 * @property {CategoryDraft[]} custom
 * @property {{ name: string, lines: string }[]} [groups] The custom deck's groups.
 * @property {Rules["answering"]} answering
 * @property {string} [title] The name under which the custom deck is saved on this device.
 */

export const CUSTOM = "";
const SEPARATORS = /[,;，、]/;

/**
 * @param {Deck} deck
 * @param {Rules["answering"]} answering
 * @returns {DeckChoice}
 */
export function choiceOf(deck, answering) {
  if (typeof deck === "string") return { edition: deck, custom: [], answering };
  return { edition: CUSTOM, custom: deck.categories.map(draftOf), groups: groupDrafts(deck.groups), answering };
}

/** @param {Record<string, string[]>} [groups] */
export function groupDrafts(groups = {}) {
  return Object.entries(groups).map(([name, cards]) => ({ name, lines: cards.join("\n") }));
}

/** @param {DeckChoice} choice */
export function customGroups({ groups = [] }) {
  return groups.length > 0 ? Object.fromEntries(groups.map((group) => [group.name.trim(), cardsIn(group)])) : undefined;
}

/**
 * @param {WrittenCategory} category
 * @returns {CategoryDraft}
 */
export function draftOf({ name, role, hidden, cards }) {
  /** @type {[string, string][]} */
  const aliases = cards.flatMap((card) =>
    typeof card !== "string" && card.aliases?.length ? [[card.name, card.aliases.join(", ")]] : [],
  );
  return { name, lines: cards.map(nameOf).join("\n"), role, hidden, aliases };
}

/**
 * An editable copy of an edition.
 * @param {Edition} edition
 */
export function copyOf({ categories, cards: printed }) {
  const withAliases = (/** @type {string} */ name) => ({
    name,
    aliases: printed?.find((card) => card.name === name)?.aliases,
  });
  return categories.map((category) => draftOf({ ...category, cards: category.cards.map(nameOf).map(withAliases) }));
}

/** @param {CategoryDraft} draft */
export function cardsIn({ lines }) {
  return pieces(lines, "\n");
}

/**
 * @param {DeckChoice} choice
 * @returns {WrittenCategory[]}
 */
export function customCategories({ custom }) {
  // An alias is dropped if a card has the same name.
  const taken = new Set(custom.flatMap(cardsIn).map((card) => card.toLowerCase()));
  return custom.map((draft) => {
    const typed = new Map(draft.aliases);
    const cards = cardsIn(draft).map((name) => {
      const aliases = pieces(typed.get(name) ?? "", SEPARATORS).filter((alias) => !taken.has(alias.toLowerCase()));
      return aliases.length > 0 ? { name, aliases } : name;
    });
    return { name: draft.name.trim(), role: draft.role, hidden: draft.hidden, cards };
  });
}

/**
 * @param {DeckChoice} choice
 * @returns {Deck}
 */
export function deckOf(choice) {
  return choice.edition === CUSTOM
    ? { categories: customCategories(choice), groups: customGroups(choice) }
    : choice.edition;
}

/**
 * @param {DeckChoice} choice
 * @param {Edition[]} editions
 */
export function categoriesOf(choice, editions) {
  return new Cards(deckOf(choice), editions).categories;
}

/**
 * @param {string} text
 * @param {string | RegExp} separator
 */
function pieces(text, separator) {
  return text.split(separator).flatMap((piece) => piece.trim() || []);
}

/**
 * Errors for blank parts of a custom deck, and warnings for likely mistakes.
 * @param {DeckChoice} choice
 * @returns {Issue[]}
 */
export function deckIssues({ edition, custom, groups = [] }) {
  if (edition !== CUSTOM) return [];
  const blankGroups = groups.flatMap((group, index) =>
    group.name.trim() && cardsIn(group).length > 0
      ? []
      : [{ at: "/deck/groups", text: t("app-setup-group-incomplete", { number: index + 1 }) }],
  );
  const ofCategories = custom.flatMap((written, index) => {
    const [at, name] = [`/deck/categories/${index}`, written.name.trim()];
    const cards = pieces(written.lines, "\n");
    const number = index + 1;
    const list = cards.find((card) => pieces(card, SEPARATORS).length > 1);
    const split = () => (written.lines = cards.flatMap((card) => pieces(card, SEPARATORS)).join("\n"));
    const issues = [
      !name && { at: `${at}/name`, text: t("app-setup-needs-name", { number }) },
      cards.length === 0 && { at: `${at}/cards`, text: t("app-setup-needs-cards", { number }) },
      list && {
        at: `${at}/cards`,
        text: t("app-setup-counts-as-one", { list }),
        isWarning: true,
        remedy: button(t("app-setup-split"), split),
      },
      cards.length === 1 && { at: `${at}/cards`, text: t("app-setup-one-card", { number }), isWarning: true },
    ];
    return issues.flatMap((issue) => issue || []);
  });
  return [...ofCategories, ...blankGroups];
}
