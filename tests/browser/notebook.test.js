// The main flows of a notebook.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { api, onDesktop, onPhone, scenario, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import {
  HAND,
  THREE,
  cell,
  changeCard,
  choose,
  correct,
  importFile,
  logTurn,
  openNotebook,
  openPanel,
  pick,
  see,
  seeLogged,
  storedGame,
  suggestion,
  tap,
  unfold,
  turnOption,
} from "./support/notebook.js";

useApp();

const PLUM = ["Professor Plum", "Wrench", "Lounge"];

scenario("a notebook from set-up to solution", async (open) => {
  const page = await open();
  await see(page, "New notebook");
  await audit(page, "home");
  await page.getByRole("link", { name: "New notebook" }).click();
  for (const [seat, name] of THREE.players.entries()) await page.getByLabel(`Name in seat ${seat + 1}`).fill(name);
  await audit(page, "setup");
  await pick(page, HAND);
  await tap(page, "Open the case");

  await see(page, "Tap the cards named");
  await audit(page, "pad");
  await pick(page, PLUM);
  await choose(page, "Who showed a card", "Cy");
  await audit(page, "pad-shown");
  await choose(page, "Which card was shown", "Wrench");
  await logTurn(page, ["Mr. Green", "Rope", "Hall"], "Cy");
  await logTurn(page, ["Miss Scarlet", "Knife", "Library"], "Ana");
  await seeLogged(page, 3);

  await openPanel(page, "Sheet");
  await cell(page, "Cy, Mr. Green: yes").click();
  const why = page.getByRole("region", { name: "Why" });
  await see(why, "Cy has Mr. Green");
  await see(why.locator(".turn"), "Ben suggests Green, Rope, Hall");
  await audit(page, "why");
  await tap(why, "Close");

  await openPanel(page, "Log");
  await logTurn(page, ["Professor Plum", "Revolver", "Lounge"], "Nobody");
  await see(page, "Accuse now");
  await see(page, "Rests on turn 4");
  await openPanel(page, "Sheet");
  await cell(page, "The envelope, Revolver: yes, new").waitFor();
  await audit(page, "solved");
  await tap(page, "Check");
  await see(why.locator(".turn"), "Nobody shows");
  await audit(page, "grounds");

  await tap(page, "Menu");
  await audit(page, "menu");
  await page.getByRole("link", { name: "Play again" }).click();
  await see(page, "Tap 6 cards");
  assert.equal(await page.getByLabel("Name in seat 3").inputValue(), "Cy");
  await page.getByRole("link", { name: "Home" }).click();
  await see(page, "Solved, 4 turns");
  await audit(page, "home-cases");
});

scenario("the demo: sheet, what-if, advice, story and privacy screen", async (open) => {
  const page = await open();
  await tap(page, "Try the demo");
  await openPanel(page, "Sheet");
  await page.locator("table .fresh").first().waitFor();
  await audit(page, "sheet");

  const undecided = cell(page, /^The envelope, .*%$/).first();
  const card = (await undecided.getAttribute("aria-label")).match(/, (.*):/)[1];
  await undecided.click();
  await see(page, /% of the [\d,]+ deals/);
  await tap(page, "What if so?");
  await cell(page, `The envelope, ${card}: yes`).waitFor();
  await audit(page, "what-if");
  await tap(page, "Back to now");

  await page.getByRole("slider").fill("0");
  await cell(page, "The envelope, Mrs. Peacock: 33%").waitFor();
  await tap(page, "Back to now");

  await openPanel(page, "Turns");
  await audit(page, "turns");
  await openPanel(page, "Story");
  await page.getByRole("img", { name: /^From 16 cards at the deal to \d+ after 12 turns/ }).waitFor();
  await audit(page, "story");

  const advice = await openPanel(page, "Advice");
  await unfold(advice, "Rooms within reach");
  await tap(advice, "Study");
  await unfold(advice, "Other questions");
  const ask = advice.getByRole("button", { name: /^Ask / });
  await ask
    .nth(2)
    .and(page.getByLabel(/Study$/))
    .waitFor();
  await audit(page, "advice");
  await ask.first().click();
  await page.getByRole("region", { name: "Log" }).getByRole("button", { name: "Change Study" }).waitFor();

  await tap(page, "Hide everything");
  await page.reload();
  await see(page, "Your notes are hidden");
  assert.doesNotMatch(await page.locator("#app").innerText(), /Ana|Study/);
  await audit(page, "privacy-screen");
  await tap(page, "Tap to look again");
  await page.getByRole("region", { name: "Log" }).getByRole("button", { name: "Change Study" }).waitFor();
});

scenario("a mistake is repaired in one tap", async (open) => {
  const events = [suggestion("Ana", PLUM, "Cy", "Wrench"), suggestion("Ben", ["Mr. Green", "Rope", "Hall"], "Cy")];
  const { page, notebook } = await openNotebook(open, { ...THREE, events });
  await choose(page, "Who", "Ben");
  await logTurn(page, ["Miss Scarlet", "Wrench", "Library"], "Nobody");
  await see(page, "without turns 1 and 3");
  await openPanel(page, "Sheet");
  await cell(page, "Cy, Mr. Green: yes").waitFor();
  await cell(page, /^Cy, Wrench: \d+%/).waitFor();
  await audit(page, "provisional");

  await openPanel(page, "Turns");
  const mistake = page.getByRole("region", { name: "Mistake" });
  assert.deepEqual(await mistake.locator(".clashes .number").allTextContents(), ["1", "3"]);
  await audit(page, "mistake");
  await mistake
    .getByRole("button", { name: /^Apply/ })
    .first()
    .click();
  await page
    .getByText(/Provisional|not sent yet/)
    .first()
    .waitFor({ state: "detached" });
  await storedGame(page, notebook);
  const { report, revision } = await api("GET", `notebooks/${notebook.id}`, notebook);
  assert.deepEqual([report.status, revision], ["open", notebook.revision + 2]);
});

onDesktop("a wrong card in the hand is repaired too", async (open) => {
  const events = [suggestion("Ana", ["Mr. Green", "Rope", "Lounge"], "Ben", "Rope")];
  const { page, notebook } = await openNotebook(open, { ...THREE, events });
  await openPanel(page, "Turns");
  await page.getByText("Or was the set-up wrong?").click();
  await page
    .getByRole("button", { name: /^Apply/ })
    .last()
    .click();
  await page.getByText("Provisional").first().waitFor({ state: "detached" });
  const game = await storedGame(page, notebook);
  assert.deepEqual([game.events, game.hand.includes("Rope")], [events, false]);
});

scenario("turns are corrected, removed, inserted, undone and redone", async (open) => {
  const first = suggestion("Ana", PLUM, "Cy", "Wrench");
  const second = suggestion("Ben", ["Mr. Green", "Rope", "Hall"], "Cy");
  const { page, stored } = await openNotebook(open, { ...THREE, events: [first, second] });
  await correct(page, 1);
  await changeCard(page, 1, "Revolver");
  await choose(page, "Which card was shown", "Not seen");
  await audit(page, "correct");
  await tap(page, "Save");
  const corrected = suggestion("Ana", ["Professor Plum", "Revolver", "Lounge"], "Cy");
  assert.deepEqual(await stored(), [corrected, second], "the shown card goes with its card");

  await correct(page, 1);
  await tap(page, "Delete turn");
  assert.deepEqual(await stored(), [second]);
  await tap(page, "Undo");
  await tap(page, "Undo");
  assert.deepEqual(await stored(), [first, second]);
  await page.reload();
  await tap(page, "Redo");
  assert.deepEqual(await stored(), [corrected, second]);

  await correct(page, 2);
  await turnOption(page, "Insert a turn before it");
  await logTurn(page, PLUM, "Cy");
  await tap(page, "Save");
  assert.deepEqual(await stored(), [corrected, suggestion("Ben", PLUM, "Cy"), second]);
});

onPhone("every kind of event can be logged", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  await pick(page, ["Professor Plum", "Lounge"]);
  await tap(page, "Forgot one");
  await tap(page, "More detail");
  await choose(page, "Answer of Ben", "Not asked");
  await choose(page, "Answer of Cy", "Showed");
  await choose(page, "Card of Cy", "Lounge");
  await audit(page, "detail");
  await tap(page, "Log it");

  await tap(page, "Accuses");
  await choose(page, "Who", "Ben");
  await pick(page, PLUM);
  await tap(page, "Wrong");
  await tap(page, "Log it");

  await tap(page, "Glimpse");
  await choose(page, "Who", "Cy");
  await pick(page, ["Mr. Green"]);
  await audit(page, "glimpse");
  await tap(page, "Log it");

  const laidDown = ["Miss Scarlet", "Colonel Mustard", "Candlestick", "Lead Pipe", "Ballroom", "Library"];
  await tap(page, "Leaves");
  await choose(page, "Who", "Ben");
  await pick(page, laidDown);
  await tap(page, "Log it");

  await pick(page, ["Mrs. White", "Knife", "Dining Room"]);
  await see(page, /If it reaches you, show (White|Knife)/);
  assert.deepEqual(await page.getByRole("group", { name: "Who showed a card" }).getByRole("button").allInnerTexts(), [
    "Ana",
    "Nobody",
  ]);
  assert.deepEqual(await stored(), [
    {
      type: "suggestion",
      by: "Ana",
      cards: ["Professor Plum", "?", "Lounge"],
      responses: [{ player: "Cy", showed: true, card: "Lounge" }],
    },
    { type: "accusation", by: "Ben", cards: PLUM, correct: false },
    { type: "has", player: "Cy", card: "Mr. Green" },
    { type: "leaves", player: "Ben", cards: laidDown },
  ]);
});

onPhone("two players, everyone answering, and cards set aside", async (open) => {
  const page = await open("#/setup");
  await page.getByLabel("Edition").selectOption({ label: "Master Detective" });
  await tap(page, "Remove Player 3");
  await page.getByText("House rules").click();
  await page.getByLabel("set aside face down").fill("18");
  await tap(page.locator("details"), "Gazebo");
  await audit(page, "house-rules");
  await page.reload();
  await pick(page, ["Miss Peach", "Poison", "Studio", "Fountain"]);
  await tap(page, "Open the case");
  await see(page, "Tap the cards named");
  await pick(page, ["Madame Rose", "Poison", "Gazebo"]);
  await audit(page, "everyone");
  await choose(page, "Card of Player 2", "Not seen");
  await openPanel(page, "Sheet");
  await cell(page, "Player 2, Madame Rose: yes").waitFor();
  await cell(page, /^The face-down pile, Horseshoe: \d+%/).waitFor();
  await audit(page, "face-down");
});

scenario("six players fit without sideways scrolling", async (open) => {
  const players = ["Player 1", "Player 2", "Cy", "Dee", "Evangeline", "Flo"];
  const events = [suggestion("Cy", PLUM, "Flo")];
  for (const [name, view] of [
    ["six", { me: "Cy", hand: HAND.slice(0, 3) }],
    ["six-onlooker", {}],
  ]) {
    const { page } = await openNotebook(open, { players, events, ...view });
    await see(page, "new mark");
    await audit(page, `${name}-pad`);
    await openPanel(page, "Sheet");
    await cell(page, "Dee, Wrench: no").waitFor();
    await audit(page, name);
  }
});

scenario("names full of markup stay text", async (open) => {
  const [me, rival, card] = ['<img src=x onerror="alert(1)">', "__proto__", "</td><script>alert(2)</script>&amp;"];
  const page = await open("#/setup");
  await page.getByLabel("Edition").selectOption({ label: "Custom deck" });
  await page.getByLabel("Cards, one a line").first().fill([card, "constructor", "B", "C", "D", "E"].join("\n"));
  await page.getByLabel("Name in seat 1").fill(me);
  await page.getByLabel("Name in seat 2").fill(rival);
  await pick(page, ["B", ...HAND.slice(1)]);
  await audit(page, "custom-deck");
  await tap(page, "Open the case");
  await see(page, "Tap the cards named");
  await logTurn(page, [card, "Rope", "Hall"], rival, card);
  await see(await openPanel(page, "Turns"), `${me} suggests ${card}, Rope, Hall`);
  await openPanel(page, "Sheet");
  await cell(page, new RegExp(`^${rival}, constructor: \\d+%`)).waitFor();
  await cell(page, `${rival}, ${card}: yes`).click();
  await see(page.locator(".steps"), card);
  await audit(page, "markup");
  assert.equal(await page.locator("#app img, #app script").count(), 0);
});

onDesktop("the set-up can be changed, and the game saved and imported", async (open) => {
  const { page } = await openNotebook(open, { ...THREE, events: [suggestion("Ana", PLUM, "Cy", "Wrench")] });
  await tap(page, "Menu");
  await page.getByRole("link", { name: "Change the set-up" }).click();
  await page.getByLabel("Name in seat 3").fill("Cyrus");
  await page.getByLabel("Cards held by Ben").selectOption({ label: "7" });
  await page.getByLabel("Cards held by Ana").selectOption({ label: "6" });
  await tap(page, "Save");
  await see(page, "Cyrus shows Wrench");

  await tap(page, "Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Save as text")]);
  assert.match(await readFile(await download.path(), "utf8"), /Ana \(6\), Ben \(7\), Cyrus \(5\)/);
  const other = await open();
  await importFile(other, await readFile(await download.path()));
  await see(other, "Cyrus shows Wrench");
});

onDesktop("changing the set-up of a referee's record keeps its hands", async (open) => {
  const { page, notebook } = await openNotebook(open, { players: [{ name: "Ana", hand: HAND }, "Ben", "Cy"] });
  await page.goto(page.url().replace("notebook", "setup/edit"));
  await page.getByLabel("Name in seat 2").fill("Benno");
  await tap(page, "Save");
  await cell(page, "Benno, Rope: no").waitFor();
  assert.deepEqual((await storedGame(page, notebook)).players[0].hand, HAND);
});

onDesktop("the sheet works by keyboard", async (open) => {
  const { page } = await openNotebook(open, THREE);
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  await cell(page, "Ana, Miss Scarlet").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await see(page, "Ben does not have Mrs. White");
  assert.equal(await focused(), "Why");
  await page.keyboard.press("Escape");
  assert.equal(await focused(), "Ben, Mrs. White: no");
});
