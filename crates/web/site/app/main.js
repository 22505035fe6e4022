// Starts the app, and opens the screen that the address's fragment names.

import { icon } from "./art/icons.js";
import { hasLooseEnds, onOtherTabsGames } from "./device/games.js";
import { followTheme } from "./device/preferences.js";
import { keys } from "./device/storage.js";
import { startEngine } from "./engine/client.js";
import { afterRedraw, h, mount, redraw } from "./lib/dom.js";
import { messageOf } from "./lib/http.js";
import { hasServer } from "./lib/site.js";
import * as home from "./screens/home.js";
import { button, topBar } from "./ui/controls.js";
import { closeDialog, overlay } from "./ui/overlay.js";

/**
 * @typedef {{ title: () => string, view: () => import("./lib/dom.js").Child }} Screen
 * @typedef {(path: string[], closed: AbortSignal) => Screen | string | Promise<Screen | string>} Opener Gives a
 *   screen, or the address to go to instead.
 */

/** @type {Map<string, () => Promise<{ open: Opener }>>} But for home, a screen's code loads on first use. */
const SCREENS = new Map(
  Object.entries({
    "": async () => home,
    setup: () => import("./screens/setup.js"),
    notebook: () => import("./screens/notebook.js"),
    online: () => import("./screens/online.js"),
    ...(hasServer && { join: () => import("./screens/join.js") }),
    table: () => import("./screens/table.js"),
  }),
);

const TAKE_OVER_MS = 1000;

/** @type {Screen | undefined} */
let screen;
let visit = new AbortController();
let takeOver = 0;

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name = "", ...path] = location.hash.split("/").slice(1);
  const opened = await Promise.resolve(SCREENS.get(name)?.().catch(notLoaded))
    .then((module) => module?.open(path, signal) ?? "#/")
    .catch(failure);
  if (signal.aborted) return;
  if (typeof opened === "string") return location.replace(opened);
  const isFirst = !screen;
  screen = opened;
  closeDialog();
  afterRedraw(() => {
    scrollTo(0, 0);
    if (!isFirst) document.querySelector("h1")?.focus();
  });
}

/** @returns {never} */
function notLoaded() {
  throw new Error("This screen could not be loaded: there is no connection, or the app has been updated.");
}

/**
 * @param {unknown} error
 * @returns {Screen}
 */
function failure(error) {
  return {
    title: () => "Cannot open",
    view: () => [
      topBar("Whodunit"),
      h(
        "main.page.narrow.empty",
        null,
        icon("lens"),
        h("h2", null, "The trail goes cold"),
        h("p", null, messageOf(error)),
        h(
          "div.actions",
          null,
          button("Try again", () => location.reload()),
          h("a.button.primary", { href: "#/" }, "Go home"),
        ),
      ),
    ],
  };
}

/** Changes and moves are applied and sent even if their game is not opened again. */
async function tieLooseEnds() {
  if (keys().some((key) => key.startsWith("move."))) (await import("./table/outbox.js")).sendKeptMoves();
  if (hasLooseEnds()) (await import("./notebook/sync.js")).finishAll();
}

/** After the first paint, fetches the rest, so that nothing needs the network later. */
async function settleIn() {
  // A failure is told by the screen that needs what failed.
  startEngine().catch(() => {});
  // There is no service worker on plain http, where the page holds on to every screen instead.
  const isKept = await navigator.serviceWorker?.register("sw.js").catch(() => {});
  if (!isKept) await Promise.allSettled([...SCREENS.values()].map((load) => load()));
}

followTheme();
mount(/** @type {Element} */ (document.getElementById("app")), () => {
  document.title = [screen?.title(), "Whodunit"].filter(Boolean).join(" · ");
  return h("div", null, h("div.screen", { key: screen }, screen?.view()), overlay());
});
addEventListener("hashchange", route);
onOtherTabsGames(() => {
  redraw();
  // The tab that made a change sees to it, unless it has closed.
  clearTimeout(takeOver);
  takeOver = setTimeout(tieLooseEnds, TAKE_OVER_MS);
});
route().then(() => requestAnimationFrame(() => setTimeout(settleIn)));
tieLooseEnds();
