// Setting up a notebook: #/setup, #/setup/again/ID for the same table, or #/setup/edit/ID.

import { defaultEdition, editions as loadEditions } from "../device/editions.js";
import { addNotebook, savedGame } from "../device/games.js";
import { preferences, setPreferences } from "../device/preferences.js";
import { afterRedraw, h } from "../lib/dom.js";
import { errorMessage, t } from "../lib/messages.js";
import { Query } from "../lib/query.js";
import { signal } from "../lib/signals.js";
import { toggled } from "../lib/values.js";
import { refusalText } from "../notebook/replica.js";
import { renamings } from "../pad/stored-draft.js";
import { deckFields } from "../setup/fields.js";
import { blankForm, evaluate, forNewDeal, formIssues, formOf } from "../setup/form.js";
import { mergeForm } from "../setup/merge.js";
import { ruleFields } from "../setup/rules.js";
import { seatList } from "../setup/seats.js";
import { StoredForm } from "../setup/stored-form.js";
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
  const title = () => (sync ? t("app-setup-change") : t("app-setup-new"));
  const known = earlier
    ? formOf((sync?.saved ?? earlier).state.game)
    : blankForm(preferences().name ?? "", defaultEdition(editions));
  const stored = new StoredForm(sync ? known : forNewDeal(known), closed);

  const check = new Query(validateSetup);
  /** Why the last save failed, and the form that it failed for. */
  const failure = signal({ text: "", form: "" });
  const failWith = (/** @type {string} */ text) => (failure.value = { text, form: JSON.stringify(stored.value) });

  const finish = async () => {
    await sync?.refresh();
    const form = stored.value;
    const outcome = evaluate(form, editions);
    const { setup, renamed } = outcome;
    const refusals = await validateSetup(setup);
    // There must be no `await` between reading the notebook here and changing it below.
    const game = sync?.saved.state.game;
    const update = game && refusals.length === 0 && mergeForm(form, outcome, game);
    if (update) {
      stored.value = update.form;
      return failWith(update.isOverruled ? t("app-setup-overruled") : t("app-setup-merged"));
    }
    if (mergeIssues(formIssues(form, outcome, game), refusals).some(({ isWarning }) => !isWarning))
      return afterRedraw(showFirstIssue);
    if (sync) {
      const { refusal } = (await sync.log({ set_up: { ...setup, renamed } })) ?? {};
      if (refusal) return failWith(refusalText(refusal));
      renamings.set(id, renamed);
    }
    const notebook = sync ? id : addNotebook({ ...setup, events: [] });
    const myName = form.seats.find((seat) => seat.me)?.name.trim();
    if (myName && !earlier) setPreferences({ name: myName });
    stored.forget();
    location.replace(`#/notebook/${notebook}`);
  };
  const submit = () => attempt(() => finish().catch((error) => failWith(errorMessage(error))));

  const view = () => {
    const form = stored.value;
    const outcome = evaluate(form, editions);
    const answer = check.get(outcome.soFar);
    // The previous result stays while the next loads, so that messages do not flicker during typing.
    const engineIssues = answer.value ?? (answer.error ? [] : (check.latest ?? []));
    const issues = mergeIssues(formIssues(form, outcome, sync?.saved.state.game), engineIssues);
    const error = issues.find(({ isWarning }) => !isWarning);
    const lacking = cardsToTap(outcome);
    const checked = answer.value ? t("app-setup-ready") : (answer.error ?? t("app-setup-checking"));
    const failed = failure.value.form === JSON.stringify(form) && failure.value.text;
    const hasIssueToShow = !failed && (error || (!lacking && issues.length > 0));
    return [
      topBar(title(), null, sync && `#/notebook/${id}`),
      h(
        "main.page.setup",
        null,
        h(
          "section.stack",
          null,
          stored.isRestored.value &&
            h(
              "div.issue.warning.restored",
              null,
              h("p", null, t("app-setup-restored")),
              button(t("app-setup-start-over"), () => stored.startOver()),
            ),
          h("h2", null, t("app-setup-table")),
          deckFields(form.deck, editions, issues, { all: true }),
          lostCards(form, outcome, issues),
          seatList(form, outcome, issues),
          h(
            "details",
            null,
            h("summary", null, t("app-setup-rules")),
            h(
              "div.stack",
              null,
              ruleFields(form, issues),
              outcome.leftovers === 0 && faceUpSection(form, outcome, issues),
            ),
          ),
        ),
        h(
          "div.stack",
          null,
          handSection(form, outcome, issues),
          outcome.leftovers > 0 && faceUpSection(form, outcome, issues),
        ),
        h(
          "div.form-footer",
          null,
          h(
            "p.note.grow",
            { role: "status" },
            failed ? h("b", null, failed) : error?.text || lacking || issues[0]?.text || checked,
          ),
          hasIssueToShow && button(t("app-setup-show"), showFirstIssue, { class: "quiet" }),
          button(sync ? t("app-setup-save") : t("app-setup-open"), submit, {
            class: "primary",
            disabled: Boolean(error || lacking),
          }),
        ),
      ),
    ];
  };
  return { title, view };
}

/** @param {Outcome} outcome */
function cardsToTap({ setup, missing, missingFaceUp }) {
  if (missing <= 0) return missingFaceUp > 0 && t("app-setup-tap-face-up", { count: missingFaceUp });
  return setup.hand?.length
    ? t("app-setup-tap-more", { count: missing })
    : t("app-setup-tap-cards", { count: missing });
}

/**
 * Asks which new card, if any, replaces each card that was removed from the deck.
 * @param {SetupForm} form
 * @param {Outcome} outcome
 * @param {Issue[]} issues
 */
function lostCards(form, { lost, added }, issues) {
  /** @type {[string, string][]} */
  const options = [
    ["", t("app-setup-not-in-deck")],
    ...added.map((card) => /** @type {[string, string]} */ ([card, card])),
  ];
  const row = (/** @type {Outcome["lost"][0]} */ { was, now }) => {
    const choose = (/** @type {string} */ card) => {
      const others = form.cardsNow?.filter((said) => said[0] !== was && said[1] !== card) ?? [];
      form.cardsNow = [...others, [was, card || null]];
    };
    return field(t("app-setup-becomes", { card: was }), select(options, now ?? "", choose));
  };
  return h("div.stack.lost", null, added.length > 0 && lost.map(row), issueAt(issues, "/renamed").note);
}

/**
 * @param {SetupForm} form
 * @param {Outcome} outcome
 * @param {Issue[]} issues
 */
function faceUpSection(form, outcome, issues) {
  const { face_up: faceUp = [], hand } = outcome.setup;
  const label = t("app-setup-face-up");
  return h(
    "section.stack",
    { "aria-label": label },
    h(outcome.leftovers > 0 ? "h2" : "h3.caption", null, label),
    picker(outcome, faceUp, (cards) => (form.faceUp = cards), outcome.leftovers > 0 ? hand : []),
    issueAt(issues, "/face_up").note,
  );
}

/**
 * @param {SetupForm} form
 * @param {Outcome} outcome
 * @param {Issue[]} issues
 */
function handSection(form, outcome, issues) {
  const { mySizes: sizes, setup } = outcome;
  const { hand = [], face_up: faceUp } = setup;
  const count = sizes && h("span.tag", null, t("app-setup-hand-count", { count: hand.length, sizes }));
  return h(
    "section.stack",
    { "aria-label": t("app-setup-hand") },
    h("div.heading", null, h("h2", null, t("app-setup-hand")), count),
    sizes ? picker(outcome, hand, (cards) => (form.hand = cards), faceUp) : h("p", null, t("app-setup-onlooker")),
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
