// Setting up a notebook: #/setup, #/setup/again/ID for the same table, or #/setup/edit/ID.

import { defaultEdition, editions as loadEditions } from "../device/editions.js";
import { addNotebook, savedGame } from "../device/games.js";
import { preferences, setPreferences } from "../device/preferences.js";
import { drop, load, save } from "../device/storage.js";
import { whyUnsupported } from "../game/scope.js";
import { afterRedraw, h } from "../lib/dom.js";
import { formatList, pluralize } from "../lib/format.js";
import { errorMessage } from "../lib/http.js";
import { Query } from "../lib/query.js";
import { toggled } from "../lib/values.js";
import { answeringField, deckFields, faceDownField } from "../setup/fields.js";
import { blankForm, evaluate, forNewDeal, formIssues, formOf } from "../setup/form.js";
import { mergeForm } from "../setup/merge.js";
import { seatList } from "../setup/seats.js";
import { issueAt, mergeIssues, showFirstIssue, validateSetup } from "../setup/validation.js";
import { button, field, select, topBar } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";
import { cardPicker } from "../ui/picker.js";

/** @import { SetupForm } from "../setup/form.js" */
/** @import { Issue } from "../setup/validation.js" */
/** @typedef {ReturnType<typeof evaluate>} Outcome */

/** @type {import("../main.js").Opener} */
export async function open([purpose, id], closed) {
  const editions = await loadEditions();
  const saved = savedGame(id);
  const earlier = saved?.kind === "notebook" ? saved : undefined;
  const sync = purpose === "edit" && earlier ? (await import("../notebook/sync.js")).syncOf(earlier) : undefined;
  await sync?.copy.applyPending();
  const unsupported = earlier && whyUnsupported((sync?.saved ?? earlier).state.game, editions);
  if (unsupported) throw new Error(unsupported);
  const title = sync ? "Change the set-up" : "New notebook";

  // The form survives a reload, and is discarded when the user leaves the screen.
  /** @type {{ address: string, plan: SetupForm } | undefined} */
  const stored = load("setup");
  const known = earlier
    ? formOf((sync?.saved ?? earlier).state.game)
    : blankForm(preferences().name ?? "", defaultEdition(editions));
  const address = location.hash;
  let form = stored?.address === address ? stored.plan : sync ? known : forNewDeal(known);
  closed.addEventListener("abort", () => drop("setup"));

  const check = new Query(validateSetup);
  /**
   * @type {{ text: string, form: string } | undefined} Why the last save failed. It is cleared when the form changes.
   */
  let saveError;
  const failWith = (/** @type {string} */ text) => (saveError = { text, form: JSON.stringify(form) });

  const finish = async () => {
    await sync?.refresh();
    const outcome = evaluate(form, editions);
    const { setup, renamed } = outcome;
    check.latest = await validateSetup(setup);
    // There must be no `await` between reading the notebook here and changing it below.
    const game = sync?.saved.state.game;
    const reason = game && whyUnsupported(game, editions);
    if (reason) return failWith(reason);
    const update = game && mergeForm(form, game);
    if (update) {
      form = update.form;
      return failWith(describeMerge(update.overruled));
    }
    if (mergeIssues(formIssues(form, outcome, game), check.latest).some(({ isWarning }) => !isWarning))
      return afterRedraw(showFirstIssue);
    if (sync) {
      const { refusal } = (await sync.log({ set_up: { ...setup, renamed } })) ?? {};
      return refusal ? failWith(refusal.detail) : location.replace(`#/notebook/${id}`);
    }
    const notebook = addNotebook({ ...setup, events: [] });
    const myName = form.seats.find((seat) => seat.me)?.name.trim();
    if (myName && !earlier) setPreferences({ name: myName });
    location.replace(`#/notebook/${notebook}`);
  };
  const submit = () => attempt(() => finish().catch((error) => failWith(errorMessage(error))));

  const view = () => {
    if (!closed.aborted) save("setup", { address, plan: form });
    if (saveError?.form !== JSON.stringify(form)) saveError = undefined;
    const outcome = evaluate(form, editions);
    const { setup, missing } = outcome;
    const answer = check.get(missing === 0 ? setup : { ...setup, hand: undefined });
    // The previous result stays while the next loads, so that messages do not flicker during typing.
    const engineIssues = answer.value ?? (answer.error ? [] : (check.latest ?? []));
    const issues = mergeIssues(formIssues(form, outcome, sync?.saved.state.game), engineIssues);
    const error = issues.find(({ isWarning }) => !isWarning);
    const lacking = missing > 0 && `Tap ${pluralize(missing, setup.hand?.length ? "more card" : "card")}.`;
    const status =
      error?.text || lacking || issues[0]?.text || (answer.value ? "All set." : (answer.error ?? "Checking…"));
    const hasIssueToShow = !saveError && (error || (!lacking && issues.length > 0));
    return [
      topBar(title, null, sync && `#/notebook/${id}`),
      h(
        "main.page.setup",
        null,
        h(
          "section.stack",
          null,
          h("h2", null, "The table"),
          deckFields(form.deck, editions, issues),
          lostCards(form, outcome, issues),
          seatList(form, outcome, issues),
          houseRules(form, outcome, issues),
        ),
        handSection(form, outcome, issues),
        h(
          "div.form-footer",
          null,
          h("p.note.grow", { role: "status" }, saveError ? h("b", null, saveError.text) : status),
          hasIssueToShow && button("Show", showFirstIssue, { class: "quiet" }),
          button(sync ? "Save" : "Open the case", submit, { class: "primary", disabled: Boolean(error || lacking) }),
        ),
      ),
    ];
  };
  return { title: () => title, view };
}

/** @param {string[]} overruled */
function describeMerge(overruled) {
  const result =
    overruled.length > 0
      ? `Its change to ${formatList(overruled)} has replaced yours`
      : "Its changes are now in this form";
  return `Another device has changed the set-up. ${result}. Check the form, and save again.`;
}

/**
 * Asks which new card, if any, replaces each card that was removed from the deck.
 * @param {SetupForm} form
 * @param {Outcome} outcome
 * @param {Issue[]} issues
 */
function lostCards(form, { lost, added }, issues) {
  /** @type {[string, string][]} */
  const options = [["", "Not in the deck"], ...added.map((card) => /** @type {[string, string]} */ ([card, card]))];
  const row = (/** @type {Outcome["lost"][0]} */ { was, now }) => {
    const choose = (/** @type {string} */ card) => {
      const others = form.cardsNow?.filter((said) => said[0] !== was && said[1] !== card) ?? [];
      form.cardsNow = [...others, [was, card || null]];
    };
    return field(`${was} becomes`, select(options, now ?? "", choose));
  };
  return h("div.stack.lost", null, added.length > 0 && lost.map(row), issueAt(issues, "/renamed").note);
}

/**
 * @param {SetupForm} form
 * @param {Outcome} outcome
 * @param {Issue[]} issues
 */
function houseRules(form, outcome, issues) {
  const { face_up: faceUp = [] } = outcome.setup;
  return h(
    "details",
    null,
    h("summary", null, "House rules and leftover cards"),
    h(
      "div.stack",
      null,
      answeringField(form.deck),
      faceDownField(form.faceDown, (count) => (form.faceDown = count), issues),
      h("h3.caption", null, "Cards that lie face up"),
      picker(outcome, faceUp, (cards) => (form.faceUp = cards)),
      issueAt(issues, "/face_up").note,
    ),
  );
}

/**
 * @param {SetupForm} form
 * @param {Outcome} outcome
 * @param {Issue[]} issues
 */
function handSection(form, outcome, issues) {
  const { me, setup } = outcome;
  const { hand = [], face_up: faceUp } = setup;
  return h(
    "section.stack",
    { "aria-label": "Your cards" },
    h("div.heading", null, h("h2", null, "Your cards"), me && h("span.tag", null, `${hand.length} of ${me.hand_size}`)),
    me
      ? picker(outcome, hand, (cards) => (form.hand = cards), faceUp)
      : h("p", null, "No seat is yours, so this will be an onlooker's notebook. Tap a seat's number to take it."),
    // The message goes below the cards, so that they do not move when it appears.
    issueAt(issues, "/hand").note,
  );
}

/**
 * @param {Outcome} outcome
 * @param {string[]} chosen
 * @param {(cards: string[]) => unknown} change Receives renamed cards under their old names.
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
