// Confirms an accusation, with a warning if the player's own sheet rules it out.

import { callEngine } from "../engine/client.js";
import { formatCards, formatTurns } from "../game/events.js";
import { ENVELOPE, FACE_DOWN } from "../game/info.js";
import { h } from "../lib/dom.js";
import { Query } from "../lib/query.js";
import { button, placeholder } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Finding } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { TableClient } from "./moves.js" */

/**
 * @param {ViewModel} model
 * @param {TableClient} client
 * @param {string[]} cards
 * @param {() => void} accuse
 */
export function confirmAccusation(model, client, cards, accuse) {
  const { step } = client.table;
  const unassisted = !model.deduces;
  const isProved = cards.every((card) => model.solution?.includes(card));
  const plain = plainObjections(model, client, cards);
  /** @type {Query<object, Finding>} The cards may each be possible but impossible together. */
  const jointCheck = new Query((json) => callEngine("explain", json));
  const question = { game: model.present.game, claim: { type: "solution", cards } };
  const agree = () => {
    closeDialog();
    accuse();
  };
  openDialog(`Accuse ${formatCards(model.info, cards)}?`, () => {
    if (client.table.step !== step) return h("p", { role: "alert" }, "The game has moved on. Nobody was accused.");
    const check = isProved || unassisted || plain.length > 0 ? undefined : jointCheck.get(question);
    const isChecking = check && !check.value && !check.error;
    const objections = check?.value?.verdict === "refuted" ? [jointObjection(check.value)] : plain;
    const isRuledOut = objections.length > 0;
    const doubt = isProved || unassisted || isRuledOut ? "" : "This is not certain. ";
    return [
      isRuledOut &&
        h(
          "div.issue",
          { role: "alert" },
          h("p", null, h("b", null, "Your sheet rules this out. "), objections.join(" ")),
        ),
      isChecking ? placeholder(check) : h("p", null, `${doubt}If you are right, you win. If not, you are out.`),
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
  return `These cards cannot all be in the envelope${events.length > 0 ? `, given ${formatTurns(events)}` : ""}.`;
}

/**
 * Objections to single cards, from the table or the player's manual marks, and to repeating a wrong accusation.
 * @param {ViewModel} model
 * @param {TableClient} client
 * @param {string[]} cards
 */
function plainObjections({ info, deduces }, { table: { ruled_out: ruledOut }, manualMarks }, cards) {
  const against = (/** @type {string} */ card) => {
    const known = ruledOut?.cards.find((entry) => entry.card === card);
    if (known) return describeLocation(info, card, known.holder);
    return deduces ? [] : manualMarkObjection(info, manualMarks, card);
  };
  const isRepeat = ruledOut?.accusations.some((wrong) => wrong.every((card) => cards.includes(card)));
  return [...cards.flatMap(against), ...(isRepeat ? ["This accusation has been made, and was wrong."] : [])];
}

/**
 * @param {GameInfo} info
 * @param {string} card
 * @param {string | null} [holder]
 */
function describeLocation(info, card, holder) {
  const name = info.short(card);
  if (holder === info.me) return `You hold ${name}.`;
  if (holder === FACE_DOWN || holder === "face_up") return `${name} lies ${holder.replace("_", " ")}.`;
  return holder ? `${holder} has ${name}.` : `${name} is not in the envelope.`;
}

/**
 * @param {GameInfo} info
 * @param {TableClient["manualMarks"]} manualMarks
 * @param {string} card
 */
function manualMarkObjection(info, manualMarks, card) {
  const name = info.short(card);
  if (manualMarks.markAt(ENVELOPE, card) === "no") return `You crossed ${name} off for the envelope.`;
  const holder = info.holders.find(
    (one) => one !== ENVELOPE && one !== info.me && manualMarks.markAt(one, card) === "yes",
  );
  if (holder) return `You ticked ${name} for ${holder === FACE_DOWN ? "the face-down pile" : holder}.`;
  const ticked = info.categories[info.categoryOf(card)].cards.filter(
    (one) => manualMarks.markAt(ENVELOPE, one) === "yes",
  );
  return ticked.length > 0 && !ticked.includes(card) ? `You ticked ${info.short(ticked[0])} for the envelope.` : [];
}
