// Tells the rules: those of one table, and how the game is played.

import { icon } from "../art/icons.js";
import { editionTitle } from "../device/editions.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/overlay.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Edition, Table } from "../game/types.js" */

/**
 * @param {Table["options"]} options
 * @param {Edition[]} [editions]
 */
export function rulesList(options, editions = []) {
  const { deck, board, dice, rules, leftovers, face_down: faceDown, peek, help, turn_seconds: seconds } = options;
  const edition = editions.find(({ id }) => id === deck);
  const lines = [
    typeof deck === "string"
      ? t("app-rule-edition", { edition: edition ? editionTitle(edition) : "…" })
      : t("app-rule-own-deck", { count: deck.categories.flatMap(({ cards }) => cards).length }),
    board ? t("app-rule-board", { dice }) : t("app-rule-no-board"),
    rules.answering === "everyone" ? t("app-rule-everyone-answers") : t("app-rule-first-answers"),
    rules.direction === "counterclockwise" && t("app-rule-counterclockwise"),
    leftovers === "face_up" && t("app-rule-face-up"),
    faceDown > 0 && t("app-rule-face-down", { count: faceDown }),
    faceDown > 0 && (peek ? t("app-rule-peek") : t("app-rule-no-peek")),
    t("app-help-meaning", { help }),
    seconds ? t("app-rule-timer", { time: duration(seconds) }) : t("app-rule-no-timer"),
    t("app-rule-last-player"),
  ];
  return h(
    "ul.rules",
    { "aria-label": t("app-rules") },
    lines.map((line) => line && h("li", null, line)),
  );
}

/** @param {number} seconds */
export function duration(seconds) {
  return seconds % 60 === 0
    ? t("app-rule-minutes", { count: seconds / 60 })
    : t("app-rule-seconds", { count: seconds });
}

/** @param {boolean} hasBoard */
export function howToPlayButton(hasBoard) {
  return button(t("app-how-title"), () => openHowToPlay(hasBoard), { class: "quiet" });
}

/** @param {boolean} hasBoard */
export function openHowToPlay(hasBoard) {
  /** @type {(name: IconName, title: string, text: string) => import("../lib/dom.js").Child} */
  const step = (name, title, text) => h("li", null, icon(name), h("p", null, h("b", null, title), " ", text));
  openDialog(t("app-how-title"), () =>
    h(
      "ol.how-to-play",
      null,
      step("envelope", t("app-how-goal-title"), t("app-how-goal")),
      hasBoard && step("die", t("app-how-move-title"), t("app-how-move")),
      step("cards", t("app-how-suggest-title"), t("app-how-suggest")),
      step("sheet", t("app-how-note-title"), t("app-how-note")),
      step("lens", t("app-how-accuse-title"), t("app-how-accuse")),
    ),
  );
}
