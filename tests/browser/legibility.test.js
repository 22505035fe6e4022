// What the app shows is legible on a phone, and up to date.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import {
  HAND,
  THREE,
  cell,
  changeCard,
  correct,
  logTurn,
  openNotebook,
  openPanel,
  see,
  storedGame,
  suggestion,
  tap,
} from "./support/notebook.js";

useApp();

const PLUM = ["Professor Plum", "Wrench", "Lounge"];
const NAMES = ["Ada", "Christina", "Christopher", "Dev", "Anna B. Smith", "Anna C. Smith", "Flo", "Gus", "Hal"];

/** The letters of an element that are on the screen, and neither clipped nor covered. */
function legible(locator) {
  return locator.evaluate((element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    let seen = "";
    while (walker.nextNode()) {
      const text = walker.currentNode;
      for (let index = 0; index < text.length; index++) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        const { left, top, width, height } = range.getBoundingClientRect();
        if (document.elementFromPoint(left + width / 2, top + height / 2) === text.parentElement)
          seen += text.data[index];
      }
    }
    return seen;
  });
}

function crowd(count, faceUp) {
  return { players: NAMES.slice(0, count), me: "Ada", hand: ["Miss Scarlet", "Knife"], face_up: faceUp };
}

onPhone("with seven players, my cards and face-up cards say so, and alike names differ", async (open) => {
  const { page } = await openNotebook(open, crowd(7, ["Mrs. White", "Rope", "Hall", "Study"]));
  await openPanel(page, "Sheet");
  assert.match(await legible(page.getByRole("row", { name: /^Scarlet/ })), /yours/);
  assert.match(await legible(page.getByRole("row", { name: /^White/ })), /face up/);
  const names = await Promise.all((await page.locator("thead .clipped").all()).map(legible));
  assert.equal(new Set(names).size, 6, names.join());
  assert.deepEqual(names.slice(0, 2), ["Christina", "Christopher"]);
  await audit(page, "seven");
  await cell(page, "Christina, Colonel Mustard").focus();
  await page.keyboard.press("ArrowDown");
  assert.match(await page.locator(":focus").getAttribute("aria-label"), /^Christina, Mr. Green/);
});

onPhone("nine players' columns fit, and of more only whole ones show beside the envelope's", async (open) => {
  const nine = await openNotebook(open, crowd(9, []));
  await openPanel(nine.page, "Sheet");
  await cell(nine.page, "Hal, Colonel Mustard: 10%").waitFor();
  assert.match(await legible(nine.page.getByRole("row", { name: /^Mustard/ })), /^Mustard(10){8}20$/);
  await audit(nine.page, "nine");

  const players = [...NAMES, "Ida", "Jo", "Kim", "Lou", "Max", "Ned", "Oz"];
  const { page } = await openNotebook(open, { players, deck: "master-detective" });
  await openPanel(page, "Sheet");
  const envelope = cell(page, "The envelope, Colonel Mustard: 10%");
  await envelope.waitFor();
  await page.locator(".sheet-scroll").evaluate((sheet) => sheet.scrollBy(40, 0));
  await page.waitForFunction(() => document.querySelector(".sheet-scroll").scrollLeft % 28 === 0);
  await cell(page, "Oz, Colonel Mustard").focus();
  assert.match(await legible(cell(page, "Oz, Colonel Mustard")), /^\d+$/);
  assert.equal(await legible(envelope), "10");
});

onPhone("Accuse now gives the whole answer, with four categories of long names", async (open) => {
  const solution = ["Baroness von Hohenstein", "Antique letter opener", "The winter conservatory", "An old grievance"];
  const categories = ["suspect", "weapon", "room", "motive"].map((name, index) => ({
    name,
    cards: [solution[index], ...["A", "B", "C"].map((letter) => `${name} ${letter}`)],
  }));
  const { page } = await openNotebook(open, {
    ...THREE,
    deck: { categories },
    hand: categories.map(({ cards }) => cards[1]),
    events: [suggestion("Ana", solution, "nobody")],
  });
  await see(page, "Rests on turn 1");
  const said = (await legible(page.locator(".accuse p"))).replaceAll(" ", "");
  for (const card of solution) assert.ok(said.includes(card.replaceAll(" ", "")), `${card} in ${said}`);
  await audit(page, "four-categories");
});

onPhone("a player who is out, or has left, is neither advised nor told to accuse", async (open) => {
  for (const [event, why] of [
    [
      { type: "accusation", by: "Ana", cards: ["Mr. Green", "Wrench", "Lounge"], correct: false },
      /accusation was wrong/,
    ],
    [{ type: "leaves", player: "Ana", cards: HAND }, /You have left/],
  ]) {
    const { page } = await openNotebook(open, { ...THREE, events: [suggestion("Ana", PLUM, "nobody"), event] });
    await see(page, "Solved");
    await see(await openPanel(page, "Advice"), why);
    assert.doesNotMatch(await page.locator("#app").innerText(), /accuse now|Accuse as soon|What to ask/i);
  }
});

onPhone("a what-if that no deal fits is left out of the sheet, which says so", async (open) => {
  const { page, notebook } = await openNotebook(open, THREE);
  await openPanel(page, "Sheet");
  await cell(page, "Ben, Miss Scarlet").click();
  await tap(page, "What if so?");
  await cell(page, "Ben, Miss Scarlet: yes").waitFor();
  const json = { type: "has", player: "Cy", card: "Miss Scarlet" };
  await api("POST", `notebooks/${notebook.id}/events`, { ...notebook, json });
  await see(page, "No deal fits this what-if");
  await cell(page, "Cy, Miss Scarlet: yes").waitFor();
  await audit(page, "impossible");
  await cell(page, "Ben, Colonel Mustard").click();
  await tap(page, "What if so?");
  await cell(page, "Ben, Colonel Mustard: yes").waitFor();
});

onPhone("Undo and Redo say what they did", async (open) => {
  const { page } = await openNotebook(open, THREE);
  await logTurn(page, PLUM, "Cy", "Wrench");
  await correct(page, 1);
  await changeCard(page, 2, "Ballroom");
  await tap(page, "Save");
  await correct(page, 1);
  await tap(page, "Delete turn");
  for (const [button, said] of [
    ["Undo", "Undid the removal of turn 1: Ana suggests Plum, Wrench, Ballroom"],
    ["Undo", "Undid the change to turn 1, which reads: Ana suggests Plum, Wrench, Lounge"],
    ["Undo", "Undid turn 1: Ana suggests Plum, Wrench, Lounge"],
    ["Redo", "Redid turn 1: Ana suggests Plum, Wrench, Lounge"],
  ]) {
    await tap(page, button);
    await see(page.locator(".toast"), said);
  }
  await audit(page, "undone");
});

onPhone("two games of one day have different labels and file names", async (open) => {
  const page = await open("", { timezoneId: "Asia/Tokyo", locale: "en-GB" });
  const home = page.url();
  const files = [];
  for (const time of ["20:15:30", "20:15:50", "22:40:00"]) {
    await page.evaluate((now) => void (Date.now = () => now), Date.parse(`2025-03-14T${time}+09:00`));
    const { id, token } = await api("POST", "notebooks", { json: THREE });
    await page.goto(`${home}#/notebook/${id}/${token}`);
    await tap(page, "Menu");
    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Save as text")]);
    files.push(download.suggestedFilename());
    await page.goto(`${home}#/`);
    await see(page, "Your cases");
  }
  assert.equal(new Set(files).size, 3);
  assert.match(files[2], /^whodunit-2025-03-14-2240\d\d-Ana-Ben-Cy\.txt$/);
  const labels = await page.locator(".item-list a").allInnerTexts();
  assert.equal(new Set(labels).size, 3, labels.join());
  assert.match(labels.join("\n"), /14 Mar.* 22:40 /);
  await audit(page, "one-evening");
});

onPhone(
  "when I showed a card that my hand lacks, the repairs of the hand come first, and all of them",
  async (open) => {
    const events = [suggestion("Cy", PLUM, "Ana", "Wrench")];
    const { page, notebook } = await openNotebook(open, { ...THREE, events });
    const offered = (await openPanel(page, "Turns")).getByRole("button", { name: /^Apply/ });
    await offered.first().waitFor();
    const labels = await offered.evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));
    for (const card of HAND)
      assert.ok(
        labels.slice(0, HAND.length).some((label) => label.includes(card)),
        `${card} in ${labels}`,
      );
    await audit(page, "hand-repair");
    await offered.and(page.getByLabel(/Study/)).click();
    await page.getByText("Provisional").first().waitFor({ state: "detached" });
    const game = await storedGame(page, notebook);
    assert.deepEqual(game.events, events);
    assert.deepEqual(game.hand.toSorted(), HAND.with(HAND.indexOf("Study"), "Wrench").toSorted());
  },
);
