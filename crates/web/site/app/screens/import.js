// Importing a game: #/import. It asks for whatever the file leaves open, and stores nothing until that is confirmed.

import { editions as loadEditions } from "../device/editions.js";
import { addNotebook } from "../device/games.js";
import { openColumns, questions } from "../import/questions.js";
import { result } from "../import/result.js";
import { Source, SourceFields } from "../import/source.js";
import { understand } from "../import/understand.js";
import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { Query } from "../lib/query.js";
import { computed } from "../lib/signals.js";
import { observable } from "../setup/observable.js";
import { button, placeholder, topBar } from "../ui/controls.js";

/** @import { Answers, Understood } from "../import/understand.js" */

/** @type {import("../main.js").Opener} */
export async function open() {
  const editions = await loadEditions();
  const source = new Source();
  // Answers belong to one file, and outlast corrections of its text.
  const session = computed(() => ({
    file: source.files.value,
    answers: observable(/** @type {Answers} */ ({ hand: [], columns: [] })),
    query: new Query(understand),
  }));

  const view = () => {
    const { answers, query } = session.value;
    const text = source.text.value;
    const current = text.trim() ? query.get({ text, answers }) : undefined;
    // The last result stays while the next one loads, so that the questions do not flicker.
    const understood = current && !current.error ? (current.value ?? query.latest) : undefined;
    const obstacle = understood ? obstacleIn(understood, answers) : t("app-import-nothing-yet");
    const game = !obstacle && !source.isTyping.value && current?.value?.game;
    const confirm = () => game && location.replace(`#/notebook/${addNotebook(game)}`);
    return [
      topBar(t("app-import")),
      h(
        "main.page.narrow.stack.import",
        null,
        component(SourceFields, { source, editions }),
        understood
          ? [questions(understood, answers, editions), result(understood, source, editions)]
          : current && placeholder(current),
        h(
          "div.form-footer",
          null,
          h("p.note.grow", { role: "status" }, obstacle ?? t("app-import-check")),
          button(t("app-import-confirm"), confirm, { class: "primary", disabled: !game }),
        ),
      ),
    ];
  };
  return { title: () => t("app-import"), view };
}

/**
 * What has to be settled before the game can be imported.
 * @param {Understood} understood
 * @param {Answers} answers
 */
function obstacleIn(understood, answers) {
  const { survey, game, handProblem, players } = understood;
  if (openColumns(understood, answers).length > 0) return t("app-import-need-columns");
  if (survey && !survey.has_me && answers.me === undefined && players.length > 0) return t("app-import-need-me");
  if (!game) return t("app-import-need-fixes");
  return handProblem ? t("app-import-need-hand") : undefined;
}
