// The set-up form's list of players, in seating order.

import { icon } from "../art/icons.js";
import { afterRedraw, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button, iconButton, onText, select } from "../ui/controls.js";
import { defaultName, moveUp, resetHandSizes } from "./form.js";
import { toggle } from "./rules.js";
import { issueAt } from "./validation.js";

/** @import { Setup } from "../game/types.js" */
/** @import { SetupForm } from "./form.js" */
/** @import { Issue } from "./validation.js" */

export const MAX_PLAYERS = 16;
/** In the list of sizes, an even share that may have a card more. */
const OPEN = -1;

/**
 * @param {SetupForm} form
 * @param {{ setup: Setup, dealt: number, shared: number[] }} outcome
 * @param {Issue[]} issues
 */
export function seatList(form, { setup: { players }, dealt, shared }, issues) {
  const { seats } = form;
  const sizes = Array.from(
    { length: Math.max(dealt, ...players.map((player) => player.hand_size ?? 0)) + 1 },
    (_, size) => /** @type {[number, string]} */ ([size, String(size)]),
  );
  const isOpen = Boolean(form.sizesOpen) && shared.length > 1;
  if (isOpen) sizes.unshift([OPEN, shared.join("/")]);
  const focusName = (/** @type {number} */ index) =>
    afterRedraw(() => document.getElementById(`seat-${index}`)?.focus());
  const add = () => {
    resetHandSizes(form);
    focusName(seats.push({ name: "", me: false }) - 1);
  };
  const row = (/** @type {SetupForm["seats"][0]} */ seat, /** @type {number} */ index) => {
    const { name, hand_size: size = OPEN } = players[index];
    const number = index + 1;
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
        { type: "button", "aria-pressed": seat.me, "aria-label": t("app-setup-seat-is-me", { number }), onclick: sit },
        seat.me ? t("app-setup-me") : number,
      ),
      h("input", {
        id: `seat-${index}`,
        value: seat.name,
        placeholder: defaultName(form, index),
        "aria-label": t("app-setup-seat-name", { number }),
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
        h("span.sr-only", null, t("app-setup-hand-size", { name })),
        select(sizes, size, (chosen) => (seat.size = chosen === OPEN ? undefined : chosen)),
      ),
      iconButton("up", t("app-setup-move-up", { name }), () => moveUp(form, index), { disabled: index === 0 }),
      iconButton("close", t("app-setup-remove", { name }), remove, { disabled: seats.length <= 2 }),
      issue.note,
    );
  };
  return [
    h("h3.caption", null, t("app-setup-seats")),
    h("ol.seats", { class: isOpen && "open-sizes" }, seats.map(row)),
    issueAt(issues, "/players", { alone: true }).note,
    seats.length < MAX_PLAYERS && button([icon("plus"), t("app-setup-add-player")], add),
    shared.length > 1 && toggle(t("app-setup-sizes-open"), isOpen, (isOn) => (form.sizesOpen = isOn)),
  ];
}
