// The pad on screen. It fills its panel and never scrolls by itself: one step takes the place of the last.

import { ENVELOPE, FACE_DOWN } from "../game/info.js";
import { announce, component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { mediaQuery, useComputed } from "../lib/signals.js";
import { button, iconButton } from "../ui/controls.js";
import { PlacedToast, dismissPlacedToast } from "../ui/overlay.js";
import { AnswerStep } from "./answer-controls.js";
import { CardStep } from "./card-step.js";
import { CorrectionBar } from "./correction.js";
import { CountStep } from "./count-controls.js";
import { actors, isCount, isQuestion, isStarted, slotsOf } from "./draft.js";
import { Readback } from "./readback.js";
import { labelledRow } from "./row.js";

/** @import { Draft } from "./draft.js" */
/** @import { Pad } from "./pad.js" */

/** Here the pad fills the screen, so a toast takes the place of its status line until the next tap. */
const phone = mediaQuery("(max-width: 759px), (max-height: 520px)");

/** @param {{ pad: Pad }} props */
export function PadView({ pad }) {
  const step = useComputed(() => (isCount(pad.draft) ? "count" : pad.isNamed ? "answer" : "cards")).value;
  // The cards are only hidden during the answer. Building them anew would be the slowest part of a turn's last tap.
  const steps =
    step === "count"
      ? component(CountStep, { pad })
      : h(
          "div.entry-steps",
          null,
          step === "answer" && component(AnswerStep, { pad }),
          component(CardStep, { pad, hidden: step === "answer" }),
        );
  return h(
    "div.entry",
    { onclickCapture: dismissPlacedToast },
    component(Head, { pad }),
    steps,
    component(Foot, { pad }),
  );
}

/** @param {{ pad: Pad }} props */
function Head({ pad }) {
  const { draft, info } = pad;
  if (draft.kind === "look") {
    const question = draft.look?.by === info.me ? t("app-pad-look-mine") : t("app-pad-look-theirs");
    return h("div.entry-prompt", null, h("h2", { role: "status" }, question));
  }
  const names = actors(info, draft).map(
    (holder) => /** @type {[string, string]} */ ([holder, pileName(holder) ?? holder]),
  );
  const caption = t("app-pad-who-caption", { kind: draft.kind });
  return h(
    "fieldset.entry-head",
    // A tap that was meant for the next turn must not make this one somebody else's.
    { disabled: pad.awaitsCard, class: draft.kind === "fact" && `piles-${info.holders.length - info.players.length}` },
    draft.target && component(CorrectionBar, { pad }),
    kinds(pad),
    labelledRow(t("app-pad-who"), caption, names, pad.actor, (who) => pad.change({ who })),
    draft.kind === "fact" && facts(pad),
  );
}

/** @param {string} holder */
function pileName(holder) {
  if (holder === ENVELOPE) return t("app-pad-envelope");
  return holder === FACE_DOWN ? t("app-pad-face-down") : undefined;
}

/**
 * @param {string} label
 * @param {boolean | undefined} isChosen
 * @param {() => unknown} onclick
 */
function segment(label, isChosen, onclick) {
  return h("button.chip", { type: "button", "aria-pressed": isChosen, onclick }, label);
}

/** @param {Pad} pad */
function kinds(pad) {
  const { draft, rules } = pad;
  const was = draft.target?.was?.type;
  const questions = new Set([...rules.questions, ...(was === "suggestion" || was === "count" ? [was] : [])]);
  const all = /** @type {Draft["kind"][]} */ ([...questions, "accusation", "fact", "leaves"]);
  const skip = () => {
    pad.skipTurn();
    announce(t("app-pad-turn-of", { player: pad.actor ?? "" }));
  };
  return h(
    "div.segments",
    { role: "group", "aria-label": t("app-pad-does-what") },
    all.map((kind) => segment(t("app-pad-kind", { kind }), kind === draft.kind, () => pad.setKind(kind))),
    !draft.target &&
      h("button.chip.skip", { type: "button", disabled: isStarted(draft), onclick: skip }, t("app-pad-no-question")),
  );
}

/** @param {Pad} pad */
function facts(pad) {
  const { cards, fact: chosen = "has" } = pad.draft;
  const option = (/** @type {NonNullable<Draft["fact"]>} */ fact) =>
    segment(t("app-pad-fact", { fact }), fact === chosen, () =>
      pad.change({ fact, cards: fact === "has" && cards.length > 1 ? [] : cards }),
    );
  const all = /** @type {const} */ (["has", "lacks", "has_one_of", "count"]);
  return h("div.segments", { role: "group", "aria-label": t("app-pad-what-learnt") }, all.map(option));
}

/** @param {{ pad: Pad }} props */
function Foot({ pad }) {
  const { draft, event } = pad;
  const needsConfirmation = !isQuestion(draft) || draft.target || (pad.isNamed && draft.detailed);
  const confirm = button(draft.target ? t("app-pad-save") : t("app-pad-log"), () => pad.log(), {
    class: "primary",
    disabled: !event,
  });
  return h(
    "div.entry-foot",
    { "data-refocus": true, tabindex: -1 },
    h("div.entry-status", null, component(Readback, { pad }), phone.value && component(PlacedToast)),
    dismissal(pad),
    extra(pad),
    (needsConfirmation || event) && confirm,
  );
}

/** @param {Pad} pad */
function dismissal(pad) {
  const { draft } = pad;
  if (draft.kind === "look") return button(t("app-pad-look-skip"), () => pad.discard());
  if (draft.target) return button(t("app-cancel"), () => pad.discard());
  return (isStarted(draft) || draft.parked) && iconButton("bin", t("app-pad-clear"), () => pad.discard());
}

/**
 * The button that goes with the current step, if one does.
 * @param {Pad} pad
 */
function extra(pad) {
  const { draft, info, rules, answers } = pad;
  if (draft.look?.after === info.events.length && draft.kind === "suggestion" && !isStarted(draft))
    return button(t("app-pad-look-seen"), () => pad.change({ kind: "look" }));
  if (slotsOf(rules, draft) && !pad.isNamed)
    return button(t("app-pad-forgot"), () => pad.change({ forgot: draft.forgot + 1 }), { class: "forgot" });
  if (rules.answering !== "everyone" || draft.detailed || !answers?.rows.some(({ said }) => !said)) return null;
  const label = answers.rows.some(({ said }) => said === "showed") ? t("app-pad-rest-passed") : t("app-pad-all-passed");
  return button(label, () => pad.answer({ rest_passed: true }), { class: !draft.target && "primary" });
}
