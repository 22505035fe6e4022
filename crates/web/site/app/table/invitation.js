// The fields and the request for creating or joining a table.

import { addTable } from "../device/games.js";
import { setPreferences } from "../device/preferences.js";
import { h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { t } from "../lib/messages.js";
import { randomKey } from "../package/random-key.js";
import { field, form, onText } from "../ui/controls.js";
import { cardPicker } from "../ui/picker.js";
import { captioned } from "./rule-form.js";

/** Matches the fragment of one of the app's links anywhere in pasted text. */
const LINK = /#\/(join|table|notebook)\/[\w/-]+/;

/** @type {Map<string, string>} The idempotency keys of unanswered requests. */
const keys = new Map();

/**
 * Creates or joins a table, and returns its URL fragment. A retry reuses the idempotency key, so a lost response
 * creates no second table or seat.
 * @param {"tables" | "tables/join"} path
 * @param {object} json
 */
export async function enterTable(path, json) {
  const asked = JSON.stringify(json);
  keys.set(asked, keys.get(asked) ?? randomKey());
  const address = addTable(await request("POST", `${path}?odds=true`, { json, key: keys.get(asked) }));
  keys.delete(asked);
  return address;
}

/**
 * Whether to offer a seat. A host without one has chosen to watch, unless another player unseated them.
 * @param {import("../game/types.js").Table["you"]} you
 */
export function wantsSeat({ seat, host, unseated }) {
  return seat === null && (!host || unseated);
}

/**
 * The name is saved as it is typed, so that the next screen has it too.
 * @param {{ name: string }} entry
 * @param {import("../lib/dom.js").Props} props
 */
export function nameField(entry, props) {
  const oninput = onText((name) => setPreferences({ name: (entry.name = name).trim() }));
  return field(
    t("app-join-your-name"),
    h("input", { value: entry.name, maxlength: 100, autocomplete: "nickname", oninput, ...props }),
  );
}

/**
 * @param {import("../game/cards.js").Cards} deck
 * @param {string[]} cards The characters to choose from.
 * @param {string | null | undefined} chosen
 * @param {(character: string) => unknown} pick
 * @param {string[]} [taken]
 */
export function characterField(deck, cards, chosen, pick, taken = []) {
  const name = t("app-form-character");
  const picker = { chosen: chosen ? [chosen] : [], pick, categories: [{ name, cards }] };
  return cards.length > 0 && captioned(name, cardPicker(deck, { ...picker, barred: (card) => taken.includes(card) }));
}

/**
 * @param {{ code: string }} entry
 * @param {string} placeholder
 * @param {{ label?: string, address?: (code: string) => string }} [use] Overrides for a code other than a table's.
 */
export function codeForm(
  entry,
  placeholder,
  { label = t("app-join-code"), address = (code) => `#/join/${code}` } = {},
) {
  const follow = () => {
    const before = location.hash;
    location.hash = entry.code.match(LINK)?.[0] ?? address(encodeURIComponent(entry.code.trim()));
    // Look the same code up again, since its table may have opened meanwhile.
    if (location.hash === before) dispatchEvent(new HashChangeEvent("hashchange"));
  };
  return form(
    follow,
    { class: "inline" },
    h("input", {
      value: entry.code,
      "aria-label": label,
      placeholder,
      required: true,
      autocapitalize: "characters",
      autocomplete: "off",
      oninput: onText((code) => (entry.code = code)),
    }),
    h("button.button", null, t("app-join")),
  );
}
