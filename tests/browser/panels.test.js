// The sheet, its reasons and what-ifs, the coach, and the review of a notebook.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { THREE, cell, openNotebook, openPanel, see, suggestion, tap } from "./support/notebook.js";

useApp();

const PLUM = ["Professor Plum", "Wrench", "Lounge"];
/** Cy must have shown Mr. Green, since Ana holds the other two. */
const CY_SHOWS_GREEN = suggestion("Ben", ["Mr. Green", "Rope", "Hall"], "Cy");

const reason = (page) => page.getByRole("region", { name: "Why" });

async function suppose(page, label, choice) {
  await cell(page, label).click();
  await tap(reason(page), choice);
}

onPhone("the sheet shows many rows, redraws only what a turn changes, and Back closes a reason", async (open) => {
  const viewport = { width: 390, height: 664 };
  const { page, notebook } = await openNotebook(open, { ...THREE, events: [CY_SHOWS_GREEN] }, { viewport });
  const sheet = await openPanel(page, "Sheet");
  await sheet.getByRole("note").getByRole("button").click();
  await page.reload();
  await cell(page, "Cy, Mr. Green: yes").waitFor();
  assert.equal(await sheet.getByRole("note").count(), 0);
  const rowsInView = await page.locator(".sheet-scroll").evaluate((scroll) => {
    const { bottom } = scroll.getBoundingClientRect();
    return [...scroll.querySelectorAll("th[scope=row]")].filter((it) => it.getBoundingClientRect().bottom <= bottom)
      .length;
  });
  assert.ok(rowsInView >= 13, `${rowsInView} rows`);
  assert.match(await page.getByRole("row", { name: /^Cards found/ }).innerText(), /6 of 6\s+0 of 6\s+1 of 6\s+0 of 3/);

  await page.getByRole("row", { name: /^Knife/ }).evaluate((row) => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => window.changes++).observe(row, everything);
  });
  await api("POST", `notebooks/${notebook.id}/events`, { ...notebook, json: suggestion("Ana", PLUM, "Cy", "Wrench") });
  await cell(page, "Cy, Wrench: yes, new").click();
  assert.equal(await page.evaluate(() => window.changes), 0);

  await see(reason(page), "Cy showed Wrench on turn 2");
  await page.goBack();
  await reason(page).waitFor({ state: "detached" });
  await page.getByRole("slider").fill("1");
  await cell(page, /^Cy, Wrench: \d+%/).waitFor();
  await cell(page, "Cy, Mr. Green: yes, new").waitFor();
});

onPhone("several what-ifs stand together, those that clash are named, and none passes for a turn", async (open) => {
  const { page } = await openNotebook(open, { ...THREE, events: [suggestion("Ben", PLUM, "Cy")] });
  await openPanel(page, "Sheet");
  await suppose(page, "Cy, Professor Plum", "What if not?");
  await suppose(page, "Ben, Wrench", "What if so?");
  await cell(page, "Cy, Lounge: yes").click();
  await see(reason(page), "Your what-if: Ben has Wrench.");
  await see(reason(page), "Your what-if: Cy does not have Plum.");
  assert.doesNotMatch(await reason(page).innerText(), /turn [2-9]/i);
  await audit(page, "what-ifs");
  const [explained, drawer] = await Promise.all([page.locator(".cell.open").boundingBox(), reason(page).boundingBox()]);
  assert.ok(explained.y + explained.height <= drawer.y + 1, "the reason covers its cell");

  await tap(reason(page), "What if not?");
  await see(page, "3 what-ifs clash");
  await tap(page, "Your what-ifs");
  await see(page, /These what-ifs clash.*Plum.*Wrench.*Lounge.*See turn 1/);
  await audit(page, "what-ifs-clash");
  await tap(page, "Drop the what-if: Ben has Wrench");
  await cell(page, "Cy, Wrench: yes").waitFor();
  assert.doesNotMatch(await page.locator("#app").innerText(), /clash/);
});

onPhone("what a provisional sheet adds is not shown as a turn", async (open) => {
  const events = [
    suggestion("Ana", ["Mrs. White", "Wrench", "Hall"], "Ben", "Wrench"),
    suggestion("Ana", ["Mrs. White", "Wrench", "Hall"], "Cy", "Wrench"),
  ];
  const { page } = await openNotebook(open, { ...THREE, events });
  await openPanel(page, "Sheet");
  await cell(page, "The envelope, Wrench: no").click();
  await see(reason(page), "This holds however the mistake is corrected: The envelope does not have Wrench.");
  assert.doesNotMatch(await page.locator("#app").innerText(), /turns? 3|and 3/i);
  await tap(reason(page), "Close");
  assert.equal(await page.getByRole("slider").getAttribute("max"), "2");
});

onPhone("Accuse now says whether one overlooked card would change the answer", async (open) => {
  const { page } = await openNotebook(open, { ...THREE, events: [suggestion("Ana", PLUM, "nobody")] });
  await see(page, "One overlooked card could change it");
  await audit(page, "accuse-now");
  await page.setViewportSize({ width: 375, height: 553 });
  await audit(page, "accuse-now-low");
  await tap(page, "Check");
  await see(reason(page), "If Ben overlooked Professor Plum on turn 1");

  const twice = await openNotebook(open, { ...THREE, events: Array(2).fill(suggestion("Ana", PLUM, "nobody")) });
  await see(twice.page, "It holds even if someone overlooked a card");
});

onPhone("the sheet and the envelope serve counted games and open hand sizes", async (open) => {
  const { decks } = await api("GET", "decks");
  const cardsOf = (deck) => decks.find(({ id }) => id === deck).categories[0].cards;
  const count = (player, cards, number) => ({ type: "count", player, cards, min: number, max: number });

  const letters = cardsOf("black-vienna");
  const vienna = await openNotebook(open, {
    ...THREE,
    deck: "black-vienna",
    hand: letters.slice(0, 8),
    events: ["Ben", "Cy"].map((player) => count(player, letters.slice(7, 10), 0)),
  });
  await openPanel(vienna.page, "Sheet");
  await cell(vienna.page, `The envelope, ${letters[8]}: yes`).click();
  await see(reason(vienna.page), "cannot be anywhere else");
  const slots = await vienna.page.locator(".slot small").allInnerTexts();
  assert.deepEqual(slots, ["certain", "certain", "17 possible"]);
  assert.equal(await vienna.page.getByRole("button", { name: "Advice" }).count(), 0);
  await audit(vienna.page, "black-vienna");

  const gems = cardsOf("sleuth");
  const players = ["Ana", "Ben", "Cy", "Dev", "Eve"];
  const events = [count("Ben", gems.slice(9, 18), 2)];
  const sleuth = await openNotebook(open, { players, me: "Ana", deck: "sleuth", hand: gems.slice(0, 7), events });
  await openPanel(sleuth.page, "Sheet");
  await cell(sleuth.page, `Ben, ${gems[9]}: 22%`).waitFor();
  assert.equal(await sleuth.page.locator(".group").count(), 4);
  await audit(sleuth.page, "sleuth");

  const uneven = await openNotebook(open, { ...THREE, players: players.slice(0, 4), hand: THREE.hand.slice(0, 4) });
  await openPanel(uneven.page, "Sheet");
  await see(uneven.page.getByRole("row", { name: /^Cards found/ }), "0 of 4–5");
});

onPhone("the coach shows nothing unasked, judges my marks, and hints in steps", async (open) => {
  const { page } = await openNotebook(open, { ...THREE, events: [CY_SHOWS_GREEN] });
  await tap(page, "Menu");
  await tap(page, "Coach mode: keep the sheet myself");
  await cell(page, "Cy, Mr. Green: blank").click();
  await cell(page, "Ben, Miss Scarlet").click();
  for (const state of ["blank", "no", "yes"]) await cell(page, `Cy, Colonel Mustard: ${state}`).click();
  await page.reload();
  await cell(page, "Cy, Colonel Mustard: maybe").waitFor();
  assert.doesNotMatch(await page.locator("#app").innerText(), /%|Advice|Story|possible|wrong/i);

  await tap(page, "Check my marks");
  const coach = page.getByRole("region", { name: "Coach" });
  await see(coach.locator(".wrong"), "Cy does not have Green");
  await see(coach.locator(".unproven"), "Ben does not have Scarlet");
  await audit(page, "coach-check");
  await cell(page, "Cy, Mr. Green: no, wrong").click();
  await coach.locator(".wrong").waitFor({ state: "detached" });
  for (const state of ["yes", "maybe"]) await cell(page, `Cy, Mr. Green: ${state}`).click();

  await tap(page, "Hint");
  await see(coach, /turn 1/);
  await tap(coach, "Which rule?");
  assert.doesNotMatch(await coach.innerText(), /Cy has Mr. Green/);
  await tap(coach, "Show the deduction");
  await see(coach, "Cy has Mr. Green");
  await audit(page, "coach-hint");
  await tap(coach, "Mark it on my sheet");
  await cell(page, "Cy, Mr. Green: yes").waitFor();

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /· 1 turn$/ }).click();
  await tap(page, "Menu");
  await tap(page, "Leave coach mode");
  await cell(page, /^Ben, Miss Scarlet: \d+%/).waitFor();
});

onPhone("a logged game is reviewed, and a rival's hand is added afterwards", async (open) => {
  const events = [
    suggestion("Ana", PLUM, "nobody"),
    CY_SHOWS_GREEN,
    suggestion("Cy", ["Mrs. White", "Wrench", "Lounge"], "Ana", "Mrs. White"),
    suggestion("Ana", ["Miss Scarlet", "Knife", "Hall"], "Ben", "Miss Scarlet"),
    { type: "accusation", by: "Ben", cards: PLUM, correct: true },
  ];
  const { page, notebook } = await openNotebook(open, { ...THREE, events });
  await tap(page, "Review");
  const story = page.getByRole("region", { name: "Story" });
  await see(story.getByRole("listitem", { name: "Ana" }), /could have known after turn 1.*missed/);
  await see(story, "Better: accuse Plum, Wrench, Lounge");

  await tap(story, "Add Ben's cards");
  const form = page.getByRole("dialog");
  assert.ok(await form.getByRole("button", { name: "Mr. Green" }).isDisabled());
  for (const card of ["Colonel Mustard", "Candlestick", "Lead Pipe", "Ballroom", "Library"]) await tap(form, card);
  await audit(page, "add-hand");
  await tap(form, "Save");
  await page.reload();
  await see(story.getByRole("listitem", { name: "Ben" }), "Held Scarlet, Mustard");
  await audit(page, "notebook-review");
  assert.equal((await api("GET", `notebooks/${notebook.id}`, notebook)).revision, notebook.revision);

  await tap(story, "Progress");
  await see(story, "Found Plum, Wrench, Lounge");
  await tap(story, "Explain the solution");
  await see(reason(page), "Ben passed on turn 1");
  await audit(page, "explain-solution");
});
