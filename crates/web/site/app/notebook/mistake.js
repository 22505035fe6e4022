// Shows contradictory turns, and the repairs that would resolve them.

import { unsupportedSetup } from "../game/scope.js";
import { h } from "../lib/dom.js";
import { someTurns } from "../panels/turns.js";
import { button } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";
import { repairSetup } from "./undo.js";

/** @import { Conflict, Repair, SetupRepair } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { NotebookSync } from "./sync.js" */

const LIKELIEST = 3;

/**
 * @param {ViewModel} model
 * @param {NotebookSync} sync
 * @param {((index: number) => void) | undefined} edit Undefined in a read-only notebook.
 */
export function mistakeCard(model, sync, edit) {
  const { conflict: found, info } = model;
  if (!found) return null;
  const supported = found.setup_repairs.filter((repair) => !unsupportedSetup(repair.replace_with));
  const conflict = { ...found, setup_repairs: supported };
  /** @type {(text: string, apply: () => unknown) => import("../lib/dom.js").Child} */
  const offer = (text, apply) =>
    h(
      "li.repair",
      null,
      h("p", null, text),
      edit && button("Apply", apply, { class: "primary", "aria-label": `Apply: ${text}` }),
    );
  const item = (/** @type {Repair | SetupRepair} */ repair) =>
    offer(repair.text, () => {
      if ("event" in repair) {
        const at = repair.event - 1;
        return sync.log({ turn: { at, was: info.events[at], now: repair.replace_with } });
      }
      return attempt(() => repairSetup(sync, repair));
    });
  const leading = likeliest(conflict);
  const [others, setupRepairs] = [conflict.repairs, conflict.setup_repairs].map((repairs) =>
    repairs.filter((repair) => !leading.includes(repair)).map(item),
  );
  return h(
    "section.mistake.stack",
    { "aria-label": "Mistake" },
    h("h2", null, "Something does not add up"),
    h("p", null, conflict.summary),
    someTurns(model, conflict.events, { edit }),
    leading.length > 0 && [h("h3.caption", null, "Likeliest repairs"), h("ol.repairs", null, leading.map(item))],
    leading.length === 0 &&
      h(
        "p",
        null,
        "No single change was found that fixes this, so there may be two mistakes. Check these turns first.",
      ),
    others.length > 0 && folded(`${others.length} more`, others),
    setupRepairs.length > 0 && folded("Or was the set-up wrong?", setupRepairs),
  );
}

/**
 * The repairs to show first. Repairs that put the same card into a hand are listed together, since only the player
 * knows which card it replaces.
 * @param {Conflict} conflict
 */
function likeliest({ repairs, setup_repairs: setupRepairs }) {
  const ranked = [...repairs, ...setupRepairs].sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
  const gained = (/** @type {Repair | SetupRepair} */ repair) =>
    !("event" in repair) && repair.change === "hand" && repair.to;
  const first = ranked.slice(0, LIKELIEST);
  return ranked.filter(
    (repair) => first.includes(repair) || (gained(repair) && first.map(gained).includes(gained(repair))),
  );
}

/**
 * @param {string} summary
 * @param {import("../lib/dom.js").Child} repairs
 */
function folded(summary, repairs) {
  return h("details", null, h("summary", null, summary), h("ol.repairs", null, repairs));
}
