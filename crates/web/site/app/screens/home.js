// The home screen: ways to start a game, and the games saved on this device.

import { icon } from "../art/icons.js";
import { gameCount } from "../device/games.js";
import { isFailing } from "../device/persistence.js";
import { switchTheme } from "../device/preferences.js";
import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { signal } from "../lib/signals.js";
import { hasServer, isInstalledOnIos } from "../lib/site.js";
import { button, iconButton, startLink } from "../ui/buttons.js";
import { LanguageButton } from "../ui/language.js";
import { attempt } from "../ui/overlay.js";

/** A first visit has no games, so its first paint does not wait for the list and all that removing a game needs. */
const gameList = signal(/** @type {typeof import("../ui/game-list.js") | undefined} */ (undefined));

export async function open() {
  if (gameCount() > 0) await loadGameList();
  return { title: () => "", view };
}

export async function loadGameList() {
  gameList.value = await import("../ui/game-list.js").catch(notLoaded);
}

/** @returns {never} */
function notLoaded() {
  throw new Error(t("app-screen-not-loaded"));
}

function view() {
  return [
    h(
      "header.hero",
      null,
      h("div.hero-tools", null, component(LanguageButton), iconButton("theme", t("app-theme-switch"), switchTheme)),
      h("h1", { tabindex: -1 }, "Whodunit"),
      h("p", null, t("app-home-motto")),
      h("img", { src: import.meta.resolve("../art/manor.svg"), alt: "", width: 720, height: 240 }),
    ),
    h(
      "main.page.home.stack",
      null,
      h(
        "div.start-links",
        null,
        startLink("#/setup", "pencil", t("app-home-notebook"), t("app-home-notebook-hint")),
        hasServer
          ? startLink("#/online", "people", t("app-home-online"), t("app-home-online-hint"))
          : startLink("#/online", "bot", t("app-home-bots"), t("app-home-bots-hint")),
        startLink("#/puzzle/today", "bulb", t("app-puzzle-today"), t("app-puzzle-today-hint")),
      ),
      h(
        "div.actions",
        null,
        button([icon("lens"), t("app-home-demo")], () => attempt(openDemo)),
        h("a.button", { href: "#/import" }, icon("share"), t("app-home-import")),
      ),
      h(
        "div.actions",
        null,
        h("a.button", { href: "#/puzzles" }, icon("bulb"), t("app-puzzle-all")),
        h("a.button", { href: "#/print" }, icon("print"), t("app-print-sheets-title")),
      ),
      isFailing.value && h("p.warning-note", { role: "alert" }, t("app-not-stored-why")),
      gameCount() > 0
        ? gameList.value && component(gameList.value.GameList)
        : [isInstalledOnIos && h("p.note", null, t("app-storage-starts-empty")), primer()],
    ),
    h(
      "footer.page.note",
      null,
      t("app-home-trademarks"),
      hasServer && [" ", h("a", { href: "docs" }, t("app-home-api"))],
    ),
  ];
}

function primer() {
  const steps = [
    [t("app-home-step-log"), t("app-home-step-log-text")],
    [t("app-home-step-see"), t("app-home-step-see-text")],
    [t("app-home-step-accuse"), t("app-home-step-accuse-text")],
  ];
  return h(
    "ol.primer",
    null,
    steps.map(([title, text]) => h("li", null, h("b", null, title), text)),
  );
}

async function openDemo() {
  const { addDemo } = await import("../notebook/demo.js").catch(notLoaded);
  location.hash = `#/notebook/${await addDemo()}`;
}
