// Choosing the app's language, and using the app in a language with long words.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { audit, auditText } from "./support/audit.js";
import { accented, servePseudoLanguage, wordsIn } from "./support/languages.js";
import { THREE, cell, choose, localGame, openPanel, pick, see, tap } from "./support/notebook.js";

useApp();

const langOf = (page) => page.locator("html").getAttribute("lang");

onPhone("the app follows the browser's language, until the player chooses another on any screen", async (open) => {
  const manx = await open("", { locale: "gv-IM" });
  await see(manx, "New notebook");
  assert.equal(await langOf(manx), "en", "a language that the app lacks gives English");

  // The page starts on another file, so that the app loads only once.
  const page = await open("sw.js", { locale: "nl-BE" });
  page.expected.push(/status of 404/);
  const fetched = await servePseudoLanguage(page, "nl", accented);
  await tap(page, accented("Try the demo"));
  await tap(page, accented("Menu"));
  assert.equal(await langOf(page), "nl");
  assert.deepEqual(fetched, ["nl/app.ftl", "nl/engine.ftl"]);

  const other = await page.context().newPage();
  await other.goto(page.url().replace(/#.*/, "#/setup"));
  await tap(page, accented("Language"));
  await audit(page, "languages");
  await tap(page, "English");
  await page.getByRole("button", { name: "Menu" }).waitFor();
  await other.getByRole("button", { name: "Language" }).waitFor();
  await page.reload();
  await page.getByRole("link", { name: "Home" }).click();
  assert.equal(await langOf(page), "en");

  await audit(page, "home-with-languages");
  await tap(page, "Language");
  await tap(page, "Nederlands");
  await see(page, accented("Your cases"));
});

onPhone("in German, a notebook is set up, kept, explained and advised on, and no text is cut off", async (open) => {
  const t = await wordsIn("de");
  const page = await open("", { locale: "de-DE" });
  await see(page, "Neues Notizbuch");
  await auditText(page, "german-home");
  await page.getByRole("link", { name: t("app-home-notebook") }).click();
  for (const [seat, name] of THREE.players.entries())
    await page.getByLabel(t("app-setup-seat-name", { number: seat + 1 })).fill(name);
  await pick(page, ["Frau Weiß", "Dolch", "Seil", "Küche", "Arbeitszimmer", "Halle"]);
  await auditText(page, "german-setup");
  await tap(page, t("app-setup-open"));

  await see(page, t("app-pad-begin"));
  await auditText(page, "german-cards");
  await pick(page, ["Professor Bloom", "Heizungsrohr", "Billardzimmer"]);
  await choose(page, t("app-pad-who-showed-group"), "Cy");
  await auditText(page, "german-answers");
  await choose(page, t("app-pad-which-group"), "Heizungsrohr");
  await pick(page, ["Reverend Grün", "Seil", "Halle"]);
  await choose(page, t("app-pad-who-showed-group"), "Cy");
  const game = await localGame(page);
  assert.equal(game.events.length, 2);

  await openPanel(page, t("app-layout-sheet"));
  const deduced = cell(page, "Cy, Reverend Grün: ja");
  await deduced.waitFor();
  await auditText(page, "german-sheet");
  await deduced.click();
  await see(page.getByRole("region", { name: t("app-why-label") }), /Cy .*Reverend Grün/);
  await auditText(page, "german-reason");
  await tap(page, t("app-why-close"));

  const { next } = await api("POST", "advise?lang=de", { json: { game } });
  await see(await openPanel(page, t("app-layout-advice")), next.why);
  await auditText(page, "german-advice");
});

onPhone("in every language, the demo has that language's cards, and the editions have its titles", async (open) => {
  const { decks } = await api("GET", "decks");
  for (const locale of ["de", "fr", "es", "nl", "it", "pt-BR"]) {
    const t = await wordsIn(locale);
    const page = await open("", { locale });
    await tap(page, t("app-home-demo"));
    const game = await localGame(page);
    const { language, cards } = decks.find(({ id }) => id === game.deck);
    const wrench = cards.find(({ id }) => id === "wrench").name;
    assert.deepEqual([language, game.events.length], [locale, 12]);
    const state = t("app-sheet-yes");
    await cell(page, t("app-sheet-cell", { holder: "Cy", card: wrench, state, flag: "none" })).waitFor();

    await page.evaluate(() => void (location.hash = "#/setup"));
    await page.getByRole("button", { name: t("app-setup-open") }).waitFor();
    const titles = await page.locator("optgroup option").allTextContents();
    assert.equal(new Set(titles).size, decks.length);
    assert.deepEqual(
      titles.filter((title) => /\b(Classic|edition|board)\b/.test(title)),
      [],
    );
    await page.close();
  }
});

onPhone("the first paint does not wait for the engine's messages", async (open) => {
  const page = await open();
  await page.route("**/engine.ftl", () => {});
  await page.reload();
  await see(page, "New notebook");
});
