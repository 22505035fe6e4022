// Starting a game: against bots on this device, at a hosted table for friends, or by a code.

import { icon } from "../art/icons.js";
import { plansFor } from "../board/plans.js";
import { defaultEdition, editions as loadEditions } from "../device/editions.js";
import { preferences } from "../device/preferences.js";
import { afterRedraw, h } from "../lib/dom.js";
import { Query } from "../lib/query.js";
import { hasServer } from "../lib/site.js";
import { choiceOf, deckIssues, deckOf } from "../setup/deck.js";
import { answeringField, deckFields, faceDownField } from "../setup/fields.js";
import { mergeIssues, showFirstIssue } from "../setup/validation.js";
import { BOTS, BOT_STYLES, DEFAULT_BOT } from "../table/bots.js";
import { codeForm, enterTable, nameField } from "../table/invitation.js";
import { startLocalGame, validateOptions } from "../table/local-client.js";
import { button, choices, field, select, topBar } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";

const TITLE = hasServer ? "Play online" : "Play against bots";
/** @type {[number, string][]} */
const RIVALS = [1, 2, 3, 4, 5].map((count) => [count, String(count)]);
/** @type {[number, string][]} */
const DICE = [
  [2, "Two dice"],
  [1, "One die"],
  [0, "No board"],
];
/** @type {[number, string][]} */
const TIMERS = [
  [0, "None"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [180, "3 minutes"],
];

/** @type {import("../main.js").Opener} */
export async function open() {
  const [editions, floorPlans] = await Promise.all([loadEditions(), plansFor()]);
  const deck = choiceOf(defaultEdition(editions), "first");
  const form = {
    name: preferences().name ?? "",
    rivals: 2,
    bot: DEFAULT_BOT,
    dice: 2,
    code: "",
    leftovers: "dealt",
    faceDown: 0,
    help: "on",
    seconds: 0,
  };

  const check = new Query(validateOptions);
  const sample = () => ({ deck: deckOf(deck), face_down: form.faceDown });

  const board = () => floorPlans.find(({ decks }) => decks?.some((id) => id === deckOf(deck)))?.id;

  const create = (/** @type {{ bots?: string[] }} */ seating) =>
    attempt(async () => {
      check.latest = await validateOptions(sample());
      if (mergeIssues(deckIssues(deck), check.latest).some(({ isWarning }) => !isWarning))
        return afterRedraw(showFirstIssue);
      const json = {
        name: form.name.trim() || "Detective",
        deck: deckOf(deck),
        rules: { answering: deck.answering },
        leftovers: form.leftovers,
        face_down: form.faceDown,
        assistance: form.help === "on",
        turn_seconds: form.seconds || undefined,
        ...(form.dice > 0 && board() && { board: board(), dice: form.dice }),
        ...seating,
      };
      location.replace(await (seating.bots ? startLocalGame(json) : enterTable("tables", json)));
    });

  const againstBots = () =>
    h(
      "section.box.stack",
      null,
      h("h2", null, icon("bot"), "Against bots"),
      h("p.caption", { "aria-hidden": "true" }, "How many"),
      choices("Number of bots", RIVALS, form.rivals, (count) => (form.rivals = count), "segments"),
      h("p.caption", { "aria-hidden": "true" }, "Weakest to strongest"),
      choices("Which bot, weakest to strongest", BOTS, form.bot, (bot) => (form.bot = bot), "chips bots"),
      h("p.note", { role: "status" }, BOT_STYLES.get(form.bot)),
      button("Deal me in", () => create({ bots: Array(form.rivals).fill(form.bot) }), {
        class: "primary",
      }),
    );

  const withFriends = () =>
    h(
      "section.box.stack",
      null,
      h("h2", null, icon("people"), "With friends"),
      button("Make a table", () => create({}), { class: "primary" }),
      codeForm(form, "Or paste a code or link"),
    );

  const rules = () => {
    const issues = mergeIssues(deckIssues(deck), check.get(sample()).value ?? check.latest ?? []);
    return h(
      "div.stack",
      null,
      deckFields(deck, editions, issues),
      answeringField(deck),
      field(
        "Leftover cards",
        select(
          [
            ["dealt", "Dealt to the first seats"],
            ["face_up", "Laid face up"],
          ],
          form.leftovers,
          (leftovers) => (form.leftovers = leftovers),
        ),
      ),
      faceDownField(form.faceDown, (count) => (form.faceDown = count), issues),
      field(
        "Deductions and advice",
        select(
          [
            ["on", "For everyone"],
            ["off", "For nobody: pencil only"],
          ],
          form.help,
          (help) => (form.help = help),
        ),
      ),
      hasServer &&
        field(
          "With friends: time for a move, before a bot steps in",
          select(TIMERS, form.seconds, (seconds) => (form.seconds = seconds)),
        ),
    );
  };

  const view = () => [
    topBar(TITLE),
    h(
      "main.page.narrow.stack",
      null,
      nameField(form, { placeholder: "Detective" }),
      board() && [
        h("p.caption", { "aria-hidden": "true" }, "The board"),
        choices("The board", DICE, form.dice, (dice) => (form.dice = dice), "segments"),
      ],
      againstBots(),
      hasServer && withFriends(),
      h("details", null, h("summary", null, "Deck and rules"), rules()),
    ),
  ];
  return { title: () => TITLE, view };
}
