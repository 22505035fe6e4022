// One player's view of a game, and where they are in it. Notebooks and hosted tables both draw from this.

import { load, save } from "../device/storage.js";
import { ask } from "../engine/client.js";
import { deduce, firstEvents, history, remember, withoutClashes } from "../game/deduce.js";
import { news } from "../game/report.js";
import { Scene } from "../game/scene.js";
import { redraw } from "../lib/dom.js";
import { Lookup } from "../lib/lookup.js";
import { Odds } from "./odds.js";

/** @import { Advice, Claim, Edition, Fact, Finding, Game, Place as BoardPlace, Report, Whereabouts } from "../game/types.js" */
/** @import { Walk } from "../board/walker.js" */
/** @import { Draft } from "../notebook/draft.js" */

/**
 * @typedef {object} Place What a reload comes back to.
 * @property {string} tab
 * @property {string[]} among The cards that advice is limited to.
 * @property {Fact[]} supposed
 * @property {string} [table] The names, seats and rules for which the rest was entered.
 * @property {boolean} [hidden]
 * @property {boolean} [read] The sheet is to show read odds.
 * @property {Walk} [walk] A notebook's map.
 * @property {BoardPlace} [goal] Where a table's roll is to end.
 * @property {number} [replay] The sheet is shown as it was after so many turns.
 * @property {{ holder: string, card: string } | "solution"} [why]
 * @property {Draft} [draft] A notebook's turn in the making.
 * @property {{ cards: string[], accusing: boolean }} [move] A table's move in the making.
 *
 * @typedef {object} Source
 * @property {Game} game
 * @property {Report | null} report
 * @property {Game} [local] A later game, whose report is still to come.
 * @property {import("../game/scene.js").Rounds} [rounds]
 * @property {boolean} [unassisted]
 * @property {import("../table/pencil.js").Pencil} [pencil] The player's own marks, which an unassisted sheet shows.
 * @property {boolean} [over] The referee has ended the game.
 *
 * @typedef {object} Position
 * @property {Game} game
 * @property {Report} [report]
 * @property {number[]} [without] The turns that are set aside because they clash.
 * @property {number} [supposed] How many of the last events are what-ifs.
 * @property {boolean} [impossible] The what-ifs are left out, because no deal fits them.
 */

export class Casebook {
  #id;
  #editions;
  #provisional = new Lookup(withoutClashes);
  #missing = new Lookup(deduce);
  #other = new Lookup(supposing);
  #earlier = new Lookup(deduce);
  #finding = new Lookup(explain);
  #grounds = new Lookup(explain);
  history = new Lookup(history);
  odds = new Odds();
  advice = new Lookup(advise);
  /** Advice for the end of a turn, beside that for the next one. */
  ending = new Lookup(advise);
  /** @type {Lookup<Game, Whereabouts | null>} */
  whereabouts = new Lookup((game) => ask("whereabouts", game));
  /** @type {Lookup<{ game: Game, by: string, cards: string[] }, { cards: { card: string, why: string }[] }>} */
  showing = new Lookup((json) => ask("advise/show", json));

  /** @type {Scene} */ scene;
  /** @type {Source} */ source;
  /** @type {Position} The present, without the turns that clash. */ present;
  /** @type {Position} What the sheet shows: the present, an earlier turn or a what-if. */ shown;
  /** @type {string | undefined} Why `shown` has no report. */ trouble;

  /**
   * @param {string} id
   * @param {Edition[]} editions
   * @param {Source} source
   */
  constructor(id, editions, source) {
    this.#id = id;
    this.#editions = editions;
    /** @type {Place} */
    this.place = { tab: "act", among: [], supposed: [], ...load(`place.${id}`) };
    this.source = source;
    this.scene = new Scene(source.game, editions, source.rounds);
    this.present = this.shown = { game: source.game };
  }

  /**
   * Called before each drawing.
   * @param {Source} source
   */
  update(source) {
    const { place } = this;
    const game = { ...source.game, events: source.game.events ?? [] };
    this.source = source;
    this.scene = new Scene(source.local ?? game, this.#editions, source.rounds);
    this.#dropWhatIsGone(game);
    save(`place.${this.#id}`, place);
    this.trouble = undefined;
    this.present = this.shown = source.unassisted ? { game } : this.#presentOf(game, source.report);
    if (!this.isLive) {
      const past = firstEvents(this.present.game, place.replay ?? Infinity);
      const { value, error } = this.#other.get({ game: past, facts: place.supposed });
      this.shown = value ?? (error ? undefined : this.#other.latest) ?? { game: past };
      this.trouble = error;
    }
    this.odds.update(this.shown, place.read);
  }

  /** Whether the sheet shows the present. */
  get isLive() {
    return this.place.replay === undefined && this.place.supposed.length === 0;
  }

  get conflict() {
    return this.source.local ? undefined : this.source.report?.conflict;
  }

  /** The envelope, when it is certain and nothing casts doubt on the record. */
  get solution() {
    const { report, without } = this.present;
    return report?.status === "solved" && !without && !this.source.local ? report.envelope?.has : undefined;
  }

  /** The cells that the last turn on show decided. */
  get news() {
    const { game, report } = this.shown;
    if (!report || game.events.length === 0) return [];
    return news(this.scene, this.#earlier.get(firstEvents(game, game.events.length - 1)).value, report);
  }

  /** Why the envelope holds the solution. */
  get grounds() {
    const cards = this.solution;
    return cards ? this.#grounds.get({ game: this.present.game, claim: { type: "solution", cards } }) : {};
  }

  /** The explanation that is open. */
  get finding() {
    const { why } = this.place;
    if (!why) return {};
    if (why === "solution") return this.grounds;
    return this.#finding.get({ game: this.shown.game, claim: { type: "has", player: why.holder, card: why.card } });
  }

  /**
   * @param {Game} game
   * @param {Report | null} stored
   * @returns {Position}
   */
  #presentOf(game, stored) {
    if (stored) remember(game, stored);
    const report = stored ?? this.#missing.get(game).value;
    if (!report?.conflict) return { game, report };
    const { value, error } = this.#provisional.get(game);
    this.trouble = error;
    // While a new provisional sheet loads, the last one is better than a blank.
    return value ?? (this.present.without && !error ? this.present : { game, without: report.conflict.events });
  }

  /**
   * A change of set-up or an undo can take away what the place points at.
   * @param {Game} game
   */
  #dropWhatIsGone(game) {
    const { place, scene } = this;
    /** @type {(holder: string, card: string) => boolean} */
    const exists = (holder, card) => scene.holders.includes(holder) && scene.categoryOf(card) >= 0;
    const table = JSON.stringify([scene.players, scene.me, scene.categories, scene.everyoneAnswers]);
    // With other names, seats or rules, a half-entered turn would say something else.
    if ((place.table ?? table) !== table) Object.assign(place, { draft: undefined, supposed: [] });
    place.table = table;
    if (place.replay !== undefined && place.replay >= game.events.length) place.replay = undefined;
    if (typeof place.why === "object" && !exists(place.why.holder, place.why.card)) place.why = undefined;
    place.among = place.among.filter((card) => scene.categoryOf(card) >= 0);
    place.supposed = place.supposed.filter((fact) =>
      exists(fact.player, fact.type === "has" ? fact.card : fact.cards[0]),
    );
  }

  /** @param {string} tab */
  show(tab) {
    this.place.tab = tab;
    if (tab !== "turns") this.place.why = undefined;
    redraw();
  }

  returnToPresent() {
    Object.assign(this.place, { replay: undefined, supposed: [], why: undefined });
  }
}

/**
 * @param {{ game: Game, facts: Fact[] }} question
 * @returns {Promise<Position>}
 */
async function supposing({ game, facts }) {
  if (facts.length === 0) return { game, report: await deduce(game) };
  /** @type {{ game: Game, report: Report }} */
  const supposed = await ask("what-if", { game, what_if: { events: facts } }, { odds: true });
  if (supposed.report.status !== "contradictory") return { ...supposed, supposed: facts.length };
  return { game, report: await deduce(game), impossible: true };
}

/**
 * @param {object} json
 * @returns {Promise<Advice>}
 */
function advise(json) {
  return ask("advise", json);
}

/**
 * @param {{ game: Game, claim: Claim }} json
 * @returns {Promise<Finding>}
 */
function explain(json) {
  return ask("explain", json);
}
