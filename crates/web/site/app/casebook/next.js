// The one move that advice gives, in words.

import { cardsInWords } from "../game/events.js";
import { h } from "../lib/dom.js";
import { percent } from "../lib/words.js";
import { waiting } from "../ui/controls.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Advice, Next } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Answer } from "../lib/lookup.js" */
/** @import { Casebook } from "./casebook.js" */

/**
 * @param {Casebook} book
 * @param {string} caption When the move is to be made.
 * @param {Answer<Advice>} answer
 * @param {(next: Next) => Child} [follow] The button that makes the move.
 */
export function nextCard(book, caption, answer, follow) {
  const advice = answer.value;
  const next = advice?.next;
  const doubt = next && doubtAbout(book, next);
  return h(
    "section.slip.next",
    { class: doubt ? "risk" : next?.type === "accuse" && "proof", "aria-label": caption, "aria-live": "polite" },
    h("p.caption", null, caption, doubt && h("span.tag.hunch", null, doubt)),
    advice && next
      ? [
          h("div.heading", null, h("h2", null, moveInWords(book, advice)), follow?.(next)),
          h("p", null, next.why, doubt && byCount(advice)),
        ]
      : waiting(answer),
  );
}

/**
 * An accusation's chance is a read one, which the counted odds on the sheet may seem to contradict.
 * @param {Advice} advice
 */
function byCount({ next, solutions }) {
  const counted = solutions.find(({ cards }) => cards.join() === next.cards?.join())?.probability ?? 0;
  const differs = next.chance !== 1 && percent(counted) !== percent(next.chance ?? 0);
  return differs && ` It leans on hunches${counted > 0 ? `: by counted odds it has ${percent(counted)}` : ""}.`;
}

/**
 * What keeps an advised accusation from being a proof.
 * @param {Casebook} book
 * @param {Next} next
 */
export function doubtAbout({ solution }, { type, chance = 0 }) {
  if (type !== "accuse" || (chance === 1 && solution)) return undefined;
  return chance === 1 ? "Provisional" : `${percent(chance)}, not certain`;
}

/**
 * @param {Casebook} book
 * @param {Advice} advice
 */
export function moveInWords(book, { next, route }) {
  const { scene } = book;
  const room = scene.short(route?.toward ?? "");
  switch (next.type) {
    case "suggest":
      return `Ask about ${named(scene, next)}`;
    case "accuse":
      return `${doubtAbout(book, next) ? "Worth a gamble:" : "Accuse"} ${named(scene, next)}`;
    case "pass":
      return "End your turn";
    case "roll":
      return `Roll for ${room}`;
    case "passage":
      return next.then ? `Take the passage, and ask about ${named(scene, next.then)}` : `Take the passage to ${room}`;
    case "move":
      return next.then ? `Enter ${room}, and ask about ${named(scene, next.then, route?.toward)}` : `Head for ${room}`;
  }
}

/**
 * @param {Scene} scene
 * @param {Next} next
 * @param {string | null} [except]
 */
function named(scene, { cards = [] }, except) {
  return cardsInWords(
    scene,
    cards.filter((card) => card !== except),
  );
}
