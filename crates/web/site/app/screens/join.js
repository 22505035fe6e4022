// An invitation: #/join/CODE.

import { keepTable, savedGames } from "../device/games.js";
import { prefer, preferences } from "../device/preferences.js";
import { h } from "../lib/dom.js";
import { randomKey, request } from "../lib/http.js";
import { button, field, form, topBar, typed } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";

/** @type {import("../main.js").Opener} */
export function open([written = ""]) {
  const code = decodeURIComponent(written).toUpperCase().replace(/[\s-]/g, "");
  const joined = savedGames().find(
    (game) =>
      game.kind === "table" &&
      game.state.code === code &&
      game.state.status !== "finished" &&
      (game.state.you.seat !== null || game.state.you.host),
  );
  if (joined) return `#/table/${joined.state.id}`;

  let name = preferences().name ?? "";
  /** @type {Map<string | undefined, string>} A join whose answer was lost is repeated with its key, and takes no second seat. */
  const keys = new Map();
  const join = (/** @type {string | undefined} */ as) =>
    attempt(async () => {
      keys.set(as, keys.get(as) ?? randomKey());
      location.replace(
        keepTable(await request("POST", "tables/join?odds=true", { json: { code, name: as }, key: keys.get(as) })),
      );
      if (as) prefer({ name: as });
    });

  const view = () => [
    topBar("Join a table"),
    h(
      "main.page.narrow",
      null,
      form(
        () => join(name.trim()),
        { class: "slip stack" },
        h("h2", null, "You are invited"),
        h("p.code", null, code),
        field(
          "Your name",
          h("input", {
            value: name,
            required: true,
            maxlength: 100,
            autocomplete: "nickname",
            oninput: typed((text) => (name = text)),
          }),
        ),
        h("button.button.primary", null, "Take a seat"),
        button("Only watch", () => join(undefined), { class: "quiet" }),
      ),
    ),
  ];
  return { title: () => "Join a table", view };
}
