// The advice panel of a notebook. It infers the stage of the player's turn from the record.

import { PawnTracker } from "../board/pawn-tracker.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { adviceDetails, adviceFor, askButton, fold, noAdvice, roomPicker, tappedRooms } from "../panels/advice.js";
import { nextMoveCard } from "../panels/next-move.js";
import { button, placeholder } from "../ui/controls.js";
import { tip } from "../ui/tip.js";

/** @import { Next } from "../game/types.js" */
/** @import { Ask } from "../panels/advice.js" */
/** @import { ViewModel } from "../panels/view-model.js" */

/**
 * @param {ViewModel} model
 * @param {Ask | undefined} ask
 * @param {(cards: string[]) => void} [accuse] Starts to log the player's accusation.
 */
export function advicePanel(model, ask, accuse) {
  const { info, present } = model;
  const nothing = noAdvice(model);
  if (nothing) return nothing;
  const known = model.whereabouts.get(present.game);
  const isMapOpen = model.ui.walk?.open;
  const whereabouts = known.value === undefined && !isMapOpen ? model.whereabouts.latest : known.value;
  // Advice waits for the pawns' positions only if the map is open.
  if (isMapOpen && whereabouts === undefined && !known.error) return placeholder(known);
  const tracker = whereabouts ? new PawnTracker(model, whereabouts) : undefined;

  const follow = (/** @type {Next} */ next) => {
    const { type, cards, ask: player } = next.then ?? next;
    if (type === "suggest") return askButton(cards ?? [], ask, "primary", player);
    if (type === "accuse") return accuse && button(t("app-advice-log-accusation"), () => accuse(cards ?? []));
    const { to } = next;
    return to && button(t("app-advice-arrived"), () => tracker?.walkTo(to), { class: "primary" });
  };
  const wholeTurn = (/** @type {string} */ caption) => {
    const at = tracker?.at;
    const answer = adviceFor(model, at ? { at } : { among: tappedRooms(model) });
    return [
      nextMoveCard(model, caption, answer, follow),
      !model.solution && (tracker?.isOpen ? tracker.view(answer.value) : roomPicker(model, tracker?.openButton())),
      adviceDetails(model, answer.value, ask),
    ];
  };

  // The record does not say when a turn ends, so after a question the advice for the next turn is at hand too.
  const last = info.events.findLast((event) => "by" in event);
  const hasAsked = last?.type === "suggestion" && last.by === info.me && !tracker?.isUnderWay;
  if (hasAsked) {
    const answer = adviceFor(model, { asked: true }, model.endOfTurnAdvice);
    return h(
      "div.stack.advice",
      null,
      nextMoveCard(model, t("app-advice-after-question"), answer, follow),
      answer.value?.next.type !== "accuse" &&
        fold(t("app-advice-plan-ahead"), () => wholeTurn(t("app-advice-next-turn"))),
    );
  }
  const isMine = tracker?.isUnderWay || info.nextAsker() === info.me;
  return h(
    "div.stack.advice",
    null,
    wholeTurn(isMine ? t("app-advice-your-move") : t("app-advice-next-turn")),
    info.rooms && !isMapOpen && tip("advice", t("app-advice-tip")),
  );
}
