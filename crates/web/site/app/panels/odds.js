// Switches the sheet between counted odds and "read" odds, which an opponent model adjusts for the rivals' choices.

import { callEngine } from "../engine/client.js";
import { h } from "../lib/dom.js";
import { Query } from "../lib/query.js";
import { choices } from "../ui/controls.js";

/** @import { Game, Reading, Report } from "../game/types.js" */
/** @import { Position, ViewModel } from "./view-model.js" */

/** @type {[boolean, string][]} */
const KINDS = [
  [false, "Counted"],
  [true, "Read"],
];

export class Odds {
  /** @type {Query<Game, Report>} */
  #read = new Query((game) => callEngine("deduce", game, { reading: true }));

  /**
   * @type {Report | undefined} The report with the displayed probabilities. The opponent model never changes its marks.
   */
  report;
  /** @type {Reading | undefined} Set only while read odds are displayed. */
  reading;
  /** @type {string | undefined} Why counted odds are displayed although the player chose read odds. */
  fallbackReason;

  /**
   * @param {Position} shown
   * @param {boolean} [wantsRead]
   */
  update({ game, report }, wantsRead) {
    Object.assign(this, { report, reading: undefined, fallbackReason: undefined });
    if (!wantsRead || !report?.odds) return;
    const { value, error } = this.#read.get(game);
    // The previous read odds stay while new ones load, to avoid flickering between the two kinds.
    const reading = (value ?? (error ? undefined : this.#read.latest))?.reading;
    this.fallbackReason = error ?? reading?.reason;
    if (!reading?.cards) return;
    this.reading = reading;
    this.report = { ...report, odds: { ...report.odds, cards: reading.cards } };
  }
}

/** @param {ViewModel} model */
export function oddsSwitch({ ui, odds }) {
  return h(
    "div.odds",
    { class: odds.reading && "read" },
    choices("Odds", KINDS, Boolean(ui.read), (read) => (ui.read = read), "segments"),
    h("p", null, describeOdds(odds)),
  );
}

/** @param {Odds} odds */
function describeOdds({ reading, fallbackReason }) {
  if (!reading)
    return [h("b", null, "Counted odds. "), fallbackReason ?? "Every deal that fits is as likely as any other."];
  return [h("b", null, "Hunches. "), reading.hunches[0]?.why ?? "Nobody's questions have given much away yet."];
}
