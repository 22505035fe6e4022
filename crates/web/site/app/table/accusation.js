// The last question before an accusation, with a warning if the player's own sheet rules it out.

import { ask } from "../engine/client.js";
import { cardsInWords, turnsInWords } from "../game/events.js";
import { ENVELOPE, FACE_DOWN } from "../game/scene.js";
import { h } from "../lib/dom.js";
import { Lookup } from "../lib/lookup.js";
import { button, waiting } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";

/** @import { Casebook } from "../casebook/casebook.js" */
/** @import { Scene } from "../game/scene.js" */
/** @import { Finding } from "../game/types.js" */
/** @import { TableLine } from "./moves.js" */

/**
 * @param {Casebook} book
 * @param {TableLine} line
 * @param {string[]} cards
 * @param {() => void} accuse
 */
export function confirmAccusation(book, line, cards, accuse) {
  const { step } = line.table;
  const { unassisted } = book.source;
  const isProved = cards.every((card) => book.solution?.includes(card));
  const plain = plainObjections(book, line, cards);
  /** @type {Lookup<object, Finding>} Three cards may each be possible, and not together. */
  const together = new Lookup((json) => ask("explain", json));
  const question = { game: book.present.game, claim: { type: "solution", cards } };
  const agree = () => {
    closeDialog();
    accuse();
  };
  openDialog(`Accuse ${cardsInWords(book.scene, cards)}?`, () => {
    if (line.table.step !== step) return h("p", { role: "alert" }, "The game has moved on. Nobody was accused.");
    const check = isProved || unassisted || plain.length > 0 ? undefined : together.get(question);
    const isChecking = check && !check.value && !check.error;
    const objections = check?.value?.verdict === "refuted" ? [jointObjection(check.value)] : plain;
    const isRuledOut = objections.length > 0;
    const doubt = isProved || unassisted || isRuledOut ? "" : "This is not certain. ";
    return [
      isRuledOut &&
        h(
          "div.fault",
          { role: "alert" },
          h("p", null, h("b", null, "Your sheet rules this out. "), objections.join(" ")),
        ),
      isChecking ? waiting(check) : h("p", null, `${doubt}If you are right, you win. If not, you are out.`),
      h(
        "div.actions",
        null,
        button("Cancel", closeDialog, { class: isRuledOut && "primary" }),
        button(isRuledOut ? "Accuse anyway" : "Accuse", agree, { class: "danger", disabled: isChecking }),
      ),
    ];
  });
}

/** @param {Finding} finding */
function jointObjection({ events = [] }) {
  return `These cards cannot all be in the envelope${events.length > 0 ? `, given ${turnsInWords(events)}` : ""}.`;
}

/**
 * What the referee or the player's pencil has against the cards.
 * @param {Casebook} book
 * @param {TableLine} line
 * @param {string[]} cards
 */
function plainObjections({ scene, source }, { table: { ruled_out: ruledOut }, pencil }, cards) {
  const against = (/** @type {string} */ card) => {
    const known = ruledOut?.cards.find((entry) => entry.card === card);
    if (known) return whereabouts(scene, card, known.holder);
    return source.unassisted ? inPencil(scene, pencil, card) : [];
  };
  const isRepeat = ruledOut?.accusations.some((wrong) => wrong.every((card) => cards.includes(card)));
  return [...cards.flatMap(against), ...(isRepeat ? ["This accusation has been made, and was wrong."] : [])];
}

/**
 * @param {Scene} scene
 * @param {string} card
 * @param {string | null} [holder]
 */
function whereabouts(scene, card, holder) {
  const name = scene.short(card);
  if (holder === scene.me) return `You hold ${name}.`;
  if (holder === FACE_DOWN || holder === "face_up") return `${name} lies ${holder.replace("_", " ")}.`;
  return holder ? `${holder} has ${name}.` : `${name} is not in the envelope.`;
}

/**
 * @param {Scene} scene
 * @param {TableLine["pencil"]} pencil
 * @param {string} card
 */
function inPencil(scene, pencil, card) {
  const name = scene.short(card);
  if (pencil.markAt(ENVELOPE, card) === "no") return `You crossed ${name} off for the envelope.`;
  const holder = scene.holders.find(
    (one) => one !== ENVELOPE && one !== scene.me && pencil.markAt(one, card) === "yes",
  );
  if (holder) return `You ticked ${name} for ${holder === FACE_DOWN ? "the face-down pile" : holder}.`;
  const ticked = scene.categories[scene.categoryOf(card)].cards.filter((one) => pencil.markAt(ENVELOPE, one) === "yes");
  return ticked.length > 0 && !ticked.includes(card) ? `You ticked ${scene.short(ticked[0])} for the envelope.` : [];
}
