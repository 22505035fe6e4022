// A suggestion and its answers, shown as cards: the question that is open, and the cards that the player was shown.

import { cardArt } from "../art/cards.js";
import { formatCards } from "../game/events.js";
import { NOBODY } from "../game/info.js";
import { h } from "../lib/dom.js";
import { t, word } from "../lib/messages.js";
import { bestToShow } from "../panels/advice.js";
import { fan } from "../ui/picker.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { GameEvent, Suggestion } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */
/** @import { Client } from "./client.js" */

/**
 * The suggestion that is being answered. A player who is asked gets a button for each card that they can show.
 * @param {{ model: ViewModel, client: Client }} props
 */
export function Question({ model, client }) {
  const { info } = model;
  const { suggestion, prompt } = client.table;
  if (!suggestion) return null;
  const { by: player, cards } = suggestion;
  const mine = prompt?.cards ?? [];
  const best = mine.length > 1 && model.advises ? bestToShow(model, player, cards) : undefined;
  const offer = (/** @type {string} */ card) => {
    const props = {
      type: "button",
      class: card === best?.card && "best",
      "aria-label": t("app-table-show-card", { card }),
      disabled: client.isSending,
      onclick: () => client.move({ type: "show", card }),
    };
    return h("li", null, h("button.face", props, faceOf(info, card)));
  };
  const named = formatCards(info, cards);
  const asked =
    player === info.me
      ? t("app-table-you-suggest", { cards: named })
      : t("app-table-suggests", { player, cards: named });
  return h(
    "div.baize",
    { class: mine.length === 0 && "waiting" },
    h("p", null, asked),
    mine.length > 0 ? h("ul.fan.dealt", null, mine.map(offer)) : fan(info, cards),
    mine.length > 0 && !best && h("p.reason", null, t("app-table-tap-to-show", { count: mine.length })),
    best &&
      h(
        "p.reason",
        null,
        h("b", null, t("app-table-best-to-show", { card: info.short(best.card) })),
        " ",
        word(best.message),
      ),
  );
}

/**
 * The cards that the player's suggestion has brought to light.
 * @param {{ info: GameInfo, suggestion: Suggestion, look: GameEvent | undefined }} props
 */
export function Reveal({ info, suggestion, look }) {
  const shown = shownIn(suggestion).map(({ player, card }) => ({
    card,
    caption: t("app-table-shows-you", { player: info.short(player) }),
  }));
  const seen = look?.type === "has" ? [{ card: look.card, caption: t("app-table-you-look") }] : shown;
  const turned = (/** @type {{ card: string, caption: string }} */ { card, caption }, /** @type {number} */ index) =>
    h("li", { "--order": index }, h("b", null, caption), " ", h("div.face.turned", null, faceOf(info, card)));
  return h(
    "div.baize",
    { role: "status" },
    h("p", null, t("app-table-you-suggested", { cards: formatCards(info, suggestion.cards) })),
    shown.length === 0 && h("p.outcome", null, t("app-table-nobody-shows")),
    seen.length > 0 ? h("ul.fan.dealt", null, seen.map(turned)) : fan(info, suggestion.cards),
  );
}

/** @param {Suggestion} suggestion */
function shownIn({ responses, refuted_by: refuter, shown }) {
  const answers = responses ?? (refuter && refuter !== NOBODY ? [{ player: refuter, card: shown }] : []);
  return answers.flatMap(({ player, card }) => (card ? [{ player, card }] : []));
}

/**
 * @param {GameInfo} info
 * @param {string} card
 */
function faceOf(info, card) {
  return [cardArt(info.art(card)), h("span", null, card)];
}
