// An invitation: #/join/CODE to play, #/join/CODE/watch to watch, and #/join/CODE/seat/KEY to have a seat back.

import { editions } from "../device/editions.js";
import { keepTable, savedGames } from "../device/games.js";
import { preferences } from "../device/preferences.js";
import { h } from "../lib/dom.js";
import { ApiError, messageOf, request } from "../lib/http.js";
import { Lookup } from "../lib/lookup.js";
import { listed } from "../lib/words.js";
import { codeForm, enter, nameField, wantsSeat } from "../table/invitation.js";
import { rulesList } from "../table/rules.js";
import { button, form, topBar } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Invitation, Table } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/** @typedef {Table & { token: string }} Admitted */

const TITLE = "Join a table";

/** @type {import("../main.js").Opener} */
export async function open([written = "", way, seatKey]) {
  const code = decodeURIComponent(written).toUpperCase().replace(/[\s-]/g, "");
  const known = savedGames().flatMap((game) =>
    game.kind === "table" && !game.gone && (game.code ?? game.state.code) === code ? [game] : [],
  );
  let invitation;
  try {
    invitation = await lookUp(code);
  } catch (error) {
    // Between two games, or with no connection, the device's own copy is the place to wait.
    if (known.length > 0) return `#/table/${known[0].state.id}`;
    if (error instanceof ApiError && error.code === "code_not_found") return unknownCode(code);
    throw error;
  }
  const own = await placeAt(invitation, known);
  if (own && (!wantsSeat(own.you) || way === "watch")) return keepTable(own);
  return invitationScreen(invitation, own, way, seatKey && decodeURIComponent(seatKey));
}

/**
 * @param {string} code
 * @returns {Promise<Invitation>}
 */
function lookUp(code) {
  return request("POST", "tables/invitation", { json: { code } });
}

/**
 * A token lasts from one game to the next, so one from any earlier game under this code may open the table.
 * @param {Invitation} invitation
 * @param {SavedTable[]} known
 * @returns {Promise<Admitted | undefined>}
 */
async function placeAt({ id }, known) {
  const latestFirst = known.toSorted((one, other) => (other.state.series?.game ?? 1) - (one.state.series?.game ?? 1));
  for (const token of new Set(latestFirst.map(({ token }) => token))) {
    try {
      return { .../** @type {Table} */ (await request("GET", `tables/${id}?odds=true`, { token })), token };
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing) throw error;
    }
  }
}

/** @param {() => Child} body */
function screen(body) {
  return { title: () => TITLE, view: () => [topBar(TITLE), h("main.page.narrow.stack", null, body())] };
}

/** @param {string} code */
function unknownCode(code) {
  const entry = { code };
  return screen(() =>
    h(
      "section.slip.stack",
      null,
      h("h2", null, "No table has this code"),
      h("p", null, "Check it with the host. If a game has just ended, the code works again when the next is called."),
      codeForm(entry, "A code or link"),
    ),
  );
}

/**
 * @param {Invitation} invitation
 * @param {Admitted | undefined} watching This device's place as a spectator.
 * @param {string | undefined} way
 * @param {string | undefined} seatKey
 */
function invitationScreen(invitation, watching, way, seatKey) {
  const { code } = invitation;
  const entry = { name: preferences().name ?? "", code: "" };
  const decks = new Lookup(editions);
  let fault = "";

  const join = (/** @type {{ name?: string, seat_key?: string }} */ as) =>
    attempt(async () => {
      try {
        location.replace(await enter("tables/join", { code, ...as }));
      } catch (error) {
        fault = messageOf(error);
        // The last seat may have gone, or the game begun, since the invitation was opened.
        if (error instanceof ApiError && error.status === 409) invitation = await lookUp(code);
      }
    });
  const watch = () => (watching ? location.replace(keepTable(watching)) : join({}));

  /** @returns {{ title: string, submit: () => unknown, label: string, field?: Child, other?: Child }} */
  const offer = () => {
    if (seatKey)
      return { title: "Your seat is waiting", submit: () => join({ seat_key: seatKey }), label: "Take my seat back" };
    if (!invitation.vacant || way === "watch") {
      const closed = invitation.status === "lobby" ? "Every seat is taken" : "The game has begun";
      const other = invitation.vacant && h("a.button.quiet", { href: `#/join/${code}` }, "Play instead");
      return { title: way === "watch" ? "You are invited to watch" : closed, submit: watch, label: "Watch", other };
    }
    return {
      title: "You are invited",
      submit: () => join({ name: entry.name.trim() }),
      label: "Take a seat",
      field: nameField(entry, { required: true }),
      other: button("Only watch", watch, { class: "quiet" }),
    };
  };

  return screen(() => {
    const { title, submit, label, field, other } = offer();
    const names = invitation.seats.map(({ name }) => name);
    return [
      form(
        submit,
        { class: "slip stack" },
        h("h2", null, title),
        h("p.code", null, code),
        h("p", null, names.length > 0 ? `At the table: ${listed(names)}.` : "Nobody is seated yet."),
        seatKey && h("p.note", null, "The table is told when you sit down, and the seat's old device is shut out."),
        field,
        fault && h("div.fault", { role: "alert" }, h("p", null, fault)),
        h("button.button.primary", null, label),
        other,
      ),
      (!seatKey || fault) &&
        way !== "watch" &&
        h(
          "details",
          null,
          h("summary", null, "I had a seat here"),
          h(
            "div.stack",
            null,
            h("p", null, "Ask the host to hand it back from the list of seats, or any player if you were the host."),
            codeForm(entry, "The key or link", { label: "Seat key", address: (key) => `#/join/${code}/seat/${key}` }),
          ),
        ),
      h("h2", null, "Rules"),
      rulesList(invitation.options, decks.get(undefined).value),
    ];
  });
}
