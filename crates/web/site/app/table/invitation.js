// Coming to a table: a name, a code or a link, and the request that lets one in.

import { keepTable } from "../device/games.js";
import { prefer } from "../device/preferences.js";
import { h } from "../lib/dom.js";
import { randomKey, request } from "../lib/http.js";
import { field, form, typed } from "../ui/controls.js";

/** The address within a link that the app gave out, wherever that stands in a pasted message. */
const LINK = /#\/(join|table|notebook)\/[\w/-]+/;

/** @type {Map<string, string>} The key of each request that has not been answered. */
const keys = new Map();

/**
 * Makes or joins a table, and gives its address. If an answer is lost, the next try repeats the key, and so makes no
 * second table or seat.
 * @param {"tables" | "tables/join"} path
 * @param {object} json
 */
export async function enter(path, json) {
  const asked = JSON.stringify(json);
  keys.set(asked, keys.get(asked) ?? randomKey());
  const address = keepTable(await request("POST", `${path}?odds=true`, { json, key: keys.get(asked) }));
  keys.delete(asked);
  return address;
}

/**
 * A host without a seat has chosen to watch, unless the others freed it.
 * @param {import("../game/types.js").Table["you"]} you
 */
export function wantsSeat({ seat, host, unseated }) {
  return seat === null && (!host || unseated);
}

/**
 * The name is remembered as it is typed, so that it is still there on the next screen.
 * @param {{ name: string }} entry
 * @param {import("../lib/dom.js").Props} props
 */
export function nameField(entry, props) {
  const oninput = typed((name) => prefer({ name: (entry.name = name).trim() }));
  return field(
    "Your name",
    h("input", { value: entry.name, maxlength: 100, autocomplete: "nickname", oninput, ...props }),
  );
}

/**
 * @param {{ code: string }} entry
 * @param {string} placeholder
 * @param {{ label?: string, address?: (code: string) => string }} [use] For another code than a table's.
 */
export function codeForm(entry, placeholder, { label = "Table code", address = (code) => `#/join/${code}` } = {}) {
  const follow = () => {
    const before = location.hash;
    location.hash = entry.code.match(LINK)?.[0] ?? address(encodeURIComponent(entry.code.trim()));
    // The same code again is worth a second look: its table may have opened since.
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
      oninput: typed((code) => (entry.code = code)),
    }),
    h("button.button", null, "Join"),
  );
}
