// Starts the app, and routes the URL fragment to a screen.

import { icon } from "./art/icons.js";
import { hasPendingWork, onOtherTabsGames } from "./device/games.js";
import { followTheme } from "./device/preferences.js";
import { keys } from "./device/storage.js";
import { startEngine } from "./engine/client.js";
import { afterRedraw, h, mount, redraw } from "./lib/dom.js";
import { errorMessage } from "./lib/http.js";
import { loadLanguage, t } from "./lib/messages.js";
import { hasServer } from "./lib/site.js";
import * as home from "./screens/home.js";
import { button, topBar } from "./ui/controls.js";
import { closeDialog, overlay } from "./ui/overlay.js";

/**
 * @typedef {{ title: () => string, view: () => import("./lib/dom.js").Child }} Screen
 * @typedef {(path: string[], closed: AbortSignal) => Screen | string | Promise<Screen | string>} Opener Returns a
 *   screen, or a URL fragment to redirect to.
 */

/** @type {Map<string, () => Promise<{ open: Opener }>>} Every screen except home is loaded on first use. */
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
let takeOverTimer = 0;

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name = "", ...path] = location.hash.split("/").slice(1);
  const opened = await Promise.resolve(SCREENS.get(name)?.().catch(notLoaded))
    .then((module) => module?.open(path, signal) ?? "#/")
    .catch(errorScreen);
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
function errorScreen(error) {
  return {
    title: () => "Cannot open",
    view: () => [
      topBar("Whodunit"),
      h(
        "main.page.narrow.empty",
        null,
        icon("lens"),
        h("h2", null, "This page cannot be opened"),
        h("p", null, errorMessage(error)),
        h(
          "div.actions",
          null,
          button("Try again", () => location.reload()),
          h("a.button.primary", { href: "#/" }, t("app-go-home")),
        ),
      ),
    ],
  };
}

/** Applies and sends pending changes and moves, even for games that are not open. */
async function resumePendingWork() {
  if (keys().some((key) => key.startsWith("move."))) (await import("./table/pending-move.js")).sendPendingMoves();
  if (hasPendingWork()) (await import("./notebook/sync.js")).syncAll();
}

/** Loads the rest of the app after the first paint, so that it works offline. */
async function preload() {
  // A failure is reported later, by the screen that needs the engine.
  startEngine().catch(() => {});
  // Plain http has no service worker, so the page loads every screen itself.
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => {});
  if (!registration) await Promise.allSettled([...SCREENS.values()].map((load) => load()));
}

followTheme();
await loadLanguage("en");
mount(/** @type {Element} */ (document.getElementById("app")), () => {
  document.title = [screen?.title(), "Whodunit"].filter(Boolean).join(" · ");
  return h("div", null, h("div.screen", { key: screen }, screen?.view()), overlay());
});
addEventListener("hashchange", route);
onOtherTabsGames(() => {
  redraw();
  // The other tab normally sends its own changes. This one takes over in case that tab has closed.
  clearTimeout(takeOverTimer);
  takeOverTimer = setTimeout(resumePendingWork, TAKE_OVER_MS);
});
route().then(() => requestAnimationFrame(() => setTimeout(preload)));
resumePendingWork();
