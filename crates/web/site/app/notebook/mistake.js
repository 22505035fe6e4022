// Shows contradictory turns, and the repairs that would resolve them.

import { h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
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
  const { conflict, info } = model;
  if (!conflict) return null;
  /** @type {(text: string, apply: () => unknown) => import("../lib/dom.js").Child} */
  const offer = (text, apply) =>
    h(
      "li.repair",
      null,
      h("p", null, text),
      edit &&
        button(t("app-mistake-apply"), apply, {
          class: "primary",
          "aria-label": t("app-mistake-apply-label", { repair: text }),
        }),
    );
  const item = (/** @type {Repair | SetupRepair} */ repair) =>
    offer(word(repair.message), () => {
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
    { "aria-label": t("app-mistake") },
    h("h2", null, t("app-mistake-title")),
    h("p", null, word(conflict.message)),
    someTurns(model, conflict.events, { edit }),
    leading.length > 0 && [h("h3.caption", null, t("app-mistake-likeliest")), h("ol.repairs", null, leading.map(item))],
    leading.length === 0 && h("p", null, t("app-mistake-several")),
    others.length > 0 && folded(t("app-mistake-more", { count: others.length }), others),
    setupRepairs.length > 0 && folded(t("app-mistake-set-up"), setupRepairs),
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
