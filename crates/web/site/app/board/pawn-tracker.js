// The optional map in a notebook, which tracks the owner's pawn and roll for advice.

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { Query } from "../lib/query.js";
import { button, choices, field, placeholder, select } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { boardMap } from "./map.js";
import { locate, placeList } from "./places.js";
import { plansFor } from "./plans.js";
import { shapesOf } from "./shapes.js";

/** @import { Advice, At, GameEvent, Place, Plan, Whereabouts } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */

/**
 * @typedef {object} PawnState What the player entered on the map. `turns` is the number of logged turns at the time of
 *   entry.
 * @property {boolean} [open]
 * @property {string} [pawn]
 * @property {number} [dice]
 * @property {{ at: Place, turns: number, entered?: boolean }} [spot]
 * @property {{ total: number, turns: number }} [roll]
 */

const FACES = 6;
const plans = new Query(plansFor);

export class PawnTracker {
  #model;
  #whereabouts;
  #walk;

  /**
   * @param {ViewModel} model
   * @param {Whereabouts} whereabouts
   */
  constructor(model, whereabouts) {
    this.#model = model;
    this.#whereabouts = whereabouts;
    this.#walk = currentState(model, whereabouts);
  }

  get isOpen() {
    return Boolean(this.#walk.open);
  }

  /** Whether the player has started a turn that is not logged yet. */
  get isUnderWay() {
    const { roll, spot } = this.#walk;
    return this.isOpen && Boolean(roll || spot?.entered);
  }

  /** @returns {At | undefined} */
  get at() {
    const { open, pawn, dice = 2, spot, roll } = this.#walk;
    if (!open || !pawn) return undefined;
    const where = spot ? { from: spot.at, entered: spot.entered } : this.#whereabouts.pawns[pawn];
    return { board: this.#whereabouts.board, dice, ...where, roll: roll?.total };
  }

  openButton() {
    return button(t("app-map-open"), () => this.#change({ open: true }));
  }

  /**
   * Moves the pawn to `place` and clears the roll.
   * @param {Place} place
   */
  walkTo(place) {
    this.#change({
      roll: undefined,
      spot: { at: place, turns: this.#turns, entered: typeof place === "string" },
    });
  }

  /** @param {Advice | undefined} advice */
  view(advice) {
    const { at } = this;
    const { deck } = this.#model.info.game;
    const answer = plans.get(typeof deck === "string" ? deck : undefined);
    const plan = answer.value?.find(({ id }) => id === this.#whereabouts.board);
    const close = button(t("app-map-close"), () => this.#change({ open: false }), { class: "quiet" });
    if (!at) return [h("div.heading", null, h("h3.caption", null, t("app-map-which-pawn")), close), this.#pawnPicker()];
    return h(
      "div.pawn-tracker",
      null,
      this.#rolls(at),
      plan ? this.#map(plan, at, advice) : placeholder(answer),
      this.#settings(),
      close,
    );
  }

  get #turns() {
    return this.#model.info.events.length;
  }

  /** @param {PawnState} changes */
  #change(changes) {
    this.#model.ui.walk = { ...this.#walk, ...changes };
  }

  #pawnPicker() {
    const { info } = this.#model;
    const categories = [{ name: t("app-map-pawns"), cards: Object.keys(this.#whereabouts.pawns) }];
    return cardPicker(info, { chosen: [], pick: (pawn) => this.#change({ pawn }), categories });
  }

  /** @param {At} at */
  #rolls({ dice, roll }) {
    const { spot } = this.#walk;
    const count = dice ?? 2;
    /** @type {[number, string][]} */
    const totals = Array.from({ length: count * (FACES - 1) + 1 }, (_, index) => [
      count + index,
      String(count + index),
    ]);
    const choose = (/** @type {number} */ total) =>
      this.#change({
        roll: total === roll ? undefined : { total, turns: this.#turns },
        spot: spot && { ...spot, entered: undefined },
      });
    return h(
      "div.rolls",
      { "--across": count === 1 ? FACES + 1 : FACES },
      h("span.caption", { "aria-hidden": "true" }, t("app-map-your-roll")),
      choices(t("app-map-your-roll"), totals, roll ?? undefined, choose, "totals"),
    );
  }

  /**
   * @param {Plan} plan
   * @param {At} at
   * @param {Advice | undefined} advice
   */
  #map(plan, { from, summoned, roll }, advice) {
    const [walk, { info }] = [this.#walk, this.#model];
    const { next, route } = advice ?? {};
    const reach = route?.reach;
    const places = [...plan.rooms.map(({ name }) => name), ...shapesOf(plan).squares];
    const standAt = (/** @type {Place} */ at) => this.#change({ spot: { at, turns: this.#turns } });
    const choose = (/** @type {Place} */ place) =>
      typeof place === "string" && reach?.rooms.includes(place) ? this.walkTo(place) : standAt(place);
    const to = next?.to ?? (next?.type === "passage" ? route?.toward : undefined);
    const { kind, room } = locate(plan, from);
    const where = t("app-map-you-are", { kind: summoned ? "summoned" : kind, room });
    const within = t("app-map-within-reach", { rooms: reach?.rooms.map((room) => info.short(room)) ?? [] });
    return [
      h(
        "p.note",
        { role: "status" },
        h("b", null, where),
        " ",
        roll ? reach && h("span.sr-only", null, within) : !summoned && t("app-map-if-not"),
      ),
      boardMap(this.#model, plan, {
        pawns: [{ suspect: walk.pawn ?? "", player: info.me, at: from }],
        reach,
        course: to ? { from, to, path: route?.path ?? [] } : undefined,
        taps: { places, choose },
      }),
      field(t("app-map-where"), placeList(plan, places, from, standAt)),
    ];
  }

  #settings() {
    const walk = this.#walk;
    /** @type {[string, string][]} */
    const pawns = Object.keys(this.#whereabouts.pawns).map((pawn) => [pawn, pawn]);
    /** @type {[number, string][]} */
    const dice = [
      [2, t("app-map-dice-count", { count: 2 })],
      [1, t("app-map-dice-count", { count: 1 })],
    ];
    return h(
      "div.pair",
      null,
      field(
        t("app-map-your-pawn"),
        select(pawns, walk.pawn ?? "", (pawn) => this.#change({ pawn })),
      ),
      field(
        t("app-map-dice"),
        select(dice, walk.dice ?? 2, (dice) => this.#change({ dice, roll: undefined })),
      ),
    );
  }
}

/**
 * What still holds of the entered state. A roll lasts for one turn, and a tapped position until a later suggestion
 * moves the pawn: the player's own, or one that names it.
 * @param {ViewModel} model
 * @param {Whereabouts} whereabouts
 * @returns {PawnState}
 */
function currentState({ ui: { walk = {} }, info }, { pawns }) {
  const { open, dice, pawn, spot, roll } = walk;
  if (!pawn || !Object.hasOwn(pawns, pawn)) return { open, dice };
  const turns = info.events.length;
  const state = { open, dice, pawn, roll: roll?.turns === turns ? roll : undefined };
  if (!spot || spot.turns === turns) return { ...state, spot };
  const movesPawn = (/** @type {GameEvent} */ event) =>
    event.type === "suggestion" && (event.by === info.me || event.cards.includes(pawn));
  const isOld = spot.turns > turns || info.events.slice(spot.turns).some(movesPawn);
  return isOld ? state : { ...state, spot: { ...spot, entered: undefined } };
}
