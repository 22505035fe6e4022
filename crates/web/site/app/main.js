// Starts the app, and routes the URL fragment to a screen.

import { icon } from "./art/icons.js";
import { archiveOldGames, savedGame } from "./device/games.js";
import { languageStarted, loadEngineMessages } from "./device/language.js";
import { migrateQueues } from "./device/migration.js";
import { isFailing } from "./device/persistence.js";
import { followTheme } from "./device/preferences.js";
import { allLoaded } from "./device/storage.js";
import { afterRedraw, component, h, mount } from "./lib/dom.js";
import { errorMessage, t } from "./lib/messages.js";
import { effect, signal, untracked } from "./lib/signals.js";
import { hasServer } from "./lib/site.js";
import { loadStyles } from "./lib/styles.js";
import * as home from "./screens/home.js";
import { button } from "./ui/buttons.js";
import { LanguageButton } from "./ui/language.js";
import { Overlay, closeDialog, toast } from "./ui/overlay.js";

/**
 * @typedef {object} Screen
 * @property {() => string} title It runs in an effect.
 * @property {() => import("./lib/dom.js").Child} view It is drawn as a component.
 *
 * @typedef {(path: string[], closed: AbortSignal) => Screen | string | Promise<Screen | string>} Opener Returns a
 *   screen, or a URL fragment to redirect to.
 */

/** @type {Map<string, () => Promise<{ open: Opener }>>} Every screen except home is loaded on first use. */
const SCREENS = new Map(
  Object.entries({
    setup: () => import("./screens/setup.js"),
    import: () => import("./screens/import.js"),
    notebook: () => import("./screens/notebook.js"),
    online: () => import("./screens/online.js"),
    ...(hasServer && { join: () => import("./screens/join.js") }),
    puzzles: () => import("./screens/puzzles.js"),
    puzzle: () => import("./screens/puzzle.js"),
    print: () => import("./screens/print.js"),
    table: () => import("./screens/table.js"),
  }),
);

const NAME = "Whodunit";

const screen = signal(/** @type {Screen | undefined} */ (undefined));
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const closed = visit.signal;
  const [name = "", ...path] = location.hash.split("/").slice(1);
  const opened = await (name ? open(name, path, closed) : home.open()).catch(errorScreen);
  if (closed.aborted) return;
  if (typeof opened === "string") return location.replace(opened);
  const isFirst = !screen.value;
  screen.value = opened;
  closeDialog();
  afterRedraw(() => {
    scrollTo(0, 0);
    if (!isFirst) document.querySelector("h1")?.focus();
  });
}

/**
 * @param {string} name
 * @param {string[]} path
 * @param {AbortSignal} closed
 */
async function open(name, path, closed) {
  // A recent game does not wait for the archive.
  const needed = [SCREENS.get(name)?.(), loadStyles(), loadEngineMessages(), savedGame(path[0]) || allLoaded];
  const [module] = await Promise.all(/** @type {[Promise<{ open: Opener }>?, ...unknown[]]} */ (needed)).catch(() => {
    throw new Error(t("app-screen-not-loaded"));
  });
  return module?.open(path, closed) ?? "#/";
}

/**
 * It must work when nothing more can be loaded, so it uses only what the home screen does.
 * @param {unknown} error
 * @returns {Screen}
 */
function errorScreen(error) {
  return {
    title: () => t("app-cannot-open-title"),
    view: () => [
      h(
        "header.bar",
        null,
        h("a.round", { href: "#/", "aria-label": t("app-home") }, icon("back")),
        h("h1.grow", { tabindex: -1 }, NAME),
        component(LanguageButton),
      ),
      h(
        "main.page.narrow.empty",
        null,
        icon("lens"),
        h("h2", null, t("app-cannot-open")),
        h("p", null, errorMessage(error)),
        h(
          "div.actions",
          null,
          button(t("app-try-again"), () => location.reload()),
          h("a.button.primary", { href: "#/" }, t("app-go-home")),
        ),
      ),
    ],
  };
}

function App() {
  const shown = screen.value;
  return [h("div.screen", { key: shown }, shown && component(shown.view)), component(Overlay)];
}

/** Does what the first paint does not need: it sends what is waiting, and loads the rest of the app for offline use. */
async function finishStarting() {
  // Failures are reported later, by the screen that needs what is missing.
  import("./engine/client.js").then(({ startEngine }) => startEngine()).catch(() => {});
  home.loadGameList().catch(() => {});
  loadStyles().catch(() => {});
  loadEngineMessages().catch(() => {});
  import("./background.js").then(({ resumePendingWork }) => resumePendingWork()).catch(() => {});
  allLoaded.then(archiveOldGames);
  if (!(await installServiceWorker())) await Promise.allSettled([...SCREENS.values()].map((load) => load()));
}

/** Returns whether a service worker has the app's files. Plain http has none, and an installation can fail. */
async function installServiceWorker() {
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => {});
  const worker = registration?.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return Boolean(registration?.active ?? registration?.waiting);
}

followTheme();
migrateQueues();
await languageStarted;
effect(() => void (document.title = [screen.value?.title(), NAME].filter(Boolean).join(" · ")));
effect(() => void (isFailing.value && untracked(() => toast(t("app-not-stored-why")))));
mount(/** @type {Element} */ (document.getElementById("app")), App);
addEventListener("hashchange", route);
route().then(() => requestAnimationFrame(() => setTimeout(finishStarting)));
