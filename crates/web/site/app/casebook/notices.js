// The bands under the envelope, which say when the sheet is more, or less, than it seems.

import { icon } from "../art/icons.js";
import { cardsInWords, sentenceOf, turnsInWords } from "../game/events.js";
import { h } from "../lib/dom.js";
import { capitalized } from "../lib/words.js";
import { button } from "../ui/controls.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Casebook } from "./casebook.js" */

/**
 * @param {"alarm" | "caution" | "calm"} tone
 * @param {IconName} name
 * @param {Child} text
 * @param {Child} [action]
 */
export function notice(tone, name, text, action) {
  return h(
    "div.notice",
    { class: tone },
    icon(name),
    h("p", { role: tone === "calm" ? "status" : "alert" }, text),
    action,
  );
}

/**
 * @param {Casebook} book
 * @param {boolean} turnsInView
 */
export function notices(book, turnsInView) {
  const { without } = book.present;
  const mend = !turnsInView && button("Mend", () => book.show("turns"));
  return [
    without &&
      notice(
        "caution",
        "warning",
        without.length === 0
          ? "No deal fits this set-up."
          : [h("b", null, "Provisional sheet, "), `without ${turnsInWords(without)}.`],
        mend,
      ),
    book.shown.report?.complete === false &&
      notice("calm", "clock", "This position was too hard to finish. Every mark is true, but more may follow."),
    book.trouble && notice("caution", "warning", book.trouble),
    book.isLive ? verdict(book) : detour(book),
  ];
}

/** @param {Casebook} book */
function detour(book) {
  const { replay, supposed } = book.place;
  const when = replay === 0 ? "Replay: the deal. " : replay ? `Replay: after turn ${replay}. ` : "";
  const whatIf = supposed.length > 0 && `What if: ${supposed.map((fact) => sentenceOf(book.scene, fact)).join("; ")}.`;
  const { impossible } = book.shown;
  return notice(
    impossible ? "caution" : "calm",
    impossible ? "warning" : "clock",
    [impossible && h("b", null, "No deal fits this what-if, so the sheet leaves it out. "), when, whatIf],
    button("Back to now", () => book.returnToPresent()),
  );
}

/** @param {Casebook} book */
function verdict(book) {
  const { scene, solution } = book;
  if (!solution || book.source.over) return null;
  if (scene.isOver) return notice("calm", "envelope", [h("b", null, "Case closed: "), cardsInWords(scene, solution)]);
  const turns = book.grounds.value?.events;
  const restsOn = turns && (turns.length > 0 ? `rests on ${turnsInWords(turns)}` : "follows from the deal alone");
  return h(
    "div.notice.alarm.accuse",
    null,
    h(
      "p",
      { role: "alert" },
      h("strong", null, scene.takesTurns ? "Accuse now" : "Solved"),
      h("b.solution", null, `${solution.join(", ")}. `),
      capitalized(restsOn ?? ""),
    ),
    button("Check", () => (book.place.why = "solution")),
  );
}
