// The parts of the advice panel that notebooks and tables share.

import { icon } from "../art/icons.js";
import { formatCards } from "../game/events.js";
import { h } from "../lib/dom.js";
import { percentOrCertain } from "../lib/format.js";
import { toggled } from "../lib/values.js";
import { button } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";

/** @import { Advice, At, Game } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {{ asked?: boolean, at?: At, among?: string[] }} TurnState The stage of the player's turn, and their
 *   position.
 */

const SUGGESTIONS = 3;
const SOLUTIONS = 4;

/**
 * @param {ViewModel} model
 * @param {TurnState} turnState
 * @param {ViewModel["advice"]} [query]
 */
export function adviceFor({ present, source, advice }, turnState, query = advice) {
  const about = (/** @type {Game} */ game) => query.get({ game, limit: SUGGESTIONS, distinct: true, ...turnState });
  if (!source.local) return present.report ? about(present.game) : {};
  // Start the search now, in parallel with the report. Its result is used once the report for this game arrives.
  if (!present.without && !turnState.at) about(source.local);
  return {};
}

/**
 * The message that replaces advice when the player has no move to make.
 * @param {ViewModel} model
 */
export function noAdvice(model) {
  const why = whyNoAdvice(model);
  return why && h("div.empty", null, icon("lens"), h("h2", null, "Nothing to ask"), h("p", null, why));
}

/** @param {ViewModel} model */
function whyNoAdvice({ info, source }) {
  if (!info.me) return "Advice is for a player with a hand, and this is an onlooker's record.";
  if (info.isOver || source.over) return "The case is closed.";
  if (!info.present().includes(info.me)) return "You have left the game.";
  return info.takesTurns ? undefined : "Your accusation was wrong. You take no more turns, but still answer.";
}

/**
 * The rooms that the player marked as within reach. An empty list means any room.
 * @param {ViewModel} model
 */
export function tappedRooms({ info, ui }) {
  return info.rooms ? ui.among : [];
}

/**
 * @param {ViewModel} model
 * @param {Child} [otherWay]
 */
export function roomPicker({ info, ui }, otherWay) {
  const pick = (/** @type {string} */ card) => (ui.among = toggled(ui.among, card));
  const caption = h("h3.caption", null, ui.among.length === 0 ? "Tap the rooms within reach" : "Within reach");
  return (
    info.rooms && [
      h("div.heading", null, caption, otherWay),
      cardPicker(info, { chosen: ui.among, pick, categories: [info.rooms] }),
    ]
  );
}

/**
 * @param {string[]} cards
 * @param {((cards: string[]) => void) | undefined} ask Starts a suggestion.
 * @param {string} [style]
 */
export function askButton(cards, ask, style) {
  return ask && button("Ask", () => ask(cards), { class: style, "aria-label": `Ask ${cards.join(", ")}` });
}

/**
 * Everything in the advice except the next move: other questions, likely solutions and the rivals' progress.
 * @param {ViewModel} model
 * @param {Advice | undefined} advice
 * @param {((cards: string[]) => void) | undefined} ask
 */
export function adviceDetails({ info, solution }, advice, ask) {
  if (!advice) return null;
  const { next, suggestions, solutions, rivals = [], method } = advice;
  const others = suggestions.filter(({ cards }) => next.type !== "suggest" || cards.join() !== next.cards?.join());
  const suggestion = (/** @type {Advice["suggestions"][0]} */ { cards, bits, why }) =>
    h(
      "li.box",
      null,
      h("div.heading", null, h("b", null, formatCards(info, cards)), askButton(cards, ask)),
      h(
        "p",
        null,
        why,
        " ",
        h("span.tag", { title: "Each bit halves the number of possibilities" }, `${bits.toFixed(2)} bits`),
      ),
    );
  return [
    !solution &&
      others.length > 0 && [h("h2", null, "Other questions"), h("ol.stack.suggestions", null, others.map(suggestion))],
    h("h2", null, "Likeliest solutions"),
    h("p.note", null, "By counted odds."),
    h(
      "ol.meters",
      null,
      solutions.slice(0, SOLUTIONS).map(({ cards, probability }) => meter(formatCards(info, cards), probability)),
    ),
    rivals.length > 0 && [
      h("h2", null, "Could they know?"),
      h("p.note", null, "The estimated chance that each rival has seen enough to solve the case."),
      h(
        "ul.meters",
        null,
        rivals.map(({ player, solved }) => meter(player, solved)),
      ),
    ],
    method !== "exact" && h("p.note", null, "Worked out from a sample of the deals that fit."),
  ];
}

/**
 * @param {string} label
 * @param {number} chance
 */
function meter(label, chance) {
  return h("li", { "--chance": chance }, h("span.clip", null, label), h("b", null, percentOrCertain(chance)));
}

/**
 * The card that reveals least, if the player holds several of those that `by` named.
 * @param {ViewModel} model
 * @param {string} by
 * @param {string[]} cards
 */
export function bestToShow(model, by, cards) {
  const { info, present } = model;
  const hasChoice =
    by !== info.me &&
    cards.length === info.categories.length &&
    cards.filter((card) => info.hand.includes(card)).length > 1;
  return hasChoice && present.report
    ? model.showAdvice.get({ game: present.game, by, cards }).value?.cards[0]
    : undefined;
}
