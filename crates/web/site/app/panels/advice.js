// The parts of the advice panel that notebooks and tables share. One move leads, and the rest is folded.

import { icon } from "../art/icons.js";
import { formatCards } from "../game/events.js";
import { component, h } from "../lib/dom.js";
import { t, word, wording } from "../lib/messages.js";
import { batch, useSignal } from "../lib/signals.js";
import { toggled } from "../lib/values.js";
import { button } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { describeQuestion, namesGuess } from "./next-move.js";

/** @import { Advice, At, Game, Place } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { QueryResult } from "../lib/query.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {{ asked?: boolean, at?: At, among?: string[] }} TurnState The stage of the player's turn, and their
 *   position.
 * @typedef {Advice & { from?: Place }} TurnAdvice Advice, with the place that it starts from.
 * @typedef {(cards: string[], player?: string) => void} Ask Starts a suggestion, to `player` if the rules offer a choice.
 */

const SUGGESTIONS = 3;
const SOLUTIONS = 4;

/**
 * @param {ViewModel} model
 * @param {TurnState} turnState
 * @param {ViewModel["advice"]} [query]
 * @returns {QueryResult<TurnAdvice>}
 */
export function adviceFor(model, turnState, query = model.advice) {
  const { present, info } = model;
  const about = (/** @type {Game} */ game) => query.get({ game, limit: SUGGESTIONS, distinct: true, ...turnState });
  if (!model.advises) return {};
  if (model.isPending) {
    // Start the search now, in parallel with the report. Its result is used once the report for this game arrives.
    if (!present.without && !turnState.at) about(info.game);
    return {};
  }
  const answer = present.report ? about(present.game) : {};
  return answer.value ? { value: { ...answer.value, from: turnState.at?.from } } : answer;
}

/**
 * The message that replaces advice when the player has no move to make.
 * @param {ViewModel} model
 */
export function noAdvice(model) {
  const why = whyNoAdvice(model);
  return why && h("div.empty", null, icon("lens"), h("h2", null, t("app-advice-none")), h("p", null, why));
}

/** @param {ViewModel} model */
function whyNoAdvice({ info, source }) {
  if (!info.me) return t("app-advice-onlooker");
  if (info.isOver || source.over) return t("app-advice-closed");
  if (!info.present().includes(info.me)) return t("app-advice-left");
  return info.takesTurns ? undefined : t("app-advice-out");
}

/**
 * A heading that opens on a tap. `body` is drawn, and so asks the engine, only while it is open.
 * @param {string} summary
 * @param {() => Child} body
 */
export function fold(summary, body) {
  return component(Fold, { summary, body });
}

/** @param {{ summary: string, body: () => Child }} props */
function Fold({ summary, body }) {
  const isOpen = useSignal(false);
  const ontoggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) => (isOpen.value = target.open);
  return h(
    "details.fold",
    { ontoggle },
    h("summary", null, h("span", null, summary), icon("next")),
    isOpen.value && h("div.stack", null, body()),
  );
}

/**
 * The rooms that the player marked as within reach, until their turn is over. An empty list means any room.
 * @param {ViewModel} model
 */
export function tappedRooms({ info, ui }) {
  const { among, amongAt = 0 } = ui;
  const askers = info.events.slice(amongAt).flatMap((event) => ("by" in event && event.by) || []);
  // A turn without a question leaves no event, so the rivals' questions show that it is over.
  const rivalsToEndTurn = info.nextAsker(amongAt) === info.me ? 1 : info.present().length;
  const isOver = askers.length >= rivalsToEndTurn || askers.some((asker) => asker === info.me);
  return isOver ? [] : among.filter((card) => info.rooms?.cards.includes(card));
}

/**
 * @param {ViewModel} model
 * @param {Child} [otherWay]
 */
export function roomPicker(model, otherWay) {
  const { info, ui } = model;
  const { rooms } = info;
  if (!rooms) return null;
  const chosen = tappedRooms(model);
  const pick = (/** @type {string} */ card) =>
    batch(() => Object.assign(ui, { among: toggled(chosen, card), amongAt: info.events.length }));
  return fold(t("app-advice-reach", { rooms: chosen.map((room) => info.short(room)) }), () => [
    h("div.heading", null, h("p.note", null, t("app-advice-tap-rooms")), otherWay),
    cardPicker(info, { chosen, pick, categories: [rooms] }),
  ]);
}

/**
 * @param {string[]} cards
 * @param {Ask | undefined} ask
 * @param {string} [style]
 * @param {string | null} [player] Whom to ask.
 */
export function askButton(cards, ask, style, player) {
  const props = { class: style, "aria-label": t("app-advice-ask-these", { cards }) };
  return ask && button(t("app-advice-ask-button"), () => ask(cards, player ?? undefined), props);
}

/**
 * Everything in the advice except the next move: other questions, likely solutions and the rivals' progress.
 * @param {ViewModel} model
 * @param {Advice | undefined} advice
 * @param {Ask | undefined} ask
 */
export function adviceDetails({ info, solution }, advice, ask) {
  if (!advice) return null;
  const { next, suggestions, solutions, rivals = [], method } = advice;
  const others = suggestions.filter(({ cards }) => next.type !== "suggest" || cards.join() !== next.cards?.join());
  const suggestion = (/** @type {Advice["suggestions"][0]} */ other) =>
    h(
      "li.box",
      null,
      h("div.heading", null, h("b", null, describeQuestion(info, other)), askButton(other.cards, ask, "", other.ask)),
      h("p", null, word(other.message)),
    );
  const likeliest = solutions.slice(0, SOLUTIONS);
  return [
    !solution &&
      others.length > 0 &&
      fold(t("app-advice-other-questions"), () => h("ol.stack.suggestions", null, others.map(suggestion))),
    // Beside a hunch about the best guess, the plain chance of the same guess would only confuse.
    !solution &&
      !namesGuess(next) &&
      fold(t("app-advice-solutions"), () => [
        h("p.note", null, method === "exact" ? t("app-advice-solutions-about") : t("app-advice-solutions-estimated")),
        meters(likeliest.map(({ cards, probability }) => [formatCards(info, cards), probability])),
      ]),
    rivals.length > 0 &&
      fold(t("app-advice-rivals"), () => [
        h("p.note", null, t("app-advice-rivals-about")),
        meters(rivals.map(({ player, solved }) => [player, solved])),
      ]),
  ];
}

/** @param {[string, number][]} chances */
function meters(chances) {
  const meter = (/** @type {[string, number]} */ [label, chance]) =>
    h("li", { "--chance": chance }, h("span.clip", null, label), h("b", null, wording.value.percentOrCertain(chance)));
  return h("ol.meters", null, chances.map(meter));
}

/**
 * The card that reveals least, if the player holds several of those that `by` named.
 * @param {ViewModel} model
 * @param {string} by
 * @param {string[]} cards The whole suggestion.
 */
export function bestToShow(model, by, cards) {
  const { info, present } = model;
  const hasChoice = by !== info.me && cards.filter((card) => info.hand.includes(card)).length > 1;
  return hasChoice && model.advises && present.report
    ? model.showAdvice.get({ game: present.game, by, cards }).value?.cards[0]
    : undefined;
}
