// Advice in a notebook, which has to tell from the record how far the player's turn has come.

import { Walker } from "../board/walker.js";
import { adviceFor, askButton, background, noAdvice, roomPicker, tappedRooms } from "../casebook/advice.js";
import { nextCard } from "../casebook/next.js";
import { h } from "../lib/dom.js";
import { button, waiting } from "../ui/controls.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Next } from "../game/types.js" */

/**
 * @param {Casebook} book
 * @param {((cards: string[]) => void) | undefined} ask Starts a suggestion with these cards.
 */
export function advicePanel(book, ask) {
  const { scene, present } = book;
  const nothing = noAdvice(book);
  if (nothing) return nothing;
  const known = book.whereabouts.get(present.game);
  // Advice waits for the pawns' places only if the map is open.
  const stillGood = book.place.walk?.open ? undefined : book.whereabouts.latest;
  const whereabouts = known.value === undefined ? stillGood : known.value;
  if (whereabouts === undefined && !known.error) return waiting(known);
  const walker = whereabouts ? new Walker(book, whereabouts) : undefined;
  const at = walker?.at;
  const answer = adviceFor(book, at ? { at } : { among: tappedRooms(book) });
  const follow = (/** @type {Next} */ { type, cards, to, then }) => {
    const question = type === "suggest" ? cards : then?.cards;
    if (question) return askButton(question, ask, "primary");
    return to && button("I'm there", () => walker?.walkTo(to), { class: "primary" });
  };

  // The record does not say when a turn ends, so after a question both its end and the next turn are advised on.
  const last = scene.events.findLast((event) => "by" in event);
  const hasAsked = last?.type === "suggestion" && last.by === scene.me && !walker?.isUnderWay;
  const ending = hasAsked ? adviceFor(book, { asked: true }, book.ending) : undefined;
  const isMine = walker?.isUnderWay || scene.nextAsker() === scene.me;
  return h(
    "div.stack",
    null,
    ending && nextCard(book, "After your question", ending),
    ending?.value?.next.type !== "accuse" && nextCard(book, isMine ? "Your move" : "On your next turn", answer, follow),
    !book.solution && (walker?.isOpen ? walker.view(answer.value) : roomPicker(book, walker?.opener())),
    background(book, answer.value, ask),
  );
}
