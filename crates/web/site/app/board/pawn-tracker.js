// The optional map in a notebook, which tracks the owner's pawn and roll for advice.

import { h } from "../lib/dom.js";
import { Query } from "../lib/query.js";
import { button, choices, field, placeholder, select } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { boardMap } from "./map.js";
import { describePlace, placeList } from "./places.js";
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
    this.#walk = model.ui.walk ??= {};
    this.#dropStaleState();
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
    return button("Use the map", () => (this.#walk.open = true));
  }

  /**
   * Moves the pawn to `place` and clears the roll.
   * @param {Place} place
   */
  walkTo(place) {
    Object.assign(this.#walk, {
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
    const close = button("Put the map away", () => (this.#walk.open = false), { class: "quiet" });
    if (!at) return [h("div.heading", null, h("h3.caption", null, "Which pawn is yours?"), close), this.#pawnPicker()];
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

  /** Discards a tapped position once a later suggestion moves the pawn: the player's own, or one that names it. */
  #dropStaleState() {
    const [walk, { info }] = [this.#walk, this.#model];
    if (walk.pawn && !Object.hasOwn(this.#whereabouts.pawns, walk.pawn)) walk.pawn = walk.spot = undefined;
    if (walk.roll?.turns !== this.#turns) walk.roll = undefined;
    if (!walk.spot || walk.spot.turns === this.#turns) return;
    const movesPawn = (/** @type {GameEvent} */ event) =>
      event.type === "suggestion" && (event.by === info.me || event.cards.includes(walk.pawn ?? ""));
    const isOld = walk.spot.turns > this.#turns || info.events.slice(walk.spot.turns).some(movesPawn);
    walk.spot = isOld ? undefined : { ...walk.spot, entered: undefined };
  }

  #pawnPicker() {
    const { info } = this.#model;
    const categories = [{ name: "pawns", cards: Object.keys(this.#whereabouts.pawns) }];
    return cardPicker(info, { chosen: [], pick: (pawn) => (this.#walk.pawn = pawn), categories });
  }

  /** @param {At} at */
  #rolls({ dice, roll }) {
    const walk = this.#walk;
    const count = dice ?? 2;
    /** @type {[number, string][]} */
    const totals = Array.from({ length: count * (FACES - 1) + 1 }, (_, index) => [
      count + index,
      String(count + index),
    ]);
    const choose = (/** @type {number} */ total) => {
      walk.roll = total === roll ? undefined : { total, turns: this.#turns };
      if (walk.spot) walk.spot.entered = undefined;
    };
    return h(
      "div.rolls",
      { "--across": count === 1 ? FACES + 1 : FACES },
      h("span.caption", { "aria-hidden": "true" }, "Your roll"),
      choices("Your roll", totals, roll ?? undefined, choose, "totals"),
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
    const standAt = (/** @type {Place} */ at) => (walk.spot = { at, turns: this.#turns });
    const choose = (/** @type {Place} */ place) =>
      typeof place === "string" && reach?.rooms.includes(place) ? this.walkTo(place) : standAt(place);
    const to = next?.to ?? (next?.type === "passage" ? route?.toward : undefined);
    const where = `${summoned ? "You were summoned to" : "You are in"} ${describePlace(plan, from)}.`;
    const within = `Within reach: ${reach?.rooms.map((room) => info.short(room)).join(", ") || "no room"}.`;
    return [
      h(
        "p.note",
        { role: "status" },
        h("b", null, where),
        " ",
        roll ? reach && h("span.sr-only", null, within) : !summoned && "If not, tap the map.",
      ),
      boardMap(this.#model, plan, {
        pawns: [{ suspect: walk.pawn ?? "", player: info.me, at: from }],
        reach,
        course: to ? { from, to, path: route?.path ?? [] } : undefined,
        taps: { places, choose },
      }),
      field("Where you are", placeList(plan, places, from, standAt)),
    ];
  }

  #settings() {
    const walk = this.#walk;
    /** @type {[string, string][]} */
    const pawns = Object.keys(this.#whereabouts.pawns).map((pawn) => [pawn, pawn]);
    /** @type {[number, string][]} */
    const dice = [
      [2, "Two"],
      [1, "One"],
    ];
    return h(
      "div.pair",
      null,
      field(
        "Your pawn",
        select(pawns, walk.pawn ?? "", (pawn) => (walk.pawn = pawn)),
      ),
      field(
        "Dice",
        select(dice, walk.dice ?? 2, (dice) => Object.assign(walk, { dice, roll: undefined })),
      ),
    );
  }
}
