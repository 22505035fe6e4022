// What to do now, what else to ask, what to show, and how close the others are.

import { icon } from "../art/icons.js";
import { cardsInWords } from "../game/events.js";
import { h } from "../lib/dom.js";
import { percentOrCertain, toggled } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";

/** @import { Advice, At, Game } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Casebook } from "./casebook.js" */

/** @typedef {{ asked?: boolean, at?: At, among?: string[] }} Situation How far the turn has come, and where. */

const SUGGESTIONS = 3;
const SOLUTIONS = 4;

/**
 * @param {Casebook} book
 * @param {Situation} situation
 * @param {Casebook["advice"]} [lookup]
 */
export function adviceFor({ present, source, advice }, situation, lookup = advice) {
  const about = (/** @type {Game} */ game) => lookup.get({ game, limit: SUGGESTIONS, distinct: true, ...situation });
  if (!source.local) return present.report ? about(present.game) : {};
  // The search starts beside that for the sheet, and counts once the sheet has come for this very game.
  if (!present.without && !situation.at) about(source.local);
  return {};
}

/**
 * What stands in for advice when the player has no move to make.
 * @param {Casebook} book
 */
export function noAdvice(book) {
  const why = whyNoAdvice(book);
  return why && h("div.empty", null, icon("lens"), h("h2", null, "Nothing to ask"), h("p", null, why));
}

/** @param {Casebook} book */
function whyNoAdvice({ scene, source }) {
  if (!scene.me) return "Advice is for a player with a hand, and this is an onlooker's record.";
  if (scene.isOver || source.over) return "The case is closed.";
  if (!scene.present().includes(scene.me)) return "You have left the game.";
  return scene.takesTurns ? undefined : "Your accusation was wrong. You take no more turns, but still answer.";
}

/**
 * The rooms that the player says are within reach. None means any.
 * @param {Casebook} book
 */
export function tappedRooms({ scene, place }) {
  return scene.rooms ? place.among : [];
}

/**
 * @param {Casebook} book
 * @param {Child} [otherWay]
 */
export function roomPicker({ scene, place }, otherWay) {
  const pick = (/** @type {string} */ card) => (place.among = toggled(place.among, card));
  const caption = h("h3.caption", null, place.among.length === 0 ? "Tap those within reach" : "Within reach");
  return (
    scene.rooms && [
      h("div.heading", null, caption, otherWay),
      cardPicker(scene, { chosen: place.among, pick, categories: [scene.rooms] }),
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
 * All that advice says besides the next move.
 * @param {Casebook} book
 * @param {Advice | undefined} advice
 * @param {((cards: string[]) => void) | undefined} ask
 */
export function background({ scene, solution }, advice, ask) {
  if (!advice) return null;
  const { next, suggestions, solutions, rivals = [], method } = advice;
  const others = suggestions.filter(({ cards }) => next.type !== "suggest" || cards.join() !== next.cards?.join());
  const suggestion = (/** @type {Advice["suggestions"][0]} */ { cards, bits, why }) =>
    h(
      "li.slip",
      null,
      h("div.heading", null, h("b", null, cardsInWords(scene, cards)), askButton(cards, ask)),
      h("p", null, why, " ", h("span.tag", { title: "One bit halves the field" }, `${bits.toFixed(2)} bits`)),
    );
  return [
    !solution &&
      others.length > 0 && [h("h2", null, "Other questions"), h("ol.stack.suggestions", null, others.map(suggestion))],
    h("h2", null, "Likeliest solutions"),
    h("p.note", null, "By counted odds."),
    h(
      "ol.meters",
      null,
      solutions.slice(0, SOLUTIONS).map(({ cards, probability }) => meter(cardsInWords(scene, cards), probability)),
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
 * Which card gives least away, when the player holds several of those that `by` named.
 * @param {Casebook} book
 * @param {string} by
 * @param {string[]} cards
 */
export function bestToShow(book, by, cards) {
  const { scene, present } = book;
  const hasChoice =
    by !== scene.me &&
    cards.length === scene.categories.length &&
    cards.filter((card) => scene.hand.includes(card)).length > 1;
  return hasChoice && present.report ? book.showing.get({ game: present.game, by, cards }).value?.cards[0] : undefined;
}
