// What came of an imported text: each turn as it was understood, or the lines that were not.

import { describeEvent, formatCards } from "../game/events.js";
import { GameInfo } from "../game/info.js";
import { h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { button } from "../ui/controls.js";
import { problemsOf } from "./understand.js";

/** @import { Edition } from "../game/types.js" */
/** @import { Source } from "./source.js" */
/** @import { Remark, Understood } from "./understand.js" */

/** How much of a bad line is quoted. */
const QUOTED_CHARACTERS = 200;

/**
 * @param {Understood} understood
 * @param {Source} source
 * @param {Edition[]} editions
 */
export function result(understood, source, editions) {
  const { game, warnings, survey } = understood;
  if (!game) {
    const lines = survey ? source.lines : [];
    const item = (/** @type {Remark} */ { line = 0, message }) =>
      h(
        "li.issue",
        null,
        h("p", null, word(message), lines[line - 1] && h("code", null, lines[line - 1].slice(0, QUOTED_CHARACTERS))),
        lines[line - 1] &&
          button(t("app-import-skip"), () => source.skipLine(line), {
            "aria-label": t("app-import-skip-line", { line }),
          }),
      );
    return section(t("app-import-problems"), h("ul.remarks", null, problemsOf(understood).map(item)));
  }
  const info = new GameInfo(game, editions);
  const warning = (/** @type {Remark} */ { message }) => h("li.issue.warning", null, h("p", null, word(message)));
  const hand =
    info.me && info.hand.length > 0 && t("app-import-holds", { player: info.me, cards: formatCards(info, info.hand) });
  return section(t("app-import-understood"), [
    h("p", null, t("app-import-summary", { count: info.events.length, players: info.players }), hand && [" ", hand]),
    warnings.length > 0 && h("ul.remarks", null, warnings.map(warning)),
    h(
      "ol.understood",
      null,
      info.events.map((event, at) => h("li", { class: event.ignored && "ignored" }, describeEvent(info, event, at))),
    ),
  ]);
}

/**
 * @param {string} title
 * @param {import("../lib/dom.js").Child} content
 */
function section(title, content) {
  return h("section.stack", { "aria-label": title }, h("h2", null, title), content);
}
