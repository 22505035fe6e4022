// The pad for a counted answer: who was asked, about which cards, and how many they have.

import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { toggled } from "../lib/values.js";
import { button, choices, select } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { CardStep } from "./card-step.js";
import { labelledRow } from "./row.js";

/** @import { Count } from "./draft.js" */
/** @import { Pad } from "./pad.js" */

/** The numbers that are on offer before any card is chosen, so that the row does not change for a usual question. */
const USUAL_MOST = 3;
/** In Sleuth the cards are handed over for a question about two attributes, which has at most this many. */
const MOST_HANDED_OVER = 4;

/** @param {{ pad: Pad }} props */
export function CountStep({ pad }) {
  const { draft, rules, info, actor } = pad;
  const { asked, byCards } = draft.count ?? {};
  const others = new Set([...info.present(draft.target?.at).filter((name) => name !== actor), asked ?? []].flat());
  const options = [...others].map((holder) => /** @type {[string, string]} */ ([holder, info.title(holder)]));
  const hasGroups = rules.attributes.length > 0;
  const switchWay = () => pad.count({ byCards: !byCards, groups: [], seen: [] }, []);
  return [
    draft.kind === "count" &&
      labelledRow(t("app-pad-asked"), t("app-pad-asked"), options, asked, (asked) => pad.count({ asked })),
    hasGroups && !byCards ? groups(pad, switchWay) : component(CardStep, { pad }),
    hasGroups && byCards && button(t("app-pad-by-groups"), switchWay, { class: "quiet" }),
    numbers(pad),
  ];
}

/**
 * @param {Pad} pad
 * @param {() => void} switchWay
 */
function groups(pad, switchWay) {
  const { draft, rules, info, actor } = pad;
  const { groups: chosen = [], seen = [] } = draft.count ?? {};
  const row = (/** @type {Record<string, string[]>} */ attribute) => {
    const names = Object.keys(attribute);
    const choose = (/** @type {string} */ name) => {
      const now = toggled(
        chosen.filter((other) => other === name || !names.includes(other)),
        name,
      );
      const members = info.groups.filter(([group]) => now.includes(group)).map(([, cards]) => cards);
      const common = members[0]?.filter((card) => members.every((cards) => cards.includes(card))) ?? [];
      pad.count({ groups: now, seen: [] }, common);
    };
    const options = names.map((name) => /** @type {[string, string]} */ ([name, name]));
    return choices(
      names.join(", "),
      options,
      names.find((name) => chosen.includes(name)),
      choose,
      "chips groups",
    );
  };
  const maySee = draft.kind === "count" && !draft.target && actor === info.me;
  const cards = draft.cards.length <= MOST_HANDED_OVER ? draft.cards.filter((card) => !info.hand.includes(card)) : [];
  const categories = [{ name: t("app-pad-handed-over"), cards }];
  const pick = (/** @type {string} */ card) => pad.count({ seen: toggled(seen, card) });
  return h(
    "div.entry-step",
    null,
    rules.attributes.map(row),
    maySee && cards.length > 0
      ? h(
          "div.entry-row",
          null,
          h("span.entry-caption", { "aria-hidden": "true" }, t("app-pad-handed-over")),
          cardPicker(info, { chosen: seen, pick, categories, columns: [MOST_HANDED_OVER] }),
        )
      : button(t("app-pad-by-cards"), switchWay, { class: "quiet" }),
  );
}

/** @param {Pad} pad */
function numbers(pad) {
  const { draft, info, rules } = pad;
  const { asked, bound = "exactly", min, max, seen = [] } = draft.count ?? {};
  const holder = draft.kind === "count" ? asked : pad.actor;
  const inHand = holder && info.players.includes(holder) ? Math.max(...rules.hand_sizes[holder]) : Infinity;
  const most = Math.max(USUAL_MOST, Math.min(draft.cards.length, inHand));
  const option = (/** @type {number} */ number) => {
    const props = {
      type: "button",
      "aria-pressed": number === min || number === max,
      disabled: draft.cards.length === 0 || number > draft.cards.length || number < seen.length,
      onclick: () =>
        pad.count({ min: bound === "most" ? undefined : number, max: bound === "least" ? undefined : number }),
    };
    return h("button.chip", props, number);
  };
  const bounds = /** @type {const} */ (["exactly", "least", "most"]).map(
    (bound) => /** @type {[NonNullable<Count["bound"]>, string]} */ ([bound, t("app-pad-bound", { bound })]),
  );
  const setBound = (/** @type {Count["bound"]} */ bound) => pad.count({ bound, min: undefined, max: undefined });
  return h(
    "div.entry-row.numbers",
    null,
    draft.kind === "count" && !draft.target
      ? h("span.entry-caption", { "aria-hidden": "true" }, t("app-pad-how-many"))
      : h("label", null, h("span.sr-only", null, t("app-pad-bound-label")), select(bounds, bound, setBound)),
    h(
      "div.chips",
      { role: "group", "aria-label": t("app-pad-how-many") },
      Array.from({ length: most + 1 }, (_, number) => option(number)),
    ),
  );
}
