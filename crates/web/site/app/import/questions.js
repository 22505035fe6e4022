// The questions about whatever an imported text leaves open.

import { icon } from "../art/icons.js";
import { savedDecks } from "../device/decks.js";
import { Cards } from "../game/cards.js";
import { h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { isSameJson, toggled } from "../lib/values.js";
import { editionOptions } from "../setup/fields.js";
import { MAX_PLAYERS } from "../setup/seats.js";
import { button, choices, field, iconButton, onText, select } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";

/** @import { Edition } from "../game/types.js" */
/** @import { Answers, Role, Understood } from "./understand.js" */

/** @type {Role[]} */
const ROLES = ["asker", "named", "shower", "shown", "passed", "skipped", "kind", "sentence", "unread"];

/**
 * @param {Understood} understood
 * @param {Answers} answers
 * @param {Edition[]} editions
 */
export function questions(understood, answers, editions) {
  const { survey, players, game } = understood;
  if (!survey) return null;
  return [
    survey.columns.length > 0 && columnQuestion(understood, answers),
    survey.players && playersQuestion(answers.players ?? players, answers),
    !survey.has_me && players.length > 0 && meQuestion(players, answers),
    !survey.has_categories && editionQuestion(understood, answers, editions),
    !survey.has_hand && game?.me && handQuestion(new Cards(game.deck, editions), understood, answers),
  ];
}

/**
 * The indexes of the columns that hold something, and whose meaning is neither known nor answered.
 * @param {Understood} understood
 * @param {Answers} answers
 */
export function openColumns({ survey, categories }, { columns }) {
  // The survey does not know the deck, whose categories are headings too.
  const known = categories.map((name) => name.toLowerCase());
  return (survey?.columns ?? []).flatMap(({ heading, role, examples }, index) =>
    role || columns[index] || examples.length === 0 || known.includes(heading.toLowerCase()) ? [] : [index],
  );
}

/**
 * @param {Understood} understood
 * @param {Answers} answers
 */
function columnQuestion(understood, answers) {
  const all = understood.survey?.columns ?? [];
  const roles = ROLES.map((role) => /** @type {[Role | "", string]} */ ([role, t("app-import-role", { role })]));
  const open = openColumns(understood, answers);
  const row = (/** @type {(typeof all)[0]} */ { heading, role, examples }, /** @type {number} */ index) => {
    const chosen = answers.columns[index] ?? role ?? (open.includes(index) ? "" : "named");
    const choose = (/** @type {Role | ""} */ role) =>
      (answers.columns = all.map((_, other) => (other === index ? role || null : (answers.columns[other] ?? null))));
    const name = heading || t("app-import-column", { number: index + 1 });
    return (
      examples.length > 0 &&
      h(
        "label.column",
        { class: !chosen && "open" },
        h("span.words", null, h("b.clip", null, name), h("small.clip", null, examples.join(", "))),
        select(chosen ? roles : [["", t("app-import-select")], ...roles], chosen, choose),
      )
    );
  };
  return open.length > 0 || answers.columns.length > 0 || !understood.game
    ? h("section.stack", null, h("h2", null, t("app-import-columns")), h("div.columns-list", null, all.map(row)))
    : h("details", null, h("summary", null, t("app-import-columns")), h("div.columns-list", null, all.map(row)));
}

/**
 * @param {string[]} players
 * @param {Answers} answers
 */
function playersQuestion(players, answers) {
  /** @type {(seats: number[]) => void} Seats the players anew, by their former seats. */
  const reseat = (seats) => {
    const { me } = answers;
    answers.players = seats.map((seat) => players[seat] ?? "");
    if (typeof me === "number") answers.me = seats.includes(me) ? seats.indexOf(me) : undefined;
  };
  const seats = [...players.keys()];
  const row = (/** @type {string} */ name, /** @type {number} */ seat) =>
    h(
      "li.inline",
      null,
      h("input", {
        value: name,
        "aria-label": t("app-setup-seat-name", { number: seat + 1 }),
        maxlength: 100,
        autocomplete: "off",
        oninput: onText((text) => (answers.players = players.with(seat, text))),
      }),
      iconButton("up", t("app-setup-move-up", { name }), () => reseat(seats.toSpliced(seat - 1, 2, seat, seat - 1)), {
        disabled: seat === 0,
      }),
      iconButton("close", t("app-setup-remove", { name }), () => reseat(seats.toSpliced(seat, 1))),
    );
  return h(
    "section.stack",
    null,
    h("h2", null, t("app-import-players")),
    h("p.note", null, t("app-import-players-why")),
    h("ol.seats", null, players.map(row)),
    players.length < MAX_PLAYERS &&
      button([icon("plus"), t("app-setup-add-player")], () => reseat([...seats, players.length])),
  );
}

/**
 * @param {string[]} players
 * @param {Answers} answers
 */
function meQuestion(players, answers) {
  /** @type {[number | null, string][]} */
  const options = players.flatMap((name, seat) => (name.trim() ? [[seat, name]] : []));
  const label = t("app-import-me");
  return h(
    "section.stack",
    null,
    h("h2", null, label),
    choices(label, [...options, [null, t("app-import-onlooker")]], answers.me, (me) => (answers.me = me), "chips wide"),
  );
}

/**
 * @param {Understood} understood
 * @param {Answers} answers
 * @param {Edition[]} editions
 */
function editionQuestion({ game, proposedDeck }, answers, editions) {
  const own = new Map(
    savedDecks().map(({ title, categories, groups }) => [`kept:${title}`, { title, deck: { categories, groups } }]),
  );
  const current = answers.deck ?? proposedDeck ?? game?.deck ?? "";
  const chosen =
    typeof current === "string" ? current : [...own].find(([, { deck }]) => isSameJson(deck, current))?.[0];
  /** @type {[string, string, string?][]} */
  const options = [
    ...(chosen ? [] : [/** @type {[string, string]} */ (["", t("app-import-select")])]),
    ...[...own].map(
      ([key, { title }]) => /** @type {[string, string, string]} */ ([key, title, t("app-setup-your-decks")]),
    ),
    ...editionOptions(editions),
  ];
  const choose = (/** @type {string} */ value) => {
    answers.deck = own.get(value)?.deck ?? (value || undefined);
    answers.hand = [];
  };
  return [
    field(t("app-setup-edition"), select(options, chosen ?? "", choose)),
    proposedDeck && h("p.note", null, t("app-import-edition-proposed")),
  ];
}

/**
 * @param {Cards} deck
 * @param {Understood} understood
 * @param {Answers} answers
 */
function handQuestion(deck, { handProblem }, answers) {
  return h(
    "details",
    null,
    h("summary", null, t("app-import-hand")),
    cardPicker(deck, { chosen: answers.hand, pick: (card) => (answers.hand = toggled(answers.hand, card)) }),
    handProblem && h("div.issue", null, h("p", null, word(handProblem.message))),
  );
}
