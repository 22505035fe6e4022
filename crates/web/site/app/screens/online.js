// Starting a game: against bots on this device, at a hosted table for friends, or by a code.

import { icon } from "../art/icons.js";
import { plansFor } from "../board/plans.js";
import { defaultEdition, editions as loadEditions } from "../device/editions.js";
import { preferences } from "../device/preferences.js";
import { Cards } from "../game/cards.js";
import { afterRedraw, component, h } from "../lib/dom.js";
import { t, wording } from "../lib/messages.js";
import { hasServer } from "../lib/site.js";
import { observable } from "../setup/observable.js";
import { showFirstIssue } from "../setup/validation.js";
import { DEFAULT_BOT, botOptions, difficultyOf } from "../table/bots.js";
import { prepareChime } from "../table/chime.js";
import { characterField, codeForm, enterTable, nameField } from "../table/invitation.js";
import { startLocalGame } from "../table/local-client.js";
import { RuleForm, captioned, helpField } from "../table/rule-form.js";
import { howToPlayButton } from "../table/rules.js";
import { button, choices, topBar } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";

const RIVALS = [1, 2, 3, 4, 5];
/** The printed rule for two players. */
const FACE_DOWN_FOR_TWO = 4;

/** @type {import("../main.js").Opener} */
export async function open(_, closed) {
  const [editions, plans] = await Promise.all([loadEditions(), plansFor()]);
  const rules = new RuleForm({ deck: defaultEdition(editions), dice: 2 }, editions, plans);
  const form = observable({
    name: preferences().name ?? "",
    character: "",
    rivals: 2,
    bot: /** @type {import("../table/bots.js").Bot} */ (DEFAULT_BOT),
    code: "",
  });
  prepareChime(closed);

  const cast = () => {
    const deck = new Cards(rules.deck, editions);
    const characters = deck.categories.find(({ role }) => role === "suspect")?.cards ?? [];
    return { deck, characters, character: characters.includes(form.character) ? form.character : characters.at(0) };
  };
  /** How many cards lie face down unless the player enters another number. */
  let defaultFaceDown = 0;
  const create = (/** @type {string[] | undefined} */ bots) =>
    attempt(async () => {
      if (!(await rules.check())) return afterRedraw(showFirstIssue);
      const name = form.name.trim() || t("app-form-default-name");
      const json = { name, character: cast().character, bots, ...rules.options };
      // The rule for one bot is not meant for a table of friends.
      if (!bots && json.face_down === defaultFaceDown) json.face_down = 0;
      location.replace(await (bots ? startLocalGame(json) : enterTable("tables", json)));
    });

  const chooseRivals = (/** @type {number} */ count) => {
    if (rules.state.faceDown === defaultFaceDown)
      rules.state.faceDown = defaultFaceDown = count === 1 ? FACE_DOWN_FOR_TWO : 0;
    form.rivals = count;
  };

  const Character = () => {
    const { deck, characters, character } = cast();
    return characterField(deck, characters, character, (card) => (form.character = card));
  };
  const AgainstBots = () => {
    /** @type {[number, string][]} */
    const counts = RIVALS.map((count) => [count, wording.value.number(count)]);
    const { faceDown } = rules.state;
    const [howMany, howGood] = [t("app-form-bot-count"), t("app-form-difficulty")];
    return h(
      "section.box.stack",
      null,
      h("h2", null, icon("bot"), t("app-form-against-bots")),
      captioned(
        howMany,
        choices(howMany, counts, form.rivals, chooseRivals, "segments"),
        h("p.note", { role: "status" }, faceDown > 0 && t("app-rule-face-down", { count: faceDown })),
      ),
      captioned(
        howGood,
        choices(howGood, botOptions(), form.bot, (bot) => (form.bot = bot), "segments"),
        h("p.note", { role: "status" }, t("app-bot-meaning", { difficulty: difficultyOf(form.bot) })),
      ),
      button(t("app-form-deal-me-in"), () => create(Array(form.rivals).fill(form.bot)), { class: "primary" }),
    );
  };
  const WithFriends = () =>
    h(
      "section.box.stack",
      null,
      h("h2", null, icon("people"), t("app-form-with-friends")),
      button(t("app-form-make-table"), () => create(undefined), { class: "primary" }),
      codeForm(form, t("app-form-paste-code")),
    );

  const title = () => (hasServer ? t("app-form-title-online") : t("app-form-title-bots"));
  const view = () => [
    topBar(title()),
    h(
      "main.page.narrow.stack",
      null,
      nameField(form, { placeholder: t("app-form-default-name") }),
      component(Character),
      helpField(rules.state.help, (help) => (rules.state.help = help)),
      rules.boardField(),
      component(AgainstBots),
      hasServer && component(WithFriends),
      h("details", null, h("summary", null, t("app-form-deck-and-rules")), h("div.stack", null, rules.otherFields())),
      howToPlayButton(Boolean(rules.options.board)),
    ),
  ];
  return { title, view };
}
