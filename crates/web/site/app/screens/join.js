// An invitation: #/join/CODE to play, #/join/CODE/watch to watch, and #/join/CODE/seat/KEY to recover a seat.

import { editions } from "../device/editions.js";
import { addTable, savedGames } from "../device/games.js";
import { preferences } from "../device/preferences.js";
import { h } from "../lib/dom.js";
import { formatList } from "../lib/format.js";
import { ApiError, errorMessage, request } from "../lib/http.js";
import { Query } from "../lib/query.js";
import { codeForm, enterTable, nameField, wantsSeat } from "../table/invitation.js";
import { rulesList } from "../table/rules.js";
import { button, form, topBar } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Invitation, Table } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/** @typedef {Table & { token: string }} TableAccess */

const TITLE = "Join a table";

/** @type {import("../main.js").Opener} */
export async function open([written = "", mode, seatKey]) {
  const code = decodeURIComponent(written).toUpperCase().replace(/[\s-]/g, "");
  const known = savedGames().flatMap((game) =>
    game.kind === "table" && !game.gone && (game.code ?? game.state.code) === code ? [game] : [],
  );
  let invitation;
  try {
    invitation = await lookUp(code);
  } catch (error) {
    // Between two games, or offline, open the saved table instead.
    if (known.length > 0) return `#/table/${known[0].state.id}`;
    if (error instanceof ApiError && error.code === "code_not_found") return unknownCode(code);
    throw error;
  }
  const own = await findOwnAccess(invitation, known);
  if (own && (!wantsSeat(own.you) || mode === "watch")) return addTable(own);
  return invitationScreen(invitation, own, mode, seatKey && decodeURIComponent(seatKey));
}

/**
 * @param {string} code
 * @returns {Promise<Invitation>}
 */
function lookUp(code) {
  return request("POST", "tables/invitation", { json: { code } });
}

/**
 * Tries the saved tokens for this code. A token from an earlier game of the series also opens the next table.
 * @param {Invitation} invitation
 * @param {SavedTable[]} known
 * @returns {Promise<TableAccess | undefined>}
 */
async function findOwnAccess({ id }, known) {
  const latestFirst = known.toSorted((one, other) => (other.state.series?.game ?? 1) - (one.state.series?.game ?? 1));
  for (const token of new Set(latestFirst.map(({ token }) => token))) {
    try {
      return { .../** @type {Table} */ (await request("GET", `tables/${id}?odds=true`, { token })), token };
    } catch (error) {
      if (!(error instanceof ApiError) || error.isTransient) throw error;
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
      "section.box.stack",
      null,
      h("h2", null, "No table has this code"),
      h(
        "p",
        null,
        "Check it with the host. If a game has just ended, the code works again when the next one is set up.",
      ),
      codeForm(entry, "A code or link"),
    ),
  );
}

/**
 * @param {Invitation} invitation
 * @param {TableAccess | undefined} watching Set if this device is already a spectator.
 * @param {string | undefined} mode
 * @param {string | undefined} seatKey
 */
function invitationScreen(invitation, watching, mode, seatKey) {
  const { code } = invitation;
  const entry = { name: preferences().name ?? "", code: "" };
  const decks = new Query(editions);
  let errorText = "";

  const join = (/** @type {{ name?: string, seat_key?: string }} */ as) =>
    attempt(async () => {
      try {
        location.replace(await enterTable("tables/join", { code, ...as }));
      } catch (error) {
        errorText = errorMessage(error);
        // The last seat may have gone, or the game begun, since the invitation was opened.
        if (error instanceof ApiError && error.status === 409) invitation = await lookUp(code);
      }
    });
  const watch = () => (watching ? location.replace(addTable(watching)) : join({}));

  /** @returns {{ title: string, submit: () => unknown, label: string, field?: Child, other?: Child }} */
  const offer = () => {
    if (seatKey)
      return { title: "Your seat is waiting", submit: () => join({ seat_key: seatKey }), label: "Take my seat back" };
    if (!invitation.vacant || mode === "watch") {
      const closed = invitation.status === "lobby" ? "Every seat is taken" : "The game has begun";
      const other = invitation.vacant && h("a.button.quiet", { href: `#/join/${code}` }, "Play instead");
      return { title: mode === "watch" ? "You are invited to watch" : closed, submit: watch, label: "Watch", other };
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
        { class: "box stack" },
        h("h2", null, title),
        h("p.code", null, code),
        h("p", null, names.length > 0 ? `At the table: ${formatList(names)}.` : "Nobody is seated yet."),
        seatKey &&
          h("p.note", null, "Everyone is told when you sit down, and the seat's previous device loses access."),
        field,
        errorText && h("div.issue", { role: "alert" }, h("p", null, errorText)),
        h("button.button.primary", null, label),
        other,
      ),
      (!seatKey || errorText) &&
        mode !== "watch" &&
        h(
          "details",
          null,
          h("summary", null, "I had a seat here"),
          h(
            "div.stack",
            null,
            h(
              "p",
              null,
              "Ask the host to hand it back from the list of seats. If you were the host, you need your spare key.",
            ),
            codeForm(entry, "The key or link", { label: "Seat key", address: (key) => `#/join/${code}/seat/${key}` }),
          ),
        ),
      h("h2", null, "Rules"),
      rulesList(invitation.options, decks.get(undefined).value),
    ];
  });
}
