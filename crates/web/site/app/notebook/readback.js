// What the pad says back: the turn so far and what it lacks, or the turn that was just logged.

import { icon } from "../art/icons.js";
import { cardsInWords, sentenceOf } from "../game/events.js";
import { h } from "../lib/dom.js";
import { counted, listed } from "../lib/words.js";
import { actorOf, answersIn, eventOf, handSize, isBegun, namedIn } from "./draft.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Scene } from "../game/scene.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {Casebook} book
 * @param {Draft} draft
 */
export function readback(book, draft) {
  const isFresh = draft.kind === "suggestion" && !draft.target && !isBegun(draft);
  return h("p.readback", null, isFresh ? lastTurn(book) : turnSoFar(book.scene, draft));
}

/** @param {Casebook} book */
function lastTurn(book) {
  const { scene, source, isLive, conflict } = book;
  const last = scene.events.at(-1);
  if (!last) return "Tap the cards named, then who answered.";
  const marks = conflict || !isLive || source.local ? 0 : book.news.length;
  const result = marks > 0 ? `: ${counted(marks, "new mark")}` : " logged";
  return [
    h("b.logged", { key: scene.events.length }, icon("yes"), `Turn ${scene.events.length}${result}`),
    h("span", null, sentenceOf(scene, last)),
  ];
}

/**
 * @param {Scene} scene
 * @param {Draft} draft
 */
function turnSoFar(scene, draft) {
  const who = actorOf(scene, draft);
  if (who === undefined) return "Everyone has left the game.";
  const event = eventOf(scene, draft);
  if (event) return h("span.whole", null, sentenceOf(scene, event, draft.target?.at));
  if (draft.kind === "fact") return "Tap what you learnt.";
  if (draft.kind === "leaves") {
    return `Tap the ${counted(handSize(scene, who), "card")} that ${who} lays down: ${draft.cards.length} so far.`;
  }
  const cards = namedIn(scene, draft).filter(Boolean);
  const verb = draft.kind === "suggestion" ? "suggests" : "accuses";
  return [
    h("b", null, `Still to tap: ${missing(scene, draft)}`),
    h("span.clip", null, `${who} ${verb} ${cards.length > 0 ? cardsInWords(scene, cards) : "…"}`),
  ];
}

/**
 * The cards that a question lacks or, once it has them, the rest.
 * @param {Scene} scene
 * @param {Draft} draft
 */
function missing(scene, draft) {
  const named = namedIn(scene, draft);
  const categories = scene.categories.filter((_, category) => !named[category]).map(({ name }) => name);
  if (categories.length > 0) return listed(categories);
  if (draft.kind === "accusation") return "wrong or right";
  if (!draft.detailed) return "who showed a card";
  const { open } = answersIn(scene, draft);
  return `the ${open.length === 1 ? "answer" : "answers"} of ${listed(open)}`;
}
