// The Sheet panel. The engine fills in the sheet, or else the player does.

import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { useMemo } from "../lib/signals.js";
import { tip } from "../ui/tip.js";
import { Coach, CoachBar } from "./coach.js";
import { Grid, markView } from "./grid.js";
import { HunchNote, HunchSwitch } from "./odds.js";
import { ReplaySlider } from "./replay.js";

/** @import { ViewModel } from "./view-model.js" */

/** @param {ViewModel} model */
export function sheetPanel(model) {
  return component(model.deduces ? DeducedSheet : HandSheet, { model });
}

/** @param {{ model: ViewModel }} props */
function DeducedSheet({ model }) {
  return [
    component(HunchNote, { model }),
    h(
      "div.sheet-scroll",
      null,
      tip("sheet", t("app-sheet-tip")),
      component(Grid, { model }),
      component(Legend, { model }),
    ),
    h("div.sheet-tools", null, component(HunchSwitch, { model }), component(ReplaySlider, { model })),
  ];
}

/** @param {{ model: ViewModel }} props */
function HandSheet({ model }) {
  const coach = useMemo(() => new Coach(model), [model]);
  return [
    h(
      "div.sheet-scroll",
      null,
      tip("hand-sheet", t("app-sheet-hand-tip")),
      component(Grid, { model, coach }),
      h(
        "p.legend",
        null,
        legendEntry("no", markView("no"), t("app-sheet-legend-lacks")),
        legendEntry("yes", markView("yes"), t("app-sheet-legend-has")),
        legendEntry("noted", "?", t("app-sheet-legend-maybe")),
        h("span", null, t("app-sheet-legend-tap-to-mark")),
      ),
    ),
    model.help === "coach" && component(CoachBar, { model, coach }),
  ];
}

/** @param {{ model: ViewModel }} props */
function Legend({ model }) {
  const { report, reading } = model.odds;
  const chance = report?.odds?.method === "estimated" ? t("app-sheet-legend-estimate") : t("app-sheet-legend-chance");
  return h(
    "p.legend",
    { class: reading && "read" },
    legendEntry("yes", markView("yes"), t("app-sheet-legend-has")),
    legendEntry("no", markView("no"), t("app-sheet-legend-lacks")),
    legendEntry("maybe tenths-4", markView("maybe", 40), reading ? t("app-sheet-legend-hunch") : chance),
    legendEntry("no fresh", markView("no"), t("app-sheet-legend-new")),
    h("span", null, t("app-sheet-legend-tap-for-reason")),
  );
}

/**
 * @param {string} style
 * @param {import("../lib/dom.js").Child} sample
 * @param {string} meaning
 */
function legendEntry(style, sample, meaning) {
  return h("span", null, h("span.cell", { class: style, "aria-hidden": "true" }, sample), meaning);
}
