// The advice panel of a notebook. It infers the stage of the player's turn from the record.

import { PawnTracker } from "../board/pawn-tracker.js";
import { h } from "../lib/dom.js";
import { adviceDetails, adviceFor, askButton, noAdvice, roomPicker, tappedRooms } from "../panels/advice.js";
import { nextMoveCard } from "../panels/next-move.js";
import { button, placeholder } from "../ui/controls.js";

/** @import { Next } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */

/**
 * @param {ViewModel} model
 * @param {((cards: string[]) => void) | undefined} ask Starts a suggestion with these cards.
 */
export function advicePanel(model, ask) {
  const { info, present } = model;
  const nothing = noAdvice(model);
  if (nothing) return nothing;
  const known = model.whereabouts.get(present.game);
  // Advice waits for the pawns' positions only if the map is open.
  const stillGood = model.ui.walk?.open ? undefined : model.whereabouts.latest;
  const whereabouts = known.value === undefined ? stillGood : known.value;
  if (whereabouts === undefined && !known.error) return placeholder(known);
  const tracker = whereabouts ? new PawnTracker(model, whereabouts) : undefined;
  const at = tracker?.at;
  const answer = adviceFor(model, at ? { at } : { among: tappedRooms(model) });
  const follow = (/** @type {Next} */ { type, cards, to, then }) => {
    const question = type === "suggest" ? cards : then?.cards;
    if (question) return askButton(question, ask, "primary");
    return to && button("I'm there", () => tracker?.walkTo(to), { class: "primary" });
  };

  // The record does not say when a turn ends, so after a suggestion there is advice both for ending this turn and for
  // the next.
  const last = info.events.findLast((event) => "by" in event);
  const hasAsked = last?.type === "suggestion" && last.by === info.me && !tracker?.isUnderWay;
  const endOfTurn = hasAsked ? adviceFor(model, { asked: true }, model.endOfTurnAdvice) : undefined;
  const isMine = tracker?.isUnderWay || info.nextAsker() === info.me;
  return h(
    "div.stack",
    null,
    endOfTurn && nextMoveCard(model, "After your question", endOfTurn),
    endOfTurn?.value?.next.type !== "accuse" &&
      nextMoveCard(model, isMine ? "Your move" : "On your next turn", answer, follow),
    !model.solution && (tracker?.isOpen ? tracker.view(answer.value) : roomPicker(model, tracker?.openButton())),
    adviceDetails(model, answer.value, ask),
  );
}
