// Shows the advised next move.

import { formatCards } from "../game/events.js";
import { h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { placeholder } from "../ui/controls.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Advice, Next } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { QueryResult } from "../lib/query.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @param {ViewModel} model
 * @param {string} caption When the move is to be made.
 * @param {QueryResult<Advice>} answer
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
          h("p", null, next.why, uncertainty && countedOddsNote(advice)),
        ]
      : placeholder(answer),
  );
}

/**
 * An accusation's chance comes from the opponent model, so it can differ from the counted odds on the sheet.
 * @param {Advice} advice
 */
function countedOddsNote({ next, solutions }) {
  const counted = solutions.find(({ cards }) => cards.join() === next.cards?.join())?.probability ?? 0;
  const differs = next.chance !== 1 && percent(counted) !== percent(next.chance ?? 0);
  return (
    differs && ` This chance relies on hunches${counted > 0 ? `: by counted odds it has ${percent(counted)}` : ""}.`
  );
}

/**
 * A label for an advised accusation that is not certain.
 * @param {ViewModel} model
 * @param {Next} next
 */
export function uncertaintyOf({ solution }, { type, chance = 0 }) {
  if (type !== "accuse" || (chance === 1 && solution)) return undefined;
  return chance === 1 ? "Provisional" : `${percent(chance)}, not certain`;
}

/**
 * @param {ViewModel} model
 * @param {Advice} advice
 */
export function describeNextMove(model, { next, route }) {
  const { info } = model;
  const room = info.short(route?.toward ?? "");
  switch (next.type) {
    case "suggest":
      return `Ask about ${named(info, next)}`;
    case "accuse":
      return `${uncertaintyOf(model, next) ? "Worth a gamble:" : "Accuse"} ${named(info, next)}`;
    case "pass":
      return "End your turn";
    case "roll":
      return `Roll for ${room}`;
    case "passage":
      return next.then ? `Take the passage, and ask about ${named(info, next.then)}` : `Take the passage to ${room}`;
    case "move":
      return next.then ? `Enter ${room}, and ask about ${named(info, next.then, route?.toward)}` : `Head for ${room}`;
  }
}

/**
 * @param {GameInfo} info
 * @param {Next} next
 * @param {string | null} [except]
 */
function named(info, { cards = [] }, except) {
  return formatCards(
    info,
    cards.filter((card) => card !== except),
  );
}
