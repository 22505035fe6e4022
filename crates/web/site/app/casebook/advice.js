// What to ask, what to show, and how close the others are.

import { icon } from "../art/icons.js";
import { cardsInWords } from "../game/events.js";
import { h } from "../lib/dom.js";
import { percentOrCertain, toggled } from "../lib/words.js";
import { button, waiting } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";

/** @import { Advice } from "../game/types.js" */
/** @import { Casebook } from "./casebook.js" */

const SUGGESTIONS = 3;
const SOLUTIONS = 4;

/**
 * @param {Casebook} book
 * @param {((cards: string[]) => void) | undefined} use Starts a suggestion with these cards.
 */
export function advicePanel(book, use) {
  const { scene, place, present } = book;
  const why = whyNoAdvice(book);
  if (why) return h("div.empty", null, icon("lens"), h("h2", null, "Nothing to ask"), h("p", null, why));
  const { rooms } = scene;
  const request = { game: present.game, among: rooms ? place.among : [], limit: SUGGESTIONS, distinct: true };
  const answer = present.report ? book.advice.get(request) : {};
  const reach = {
    chosen: place.among,
    pick: (/** @type {string} */ card) => (place.among = toggled(place.among, card)),
  };
  return h(
    "div.stack",
    null,
    h("h2", null, "What to ask"),
    rooms && [
      h("h3.caption", null, place.among.length === 0 ? "Tap those within reach" : "Within reach"),
      cardPicker(scene, { ...reach, categories: [rooms] }),
    ],
    answer.value ? adviceView(book, answer.value, use) : waiting(answer),
  );
}

/** @param {Casebook} book */
function whyNoAdvice({ scene, source }) {
  if (!scene.me) return "Advice is for a player with a hand, and this is an onlooker's record.";
  if (scene.isOver || source.over) return "The case is closed.";
  if (!scene.present().includes(scene.me)) return "You have left the game.";
  return scene.takesTurns ? undefined : "Your accusation was wrong. You take no more turns, but still answer.";
}

/**
 * @param {Casebook} book
 * @param {Advice} advice
 * @param {((cards: string[]) => void) | undefined} use
 */
function adviceView({ scene, solution }, { suggestions, solutions, rivals = [], method }, use) {
  const suggestion = (/** @type {Advice["suggestions"][0]} */ { cards, bits, why }) =>
    h(
      "li.slip",
      null,
      h(
        "div.heading",
        null,
        h("b", null, cardsInWords(scene, cards)),
        use && button("Ask", () => use(cards), { "aria-label": `Ask ${cards.join(", ")}` }),
      ),
      h("p", null, why, " ", h("span.tag", { title: "One bit halves the field" }, `${bits.toFixed(2)} bits`)),
    );
  return [
    solution
      ? h("p.slip", null, "There is nothing left to learn. Accuse as soon as you may.")
      : h("ol.stack.suggestions", null, suggestions.map(suggestion)),
    h("h2", null, "Likeliest solutions"),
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
