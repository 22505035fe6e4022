// Editions, custom decks and spreadsheets.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { wordsIn } from "./support/languages.js";
import {
  THREE,
  chooseFile,
  createdGame,
  openNotebook,
  openPanel,
  pick,
  see,
  suggestion,
  tap,
  unfold,
} from "./support/notebook.js";

useApp();

const labels = (within) => within.locator(".chip.card").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

onPhone("the browser's language comes first, and its cards have pictures and short names", async (open) => {
  const page = await open("#/setup", { locale: "de-AT" });
  const t = await wordsIn("de");
  const edition = page.getByLabel(new RegExp(`^${t("app-setup-edition")}`));
  assert.equal(await edition.locator("option").first().textContent(), "Klassisch (Deutsch)");
  const gatow = page.locator(".picker:visible").getByRole("button", { name: "Oberst von Gatow" });
  assert.equal(await gatow.innerText(), "Gatow");
  assert.equal(await gatow.locator("path").getAttribute("fill"), "#dba52a");
  await gatow.scrollIntoViewIfNeeded();
  await audit(page, "german");

  await edition.selectOption({ label: t("app-setup-custom") });
  await page.getByLabel(t("app-setup-cards")).nth(1).fill("Teapot\nSpoon");
  const teapot = page.locator(".picker:visible").getByRole("button", { name: "Teapot" });
  const plain = await teapot.locator("path").getAttribute("d");
  const { decks } = await api("GET", "decks");
  for (const { id, title, cards } of decks) {
    const year = title.match(/^(\d+) edition$/)?.[1];
    const label = year ? t("app-edition-of-year", { year }) : t("app-edition-title", { id, title });
    await edition.selectOption({ label });
    await page.locator(".picker:visible").getByRole("button", { name: cards[0].name, exact: true }).first().waitFor();
    assert.equal(await page.locator(`.picker path[d="${plain}"]`).count(), 0, `${title} has a card without a picture`);
    if (/later|Brasil/.test(title)) {
      await page.locator(".picker:visible .chip").last().scrollIntoViewIfNeeded();
      await audit(page, `edition-${title.replace(/\W/g, "")}`);
    }
  }
});

onPhone("a deck starts from an edition, gets aliases and roles, and is kept for the next game", async (open) => {
  const page = await open("#/setup");
  await page.getByLabel("Edition").selectOption({ label: "Custom deck" });
  await page.getByLabel("Start again from").selectOption({ label: "Klassisch (Deutsch)" });
  await page.getByLabel("Name of category 3").fill("Zimmer");
  await tap(page, "Add a category");
  await page.getByLabel("Name of category 4").fill("Motiv");
  await page.getByLabel("Cards, one a line").nth(3).fill("Gier\nRache\nNeid\nAngst");
  await page.getByText("Other names, for written notes").last().click();
  await page.getByLabel("Other names for Gier").fill("Habsucht, Geld");
  await page.getByLabel("Name of this deck").fill("Omas Schachtel");
  await tap(page, "Keep");
  await audit(page, "own-deck");

  await page.getByRole("link", { name: "Home" }).click();
  await page.reload();
  await page.getByRole("link", { name: "New notebook" }).click();
  await tap(page, "Start over");
  await page.getByLabel("Edition").selectOption({ label: "Omas Schachtel" });
  await pick(page, ["Gier", "Seil", "Dolch", "Küche", "Salon", "Frau Weiß", "Pistole"]);
  await tap(page, "Open the case");
  const { categories } = (await createdGame(page)).deck;
  assert.deepEqual(
    categories.map(({ role }) => role),
    ["suspect", undefined, "room", undefined],
  );
  assert.deepEqual(categories[3].cards[0], { name: "Gier", aliases: ["Habsucht", "Geld"] });
  const advice = await openPanel(page, "Advice");
  await unfold(advice, "Rooms within reach");
  await advice.locator(".chip.card").first().waitFor();
  assert.deepEqual((await labels(advice)).slice(0, 2), ["Küche", "Musikzimmer"]);
});

onPhone("a notebook goes out as a spreadsheet and comes back, after its warnings are shown", async (open) => {
  const events = [suggestion("Ana", ["Professor Plum", "Wrench", "Lounge"], "Cy", "Wrench")];
  const { page } = await openNotebook(open, { ...THREE, events });
  await tap(page, "Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Save as a spreadsheet")]);
  const sheet = await readFile(await download.path(), "utf8");
  assert.match(download.suggestedFilename(), /\.csv$/);

  const home = await open();
  home.expected.push(/422/);
  await chooseFile(home, `${sheet}2,Bem,Green,Rope,Hall,Cy\n3,Cy,Green,Rpoe,Hall,Ana\n`);
  await see(home, /Line 8: There is no player "Bem"/);
  await see(home, /Line 9: There is no card "Rpoe"/);
  await audit(home, "bad-lines");

  await chooseFile(home, `Master Detective\n${sheet}2,Ben,Green,Rope,Hall,,\n`);
  await see(home, /Line 1: "Master Detective" is taken as a title/);
  await see(home, /Line 9: The row does not say who passed/);
  await audit(home, "warnings");
  await tap(home, "Import");
  await see(await openPanel(home, "Turns"), "Cy shows Wrench");
});
