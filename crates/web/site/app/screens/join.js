// An invitation: #/join/CODE to play, #/join/CODE/watch to watch, and #/join/CODE/seat/KEY to recover a seat.

import { editions } from "../device/editions.js";
import { addTable, savedGames } from "../device/games.js";
import { preferences } from "../device/preferences.js";
import { h } from "../lib/dom.js";
import { Problem, request } from "../lib/http.js";
import { errorMessage, t } from "../lib/messages.js";
import { Query } from "../lib/query.js";
import { signal } from "../lib/signals.js";
import { observable } from "../setup/observable.js";
import { prepareChime } from "../table/chime.js";
import { codeForm, enterTable, nameField, wantsSeat } from "../table/invitation.js";
import { howToPlayButton, rulesList } from "../table/rules.js";
import { button, form, topBar } from "../ui/controls.js";
import { attempt } from "../ui/overlay.js";

/** @import { SavedTable } from "../device/games.js" */
/** @import { Invitation, Table } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

/** @typedef {Table & { token: string }} TableAccess */

/** @type {import("../main.js").Opener} */
export async function open([written = "", mode, seatKey], closed) {
  prepareChime(closed);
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
    if (error instanceof Problem && error.code === "code_not_found") return unknownCode(code);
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
      if (!(error instanceof Problem) || error.isTransient) throw error;
    }
  }
}

/** @param {() => Child} body */
function screen(body) {
  const title = () => t("app-join-title");
  return { title, view: () => [topBar(title()), h("main.page.narrow.stack", null, body())] };
}

/** @param {string} code */
function unknownCode(code) {
  const entry = observable({ code });
  return screen(() =>
    h(
      "section.box.stack",
      null,
      h("h2", null, t("app-join-unknown")),
      h("p", null, t("app-join-unknown-remedy")),
      codeForm(entry, t("app-join-code-or-link")),
    ),
  );
}

/**
 * @param {Invitation} first
 * @param {TableAccess | undefined} watching Set if this device is already a spectator.
 * @param {string | undefined} mode
 * @param {string | undefined} seatKey
 */
function invitationScreen(first, watching, mode, seatKey) {
  const { code } = first;
  const invitation = signal(first);
  const failure = signal(/** @type {unknown} */ (undefined));
  const entry = observable({ name: preferences().name ?? "", code: "" });
  const decks = new Query(editions);

  const join = (/** @type {{ name?: string, seat_key?: string }} */ as) =>
    attempt(async () => {
      try {
        location.replace(await enterTable("tables/join", { code, ...as }));
      } catch (error) {
        failure.value = error;
        // The last seat may have gone, or the game begun, since the invitation was opened.
        if (error instanceof Problem && error.status === 409) invitation.value = await lookUp(code);
      }
    });
  const watch = () => (watching ? location.replace(addTable(watching)) : join({}));

  /** @returns {{ title: string, submit: () => unknown, label: string, field?: Child, other?: Child }} */
  const offer = () => {
    const { vacant, status } = invitation.value;
    if (seatKey)
      return {
        title: t("app-join-seat-waits"),
        submit: () => join({ seat_key: seatKey }),
        label: t("app-join-take-back"),
      };
    if (!vacant || mode === "watch") {
      const closed = status === "lobby" ? t("app-join-full") : t("app-join-begun");
      const other = vacant && h("a.button.quiet", { href: `#/join/${code}` }, t("app-join-play-instead"));
      return {
        title: mode === "watch" ? t("app-join-invited-to-watch") : closed,
        submit: watch,
        label: t("app-join-watch"),
        other,
      };
    }
    return {
      title: t("app-join-invited"),
      submit: () => join({ name: entry.name.trim() }),
      label: t("app-join-take-seat"),
      field: nameField(entry, { required: true }),
      other: button(t("app-join-only-watch"), watch, { class: "quiet" }),
    };
  };
  const recovery = () =>
    h(
      "details",
      null,
      h("summary", null, t("app-join-had-seat")),
      h(
        "div.stack",
        null,
        h("p", null, t("app-join-ask-for-key")),
        codeForm(entry, t("app-join-key-or-link"), {
          label: t("app-seat-key"),
          address: (key) => `#/join/${code}/seat/${key}`,
        }),
      ),
    );

  return screen(() => {
    const { title, submit, label, field, other } = offer();
    const { seats, options } = invitation.value;
    const hasFailed = failure.value !== undefined;
    return [
      form(
        submit,
        { class: "box stack" },
        h("h2", null, title),
        h("p.code", null, code),
        h(
          "p",
          null,
          seats.length > 0 ? t("app-join-company", { players: seats.map(({ name }) => name) }) : t("app-join-nobody"),
        ),
        seatKey && h("p.note", null, t("app-join-key-meaning")),
        field,
        hasFailed && h("div.issue", { role: "alert" }, h("p", null, errorMessage(failure.value))),
        h("button.button.primary", null, label),
        other,
      ),
      (!seatKey || hasFailed) && mode !== "watch" && recovery(),
      h("h2", null, t("app-rules")),
      rulesList(options, decks.get(undefined).value),
      howToPlayButton(Boolean(options.board)),
    ];
  });
}
