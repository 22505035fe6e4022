// Starting a game: against bots on this device, at a hosted table for friends, or by a code.

import { icon } from "../art/icons.js";
import { plansFor } from "../board/plans.js";
import { editions as loadEditions, usualEdition } from "../device/editions.js";
import { preferences } from "../device/preferences.js";
import { afterRedraw, h } from "../lib/dom.js";
import { Lookup } from "../lib/lookup.js";
import { hasServer } from "../lib/site.js";
import { choiceOf, deckFaults, deckOf } from "../setup/deck.js";
import { showFault, together } from "../setup/faults.js";
import { answeringField, deckFields, faceDownField } from "../setup/fields.js";
import { BOTS, BOT_STYLES, DEFAULT_BOT } from "../table/bots.js";
import { codeForm, enter, nameField } from "../table/invitation.js";
import { dealHere, objectionsTo } from "../table/local.js";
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
  const deck = choiceOf(usualEdition(editions), "first");
  const plan = {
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

  const check = new Lookup(objectionsTo);
  const sample = () => ({ deck: deckOf(deck), face_down: plan.faceDown });

  const board = () => floorPlans.find(({ decks }) => decks?.some((id) => id === deckOf(deck)))?.id;

  const create = (/** @type {{ bots?: string[] }} */ seating) =>
    attempt(async () => {
      check.latest = await objectionsTo(sample());
      if (together(deckFaults(deck), check.latest).some(({ doubt }) => !doubt)) return afterRedraw(showFault);
      const json = {
        name: plan.name.trim() || "Detective",
        deck: deckOf(deck),
        rules: { answering: deck.answering },
        leftovers: plan.leftovers,
        face_down: plan.faceDown,
        assistance: plan.help === "on",
        turn_seconds: plan.seconds || undefined,
        ...(plan.dice > 0 && board() && { board: board(), dice: plan.dice }),
        ...seating,
      };
      location.replace(await (seating.bots ? dealHere(json) : enter("tables", json)));
    });

  const againstBots = () =>
    h(
      "section.slip.stack",
      null,
      h("h2", null, icon("bot"), "Against bots"),
      h("p.caption", { "aria-hidden": "true" }, "How many"),
      choices("Number of bots", RIVALS, plan.rivals, (count) => (plan.rivals = count), "segments"),
      h("p.caption", { "aria-hidden": "true" }, "Weakest to strongest"),
      choices("Which bot, weakest to strongest", BOTS, plan.bot, (bot) => (plan.bot = bot), "chips bots"),
      h("p.note", { role: "status" }, BOT_STYLES.get(plan.bot)),
      button("Deal me in", () => create({ bots: Array(plan.rivals).fill(plan.bot) }), {
        class: "primary",
      }),
    );

  const withFriends = () =>
    h(
      "section.slip.stack",
      null,
      h("h2", null, icon("people"), "With friends"),
      button("Make a table", () => create({}), { class: "primary" }),
      codeForm(plan, "Or paste a code or link"),
    );

  const rules = () => {
    const faults = together(deckFaults(deck), check.get(sample()).value ?? check.latest ?? []);
    return h(
      "div.stack",
      null,
      deckFields(deck, editions, faults),
      answeringField(deck),
      field(
        "Leftover cards",
        select(
          [
            ["dealt", "Dealt to the first seats"],
            ["face_up", "Laid face up"],
          ],
          plan.leftovers,
          (leftovers) => (plan.leftovers = leftovers),
        ),
      ),
      faceDownField(plan.faceDown, (count) => (plan.faceDown = count), faults),
      field(
        "Deductions and advice",
        select(
          [
            ["on", "For everyone"],
            ["off", "For nobody: pencil only"],
          ],
          plan.help,
          (help) => (plan.help = help),
        ),
      ),
      hasServer &&
        field(
          "With friends: time for a move, before a bot steps in",
          select(TIMERS, plan.seconds, (seconds) => (plan.seconds = seconds)),
        ),
    );
  };

  const view = () => [
    topBar(TITLE),
    h(
      "main.page.narrow.stack",
      null,
      nameField(plan, { placeholder: "Detective" }),
      board() && [
        h("p.caption", { "aria-hidden": "true" }, "The board"),
        choices("The board", DICE, plan.dice, (dice) => (plan.dice = dice), "segments"),
      ],
      againstBots(),
      hasServer && withFriends(),
      h("details", null, h("summary", null, "Deck and rules"), rules()),
    ),
  ];
  return { title: () => TITLE, view };
}
