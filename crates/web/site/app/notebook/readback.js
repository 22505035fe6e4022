// The pad's status line: the turn so far and what is missing, or the turn that was just logged.

import { icon } from "../art/icons.js";
import { describeEvent, formatCards } from "../game/events.js";
import { h } from "../lib/dom.js";
import { formatList, pluralize } from "../lib/format.js";
import { actorOf, answersIn, eventOf, handSize, isStarted, namedIn } from "./draft.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {ViewModel} model
 * @param {Draft} draft
 */
export function readback(model, draft) {
  const isFresh = draft.kind === "suggestion" && !draft.target && !isStarted(draft);
  return h("p.readback", null, isFresh ? lastTurn(model) : turnSoFar(model.info, draft));
}

/** @param {ViewModel} model */
function lastTurn(model) {
  const { info, source, isLive, conflict } = model;
  const last = info.events.at(-1);
  if (!last) return "Tap the cards named, then who answered.";
  const marks = conflict || !isLive || source.local ? 0 : model.newMarks.length;
  const result = marks > 0 ? `: ${pluralize(marks, "new mark")}` : " logged";
  return [
    h("b.logged", { key: info.events.length }, icon("yes"), `Turn ${info.events.length}${result}`),
    h("span", null, describeEvent(info, last)),
  ];
}

/**
 * @param {GameInfo} info
 * @param {Draft} draft
 */
function turnSoFar(info, draft) {
  const who = actorOf(info, draft);
  if (who === undefined) return "Everyone has left the game.";
  const event = eventOf(info, draft);
  if (event) return h("span.whole", null, describeEvent(info, event, draft.target?.at));
  if (draft.kind === "fact") return "Tap what you learnt.";
  if (draft.kind === "leaves") {
    return `Tap the ${pluralize(handSize(info, who), "card")} that ${who} lays down: ${draft.cards.length} so far.`;
  }
  const cards = namedIn(info, draft).filter(Boolean);
  const verb = draft.kind === "suggestion" ? "suggests" : "accuses";
  return [
    h("b", null, `Still to tap: ${missing(info, draft)}`),
    h("span.clip", null, `${who} ${verb} ${cards.length > 0 ? formatCards(info, cards) : "…"}`),
  ];
}

/**
 * What is still to be entered: the missing cards, or else the outcome.
 * @param {GameInfo} info
 * @param {Draft} draft
 */
function missing(info, draft) {
  const named = namedIn(info, draft);
  const categories = info.categories.filter((_, category) => !named[category]).map(({ name }) => name);
  if (categories.length > 0) return formatList(categories);
  if (draft.kind === "accusation") return "wrong or right";
  if (!draft.detailed) return "who showed a card";
  const { open } = answersIn(info, draft);
  return `the ${open.length === 1 ? "answer" : "answers"} of ${formatList(open)}`;
}
