// Shows the advised next move.

import { formatCards } from "../game/events.js";
import { h } from "../lib/dom.js";
import { t, word, wording } from "../lib/messages.js";
import { placeholder } from "../ui/controls.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Next } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { QueryResult } from "../lib/query.js" */
/** @import { TurnAdvice } from "./advice.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @param {ViewModel} model
 * @param {string} caption When the move is to be made.
 * @param {QueryResult<TurnAdvice>} answer
 * @param {(next: Next) => Child} [follow] The button that makes the move.
 */
export function nextMoveCard(model, caption, answer, follow) {
  const advice = answer.value;
  const next = advice?.next;
  const uncertainty = next && uncertaintyOf(model, next);
  return h(
    "section.box.next",
    { class: uncertainty ? "risk" : next?.type === "accuse" && "proof", "aria-label": caption, "aria-live": "polite" },
    h("p.caption", null, caption, uncertainty && h("span.tag.hunch", null, uncertainty)),
    advice && next
      ? [
          h("div.heading", null, h("h2", null, describeNextMove(model, advice)), follow?.(next)),
          h("p", null, reasonFor(advice)),
          namesGuess(next) && h("p.note", null, t("app-advice-hunch-note")),
        ]
      : placeholder(answer),
  );
}

/**
 * Whether the move's reason gives the chance of a guess. That chance comes from the opponent model, so it can differ
 * from the plain chances.
 * @param {Next} next
 */
export function namesGuess({ type, chance }) {
  return type === "pass" || (type === "accuse" && chance !== 1);
}

/**
 * A label for an advised accusation that is not certain.
 * @param {ViewModel} model
 * @param {Next} next
 */
export function uncertaintyOf({ solution }, { type, chance = 0 }) {
  if (type !== "accuse" || (chance === 1 && solution)) return undefined;
  if (chance === 1) return t("app-sheet-provisional");
  return t("app-advice-uncertain", { chance: wording.value.percent(chance ?? 0) });
}

/**
 * @param {ViewModel} model
 * @param {TurnAdvice} advice
 */
export function describeNextMove(model, advice) {
  const { info } = model;
  const { next, route } = advice;
  const room = info.short(route?.toward ?? "");
  const cards = named(info, next.then ?? next, next.type === "move" ? route?.toward : undefined);
  if (isRoundTrip(advice)) return t("app-advice-step-out", { room });
  switch (next.type) {
    case "suggest":
      return describeQuestion(info, next);
    case "accuse":
      return uncertaintyOf(model, next) ? t("app-advice-gamble", { cards }) : t("app-advice-accuse", { cards });
    case "pass":
      return t("app-advice-pass");
    case "roll":
      return room ? t("app-advice-roll-towards", { room }) : t("app-advice-roll");
    case "passage":
      return next.then ? t("app-advice-passage-and-ask", { cards }) : t("app-advice-passage", { room });
    case "move":
      return next.then ? t("app-advice-enter-and-ask", { room, cards }) : t("app-advice-walk", { room });
  }
}

/**
 * @param {GameInfo} info
 * @param {Pick<Next, "cards" | "ask">} question
 */
export function describeQuestion(info, question) {
  const cards = named(info, question);
  return question.ask ? t("app-advice-ask-player", { player: question.ask, cards }) : t("app-advice-ask", { cards });
}

/** @param {TurnAdvice} advice */
export function reasonFor(advice) {
  return isRoundTrip(advice) ? t("app-advice-step-out-why") : word(advice.next.message);
}

/**
 * Whether the pawn heads for the room that it is in.
 * @param {TurnAdvice} advice
 */
function isRoundTrip({ next, route, from }) {
  return (next.type === "roll" || next.type === "move") && !next.then && from !== undefined && route?.toward === from;
}

/**
 * @param {GameInfo} info
 * @param {Pick<Next, "cards">} move
 * @param {string | null} [except]
 */
function named(info, { cards }, except) {
  return formatCards(
    info,
    (cards ?? []).filter((card) => card !== except),
  );
}
