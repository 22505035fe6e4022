// The advice panel, and the difference on screen between likely and certain.

import assert from "node:assert/strict";
import { api, onPhone, scenario, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { THREE, cell, choose, openNotebook, openPanel, see, suggestion, tap, unfold } from "./support/notebook.js";

useApp();

const BEN_ASKS = ["Lounge", "Library", "Ballroom"].map((room) =>
  suggestion("Ben", ["Professor Plum", "Wrench", room], "Cy"),
);
const lacks = (cards) => ({ type: "lacks", player: "envelope", cards });

scenario("the sheet switches between chances and hunches, and says which it shows", async (open) => {
  const game = { ...THREE, events: BEN_ASKS };
  const { reading, odds } = await api("POST", "deduce?odds=true&reading=true", { json: game });
  const [{ card, holder, why }] = reading.hunches;
  const label = ({ cards }) =>
    `${holder === "envelope" ? "The envelope" : holder}, ${card}: ${Math.round(cards[card][holder] * 100)}%`;
  assert.notEqual(label(reading), label(odds));

  const { page } = await openNotebook(open, game);
  const sheet = await openPanel(page, "Sheet");
  const marks = () =>
    page.locator("table .cell:is(.yes, .no)").evaluateAll((cells) => cells.map((it) => it.dataset.at));
  await cell(page, label(odds)).waitFor();
  const certain = await marks();

  await tap(sheet, "Hunches");
  await see(sheet, why);
  await see(page.getByLabel("Best guess at the envelope"), /% hunch/);
  assert.deepEqual(await marks(), certain);
  await audit(page, "read-odds");

  await page.reload();
  await cell(page, `${label(reading)} hunch`).click();
  const drawer = page.getByRole("region", { name: "Why" });
  await see(drawer, why);
  assert.deepEqual((await drawer.innerText()).match(/\d+%/g), [label(reading).split(" ").at(-1)]);
  await audit(page, "read-why");
  await tap(drawer, "Close");

  await tap(sheet, "Hunches");
  await cell(page, label(odds)).waitFor();
  assert.doesNotMatch(await page.locator("#app").innerText(), /hunch\b/i);
});

onPhone("advice leads with the next move and its reason, within the rooms tapped", async (open) => {
  const game = { ...THREE, events: [...BEN_ASKS, suggestion("Cy", ["Mr. Green", "Rope", "Lounge"], "Ana", "Rope")] };
  const { next } = await api("POST", "advise", { json: { game, among: ["Library"] } });
  const { page } = await openNotebook(open, game);
  const advice = await openPanel(page, "Advice");
  await see(advice, /^Ask about/);
  assert.equal(await advice.getByRole("button", { name: /^Ask / }).count(), 1);
  await unfold(advice, "Other questions");
  assert.doesNotMatch(await advice.innerText(), /bits/);
  await unfold(advice, "Rooms within reach");
  await tap(advice, "Library");
  const card = advice.getByRole("region", { name: "Your move" });
  await see(card, next.why);
  assert.match(await advice.innerText(), /^Your move/i);
  await tap(card, `Ask ${next.cards.join(", ")}`);
  await page.locator(".named").waitFor();
  for (const name of await page.locator(".named button").allInnerTexts()) assert.ok(next.cards.join().includes(name));
});

onPhone("rooms within reach last for one turn, and no move heads for the room that I am in", async (open) => {
  const { page, notebook } = await openNotebook(open, THREE);
  const advice = await openPanel(page, "Advice");
  await unfold(advice, "Rooms within reach");
  await tap(advice, "Library");
  await see(advice, "Rooms within reach: Library");
  // Ana's turn passes without a question.
  await api("POST", `notebooks/${notebook.id}/events`, { ...notebook, json: BEN_ASKS[0] });
  await see(advice, "Rooms within reach: any");

  const others = ["Lounge", "Library", "Ballroom", "Billiard Room", "Dining Room"];
  const events = [
    lacks(others),
    suggestion("Ana", ["Mrs. White", "Wrench", "Conservatory"], "Ben", "Wrench"),
    BEN_ASKS[0],
  ];
  const game = { ...THREE, events };
  const at = { from: "Conservatory", roll: 2 };
  assert.equal((await api("POST", "advise", { json: { game, at } })).route.toward, "Conservatory");
  const walker = await openNotebook(open, game);
  const map = await openPanel(walker.page, "Advice");
  await unfold(map, "Rooms within reach");
  await tap(map, "Use the map");
  await tap(map, "Miss Scarlet");
  await choose(walker.page, "Your roll", "2");
  await see(map, "You are in Conservatory");
  await see(map, "Step out of Conservatory, and come back next turn");
  assert.doesNotMatch(await map.innerText(), /head for/i);
});

onPhone("after a question, advice says whether to accuse, and a gamble does not look like a proof", async (open) => {
  const mine = suggestion("Ana", ["Mrs. White", "Knife", "Lounge"], "Ben", "Lounge");
  const early = await openNotebook(open, { ...THREE, events: [mine] });
  await openPanel(early.page, "Advice");
  await see(early.page.getByRole("region", { name: "After your question" }), "End your turn");
  assert.equal(await early.page.locator(".next").count(), 1);
  await unfold(early.page, "Plan your next turn");
  await see(early.page.getByRole("region", { name: "On your next turn" }), /^Ask about/);
  await audit(early.page, "after-question");

  const narrowed = [
    lacks(["Miss Scarlet", "Colonel Mustard", "Mr. Green", "Mrs. Peacock"]),
    lacks(["Candlestick", "Lead Pipe", "Revolver"]),
    lacks(["Conservatory", "Billiard Room", "Dining Room"]),
  ];
  const closingIn = [
    suggestion("Cy", ["Professor Plum", "Wrench", "Lounge"], "Ben"),
    suggestion("Ben", ["Professor Plum", "Wrench", "Library"], "nobody"),
    suggestion("Cy", ["Mrs. White", "Knife", "Library"], "Ana", "Knife"),
    suggestion("Ben", ["Professor Plum", "Wrench", "Hall"], "Ana", "Hall"),
    suggestion("Cy", ["Mrs. White", "Rope", "Library"], "Ana", "Rope"),
  ];
  const game = { ...THREE, events: [...narrowed, ...closingIn, mine] };
  const { next } = await api("POST", "advise", { json: { game, asked: true } });
  assert.ok(next.type === "accuse" && next.chance < 1, JSON.stringify(next));
  const { page } = await openNotebook(open, game);
  const advice = await openPanel(page, "Advice");
  await see(advice, `${Math.round(next.chance * 100)}% hunch, not certain`);
  await see(advice, "Worth a gamble");
  await see(advice, "Chances here are hunches");
  assert.doesNotMatch(await page.locator("#app").innerText(), /Likeliest solutions|% chance/);
  assert.equal(await page.locator(".proof, .certain:has-text('Ballroom'), .accuse").count(), 0);
  await audit(page, "gamble");

  const solved = await openNotebook(open, { ...game, events: [...game.events, lacks(["Ballroom"])] });
  await see(await openPanel(solved.page, "Advice"), "Accuse Plum, Wrench, Library");
  assert.doesNotMatch(await solved.page.locator("#app").innerText(), /gamble|not certain/);
  await audit(solved.page, "proof");
});

onPhone("the reader is the strongest opponent, and a table leads with the next move", async (open) => {
  const page = await open("#/online");
  await choose(page, "Difficulty", "Expert");
  await choose(page, "How much help", "Advice");
  await choose(page, "The board", "No board");
  await tap(page, "Deal me in");
  await see(page.getByLabel("Order of play"), "expert bot");
  const hint = page.getByRole("group", { name: "Advised move" });
  const advised = await hint.locator("p").innerText();
  await see(await openPanel(page, "Advice"), advised);
  await openPanel(page, "Play");
  await tap(hint, "Pick these cards");
  await tap(page, "Suggest");
  await see(await openPanel(page, "Turns"), advised.slice("Ask about ".length));
});
