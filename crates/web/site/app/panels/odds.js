// The two kinds of odds: plain chances, for which every deal counts once, and hunches, for which an opponent model
// also weighs the rivals' choices. The sheet and the envelope show one kind at a time.

import { callEngine } from "../engine/client.js";
import { h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { Query } from "../lib/query.js";
import { computed } from "../lib/signals.js";

/** @import { Game, Reading, Report } from "../game/types.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {object} Odds
 * @property {Report} [report] The report with the displayed probabilities. The opponent model never changes its marks.
 * @property {Reading} [reading] Set only while hunches are displayed.
 * @property {string} [fallbackReason] Why plain chances are displayed although the player chose hunches.
 */

/**
 * @param {ViewModel} model
 * @returns {import("../lib/signals.js").ReadonlySignal<Odds>}
 */
export function oddsSignal(model) {
  /** @type {Query<Game, Report>} */
  const query = new Query((game) => callEngine("deduce", game, { reading: true }));
  return computed(() => {
    const { game, report } = model.shown;
    if (!model.ui.read || !report?.odds) return { report };
    const { value, error } = query.get(game);
    // The previous hunches stay while new ones load, to avoid flickering between the two kinds.
    const reading = (value ?? (error ? undefined : query.latest))?.reading;
    if (!reading?.cards)
      return { report, fallbackReason: error ?? (reading?.message ? word(reading.message) : undefined) };
    return { reading, report: { ...report, odds: { ...report.odds, cards: reading.cards } } };
  });
}

/** @param {{ model: ViewModel }} props */
export function HunchSwitch({ model: { ui, info, source } }) {
  // Reading the rivals is advice, which a table may not give until its game is over.
  if (info.edition?.playable === false || (source.help === "sheet" && !source.over)) return null;
  const props = { type: "button", "aria-pressed": Boolean(ui.read), onclick: () => (ui.read = !ui.read) };
  return h("button.hunch-switch", props, h("i", { "aria-hidden": "true" }), t("app-sheet-hunches"));
}

/** @param {{ model: ViewModel }} props */
export function HunchNote({ model }) {
  const { reading, fallbackReason } = model.odds;
  if (!reading) return fallbackReason && h("p.odds", { role: "status" }, fallbackReason);
  const [strongest] = reading.hunches;
  return h(
    "p.odds.read",
    null,
    h("b", null, t("app-sheet-hunches-shown")),
    " ",
    strongest ? word(strongest.message) : t("app-sheet-no-hunches"),
  );
}
