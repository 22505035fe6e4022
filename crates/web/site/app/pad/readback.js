// The pad's status line: what the turn still needs, or the turn that was just logged.

import { icon } from "../art/icons.js";
import { describeEvent, formatCards } from "../game/events.js";
import { FORGOTTEN } from "../game/info.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { actors, isCount, isQuestion, isStarted, missingIn, slotsOf } from "./draft.js";

/** @import { Pad } from "./pad.js" */

/** @param {{ pad: Pad }} props */
export function Readback({ pad }) {
  const { draft, info } = pad;
  if (actors(info, draft).length === 0) return h("p.readback", null, t("app-pad-all-gone"));
  const isFresh = draft.kind === pad.rules.questions[0] && !draft.target && !isStarted(draft);
  return h("p.readback", null, isFresh ? lastTurn(pad) : turnSoFar(pad));
}

/** @param {Pad} pad */
function lastTurn({ model, info, draft }) {
  const last = info.events.at(-1);
  if (!last) return h("span", null, draft.kind === "count" ? t("app-pad-begin-count") : t("app-pad-begin"));
  const number = info.events.length;
  const marks = model.conflict || !model.isLive || model.isPending ? 0 : model.newMarks.length;
  const looker = draft.look?.after === number && draft.look.by;
  return [
    h("b.logged", { key: number }, icon("yes"), t("app-pad-logged", { number, marks })),
    h("span", null, looker ? t("app-pad-may-look", { player: looker }) : describeEvent(info, last)),
  ];
}

/**
 * An unfinished turn never reads like a logged one: it begins with what is missing.
 * @param {Pad} pad
 */
function turnSoFar(pad) {
  const { info, draft, event } = pad;
  if (event) return h("span.whole", null, describeEvent(info, event, draft.target?.at));
  const forgotten = pad.isNamed ? [] : Array(draft.forgot).fill(FORGOTTEN);
  const soFar =
    !pad.isNamed && isStarted(draft) && (info.groupsOf(draft.cards)?.join(" + ") ?? [...draft.cards, ...forgotten]);
  return [
    h("b", null, missing(pad)),
    soFar && soFar.length > 0
      ? h("span.clip", null, typeof soFar === "string" ? soFar : formatCards(info, soFar))
      : isQuestion(draft) && !draft.target && h("span", null, t("app-pad-not-logged")),
  ];
}

/** @param {Pad} pad */
function missing(pad) {
  const { info, draft, rules, actor: player, answers } = pad;
  if (draft.kind === "look") return t("app-pad-need-card");
  if (!player) return t("app-pad-need-who", { kind: draft.kind });
  if (draft.kind === "leaves")
    return t("app-pad-need-hand", { player, sizes: rules.hand_sizes[player], count: draft.cards.length });
  if (isCount(draft)) return missingFromCount(pad);
  const slots = slotsOf(rules, draft);
  if (!slots) return t("app-pad-need-fact", { fact: draft.fact ?? "has" });
  if (!pad.isNamed) return t("app-pad-need-cards", { count: missingIn(slots, draft) });
  if (!answers) return t("app-pad-need-outcome");
  const shower = answers.rows.find(({ said, card }) => said === "showed" && !card)?.player;
  if (shower) return shower === info.me ? t("app-pad-need-my-card") : t("app-pad-need-their-card", { player: shower });
  if (!draft.detailed) return t("app-pad-need-shower");
  return t("app-pad-need-answers", { players: answers.rows.filter(({ said }) => !said).map((row) => row.player) });
}

/** @param {Pad} pad */
function missingFromCount({ info, draft }) {
  if (draft.kind === "count" && !draft.count?.asked) return t("app-pad-need-asked");
  if (draft.cards.length === 0) return t("app-pad-need-counted");
  if (draft.count?.asked !== info.me || info.hand.length === 0) return t("app-pad-need-number");
  return t("app-pad-need-my-number", { count: draft.cards.filter((card) => info.hand.includes(card)).length });
}
