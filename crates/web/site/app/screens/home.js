// The home screen: ways to start a game, and the games saved on this device.

import { icon } from "../art/icons.js";
import { addNotebook, gameCount } from "../device/games.js";
import { isFailing } from "../device/persistence.js";
import { save } from "../device/storage.js";
import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { hasServer } from "../lib/site.js";
import { button, startLink } from "../ui/controls.js";
import { GameList } from "../ui/game-list.js";
import { LanguageButton } from "../ui/language.js";
import { ThemeButton } from "../ui/menu.js";
import { attempt } from "../ui/overlay.js";
import { emptyAppNote } from "../ui/storage-note.js";

/** @type {import("../main.js").Opener} */
export function open() {
  return { title: () => "", view };
}

function view() {
  return [
    h(
      "header.hero",
      null,
      h("div.hero-tools", null, component(LanguageButton), component(ThemeButton)),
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
      gameCount() > 0 ? component(GameList) : [emptyAppNote(), primer()],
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
  const [{ callEngine }, response] = await Promise.all([
    import("../engine/client.js"),
    fetch(import.meta.resolve("../demo.txt")),
  ]).catch(() => {
    throw new Error(t("app-screen-not-loaded"));
  });
  const id = addNotebook((await callEngine("import", await response.text())).game);
  save(`place.${id}`, { tab: "sheet" });
  location.hash = `#/notebook/${id}`;
}
