// Runs the main flows in a pseudo-language, and fails on any word that reaches the page without being a message.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { marked, servePseudoLanguage } from "./support/languages.js";
import { goOffline, goOnline } from "./support/network.js";
import { HAND, THREE, cell, chooseFile, correct, logTurn, openPanel, pick, see, tap } from "./support/notebook.js";
import { classicCards, createTable, linkOf, playAs, wrongAccusation } from "./support/table.js";

useApp();

/** What is not translated: the players' names, the app's own, "and" and "or" in lists, and the words in dates. */
const NEVER_TRANSLATED =
  "Ana Ben Cy Dee Dev Eli Fay Whodunit and or AM PM Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
const JOIN_CODE = /^[A-Z]{2,6}$/;

/** Runs in the page. Collects every text that appears: in elements, in their labels, and from style sheets. */
function collectTexts() {
  window.texts = new Set();
  const collect = () => {
    for (const element of document.querySelectorAll("title, body *:not(noscript, textarea, [lang], [lang] > span)")) {
      for (const node of element.childNodes) if (node instanceof Text) window.texts.add(node.data);
      for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"])
        window.texts.add(element.getAttribute(name) ?? "");
    }
  };
  new MutationObserver(collect).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  const collectFromStyles = () => {
    const css = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join();
    for (const [, text] of css.matchAll(/[ {]content: "([^"]*)"/g)) window.texts.add(text);
  };
  document.addEventListener("load", collectFromStyles, { capture: true });
}

function inPseudoLanguage(name, run) {
  onPhone(`${name} has no untranslated text`, async (open) => {
    const page = await open();
    await page.addInitScript(collectTexts);
    await servePseudoLanguage(page, "en", marked);
    await run(page);

    const { decks } = await api("GET", "decks");
    const names = decks.flatMap(({ title, categories }) => [title, ...categories.flatMap(({ cards }) => cards)]);
    const wordsOf = (text) => text.match(/\p{L}{2,}\u200b?/gu) ?? [];
    const known = wordsOf([NEVER_TRANSLATED, ...names].join(" "));
    // A name may be shortened, or clipped into two parts.
    const isEnglish = (word) =>
      !word.endsWith("\u200b") && !JOIN_CODE.test(word) && !known.some((name) => name.includes(word));
    const texts = await page.evaluate(() => [...window.texts]);
    assert.ok(texts.filter((text) => text.includes("\u200b")).length > 50);
    assert.deepEqual(
      texts.filter((text) => wordsOf(text).some(isEnglish)).map((text) => text.replaceAll("\u200b", "·")),
      [],
    );
  });
}

const goTo = (page, fragment) => page.evaluate((hash) => void (location.hash = hash), fragment);
const closeDialog = (page) => tap(page.getByRole("dialog"), "Close");

/** Opens each panel, and everything that is folded in it. */
async function lookAround(page) {
  for (const panel of ["Turns", "Advice", "Story", "Sheet"]) {
    await openPanel(page, panel);
    await page.locator(".thinking").first().waitFor({ state: "detached" });
    for (const summary of await page.locator("summary:visible").all()) await summary.click();
  }
  await cell(page, /: (yes|no)/)
    .last()
    .click();
  await page.locator(".thinking").first().waitFor({ state: "detached" });
  await tap(page, "Menu");
}

inPseudoLanguage("a notebook", async (page) => {
  await page.getByRole("link", { name: "New notebook" }).click();
  for (const [seat, name] of THREE.players.entries()) await page.getByLabel(`Name in seat ${seat + 1}`).fill(name);
  await pick(page, HAND);
  await tap(page, "Open the case");
  await see(page, "Tap the cards named");
  await logTurn(page, ["Professor Plum", "Wrench", "Lounge"], "Cy", "Wrench");
  await goOffline(page);
  await logTurn(page, ["Mrs. White", "Rope", "Hall"], "Cy");
  await tap(page, "No connection");
  await closeDialog(page);
  await goOnline(page);
  await (await openPanel(page, "Turns")).getByRole("button", { name: "Apply" }).first().waitFor();
  await tap(page, "Undo");
  await see(page, "Undid turn 2");
  await correct(page, 1);
  await tap(page, "More");
  await closeDialog(page);
  await tap(page, "Cancel");
  await openPanel(page, "Log");
  for (const kind of ["Accuses", "Glimpse", "Leaves", "Suggests"]) await tap(page, kind);
  await logTurn(page, ["Mr. Green", "Rope", "Hall"], "Cy");
  await lookAround(page);
  await tap(page, "Let someone watch");
  await page.getByRole("img", { name: "QR code" }).waitFor();

  await goTo(page, "#/");
  await page.getByRole("button", { name: "Remove the game" }).click();
  await closeDialog(page);
  await chooseFile(page, "Ana suggests Plum, Rope, Hall: Cy shows\nBen suggests Green, Knife, Study: Ana shows\n???");
  await see(page, "Not understood yet");
  await goTo(page, "#/notebook/missing");
  await see(page, "This page cannot be opened");
});

inPseudoLanguage("a table", async (page) => {
  await page.getByRole("link", { name: "Play online" }).click();
  await page.getByRole("button", { name: "Deal me in" }).waitFor();
  const [host] = await createTable(["Ben", "Cy"], {}, { start: false });
  await goTo(page, `#/join/${host.code}`);
  await page.getByRole("textbox").first().waitFor();
  await goTo(page, linkOf(host));
  await see(page, "Cy");

  const [ana, ben, cy] = await createTable(["Ana", "Ben", "Cy"], { help: "advice" });
  await goTo(page, linkOf(ana));
  await see(page, "Your turn");
  await lookAround(page);
  await closeDialog(page);
  await openPanel(page, "Play");
  const { game } = await playAs(ana, { type: "pass" });
  const cards = (await classicCards()).map((all) => all.find((card) => game.hand.includes(card)) ?? all[0]);
  await playAs(ben, { type: "accuse", cards: await wrongAccusation(game.hand[0]) });
  await playAs(cy, { type: "suggest", cards });
  await page
    .getByRole("button", { name: /^Show / })
    .first()
    .click();
  await see(await openPanel(page, "Turns"), "Ana shows");
  await playAs(cy, { type: "accuse", cards: await wrongAccusation(game.hand[0]) });
  await openPanel(page, "Review");
  await see(page, "Play again");
});
