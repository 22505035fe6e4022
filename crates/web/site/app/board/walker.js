// A notebook's owner on the board: where they stand, and what they rolled.

import { h } from "../lib/dom.js";
import { Lookup } from "../lib/lookup.js";
import { button, choices, field, select, waiting } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { houseMap } from "./map.js";
import { placeInWords, placeList } from "./places.js";
import { plansFor } from "./plans.js";
import { shapesOf } from "./shapes.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Advice, At, GameEvent, Place, Plan, Whereabouts } from "../game/types.js" */

/**
 * @typedef {object} Walk What the player has said of the board. `turns` is the length of the record at that moment.
 * @property {boolean} [open]
 * @property {string} [pawn]
 * @property {number} [dice]
 * @property {{ at: Place, turns: number, entered?: boolean }} [spot]
 * @property {{ total: number, turns: number }} [roll]
 */

const FACES = 6;
const plans = new Lookup(plansFor);

export class Walker {
  #book;
  #known;
  #walk;

  /**
   * @param {Casebook} book
   * @param {Whereabouts} whereabouts
   */
  constructor(book, whereabouts) {
    this.#book = book;
    this.#known = whereabouts;
    this.#walk = book.place.walk ??= {};
    this.#dropWhatIsOld();
  }

  get isOpen() {
    return Boolean(this.#walk.open);
  }

  /** Whether the player has begun a turn that the record does not have yet. */
  get isUnderWay() {
    const { roll, spot } = this.#walk;
    return this.isOpen && Boolean(roll || spot?.entered);
  }

  /** @returns {At | undefined} */
  get at() {
    const { open, pawn, dice = 2, spot, roll } = this.#walk;
    if (!open || !pawn) return undefined;
    const where = spot ? { from: spot.at, entered: spot.entered } : this.#known.pawns[pawn];
    return { board: this.#known.board, dice, ...where, roll: roll?.total };
  }

  opener() {
    return button("Use the map", () => (this.#walk.open = true));
  }

  /**
   * The roll is spent, and the pawn stands at `place`.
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
    const { deck } = this.#book.scene.game;
    const answer = plans.get(typeof deck === "string" ? deck : undefined);
    const plan = answer.value?.find(({ id }) => id === this.#known.board);
    const close = button("Put the map away", () => (this.#walk.open = false), { class: "quiet" });
    if (!at) return [h("div.heading", null, h("h3.caption", null, "Which pawn is yours?"), close), this.#pawnPicker()];
    return h(
      "div.walker",
      null,
      this.#rolls(at),
      plan ? this.#map(plan, at, advice) : waiting(answer),
      this.#settings(),
      close,
    );
  }

  get #turns() {
    return this.#book.scene.events.length;
  }

  /** The record knows better than a tap, once it has a later turn of the player's, or one that names their pawn. */
  #dropWhatIsOld() {
    const [walk, { scene }] = [this.#walk, this.#book];
    if (walk.pawn && !Object.hasOwn(this.#known.pawns, walk.pawn)) walk.pawn = walk.spot = undefined;
    if (walk.roll?.turns !== this.#turns) walk.roll = undefined;
    if (!walk.spot || walk.spot.turns === this.#turns) return;
    const tells = (/** @type {GameEvent} */ event) =>
      event.type === "suggestion" && (event.by === scene.me || event.cards.includes(walk.pawn ?? ""));
    const isOld = walk.spot.turns > this.#turns || scene.events.slice(walk.spot.turns).some(tells);
    walk.spot = isOld ? undefined : { ...walk.spot, entered: undefined };
  }

  #pawnPicker() {
    const { scene } = this.#book;
    const categories = [{ name: "pawns", cards: Object.keys(this.#known.pawns) }];
    return cardPicker(scene, { chosen: [], pick: (pawn) => (this.#walk.pawn = pawn), categories });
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
    const [walk, { scene }] = [this.#walk, this.#book];
    const { next, route } = advice ?? {};
    const reach = route?.reach;
    const places = [...plan.rooms.map(({ name }) => name), ...shapesOf(plan).squares];
    const standAt = (/** @type {Place} */ at) => (walk.spot = { at, turns: this.#turns });
    const choose = (/** @type {Place} */ place) =>
      typeof place === "string" && reach?.rooms.includes(place) ? this.walkTo(place) : standAt(place);
    const to = next?.to ?? (next?.type === "passage" ? route?.toward : undefined);
    const where = `${summoned ? "You were summoned to" : "You are in"} ${placeInWords(plan, from)}.`;
    const within = `Within reach: ${reach?.rooms.map((room) => scene.short(room)).join(", ") || "no room"}.`;
    return [
      h(
        "p.note",
        { role: "status" },
        h("b", null, where),
        " ",
        roll ? reach && h("span.unseen", null, within) : !summoned && "If not, tap the map.",
      ),
      houseMap(this.#book, plan, {
        pawns: [{ suspect: walk.pawn ?? "", player: scene.me, at: from }],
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
    const pawns = Object.keys(this.#known.pawns).map((pawn) => [pawn, pawn]);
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
