// The players of a set-up, in seating order.

import { icon } from "../art/icons.js";
import { afterRedraw, h } from "../lib/dom.js";
import { button, iconButton, select, typed } from "../ui/controls.js";
import { faultAt } from "./faults.js";
import { moveUp, shareAnew, standIn } from "./plan.js";

/** @import { Setup } from "../game/types.js" */
/** @import { Fault } from "./faults.js" */
/** @import { Plan } from "./plan.js" */

const MAX_PLAYERS = 16;

/**
 * @param {Plan} plan
 * @param {{ setup: Setup, dealt: number }} outcome
 * @param {Fault[]} faults
 */
export function seatList(plan, { setup: { players }, dealt }, faults) {
  const { seats } = plan;
  const sizes = Array.from(
    { length: Math.max(dealt, ...players.map((player) => player.hand_size)) + 1 },
    (_, size) => /** @type {[number, string]} */ ([size, String(size)]),
  );
  const focusName = (/** @type {number} */ index) =>
    afterRedraw(() => document.getElementById(`seat-${index}`)?.focus());
  const add = () => {
    shareAnew(plan);
    focusName(seats.push({ name: "", me: false }) - 1);
  };
  const row = (/** @type {Plan["seats"][0]} */ seat, /** @type {number} */ index) => {
    const { name, hand_size: size } = players[index];
    const sit = () => seats.forEach((other) => (other.me = other === seat && !seat.me));
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && focusName(index + 1);
    const remove = () => {
      seats.splice(index, 1);
      shareAnew(plan);
    };
    const fault = faultAt(faults, `/players/${index}`);
    return h(
      "li.inline",
      null,
      h(
        "button.chip.seat",
        { type: "button", "aria-pressed": seat.me, "aria-label": `Seat ${index + 1} is me`, onclick: sit },
        seat.me ? "Me" : index + 1,
      ),
      h("input", {
        id: `seat-${index}`,
        value: seat.name,
        placeholder: standIn(plan, index),
        "aria-label": `Name in seat ${index + 1}`,
        maxlength: 100,
        autocomplete: "off",
        enterkeyhint: "next",
        ...fault.props,
        onkeydown,
        oninput: typed((text) => (seat.name = text)),
      }),
      h(
        "label.size",
        null,
        h("span.unseen", null, `Cards held by ${name}`),
        select(sizes, size, (chosen) => (seat.size = chosen)),
      ),
      iconButton("up", `Move ${name} up`, () => moveUp(plan, index), { disabled: index === 0 }),
      iconButton("close", `Remove ${name}`, remove, { disabled: seats.length <= 2 }),
      fault.note,
    );
  };
  return [
    h("h3.caption", null, "Seating order and hand sizes"),
    h("ol.seats", null, seats.map(row)),
    faultAt(faults, "/players", { alone: true }).note,
    seats.length < MAX_PLAYERS && button([icon("plus"), "Add a player"], add),
  ];
}
