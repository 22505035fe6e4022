// Words events in the app's language.

import { t } from "../lib/messages.js";
import { ENVELOPE, FACE_DOWN, FORGOTTEN, NOBODY } from "./info.js";

/** @import { GameInfo } from "./info.js" */
/** @import { GameEvent, Suggestion } from "./types.js" */

/**
 * An event as what was asked or learnt, and what came of it. The outcome is empty for a direct fact.
 * @param {GameInfo} info
 * @param {GameEvent} event
 * @param {number} [at] The event's index. Needed only if it is neither in the record nor the next event.
 * @returns {{ headline: string, outcome: string }}
 */
export function partsOf(info, event, at) {
  const looker = lookerOf(event);
  if (looker) {
    const card = event.type === "has" ? info.short(event.card) : "";
    return { headline: t("app-event-looks", { player: looker }), outcome: card };
  }
  if (event.type === "suggestion") {
    const headline = t("app-event-suggests", { player: event.by, cards: formatCards(info, event.cards) });
    return { headline, outcome: answerOf(info, event, at) };
  }
  if (event.type === "accusation") {
    const headline = t("app-event-accuses", { player: event.by, cards: formatCards(info, event.cards) });
    return { headline, outcome: event.correct ? t("app-event-right") : t("app-event-wrong") };
  }
  const [player, holder] = [event.player, holderKind(event.player)];
  if (event.type === "count") {
    const cards = info.groupsOf(event.cards)?.join(" + ") ?? formatCards(info, event.cards);
    const { min = 0, max = event.cards.length } = event;
    const bound = min === max ? "exactly" : min === 0 ? "most" : max === event.cards.length ? "least" : "between";
    if (!event.by) {
      const amount = t("app-event-amount", { bound, min, max });
      return { headline: t("app-event-counted", { holder, player, cards, amount }), outcome: "" };
    }
    const headline = t("app-event-asks", { asker: event.by, holder, player, cards });
    return { headline, outcome: t("app-event-count", { bound, min, max }) };
  }
  const cards = formatCards(info, event.type === "has" ? [event.card] : event.cards);
  const headlines = {
    has: () => t("app-event-has", { holder, player, cards }),
    lacks: () => t("app-event-lacks", { holder, player, cards }),
    has_one_of: () => t("app-event-has-one-of", { holder, player, cards }),
    leaves: () => t("app-event-leaves", { player, cards }),
  };
  return { headline: headlines[event.type](), outcome: "" };
}

/**
 * @param {GameInfo} info
 * @param {GameEvent} event
 * @param {number} [at]
 */
export function describeEvent(info, event, at) {
  const { headline, outcome } = partsOf(info, event, at);
  return outcome ? t("app-event-whole", { headline, outcome }) : headline;
}

/**
 * @param {GameInfo} info
 * @param {string[]} cards
 */
export function formatCards(info, cards) {
  const names = cards.map((card) => (card === FORGOTTEN ? t("app-event-forgotten") : info.short(card)));
  return names.join(", ") || t("app-event-no-cards");
}

/** @param {string} holder */
function holderKind(holder) {
  return holder === ENVELOPE || holder === FACE_DOWN ? holder : "player";
}

/**
 * Who looked at a face-down card, if the event records that. For the other players it is a blank, ignored suggestion.
 * @param {GameEvent} event
 */
export function lookerOf(event) {
  if (event.type === "has") return event.player === FACE_DOWN && event.seen_by?.length === 1 && event.seen_by[0];
  const isBlank = event.type === "suggestion" && event.ignored && event.responses?.length === 0;
  return isBlank && event.cards.every((card) => card === FORGOTTEN) && event.by;
}

/**
 * @param {GameInfo} info
 * @param {Suggestion} suggestion
 * @param {number} [at]
 */
function answerOf(info, suggestion, at) {
  const { responses, refuted_by: refuter, shown } = suggestion;
  /** @type {(player: string, card?: string) => string} */
  const shows = (player, card) =>
    card ? t("app-event-shows", { player, card: info.short(card) }) : t("app-event-shows-unseen", { player });
  if (responses?.length === 0) return t("app-event-nobody-asked");
  const answers = responses?.map(({ player, showed, card }) =>
    showed ? shows(player, card) : t("app-event-passes", { player }),
  );
  const answer =
    answers?.join(", ") ?? (!refuter || refuter === NOBODY ? t("app-event-nobody-shows") : shows(refuter, shown));
  const players = skippedIn(info, suggestion, at);
  return players.length > 0 ? t("app-event-skipping", { answer, players }) : answer;
}

/**
 * The gaps in a list of answers: the players without one who, in the engine's order, come before a player with one.
 * @param {GameInfo} info
 * @param {Suggestion} suggestion
 * @param {number} [at]
 */
function skippedIn(info, suggestion, at = info.events.indexOf(suggestion)) {
  const { by, responses, skipped = [] } = suggestion;
  if (!responses || info.game.rules?.asking === "anyone") return skipped;
  const players = info.after(by, at < 0 ? undefined : at);
  const hasAnswer = (/** @type {string} */ player) => responses.some((response) => response.player === player);
  return players.slice(0, players.findLastIndex(hasAnswer) + 1).filter((player) => !hasAnswer(player));
}
