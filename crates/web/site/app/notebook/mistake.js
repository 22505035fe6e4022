// The turns that clash, and the repairs that would make them fit.

import { someTurns } from "../casebook/turns.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";
import { repairSetup } from "./undo.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Conflict, Repair, SetupRepair } from "../game/types.js" */
/** @import { NotebookSync } from "./sync.js" */

const LIKELIEST = 3;

/**
 * @param {Casebook} book
 * @param {NotebookSync} sync
 * @param {((index: number) => void) | undefined} edit Missing for someone who only watches.
 */
export function mistakeCard(book, sync, edit) {
  const { conflict, scene } = book;
  if (!conflict) return null;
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
        return sync.log({ turn: { at, was: scene.events[at], now: repair.replace_with } });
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
    someTurns(book, conflict.events, { edit }),
    leading.length > 0 && [h("h3.caption", null, "Likeliest repairs"), h("ol.repairs", null, leading.map(item))],
    leading.length === 0 &&
      h(
        "p",
        null,
        "No single change was found that mends this, so there may be two mistakes. Check these turns first.",
      ),
    others.length > 0 && folded(`${others.length} more`, others),
    setupRepairs.length > 0 && folded("Or was the set-up wrong?", setupRepairs),
  );
}

/**
 * The repairs that are not folded away. Those that put the same card into a hand stay together, since only the
 * player can see which card it should replace.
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
