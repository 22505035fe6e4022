// Which odds are on show: those counted from the deals, or those read from what the rivals chose to ask.

import { ask } from "../engine/client.js";
import { h } from "../lib/dom.js";
import { Lookup } from "../lib/lookup.js";
import { choices } from "../ui/controls.js";

/** @import { Game, Reading, Report } from "../game/types.js" */
/** @import { Casebook, Position } from "./casebook.js" */

/** @type {[boolean, string][]} */
const KINDS = [
  [false, "Counted"],
  [true, "Read"],
];

export class Odds {
  /** @type {Lookup<Game, Report>} */
  #read = new Lookup((game) => ask("deduce", game, { reading: true }));

  /** @type {Report | undefined} The report, with the chances that are on show. Its marks are never read ones. */
  report;
  /** @type {Reading | undefined} Set exactly when those chances are read. */
  reading;
  /** @type {string | undefined} Why they are not, though the player asked for it. */
  excuse;

  /**
   * @param {Position} shown
   * @param {boolean} [wantsRead]
   */
  update({ game, report }, wantsRead) {
    Object.assign(this, { report, reading: undefined, excuse: undefined });
    if (!wantsRead || !report?.odds) return;
    const { value, error } = this.#read.get(game);
    // While a new reading loads, the last one is better than a flicker between the two kinds.
    const reading = (value ?? (error ? undefined : this.#read.latest))?.reading;
    this.excuse = error ?? reading?.reason;
    if (!reading?.cards) return;
    this.reading = reading;
    this.report = { ...report, odds: { ...report.odds, cards: reading.cards } };
  }
}

/** @param {Casebook} book */
export function oddsSwitch({ place, odds }) {
  return h(
    "div.odds",
    { class: odds.reading && "read" },
    choices("Odds", KINDS, Boolean(place.read), (read) => (place.read = read), "segments"),
    h("p", null, oddsInWords(odds)),
  );
}

/** @param {Odds} odds */
function oddsInWords({ reading, excuse }) {
  if (!reading) return [h("b", null, "Counted odds. "), excuse ?? "Every deal that fits is as likely as any other."];
  return [h("b", null, "Hunches. "), reading.hunches[0]?.why ?? "Nobody's questions have given much away yet."];
}
