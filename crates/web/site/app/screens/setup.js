// Setting up a notebook: #/setup, #/setup/again/ID for the same table, or #/setup/edit/ID.

import { nickname } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { editions as loadEditions } from "../device/editions.js";
import { keepNotebook, savedGame } from "../device/games.js";
import { prefer, preferences } from "../device/preferences.js";
import { drop, load, save } from "../device/storage.js";
import { afterRedraw, h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { toggled } from "../lib/words.js";
import { CUSTOM, answeringField, deckFields, faceDownField } from "../setup/deck.js";
import { blankPlan, planOf, redealt, standIn, workOut } from "../setup/plan.js";
import { button, iconButton, select, topBar, typed } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";
import { cardPicker } from "../ui/picker.js";

/** @import { Game } from "../game/types.js" */
/** @import { Plan } from "../setup/plan.js" */

const MAX_PLAYERS = 16;

/** @type {import("../main.js").Opener} */
export async function open([purpose, id], closed) {
  const editions = await loadEditions();
  const saved = savedGame(id);
  const earlier = saved?.kind === "notebook" ? saved : undefined;
  const editing = purpose === "edit" ? earlier : undefined;
  const title = editing ? "Change the set-up" : "New notebook";

  // The plan outlasts a reload, and is dropped on leaving the screen.
  /** @type {{ address: string, plan: Plan } | undefined} */
  const kept = load("setup");
  const known = earlier ? planOf(earlier.state.game) : blankPlan(preferences().name ?? "");
  const fresh = editing ? known : redealt(known);
  const address = location.hash;
  const plan = kept?.address === address ? kept.plan : fresh;
  closed.addEventListener("abort", () => drop("setup"));

  const finish = async (/** @type {Omit<Game, "events">} */ setup) => {
    if (editing) {
      await (await import("../notebook/sync.js")).syncOf(editing).changeSetup(setup);
      // A half-entered turn may name players and cards that are gone.
      drop(`place.${id}`);
    }
    const notebook = editing
      ? `#/notebook/${id}`
      : keepNotebook(await request("POST", "notebooks?odds=true", { json: setup }));
    const myName = plan.seats.find((seat) => seat.me)?.name.trim();
    if (myName && !earlier) prefer({ name: myName });
    location.replace(notebook);
  };

  const view = () => {
    if (!closed.aborted) save("setup", { address, plan });
    const { categories, dealt, me, setup, lacking } = workOut(plan, editions);
    const deck = { categories, short: plan.deck.edition === CUSTOM ? String : nickname };
    const hand = {
      chosen: plan.hand,
      pick: (/** @type {string} */ card) => (plan.hand = toggled(plan.hand, card)),
      barred: (/** @type {string} */ card) => plan.faceUp.includes(card),
    };
    const faceUp = {
      chosen: plan.faceUp,
      pick: (/** @type {string} */ card) => (plan.faceUp = toggled(plan.faceUp, card)),
    };
    return [
      topBar(title, null, editing && `#/notebook/${id}`),
      h(
        "main.page.setup",
        null,
        h(
          "section.stack",
          null,
          h("h2", null, "The table"),
          deckFields(plan.deck, editions),
          seatList(plan, setup, dealt),
          h(
            "details",
            null,
            h("summary", null, "House rules and leftover cards"),
            h(
              "div.stack",
              null,
              answeringField(plan.deck),
              faceDownField(plan.faceDown, (count) => (plan.faceDown = count)),
              h("h3.caption", null, "Cards that lie face up"),
              cardPicker(deck, faceUp),
            ),
          ),
        ),
        h(
          "section.stack",
          { "aria-label": "Your cards" },
          h(
            "div.heading",
            null,
            h("h2", null, "Your cards"),
            me && h("span.tag", null, `${setup.hand?.length} of ${me.hand_size}`),
          ),
          me
            ? cardPicker(deck, hand)
            : h("p", null, "No seat is yours, so this will be an onlooker's notebook. Tap a seat's number to take it."),
        ),
        h(
          "div.footing",
          null,
          h("p.note.grow", { role: "status" }, lacking || "All set."),
          button(editing ? "Save" : "Open the case", () => attempt(() => finish(setup)), {
            class: "primary",
            disabled: Boolean(lacking),
          }),
        ),
      ),
    ];
  };
  return { title: () => title, view };
}

/**
 * @param {Plan} plan
 * @param {Omit<Game, "events">} setup
 * @param {number} dealt
 */
function seatList(plan, { players }, dealt) {
  const { seats } = plan;
  const sizes = Array.from(
    { length: Math.max(dealt, ...players.map((player) => player.hand_size)) + 1 },
    (_, size) => /** @type {[number, string]} */ ([size, String(size)]),
  );
  const focusName = (/** @type {number} */ index) =>
    afterRedraw(() => document.getElementById(`seat-${index}`)?.focus());
  const shareAnew = () => seats.forEach((seat) => (seat.size = undefined));
  const add = () => {
    shareAnew();
    focusName(seats.push({ name: "", me: false }) - 1);
  };
  const row = (/** @type {Plan["seats"][0]} */ seat, /** @type {number} */ index) => {
    const { name, hand_size: size } = players[index];
    const sit = () => seats.forEach((other) => (other.me = other === seat && !seat.me));
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && focusName(index + 1);
    const remove = () => {
      seats.splice(index, 1);
      shareAnew();
    };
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
        onkeydown,
        oninput: typed((text) => (seat.name = text)),
      }),
      h(
        "label.size",
        null,
        h("span.unseen", null, `Cards held by ${name}`),
        select(sizes, size, (chosen) => (seat.size = chosen)),
      ),
      iconButton("up", `Move ${name} up`, () => seats.splice(index - 1, 0, ...seats.splice(index, 1)), {
        disabled: index === 0,
      }),
      iconButton("close", `Remove ${name}`, remove, { disabled: seats.length <= 2 }),
    );
  };
  return [
    h("h3.caption", null, "Seating order and hand sizes"),
    h("ol.seats", null, seats.map(row)),
    seats.length < MAX_PLAYERS && button([icon("plus"), "Add a player"], add),
  ];
}
