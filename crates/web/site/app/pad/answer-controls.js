// The step after the cards are named: who showed which card, or whether an accusation was right.

import { cardArt } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { formatCards } from "../game/events.js";
import { FORGOTTEN, NOBODY } from "../game/info.js";
import { component, h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { bestToShow } from "../panels/advice.js";
import { button, choices, clipped } from "../ui/controls.js";
import { tip } from "../ui/tip.js";
import { namedIn, slotsOf } from "./draft.js";
import { NOT_SEEN } from "./rules.js";

/** @import { Pad } from "./pad.js" */
/** @import { AnswerRow } from "./rules.js" */

/** @param {{ pad: Pad }} props */
export function AnswerStep({ pad }) {
  const { draft, rules, answers } = pad;
  const form = draft.detailed ? eachAnswer : rules.answering === "everyone" ? everyShower : firstShower;
  // An answer that only the detailed form shows must not stay behind unseen.
  const switchDetail = () => pad.change({ detailed: !draft.detailed, entries: shownInBothForms(pad) });
  return h(
    "div.entry-step.answering",
    null,
    h(
      "div.named",
      null,
      namedIn(slotsOf(rules, draft) ?? [], draft).map((card) => namedCard(pad, card)),
    ),
    draft.kind === "accusation" && outcome(pad),
    answers && [
      form(pad, answers.rows),
      !draft.target && component(ShowHint, { pad }),
      h(
        "div.entry-links",
        null,
        pad.awaitsCard && button(t("app-pad-not-mine"), () => pad.change({ entries: [] }), { class: "quiet" }),
        rules.answering !== "anyone" &&
          button(draft.detailed ? t("app-pad-less-detail") : t("app-pad-more-detail"), switchDetail, {
            class: "quiet",
          }),
      ),
      !draft.target && !draft.detailed && pad.info.events.length < 2 && tip("pad-every-turn", t("app-pad-tip")),
    ],
  );
}

/** @param {Pad} pad */
function shownInBothForms({ draft }) {
  return draft.entries.filter(({ showed }) => !draft.detailed || showed !== undefined);
}

/**
 * @param {Pad} pad
 * @param {string} card
 */
function namedCard(pad, card) {
  const name = formatCards(pad.info, [card]);
  const props = { type: "button", "aria-label": t("app-pad-change", { card: name }), onclick: () => pad.unname(card) };
  const art = card === FORGOTTEN ? icon("pencil") : cardArt(pad.info.art(card));
  return h("button.chip.card", props, art, h("span", null, name));
}

/** @param {string} text */
function question(text) {
  return h("p.entry-question", { "aria-hidden": "true" }, text);
}

/** @param {Pad} pad */
function outcome(pad) {
  /** @type {[boolean, string][]} */
  const options = [
    [false, t("app-event-wrong")],
    [true, t("app-event-right")],
  ];
  const { actor: player, draft, info } = pad;
  const isOut = player && draft.correct === false;
  return [
    question(t("app-pad-was-it-right")),
    choices(t("app-pad-outcome"), options, draft.correct, (correct) => pad.change({ correct }), "chips big"),
    isOut && h("p.hint", null, player === info.me ? t("app-pad-you-are-out") : t("app-pad-is-out", { player })),
  ];
}

/**
 * @param {Pad} pad
 * @param {AnswerRow[]} rows
 */
function firstShower(pad, rows) {
  const shower = rows.find(({ said }) => said === "showed");
  const chosen = shower?.player ?? (rows.every(({ said }) => said === "passed") ? NOBODY : undefined);
  const options = rows.map(({ player }) => /** @type {[string, string]} */ ([player, player]));
  const choose = (/** @type {string} */ player) =>
    pad.answer(player === NOBODY ? { entered: [], rest_passed: true } : { add: { player, showed: true } });
  return [
    question(t("app-pad-who-showed")),
    choices(t("app-pad-who-showed-group"), [...options, [NOBODY, t("app-pad-nobody")]], chosen, choose, "chips big"),
    shower &&
      (shower.is_seen || shower.card !== NOT_SEEN) &&
      h(
        "div.which",
        { class: !shower.card && "open" },
        h(
          "p.entry-question",
          { role: "status" },
          shower.player === pad.info.me
            ? t("app-pad-which-mine")
            : t("app-pad-which-theirs", { player: shower.player }),
        ),
        cardChoice(pad, shower, t("app-pad-which-group")),
      ),
  ];
}

/**
 * Where everyone answers, each player who showed takes one tap: on their name, or on their card if the owner saw it.
 * @param {Pad} pad
 * @param {AnswerRow[]} rows
 */
function everyShower(pad, rows) {
  const { entries } = pad.draft;
  const takeBack = (/** @type {string} */ player) =>
    pad.change({ entries: entries.filter((entry) => entry.player !== player) });
  const toggle = (/** @type {AnswerRow} */ { player, said }) => {
    const onclick = () => (said === "showed" ? takeBack(player) : pad.answer({ add: { player, showed: true } }));
    const props = { type: "button", "aria-label": player, "aria-pressed": said === "showed", onclick };
    return h("button.chip", props, clipped(player, pad.info.players));
  };
  const withCards = (/** @type {AnswerRow} */ row) =>
    h(
      "div.answer",
      null,
      h("b", null, clipped(row.player, pad.info.players)),
      cardChoice(pad, row, t("app-pad-card-of", { player: row.player }), () => takeBack(row.player)),
    );
  const unseen = rows.filter((row) => !row.is_seen);
  const seen = rows.filter(
    ({ is_seen: isSeen, player, said }) => isSeen && (player !== pad.info.me || said !== "passed"),
  );
  return [
    question(unseen.length > 0 ? t("app-pad-tap-showers") : t("app-pad-tap-shown")),
    unseen.length > 0 &&
      h("div.chips.big", { role: "group", "aria-label": t("app-pad-who-showed-group") }, unseen.map(toggle)),
    h("div.answers", null, seen.map(withCards)),
  ];
}

/**
 * @param {Pad} pad
 * @param {AnswerRow[]} rows
 */
function eachAnswer(pad, rows) {
  const options = /** @type {const} */ (["showed", "passed", "unasked"]).map(
    (said) => /** @type {[AnswerRow["said"], string]} */ ([said, t("app-pad-said", { said })]),
  );
  const answer = (/** @type {AnswerRow} */ row) => {
    const { player } = row;
    const say = (/** @type {AnswerRow["said"]} */ said) =>
      pad.answer({ add: { player, showed: said === "unasked" ? undefined : said === "showed" } });
    return h(
      "div.answer",
      null,
      h("b", null, clipped(player, pad.info.players)),
      choices(t("app-pad-answer-of", { player }), options, row.said, say, "segments"),
      row.said === "showed" && cardChoice(pad, row, t("app-pad-card-of", { player })),
    );
  };
  const isOpen = rows.some(({ said }) => !said);
  return h(
    "div.answers",
    null,
    rows.map(answer),
    button(t("app-pad-rest-passed"), () => pad.answer({ rest_passed: true }), { disabled: !isOpen }),
  );
}

/**
 * @param {Pad} pad
 * @param {AnswerRow} row
 * @param {string} label
 * @param {() => void} [takeBack] Called for a second tap on the chosen card.
 */
function cardChoice(pad, { player, card: chosen, options }, label, takeBack) {
  const cards = options.map((card) => /** @type {[string, string]} */ ([card, pad.info.short(card)]));
  return choices(label, [...cards, [NOT_SEEN, t("app-pad-not-seen")]], chosen ?? undefined, (card) =>
    card === chosen && takeBack ? takeBack() : pad.answer({ add: { player, showed: true, card } }),
  );
}

/**
 * Advises which card to show. It stands below the answers, so that none moves when the advice arrives.
 * @param {{ pad: Pad }} props
 */
function ShowHint({ pad }) {
  const { info, draft, actor, model, rules } = pad;
  const best = actor && draft.forgot === 0 && bestToShow(model, actor, namedIn(rules.suggestion, draft));
  if (!best) return null;
  const card = info.short(best.card);
  const lead = rules.answering === "everyone" ? t("app-pad-show", { card }) : t("app-pad-show-if-asked", { card });
  return h("p.hint", null, h("b", null, lead), " ", word(best.message));
}
