// The slider that shows the sheet as it was after an earlier turn.

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { onText } from "../ui/controls.js";

/** @param {{ model: import("./view-model.js").ViewModel }} props */
export function ReplaySlider({ model: { ui, present } }) {
  const last = present.turns;
  if (last === 0) return null;
  const turn = ui.replay ?? last;
  const oninput = onText((value) => (ui.replay = Number(value) < last ? Number(value) : undefined));
  const spoken = t("app-replay-position", { turn });
  return h(
    "label.replay",
    null,
    h("span.caption", null, t("app-replay")),
    h("input", { type: "range", min: 0, max: last, value: turn, "aria-valuetext": spoken, oninput }),
    h("span", { "aria-hidden": "true" }, turn),
  );
}
