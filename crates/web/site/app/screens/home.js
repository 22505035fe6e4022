// The home screen: ways to start a game, and the games saved on this device.

import { icon } from "../art/icons.js";
import { deleteGame, hasUnsent, playersOf, savedGames, startOf } from "../device/games.js";
import { switchTheme } from "../device/preferences.js";
import { queued } from "../device/queue.js";
import { save } from "../device/storage.js";
import { h } from "../lib/dom.js";
import { formatList, pluralize } from "../lib/format.js";
import { hasServer } from "../lib/site.js";
import { importFile, openAsNotebook, readGame } from "../notebook/import.js";
import { button, iconButton } from "../ui/controls.js";
import { attempt, confirmFirst } from "../ui/overlay.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { PendingMove, SavedGame, SavedTable } from "../device/games.js" */

/** @type {import("../main.js").Opener} */
export function open() {
  return { title: () => "", view };
}

function view() {
  const games = savedGames();
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const [file] = target.files ?? [];
    return file && attempt(() => importFile(file).finally(() => (target.value = "")));
  };
  return [
    h(
      "header.hero",
      null,
      iconButton("theme", "Switch between light and dark", switchTheme),
      h("h1", { tabindex: -1 }, "Whodunit"),
      h("p", null, "The notebook that misses nothing."),
      h("img", { src: import.meta.resolve("../art/manor.svg"), alt: "", width: 720, height: 240 }),
    ),
    h(
      "main.page.home.stack",
      null,
      h(
        "div.start-links",
        null,
        startLink("#/setup", "pencil", "New notebook", "For a game at a real table"),
        hasServer
          ? startLink("#/online", "people", "Play online", "Against bots or with friends")
          : startLink("#/online", "bot", "Play against bots", "A whole game, on this device"),
      ),
      games.length > 0 && [
        h("h2", null, "Your cases"),
        h(
          "ul.item-list",
          null,
          games.map((game) => gameRow(game, games)),
        ),
      ],
      h(
        "div.actions",
        null,
        button([icon("lens"), "Try the demo"], () => attempt(openDemo)),
        h(
          "label.button",
          null,
          icon("share"),
          "Import a game",
          h("input.sr-only", { type: "file", accept: ".txt,.md,.json,.csv,.tsv", onchange }),
        ),
      ),
      games.length === 0 &&
        h(
          "ol.primer",
          null,
          PRIMER.map(([title, text]) => h("li", null, h("b", null, title), text)),
        ),
    ),
    h(
      "footer.page.note",
      null,
      "For Clue, Cluedo and games like them. Those are Hasbro's trademarks; Whodunit is unaffiliated. ",
      hasServer && h("a", { href: "docs" }, "API"),
    ),
  ];
}

const PRIMER = [
  ["Log every turn", "Five taps: the three cards, who answered, and the card if you saw it."],
  ["See every deduction", "Every certain mark, the exact odds of the rest, and the reason behind each."],
  ["Accuse first", "Learn what to ask next, and the moment that the case is solved."],
];

/**
 * @param {string} href
 * @param {IconName} name
 * @param {string} title
 * @param {string} text
 */
function startLink(href, name, title, text) {
  return h(
    "a.start-link",
    { href },
    icon(name),
    h("span.words", null, h("b", null, title), h("small", null, text)),
    icon("next"),
  );
}

/**
 * When the game started. Seconds are included only if another game started in the same minute.
 * @param {SavedGame} game
 * @param {SavedGame[]} games
 */
function formatStart(game, games) {
  const minute = (/** @type {SavedGame} */ one) => Math.floor(startOf(one).getTime() / 60_000);
  const second = games.some((other) => other !== game && minute(other) === minute(game)) ? "2-digit" : undefined;
  return startOf(game).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    second,
  });
}

/**
 * @param {SavedGame} game
 * @param {SavedGame[]} games
 */
function gameRow(game, games) {
  const { id } = game.state;
  const players = formatList(playersOf(game)) || "An empty table";
  const start = formatStart(game, games);
  const isOnlyHere = game.kind === "notebook" && (!game.remote || game.remote.gone);
  const unsent = game.kind === "notebook" && hasUnsent(game) ? " Changes not yet sent will be lost." : "";
  const consequence = isOnlyHere
    ? "There is no other copy, unless you have saved it as a file."
    : `Without a link from another device you cannot open it again.${unsent}`;
  const remove = () => confirmFirst("Remove from this device?", consequence, "Remove", () => deleteGame(id));
  return h(
    "li",
    null,
    h(
      "a",
      { href: `#/${game.kind}/${id}` },
      icon(game.kind === "table" ? "people" : "pencil"),
      h("span.words", null, h("b.clip", null, players), h("small", null, `${start} · ${progressOf(game)}`)),
    ),
    iconButton("close", `Remove the game of ${players}, ${start}`, remove),
  );
}

/** @param {SavedGame} game */
function progressOf(game) {
  if (game.kind === "table") {
    const { series } = game.state;
    return series?.game > 1 ? `Game ${series.game} · ${tableStatus(game)}` : tableStatus(game);
  }
  if (game.remote?.gone) return game.remote.revoked ? "Link revoked" : "Deleted from the server";
  if (game.standing?.dispute) return "The copies disagree";
  const status = game.state.report?.status;
  return `${status === "solved" ? "Solved" : status === "contradictory" ? "Has a mistake" : "Open"}, ${pluralize(game.state.game.events.length, "turn")}`;
}

/** @param {SavedTable} table */
function tableStatus({ gone, state: { id, status, result } }) {
  const move = /** @type {PendingMove | undefined} */ (queued(id).at(0)?.action);
  if (result) return `${result.winner} won`;
  if (gone) return "Closed";
  if (move) return move.refused ? "Your move was not played" : "Sending your move";
  return status === "lobby" ? "Waiting to start" : "In play";
}

async function openDemo() {
  const { game } = await readGame(await (await fetch(import.meta.resolve("../demo.txt"))).text());
  const id = openAsNotebook(game);
  save(`place.${id}`, { tab: "sheet" });
}
