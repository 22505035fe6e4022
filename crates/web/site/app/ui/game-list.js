// The home screen's list of the games on this device. Only the recent ones are read until the player asks for more.

import { icon } from "../art/icons.js";
import { deleteGame, gameCount, hasUnsent, playersOf, recentGames, savedGames, startOf } from "../device/games.js";
import { queued } from "../device/queue.js";
import { deletionOf, removeGame } from "../device/removal.js";
import { load } from "../device/storage.js";
import { component, h } from "../lib/dom.js";
import { t, wording } from "../lib/messages.js";
import { computed, useSignal } from "../lib/signals.js";
import { button, iconButton, onText } from "./controls.js";
import { closeDialog, openDialog } from "./overlay.js";

/** @import { PendingMove, SavedGame, SavedNotebook, SavedTable } from "../device/games.js" */
/** @import { UiState } from "../panels/ui-state.js" */

const PAGE = 50;

const dateFormats = computed(() => {
  const { lang } = wording.value;
  // The browser's own variant of the language knows whether the day or the month comes first.
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === lang.split("-")[0]) ?? lang;
  const format = (/** @type {"short" | "medium"} */ timeStyle) =>
    new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle });
  return { minutes: format("short"), seconds: format("medium") };
});

export function GameList() {
  const [search, extra] = [useSignal(""), useSignal(0)];
  const [recent, count] = [recentGames(), gameCount()];
  const found = search.value.trim() ? withPlayers(search.value) : extra.value > 0 ? savedGames() : undefined;
  const shown = found?.slice(0, recent.length + Math.max(extra.value, PAGE)) ?? recent;
  const hidden = (found?.length ?? count) - shown.length;
  const minutes = shown.map((game) => Math.floor(startOf(game).getTime() / 60_000));
  const row = (/** @type {SavedGame} */ game, /** @type {number} */ index) => {
    const sharesMinute = minutes.indexOf(minutes[index]) !== minutes.lastIndexOf(minutes[index]);
    return component(GameRow, { key: game.state.id, game, sharesMinute });
  };
  const label = t("app-home-search");
  const oninput = onText((text) => (search.value = text));
  return [
    h("h2", null, t("app-home-games")),
    (count > recent.length || search.value) &&
      h("input", { type: "search", "aria-label": label, placeholder: label, value: search.value, oninput }),
    shown.length > 0 ? h("ul.item-list", null, shown.map(row)) : found && h("p.note", null, t("app-home-none-found")),
    hidden > 0 &&
      button(t("app-home-older", { count: hidden }), () => (extra.value = shown.length - recent.length + PAGE)),
  ];
}

/** @param {string} search Each word must be part of a player's name. */
function withPlayers(search) {
  const plain = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(search).split(/[\s,]+/);
  return savedGames().filter((game) => {
    const names = plain(playersOf(game).join(" "));
    return words.every((word) => names.includes(word));
  });
}

/** @param {{ game: SavedGame, sharesMinute: boolean }} props Seconds tell apart games that began in the same minute. */
function GameRow({ game, sharesMinute }) {
  const players = wording.value.list(playersOf(game)) || t("app-home-empty-table");
  const start = dateFormats.value[sharesMinute ? "seconds" : "minutes"].format(startOf(game));
  const progress = game.kind === "table" ? tableProgress(game) : notebookProgress(game);
  return h(
    "li",
    null,
    h(
      "a",
      { href: `#/${game.kind}/${game.state.id}` },
      icon(game.kind === "table" ? "people" : "pencil"),
      h("span.words", null, h("b.clip", null, players), h("small", null, [start, ...progress].join(" · "))),
    ),
    iconButton("bin", t("app-home-remove-label", { players, start }), () => confirmRemoval(game)),
  );
}

/** @param {SavedNotebook} notebook */
function notebookProgress({ remote, standing, isSetAside, state: { id, report, game } }) {
  if (remote?.gone) return [remote.revoked ? t("app-home-revoked") : t("app-home-deleted")];
  if (standing?.dispute) return [t("app-home-dispute")];
  const turns = game.events.length;
  if (isSetAside) return [t("app-home-set-aside", { turns })];
  // In coach mode, finding out whether the case is solved is up to the player.
  const ui = /** @type {UiState | undefined} */ (load(`place.${id}`));
  if (!report || ui?.coach) return [t("app-home-turns", { turns })];
  if (report.status === "solved") return [t("app-home-solved", { turns })];
  return [report.status === "contradictory" ? t("app-home-mistake", { turns }) : t("app-home-open", { turns })];
}

/** @param {SavedTable} table */
function tableProgress(table) {
  const number = table.state.series?.game ?? 1;
  return [...(number > 1 ? [t("app-home-series", { number })] : []), tableStatus(table)];
}

/** @param {SavedTable} table */
function tableStatus({ gone, state: { id, status, result } }) {
  const move = /** @type {PendingMove | undefined} */ (queued(id).at(0)?.action);
  if (result) return t("app-home-won", { player: result.winner });
  if (gone) return t("app-home-closed");
  if (move) return move.refused ? t("app-home-move-refused") : t("app-home-move-waiting");
  return status === "lobby" ? t("app-home-lobby") : t("app-home-playing");
}

/** @param {SavedGame} game */
function confirmRemoval(game) {
  const removeBy = (/** @type {(id: string) => void} */ remove) => () => {
    closeDialog();
    remove(game.state.id);
  };
  openDialog(t("app-home-remove-question"), () => [
    h("p", null, consequenceOfRemoving(game)),
    h(
      "div.actions",
      null,
      button(t("app-cancel"), closeDialog),
      button(t("app-home-remove"), removeBy(removeGame), { class: "danger" }),
    ),
    deletionOf(game) && [
      button(t("app-home-remove-here"), removeBy(deleteGame), { class: "quiet" }),
      game.kind === "notebook" && hasUnsent(game) && h("p.note", null, t("app-home-remove-unsent")),
    ],
  ]);
}

/** @param {SavedGame} game */
function consequenceOfRemoving(game) {
  if (deletionOf(game)) return game.kind === "table" ? t("app-home-remove-table") : t("app-home-remove-notebook");
  const isElsewhere = game.kind === "table" ? !game.local && !game.gone : game.remote && !game.remote.gone;
  return isElsewhere ? t("app-home-remove-guest") : t("app-home-remove-only-copy");
}
