// Solving a puzzle with the coach, and printing.

import assert from "node:assert/strict";
import { join } from "node:path";
import { api, onDesktop, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { pick, see, tap } from "./support/notebook.js";

useApp();

const follow = (page, name) => page.getByRole("link", { name }).click();
const openTab = (page, name) => tap(page.getByRole("navigation"), name);

/** Prints the page on paper of each usual size, and returns the numbers of pages. */
async function printedPages(page, name) {
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${name}-${format}.pdf`);
    const pdf = await page.pdf({ format, path });
    counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return counts;
}

onPhone("today's puzzle is solved with hints, and progress is kept", async (open) => {
  const page = await open();
  await follow(page, /Today's puzzle/);
  await page.waitForURL(/#\/puzzle\/\d{4}-\d\d-\d\d$/);
  await page.goto(page.url().replace(/[\d-]+$/, "2027-01-04"));
  await see(page, "Jan 4, 2027");
  await audit(page, "puzzle-case");
  const { game, solution, hints } = await api("POST", "puzzles/mystery", { json: { seed: 20270104 } });
  const [suspect, weapon, room] = Object.values(solution);
  const innocent = ["Kitchen", "Ballroom", "Hall", "Study", "Lounge", "Library", "Conservatory", "Dining Room"].find(
    (card) => card !== room && !game.hand.includes(card),
  );
  await pick(page, [suspect, weapon, innocent]);
  await tap(page, "Accuse");
  await see(page, "That is not the solution");
  await pick(page, [suspect, weapon, innocent]);

  await tap(page, "Work it out on the sheet");
  await tap(page, "Next turn");
  await see(page.getByRole("group", { name: "Turns" }), `${game.events[1].by} suggests`);
  await audit(page, "puzzle-sheet");
  const accuse = page.getByRole("button", { name: "Accuse", exact: true });
  const coach = page.getByRole("region", { name: "Coach" });
  for (let count = 0; !(await accuse.isVisible()); count++) {
    assert.ok(count < 2 * hints.length);
    await tap(page, "Hint");
    if (count === 0) await see(coach, hints[0].look.text);
    for (let stage = 0; stage < 3; stage++) await coach.locator("button.button").click();
    await coach.waitFor({ state: "detached" });
    if (count === 2) await page.reload();
  }
  await accuse.click();
  await see(page, "You solved it");
  await audit(page, "puzzle-solved");
  await follow(page, "More puzzles");
  await see(page, "Your puzzles (1 solved)");
  await audit(page, "puzzles");
  await follow(page, /Hard, no\. 1/);
  await openTab(page, "Turns");
  const clues = await page.locator(".panel-turns").innerText();

  await tap(page, "Menu");
  await tap(page, "Share this puzzle");
  const friend = await open(new URL(await page.getByRole("textbox").inputValue()).hash);
  await openTab(friend, "Turns");
  assert.equal(await friend.locator(".panel-turns").innerText(), clues);
  await friend.goto(friend.url().replace("cases", "hardest"));
  await see(friend, "This link names no puzzle");
});

onPhone("a day's puzzle is the same mystery in the cards of the user's language", async (open) => {
  const { decks } = await api("GET", "decks");
  const solve = (deck) => api("POST", "puzzles/mystery", { json: { deck, seed: 20270104 } });
  const cardsOf = (deck) => decks.find(({ id }) => id === deck).categories.flatMap(({ cards }) => cards);
  const english = await solve("classic");
  const translated = (deck) =>
    JSON.parse(JSON.stringify([english.game.hand, english.game.events, english.solution]), (_, value) =>
      cardsOf("classic").includes(value) ? cardsOf(deck)[cardsOf("classic").indexOf(value)] : value,
    );
  for (const { id } of decks.filter(({ id }) => id.startsWith("classic"))) {
    const { game, solution } = await solve(id);
    const [hand, events, envelope] = translated(id);
    assert.deepEqual([game.hand, game.events, Object.values(solution)], [hand, events, Object.values(envelope)], id);
  }

  const page = await open("#/puzzle/2027-01-04", { locale: "de" });
  await see(page.locator(".picker"), "Heizungsrohr");
  await page.getByRole("button", { name: "Menü" }).click();
  await tap(page, "Sprache");
  await tap(page, "Français");
  await page.locator("html[lang=fr]").waitFor();
  await page.reload();
  await see(page.locator(".picker"), "Matraque");
});

onDesktop("a puzzle prints on two pages, and blank sheets on one", async (open) => {
  const page = await open("#/puzzle/classic/cases/1", { colorScheme: "dark" });
  await see(page, "What is in the envelope?");
  await audit(page, "puzzle-case");
  await tap(page, "Menu");
  await follow(page, "Print this puzzle");
  await see(page, /The envelope holds Mrs. White, Candlestick,? and Hall/);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.deepEqual(await printedPages(page, "puzzle"), [2, 2]);
  await page.goto(page.url().replace("classic/cases", "sleuth/counting"));
  await see(page, "Medium, no. 1");
  assert.deepEqual(await printedPages(page, "sleuth"), [2, 2]);

  await page.goto(page.url().replace(/print.*/, "print"));
  await page.getByLabel("Player 1").fill("Zoë <b>");
  assert.equal(await page.getByRole("table").filter({ hasText: "Zoë <b>" }).count(), 4);
  await audit(page, "blank-sheets");
  assert.deepEqual(await printedPages(page, "sheets"), [1, 1]);
  await page.getByLabel("Edition").selectOption({ label: "Sleuth" });
  await page.getByLabel("Players").selectOption({ label: "10" });
  assert.equal(await page.getByRole("table").count(), 2);
  assert.deepEqual(await printedPages(page, "large-sheets"), [1, 1]);
});
