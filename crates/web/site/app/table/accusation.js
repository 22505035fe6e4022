// Confirms an accusation, with a warning if the player's own sheet rules it out.

import { callEngine } from "../engine/client.js";
import { formatCards } from "../game/events.js";
import { ENVELOPE, FACE_DOWN } from "../game/info.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { Query } from "../lib/query.js";
import { button, placeholder } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";
import { fan } from "../ui/picker.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Finding } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Client } from "./client.js" */

/**
 * @param {ViewModel} model
 * @param {Client} client
 * @param {string[]} cards
 * @param {() => void} accuse
 */
export function confirmAccusation(model, client, cards, accuse) {
  const { step } = client.table;
  const isDoubtful = model.deduces && !cards.every((card) => model.solution?.includes(card));
  const plain = plainObjections(model, client, cards);
  /** @type {Query<object, Finding>} The cards may each be possible but impossible together. */
  const jointCheck = new Query((json) => callEngine("explain", json));
  const question = { game: model.present.game, claim: { type: "solution", cards } };
  const agree = () => {
    closeDialog();
    accuse();
  };
  openDialog(t("app-table-accuse-title", { cards: formatCards(model.info, cards) }), () => {
    if (client.table.step !== step) return h("p", { role: "alert" }, t("app-table-accuse-too-late"));
    const check = isDoubtful && plain.length === 0 ? jointCheck.get(question) : undefined;
    const isChecking = check && !check.value && !check.error;
    const objections = check?.value?.verdict === "refuted" ? [jointObjection(check.value)] : plain;
    const isRuledOut = objections.length > 0;
    const stakes = isDoubtful && !isRuledOut ? t("app-table-accuse-uncertain") : t("app-table-accuse-stakes");
    const warning = h("p", null, h("b", null, t("app-table-ruled-out")), " ", objections.join(" "));
    return [
      fan(model.info, cards),
      isRuledOut && h("div.issue", { role: "alert" }, warning),
      isChecking ? placeholder(check) : h("p", null, stakes),
      h(
        "div.actions",
        null,
        button(t("app-cancel"), closeDialog, { class: isRuledOut && "primary" }),
        button(isRuledOut ? t("app-table-accuse-anyway") : t("app-table-accuse"), agree, {
          class: "danger",
          disabled: isChecking,
        }),
      ),
    ];
  });
}

/** @param {Finding} finding */
function jointObjection({ events: turns = [] }) {
  return t("app-table-not-together", { turns });
}

/**
 * Objections to single cards, from the table or the player's manual marks, and to repeating a wrong accusation.
 * @param {ViewModel} model
 * @param {Client} client
 * @param {string[]} cards
 */
function plainObjections({ info, deduces }, client, cards) {
  const { ruled_out: ruledOut, options } = client.table;
  // A player who chose to keep the sheet by hand has not asked for the table's deductions.
  const isTold = (/** @type {{ holder: string | null }} */ { holder }) =>
    deduces || !options.assistance || holder === info.me;
  const against = (/** @type {string} */ card) => {
    const known = ruledOut?.cards.find((entry) => entry.card === card && isTold(entry));
    if (known) return describeLocation(info, card, known.holder);
    return deduces ? [] : manualMarkObjection(info, client, card);
  };
  const isRepeat = ruledOut?.accusations.some((wrong) => wrong.every((card) => cards.includes(card)));
  return [...cards.flatMap(against), ...(isRepeat ? [t("app-table-accused-before")] : [])];
}

/**
 * @param {GameInfo} info
 * @param {string} name
 * @param {string | null} holder
 */
function describeLocation(info, name, holder) {
  const card = info.short(name);
  if (holder === info.me) return t("app-table-card-is-yours", { card });
  if (holder === FACE_DOWN) return t("app-table-card-face-down", { card });
  if (holder === "face_up") return t("app-table-card-face-up", { card });
  return holder ? t("app-table-card-held", { player: holder, card }) : t("app-table-card-cleared", { card });
}

/**
 * @param {GameInfo} info
 * @param {Client} client
 * @param {string} name
 */
function manualMarkObjection(info, { marks }, name) {
  const [cells, card] = [marks.list.value, info.short(name)];
  const row = cells.filter((cell) => cell.card === name);
  if (row.some(({ holder, mark }) => holder === ENVELOPE && mark === "no")) return t("app-table-you-crossed", { card });
  const player = row.find(({ holder, mark }) => mark === "yes" && holder !== ENVELOPE && holder !== info.me)?.holder;
  if (player === FACE_DOWN) return t("app-table-you-ticked-face-down", { card });
  if (player) return t("app-table-you-ticked", { card, player });
  const ticked = cells
    .filter(({ holder, mark }) => holder === ENVELOPE && mark === "yes")
    .flatMap((cell) => (info.categoryOf(cell.card) === info.categoryOf(name) ? cell.card : []));
  return ticked.length > 0 && !ticked.includes(name)
    ? t("app-table-you-ticked-envelope", { card: info.short(ticked[0]) })
    : [];
}
