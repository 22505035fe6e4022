// The set-up form's list of players, in seating order.

import { icon } from "../art/icons.js";
import { afterRedraw, h } from "../lib/dom.js";
import { button, iconButton, onText, select } from "../ui/controls.js";
import { defaultName, moveUp, resetHandSizes } from "./form.js";
import { issueAt } from "./validation.js";

/** @import { Setup } from "../game/types.js" */
/** @import { SetupForm } from "./form.js" */
/** @import { Issue } from "./validation.js" */

const MAX_PLAYERS = 16;

/**
 * @param {SetupForm} form
 * @param {{ setup: Setup, dealt: number }} outcome
 * @param {Issue[]} issues
 */
export function seatList(form, { setup: { players }, dealt }, issues) {
  const { seats } = form;
  const sizes = Array.from(
    { length: Math.max(dealt, ...players.map((player) => player.hand_size ?? 0)) + 1 },
    (_, size) => /** @type {[number, string]} */ ([size, String(size)]),
  );
  const focusName = (/** @type {number} */ index) =>
    afterRedraw(() => document.getElementById(`seat-${index}`)?.focus());
  const add = () => {
    resetHandSizes(form);
    focusName(seats.push({ name: "", me: false }) - 1);
  };
  const row = (/** @type {SetupForm["seats"][0]} */ seat, /** @type {number} */ index) => {
    const { name, hand_size: size = 0 } = players[index];
    const sit = () => seats.forEach((other) => (other.me = other === seat && !seat.me));
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && focusName(index + 1);
    const remove = () => {
      seats.splice(index, 1);
      resetHandSizes(form);
    };
    const issue = issueAt(issues, `/players/${index}`);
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
        placeholder: defaultName(form, index),
        "aria-label": `Name in seat ${index + 1}`,
        maxlength: 100,
        autocomplete: "off",
        enterkeyhint: "next",
        ...issue.props,
        onkeydown,
        oninput: onText((text) => (seat.name = text)),
      }),
      h(
        "label.size",
        null,
        h("span.sr-only", null, `Cards held by ${name}`),
        select(sizes, size, (chosen) => (seat.size = chosen)),
      ),
      iconButton("up", `Move ${name} up`, () => moveUp(form, index), { disabled: index === 0 }),
      iconButton("close", `Remove ${name}`, remove, { disabled: seats.length <= 2 }),
      issue.note,
    );
  };
  return [
    h("h3.caption", null, "Seating order and hand sizes"),
    h("ol.seats", null, seats.map(row)),
    issueAt(issues, "/players", { alone: true }).note,
    seats.length < MAX_PLAYERS && button([icon("plus"), "Add a player"], add),
  ];
}
