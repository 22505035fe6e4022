// The notices under the envelope: a provisional or incomplete sheet, a replay, what-ifs, or the solution.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button, iconButton } from "../ui/controls.js";
import { describeFact } from "./what-ifs.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @param {"alarm" | "caution" | "calm"} tone
 * @param {IconName} name
 * @param {Child} text
 * @param {Child} [action]
 */
export function notice(tone, name, text, action) {
  return h(
    "div.notice",
    { class: tone },
    icon(name),
    h("p", { role: tone === "calm" ? "status" : "alert" }, text),
    action,
  );
}

/** @param {{ model: ViewModel, turnsInView: boolean, accuse?: (cards: string[]) => void, isNotebook?: boolean }} props */
export function Notices({ model, turnsInView, accuse, isNotebook }) {
  const { report, error } = model.shown;
  const mistake = describeMistake(model);
  const fix = !turnsInView && button(t("app-notice-fix"), () => model.show("turns"));
  return [
    mistake && notice("caution", "warning", mistake, fix),
    report?.complete === false && notice("calm", "clock", t("app-notice-incomplete")),
    error && notice("caution", "warning", error),
    model.isLive ? solutionNotice(model, accuse, isNotebook) : replayNotice(model),
  ];
}

/** @param {ViewModel} model */
function describeMistake({ deduces, conflict, present: { without } }) {
  const turns = deduces ? without : conflict?.events;
  if (!turns) return undefined;
  if (turns.length === 0) return t("app-notice-impossible-setup");
  return deduces ? t("app-notice-provisional", { turns }) : t("app-notice-mistake", { turns });
}

/** @param {ViewModel} model */
function replayNotice(model) {
  const { info, ui } = model;
  const [clash] = model.shown.clashes ?? [];
  const count = ui.supposed.length;
  const whatIfs = clash
    ? t("app-notice-clash", { count: clash.facts.length })
    : count > 0 && t("app-notice-what-ifs", { count, fact: describeFact(info, ui.supposed[0]) });
  return notice(
    clash ? "caution" : "calm",
    clash ? "warning" : "clock",
    [ui.replay !== undefined && `${t("app-notice-replay", { turn: ui.replay })} `, whatIfs],
    [
      (count > 1 || clash) && iconButton("pencil", t("app-what-if-title"), () => (ui.why = "what-ifs")),
      button(t("app-notice-back-to-now"), () => model.returnToPresent()),
    ],
  );
}

/**
 * @param {ViewModel} model
 * @param {((cards: string[]) => void) | undefined} accuse
 * @param {boolean | undefined} isNotebook
 */
function solutionNotice(model, accuse, isNotebook) {
  const { solution } = model;
  if (!solution || model.source.over) return null;
  const { info, ui } = model;
  if (info.isOver) {
    const openReview = () => {
      ui.reviewing = true;
      model.show("story");
    };
    const text = t("app-notice-closed", { cards: solution.map((card) => info.short(card)) });
    return notice("calm", "envelope", text, isNotebook && button(t("app-review-title"), openReview));
  }
  const turns = model.solutionProof.value?.events;
  return h(
    "div.notice.alarm.accuse",
    null,
    h(
      "p",
      { role: "alert" },
      h("strong", null, info.takesTurns ? t("app-notice-accuse-now") : t("app-notice-solved")),
      h("b.solution", null, t("app-notice-solution", { cards: solution })),
      h(
        "span.grounds",
        null,
        " ",
        turns && t("app-notice-rests-on", { turns }),
        " ",
        isNotebook && describeRisk(model),
      ),
    ),
    h(
      "div.buttons",
      null,
      accuse && info.takesTurns && button(t("app-notice-log-accusation"), () => accuse(solution)),
      button(t("app-notice-check"), () => (ui.why = "solution")),
    ),
  );
}

/**
 * Whether the solution would survive one overlooked card. Nothing is said until that is known.
 * @param {ViewModel} model
 */
function describeRisk({ overlooked: report }) {
  if (report?.overlooked?.length) return t("app-notice-overlooked-matters");
  return report?.complete && t("app-notice-overlooked-safe");
}
