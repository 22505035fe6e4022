// The review of a game: when each player could have known, and which moves could have been better.

import { callEngine } from "../engine/client.js";
import { formatCards } from "../game/events.js";
import { markOf } from "../game/report.js";
import { component, h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { Query } from "../lib/query.js";
import { useMemo, useSignal } from "../lib/signals.js";
import { toggled } from "../lib/values.js";
import { button, placeholder } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";
import { cardPicker } from "../ui/picker.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Game, Result } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {Result["review"][0]} SeatReview
 * @typedef {SeatReview["moments"][0]} Moment
 */

/**
 * The seats' reviews, the player's own first.
 * @param {ViewModel | { info: GameInfo }} model A game that is not open has no sheet to look at again.
 * @param {SeatReview[]} reviews
 * @param {{ winner?: string, deal: Record<string, string[] | undefined> }} outcome
 */
export function seatReviews(model, reviews, { winner, deal }) {
  const { info } = model;
  const isMine = (/** @type {SeatReview} */ { player }) => player === info.me;
  const revisit = (/** @type {number} */ turns) => {
    if (!("ui" in model)) return null;
    const look = () => {
      model.ui.replay = turns < model.present.turns ? turns : undefined;
      model.show("sheet");
    };
    return button(t("app-review-revisit"), look, { class: "quiet" });
  };
  const seat = (/** @type {SeatReview} */ review) => {
    const { player, message, moments } = review;
    return h(
      "li.box.stack",
      { key: player, "aria-label": player },
      h(
        "div.heading",
        null,
        h("b.clip", null, player),
        player === winner && h("span.tag", null, t("app-review-winner")),
      ),
      // A table that an earlier release stored has no messages until it is fetched again.
      h("p.verdict", null, message ? word(message) : (review.summary ?? t("app-review-offline"))),
      moments.map((moment) => momentView(info, moment, isMine(review) && revisit(moment.after))),
      h("p.note", null, t("app-review-held", { cards: formatCards(info, deal[player] ?? []) })),
    );
  };
  const ordered = reviews.toSorted((one, other) => Number(isMine(other)) - Number(isMine(one)));
  return h("ul.stack.seat-reviews", null, ordered.map(seat));
}

/**
 * @param {GameInfo} info
 * @param {Moment} moment
 * @param {Child} control
 */
function momentView(info, { after, played, better, message, why }, control) {
  const named = (/** @type {Moment["played"]} */ move) =>
    formatCards(info, "cards" in move ? move.cards : "card" in move ? [move.card] : []);
  // Passes have no turn number.
  const when =
    played.type === "pass" ? t("app-review-after", { turn: after }) : t("app-turns-number", { number: after + 1 });
  return h(
    "div.moment",
    null,
    h("p.caption", null, when),
    h(
      "p",
      null,
      t("app-review-played", { move: played.type, cards: named(played) }),
      " ",
      h("b", null, t("app-review-better", { move: better.type, cards: named(better) })),
    ),
    h("p", null, message ? word(message) : why),
    control,
  );
}

/**
 * The review of a notebook's record, to which the rivals' hands can be added.
 * @param {{ model: ViewModel }} props
 */
export function RecordReview({ model }) {
  /** @type {Query<{ game: Game }, { review: SeatReview[] }>} */
  const query = useMemo(() => new Query((json) => callEngine("review", json)), []);
  const { info, annotations } = model;
  if (model.conflict) return h("p", null, t("app-review-mistake"));
  const added = annotations.hands.value;
  const unknown = info.game.players.filter(({ name, hand }) => !hand && name !== info.me).map(({ name }) => name);
  const players = info.game.players.map((seat) =>
    unknown.includes(seat.name) ? { ...seat, hand: added.get(seat.name) } : seat,
  );
  const deal = Object.fromEntries(players.map(({ name, hand }) => [name, name === info.me ? info.hand : hand]));
  const answer = Object.values(deal).some(Boolean) ? query.get({ game: { ...info.game, players } }) : undefined;
  const won = info.events.find((event) => event.type === "accusation" && event.correct && !event.ignored);
  const winner = won?.type === "accusation" ? won.by : undefined;
  const handButton = (/** @type {string} */ player) => {
    const label = added.has(player) ? t("app-review-change-hand", { player }) : t("app-review-add-hand", { player });
    const title = t("app-review-hand-of", { player });
    return button(label, () => openDialog(title, () => component(HandForm, { model, player })));
  };
  return [
    answer && (answer.value ? seatReviews(model, answer.value.review, { winner, deal }) : placeholder(answer)),
    unknown.length > 0 && [
      h("p.note", null, t("app-review-about-hands")),
      h("div.actions.hand-buttons", null, unknown.map(handButton)),
    ],
  ];
}

/**
 * Asks for a rival's hand, starting from what the sheet knows of it.
 * @param {{ model: ViewModel, player: string }} props
 */
function HandForm({ model: { info, annotations, present }, player }) {
  const hands = annotations.hands.value;
  const column = present.report?.players?.find(({ name }) => name === player);
  const chosen = useSignal(hands.get(player) ?? column?.has ?? []);
  const seat = info.game.players.find(({ name }) => name === player);
  const sizes = column?.hand_sizes ?? seat?.hand_sizes ?? [seat?.hand_size];
  const taken = [...hands].flatMap(([other, cards]) => (other === player ? [] : cards));
  const barred = (/** @type {string} */ card) =>
    !chosen.value.includes(card) && (taken.includes(card) || markOf(present.report, player, card) === "no");
  const finish = (/** @type {string[] | undefined} */ cards) => {
    annotations.setHand(player, cards);
    closeDialog();
  };
  const count = chosen.value.length;
  return [
    h("p.note", { role: "status" }, t("app-review-chosen", { count, size: sizes.join("–") })),
    cardPicker(info, { chosen: chosen.value, barred, pick: (card) => (chosen.value = toggled(chosen.value, card)) }),
    h(
      "div.actions",
      null,
      hands.has(player) && button(t("app-review-remove-hand"), () => finish(undefined)),
      button(t("app-review-save-hand"), () => finish(chosen.value), {
        class: "primary",
        disabled: !sizes.includes(count),
      }),
    ),
  ];
}
