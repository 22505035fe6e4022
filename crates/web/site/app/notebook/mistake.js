// The turns that clash, and the repairs that would make them fit.

import { someTurns } from "../casebook/turns.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Repair, SetupRepair } from "../game/types.js" */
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
  const ofTurn = (/** @type {Repair} */ { event, replace_with: now, text }) =>
    offer(text, () => sync.change({ at: event - 1, was: scene.events[event - 1], now }));
  const ofSetup = (/** @type {SetupRepair} */ { text, replace_with: setup }) =>
    offer(text, () => attempt(() => sync.changeSetup(setup)));
  const [repairs, setupRepairs] = [conflict.repairs.map(ofTurn), conflict.setup_repairs.map(ofSetup)];
  const others = repairs.slice(LIKELIEST);
  return h(
    "section.mistake.stack",
    { "aria-label": "Mistake" },
    h("h2", null, "Something does not add up"),
    h("p", null, conflict.summary),
    someTurns(book, conflict.events, { edit }),
    repairs.length > 0 && [
      h("h3.caption", null, "Likeliest repairs"),
      h("ol.repairs", null, repairs.slice(0, LIKELIEST)),
    ],
    repairs.length + setupRepairs.length === 0 &&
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
 * @param {string} summary
 * @param {import("../lib/dom.js").Child} repairs
 */
function folded(summary, repairs) {
  return h("details", null, h("summary", null, summary), h("ol.repairs", null, repairs));
}
