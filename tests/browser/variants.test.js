// Setting up and logging games other than the usual one: counted answers, house rules and open hand sizes.

import assert from "node:assert/strict";
import { onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { HAND, choose, correct, localGame, openPanel, pick, see, seeLogged, tap } from "./support/notebook.js";
import { SMALL_PHONES, outOfSight } from "./support/pad.js";

useApp();

/** Opens the set-up form on a small phone. `start` returns a function that gives the stored game. */
async function setUp(open, edition, names) {
  const page = await open("#/setup", { viewport: SMALL_PHONES[0] });
  await page.getByLabel("Edition").selectOption({ label: edition });
  for (const [seat, name] of names.entries()) {
    if (seat > 2) await tap(page, "Add a player");
    await page.getByLabel(`Name in seat ${seat + 1}`).fill(name);
  }
  const start = async () => {
    await tap(page, "Open the case");
    await page.getByRole("navigation").waitFor();
    return () => localGame(page);
  };
  return { page, start, region: (name) => page.getByRole("region", { name }) };
}

const count = (by, player, cards, number) => ({ type: "count", by, player, cards, min: number, max: number });

onPhone("a turn of Black Vienna takes five taps, and its accusation names three agents", async (open) => {
  const agents = (letters) => [...letters].map((letter) => `Agent ${letter}`);
  const { page, start } = await setUp(open, "Black Vienna", ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay"]);
  await pick(page, agents("ABCD"));
  const stored = await start();
  await choose(page, "Who is asked?", "Cleo");
  await pick(page, agents("AXÖ"));
  await audit(page, "black-vienna");
  assert.deepEqual(await page.evaluate(outOfSight), []);
  await choose(page, "How many?", "2");
  await seeLogged(page, 1);

  await correct(page, 1);
  await page.getByLabel("Kind of count").selectOption({ label: "At least" });
  await choose(page, "How many?", "1");
  await tap(page, "Save");
  await openPanel(page, "Log");
  await tap(page, "Accuses");
  await choose(page, "Who", "Bo");
  await pick(page, agents("GEF"));
  await tap(page, "Wrong");
  await tap(page, "Log it");
  assert.deepEqual((await stored()).events, [
    { type: "count", by: "Ada", player: "Cleo", cards: agents("AXÖ"), min: 1 },
    { type: "accusation", by: "Bo", cards: agents("EFG"), correct: false },
  ]);
});

onPhone("Sleuth has its leftovers face up, and a turn takes at most five taps", async (open) => {
  const gems = (kind) => ["Solitaire", "Pair", "Cluster"].map((setting) => `${kind} ${setting}`);
  const { page, start, region } = await setUp(open, "Sleuth", ["Ada", "Bo", "Cleo", "Dev"]);
  await pick(region("Your cards"), ["Red Diamond", "Red Pearl", "Red Opal"].flatMap(gems).slice(1));
  await see(page, "Tap 3 more cards that lie face up");
  await audit(page, "sleuth-setup");
  await pick(region("Cards that lie face up"), gems("Yellow Opal"));
  const stored = await start();
  await choose(page, "Who is asked?", "Cleo");
  for (const name of ["blue", "pearl", "Blue Pearl Pair"]) await tap(page, name);
  await audit(page, "sleuth");
  assert.deepEqual(await page.evaluate(outOfSight), []);
  await choose(page, "How many?", "1");
  await seeLogged(page, 2);

  await choose(page, "Who is asked?", "Dev");
  await tap(page, "green");
  await choose(page, "How many?", "4");
  await see(page, "Bo asks Dev about green: Has 4");
  assert.deepEqual((await stored()).events, [
    count("Ada", "Cleo", gems("Blue Pearl"), 1),
    { type: "has", player: "Cleo", card: "Blue Pearl Pair", seen_by: ["Ada"] },
    count("Bo", "Dev", ["Green Diamond", "Green Pearl", "Green Opal"].flatMap(gems), 4),
  ]);
});

onPhone("open hand sizes and the house rules reach the notebook, and outlast a change of set-up", async (open) => {
  const { page, start, region } = await setUp(open, "Custom deck", ["Ada", "Bo", "Cleo", "Dev"]);
  await page.getByRole("checkbox", { name: "I don't know who has more cards" }).click();
  await pick(page, HAND.slice(0, 4));
  await see(region("Your cards"), "4 of 4 or 5");
  await tap(page, "Add a group of cards to count");
  await page.getByLabel("Name of group 1").fill("blunt");
  await page.getByLabel("The group's cards").fill("Candlestick\nWrench");
  await page.getByText("House rules").click();
  await page.getByLabel("Who is asked").selectOption({ label: "Anyone the asker picks" });
  await page.getByLabel("Direction of play").selectOption({ index: 1 });
  await page.getByLabel("A question names").selectOption({ label: "Any two cards" });
  await page.getByRole("checkbox").scrollIntoViewIfNeeded();
  await audit(page, "open-sizes");
  const stored = await start();

  await pick(page, ["Lounge", "Library"]);
  await choose(page, "Answer of Cleo", "Passed");
  await audit(page, "ask-anyone");
  await tap(page, "Log it");
  await page
    .getByRole("group", { name: "Who", exact: true })
    .getByRole("button", { name: "Dev", pressed: true })
    .waitFor();
  const game = await stored();
  assert.deepEqual(game.rules, {
    answering: "first",
    direction: "counterclockwise",
    asking: "anyone",
    question: "any_two",
  });
  assert.deepEqual([game.players[1].hand_sizes, game.deck.groups], [[4, 5], { blunt: ["Candlestick", "Wrench"] }]);
  assert.deepEqual(game.events[0].responses, [{ player: "Cleo", showed: false }]);

  await page.goto(page.url().replace("notebook", "setup/edit"));
  await page.getByLabel("Name in seat 2").fill("Bob");
  await tap(page, "Save");
  await seeLogged(page, 1);
  assert.deepEqual(await stored(), { ...game, players: game.players.with(1, { ...game.players[1], name: "Bob" }) });
});
