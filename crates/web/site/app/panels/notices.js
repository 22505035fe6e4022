// The notices under the envelope: a provisional or incomplete sheet, a replay, or the solution.

import { icon } from "../art/icons.js";
import { describeEvent, formatCards, formatTurns } from "../game/events.js";
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/format.js";
import { button } from "../ui/controls.js";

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

/**
 * @param {ViewModel} model
 * @param {boolean} turnsInView
 */
export function notices(model, turnsInView) {
  const { without, added } = model.present;
  const fix = !turnsInView && button("Fix", () => model.show("turns"));
  return [
    without &&
      notice(
        "caution",
        "warning",
        without.length === 0
          ? "No deal fits this set-up."
          : [
              h("b", null, "Provisional sheet, "),
              `without ${formatTurns(without)}.`,
              added ? ` What holds under every correction is added as ${formatTurns(added)}.` : "",
            ],
        fix,
      ),
    model.shown.report?.complete === false &&
      notice("calm", "clock", "The analysis ran out of time. Every mark is correct, but some may be missing."),
    model.error && notice("caution", "warning", model.error),
    model.isLive ? solutionNotice(model) : replayNotice(model),
  ];
}

/** @param {ViewModel} model */
function replayNotice(model) {
  const { replay, supposed } = model.ui;
  const when = replay === 0 ? "Replay: the deal. " : replay ? `Replay: after turn ${replay}. ` : "";
  const whatIf =
    supposed.length > 0 && `What if: ${supposed.map((fact) => describeEvent(model.info, fact)).join("; ")}.`;
  const { impossible } = model.shown;
  return notice(
    impossible ? "caution" : "calm",
    impossible ? "warning" : "clock",
    [impossible && h("b", null, "No deal fits this what-if, so the sheet leaves it out. "), when, whatIf],
    button("Back to now", () => model.returnToPresent()),
  );
}

/** @param {ViewModel} model */
function solutionNotice(model) {
  const { info, solution } = model;
  if (!solution || model.source.over) return null;
  if (info.isOver) return notice("calm", "envelope", [h("b", null, "Case closed: "), formatCards(info, solution)]);
  const turns = model.solutionProof.value?.events;
  const restsOn = turns && (turns.length > 0 ? `rests on ${formatTurns(turns)}` : "follows from the deal alone");
  return h(
    "div.notice.alarm.accuse",
    null,
    h(
      "p",
      { role: "alert" },
      h("strong", null, info.takesTurns ? "Accuse now" : "Solved"),
      h("b.solution", null, `${solution.join(", ")}. `),
      capitalize(restsOn ?? ""),
    ),
    button("Check", () => (model.ui.why = "solution")),
  );
}
