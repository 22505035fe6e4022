// Setting up a notebook: #/setup, #/setup/again/ID for the same table, or #/setup/edit/ID.

import { editions as loadEditions, usualEdition } from "../device/editions.js";
import { keepNotebook, savedGame } from "../device/games.js";
import { prefer, preferences } from "../device/preferences.js";
import { drop, load, save } from "../device/storage.js";
import { afterRedraw, h } from "../lib/dom.js";
import { messageOf } from "../lib/http.js";
import { Lookup } from "../lib/lookup.js";
import { counted, listed, toggled } from "../lib/words.js";
import { faultAt, objections, showFault, together } from "../setup/faults.js";
import { answeringField, deckFields, faceDownField } from "../setup/fields.js";
import { merged } from "../setup/merge.js";
import { blankPlan, faultsOf, planOf, redealt, workOut } from "../setup/plan.js";
import { seatList } from "../setup/seats.js";
import { button, field, select, topBar } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";
import { cardPicker } from "../ui/picker.js";

/** @import { Fault } from "../setup/faults.js" */
/** @import { Plan } from "../setup/plan.js" */
/** @typedef {ReturnType<typeof workOut>} Outcome */

/** @type {import("../main.js").Opener} */
export async function open([purpose, id], closed) {
  const editions = await loadEditions();
  const saved = savedGame(id);
  const earlier = saved?.kind === "notebook" ? saved : undefined;
  const sync = purpose === "edit" && earlier ? (await import("../notebook/sync.js")).syncOf(earlier) : undefined;
  await sync?.copy.catchUp();
  const title = sync ? "Change the set-up" : "New notebook";

  // The plan outlasts a reload, and is dropped on leaving the screen.
  /** @type {{ address: string, plan: Plan } | undefined} */
  const kept = load("setup");
  const known = earlier
    ? planOf((sync?.saved ?? earlier).state.game)
    : blankPlan(preferences().name ?? "", usualEdition(editions));
  const address = location.hash;
  let plan = kept?.address === address ? kept.plan : sync ? known : redealt(known);
  closed.addEventListener("abort", () => drop("setup"));

  const check = new Lookup(objections);
  /** @type {{ text: string, plan: string } | undefined} Why the last try saved nothing. It stays until the plan changes. */
  let setback;
  const holdBack = (/** @type {string} */ text) => (setback = { text, plan: JSON.stringify(plan) });

  const finish = async () => {
    await sync?.refresh();
    const outcome = workOut(plan, editions);
    const { setup, renamed } = outcome;
    check.latest = await objections(setup);
    // Nothing is awaited between this look at the notebook and the change to it.
    const game = sync?.saved.state.game;
    const update = game && merged(plan, game);
    if (update) {
      plan = update.plan;
      return holdBack(overtaken(update.overruled));
    }
    if (together(faultsOf(plan, outcome, game), check.latest).some(({ doubt }) => !doubt))
      return afterRedraw(showFault);
    if (sync) {
      const { refusal } = (await sync.log({ set_up: { ...setup, renamed } })) ?? {};
      return refusal ? holdBack(refusal.detail) : location.replace(`#/notebook/${id}`);
    }
    const notebook = keepNotebook({ ...setup, events: [] });
    const myName = plan.seats.find((seat) => seat.me)?.name.trim();
    if (myName && !earlier) prefer({ name: myName });
    location.replace(`#/notebook/${notebook}`);
  };
  const submit = () => attempt(() => finish().catch((error) => holdBack(messageOf(error))));

  const view = () => {
    if (!closed.aborted) save("setup", { address, plan });
    if (setback?.plan !== JSON.stringify(plan)) setback = undefined;
    const outcome = workOut(plan, editions);
    const { setup, missing } = outcome;
    const answer = check.get(missing === 0 ? setup : { ...setup, hand: undefined });
    // The last answer stands until the next one comes, so that notes do not blink at each key.
    const objected = answer.value ?? (answer.error ? [] : (check.latest ?? []));
    const faults = together(faultsOf(plan, outcome, sync?.saved.state.game), objected);
    const error = faults.find(({ doubt }) => !doubt);
    const lacking = missing > 0 && `Tap ${counted(missing, setup.hand?.length ? "more card" : "card")}.`;
    const status =
      error?.text || lacking || faults[0]?.text || (answer.value ? "All set." : (answer.error ?? "Checking…"));
    const pointsAway = !setback && (error || (!lacking && faults.length > 0));
    return [
      topBar(title, null, sync && `#/notebook/${id}`),
      h(
        "main.page.setup",
        null,
        h(
          "section.stack",
          null,
          h("h2", null, "The table"),
          deckFields(plan.deck, editions, faults),
          lostCards(plan, outcome, faults),
          seatList(plan, outcome, faults),
          houseRules(plan, outcome, faults),
        ),
        handSection(plan, outcome, faults),
        h(
          "div.footing",
          null,
          h("p.note.grow", { role: "status" }, setback ? h("b", null, setback.text) : status),
          pointsAway && button("Show", showFault, { class: "quiet" }),
          button(sync ? "Save" : "Open the case", submit, { class: "primary", disabled: Boolean(error || lacking) }),
        ),
      ),
    ];
  };
  return { title: () => title, view };
}

/** @param {string[]} overruled */
function overtaken(overruled) {
  const result =
    overruled.length > 0
      ? `The form has its change to ${listed(overruled)}, not yours`
      : "The form has its changes too";
  return `Another device has changed the set-up. ${result}: check, and save again.`;
}

/**
 * What has become of each card that has gone from the notebook's deck.
 * @param {Plan} plan
 * @param {Outcome} outcome
 * @param {Fault[]} faults
 */
function lostCards(plan, { lost, added }, faults) {
  /** @type {[string, string][]} */
  const options = [["", "Not in the deck"], ...added.map((card) => /** @type {[string, string]} */ ([card, card]))];
  const row = (/** @type {Outcome["lost"][0]} */ { was, now }) => {
    const choose = (/** @type {string} */ card) => {
      const others = plan.cardsNow?.filter((said) => said[0] !== was && said[1] !== card) ?? [];
      plan.cardsNow = [...others, [was, card || null]];
    };
    return field(`${was} becomes`, select(options, now ?? "", choose));
  };
  return h("div.stack.lost", null, added.length > 0 && lost.map(row), faultAt(faults, "/renamed").note);
}

/**
 * @param {Plan} plan
 * @param {Outcome} outcome
 * @param {Fault[]} faults
 */
function houseRules(plan, outcome, faults) {
  const { face_up: faceUp = [] } = outcome.setup;
  return h(
    "details",
    null,
    h("summary", null, "House rules and leftover cards"),
    h(
      "div.stack",
      null,
      answeringField(plan.deck),
      faceDownField(plan.faceDown, (count) => (plan.faceDown = count), faults),
      h("h3.caption", null, "Cards that lie face up"),
      picker(outcome, faceUp, (cards) => (plan.faceUp = cards)),
      faultAt(faults, "/face_up").note,
    ),
  );
}

/**
 * @param {Plan} plan
 * @param {Outcome} outcome
 * @param {Fault[]} faults
 */
function handSection(plan, outcome, faults) {
  const { me, setup } = outcome;
  const { hand = [], face_up: faceUp } = setup;
  return h(
    "section.stack",
    { "aria-label": "Your cards" },
    h("div.heading", null, h("h2", null, "Your cards"), me && h("span.tag", null, `${hand.length} of ${me.hand_size}`)),
    me
      ? picker(outcome, hand, (cards) => (plan.hand = cards), faceUp)
      : h("p", null, "No seat is yours, so this will be an onlooker's notebook. Tap a seat's number to take it."),
    // Below the cards, a note that comes and goes moves none of them.
    faultAt(faults, "/hand").note,
  );
}

/**
 * @param {Outcome} outcome
 * @param {string[]} chosen
 * @param {(cards: string[]) => unknown} change Is given renamed cards by their old names.
 * @param {string[]} [barred]
 */
function picker({ deck, lost }, chosen, change, barred = []) {
  const oldName = (/** @type {string} */ card) => lost.find(({ now }) => now === card)?.was ?? card;
  return cardPicker(deck, {
    chosen,
    pick: (card) => change(toggled(chosen, card).map(oldName)),
    barred: (card) => barred.includes(card),
  });
}
