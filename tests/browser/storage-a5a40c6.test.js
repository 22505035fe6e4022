// The app opens everything that release a5a40c6 stored. The fixture is that release's `localStorage`, with a notebook
// that has four unsent changes, a seat at a table without assistance, and an unfinished set-up.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { seeWaiting } from "./support/network.js";
import { cell, logTurn, openPanel, see, settled, suggestion, tap } from "./support/notebook.js";
import { openWithStorage, readFixture } from "./support/storage.js";
import { createTable, readTable } from "./support/table.js";

useApp();

const { text: FIXTURE, games } = await readFixture("a5a40c6");
const [NOTEBOOK, TABLE] = ["notebook", "table"].map((kind) => games.find((game) => game.kind === kind));

const FIRST = suggestion("Ana", ["Professor Plum", "Wrench", "Lounge"], "Cy", "Wrench");
const CORRECTED = suggestion("Ana", ["Professor Plum", "Wrench", "Ballroom"], "Cy", "Wrench");
const SECOND = suggestion("Ben", ["Mr. Green", "Rope", "Hall"], "Cy");
const THIRD = suggestion("Cy", ["Miss Scarlet", "Knife", "Library"], "Ana", "Knife");
const UNDONE = suggestion("Ana", ["Mrs. Peacock", "Revolver", "Conservatory"], "Ben", "Revolver");

/** Puts the fixture's notebook on this server, at the same revision and under a new id and token. */
async function openHosted(open) {
  const { game, id, revision } = NOTEBOOK.state;
  const notebook = await api("POST", "notebooks", { json: { ...game, events: [] } });
  for (const json of game.events) await api("POST", `notebooks/${notebook.id}/events`, { ...notebook, json });
  const read = () => api("GET", `notebooks/${notebook.id}`, notebook);
  assert.equal((await read()).revision, revision);
  const stored = FIXTURE.replaceAll(id, notebook.id).replaceAll(NOTEBOOK.token, notebook.token);
  const page = await openWithStorage(open, stored, `#/notebook/${notebook.id}`);
  const events = async () => {
    await (await openPanel(page, "Turns")).locator(".turn").first().waitFor();
    await settled(page, { sent: true });
    return (await read()).game.events;
  };
  return { page, events };
}

onPhone("a stored notebook keeps its unsent changes, and its steps to undo and redo", async (open) => {
  const { page, events } = await openHosted(open);
  await seeWaiting(page, 2);
  const turns = await openPanel(page, "Turns");
  await see(turns, "Ana suggests Plum, Wrench, Ballroom");
  assert.equal(await turns.locator(".turn").count(), 3);
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  assert.deepEqual(await events(), [CORRECTED, SECOND, THIRD]);
  await tap(page, "Redo");
  assert.deepEqual(await events(), [CORRECTED, SECOND, THIRD, UNDONE]);
  for (let step = 0; step < 4; step++) await tap(page, "Undo");
  assert.deepEqual(await events(), [FIRST]);
});

onPhone("a stored half-entered turn can be finished", async (open) => {
  const { page, events } = await openHosted(open);
  await logTurn(page, ["Lounge"], "Ben", "Lounge");
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  const fourth = suggestion("Ana", ["Colonel Mustard", "Candlestick", "Lounge"], "Ben", "Lounge");
  assert.deepEqual(await events(), [CORRECTED, SECOND, THIRD, fourth]);
});

onPhone("a stored seat, manual marks, preferences and half-made set-up are kept", async (open) => {
  const page = await openWithStorage(open, FIXTURE, "#/setup");
  assert.match(await page.getByLabel("Cards, one a line").first().inputValue(), /^Ash\nBirch\n/);
  assert.equal(await page.getByLabel("Name in seat 2").inputValue(), "Dee");
  assert.equal(await page.getByLabel("Cards held by Dee").locator(":checked").textContent(), "4");
  const hand = page.getByRole("region", { name: "Your cards" }).getByRole("button", { pressed: true });
  assert.deepEqual(await hand.allInnerTexts(), ["Birch", "Rope"]);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /^Ana, Ben and Cy/ }).waitFor();
  const call = page.waitForRequest(new RegExp(`/v1/tables/${TABLE.state.id}`));
  await page.getByRole("link", { name: /^Ana, Logic bot/ }).click();
  assert.equal((await call).headers().authorization, `Bearer ${TABLE.token}`);
  await cell(page, "Logic bot, Miss Scarlet: no").waitFor();
  await cell(page, "Logic bot 2, Colonel Mustard: yes").waitFor();
  for (const card of TABLE.state.game.hand) await cell(page, `Ana, ${card}: yes`).waitFor();

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Play online" }).click();
  assert.equal(await page.getByLabel("Your name").inputValue(), "Ana");
});

onPhone("a stored pending move is played, and its manual marks reach the server", async (open) => {
  const [ana] = await createTable(["Ana", "Logic bot", "Logic bot 2"], { assistance: false });
  const stored = JSON.parse(FIXTURE.replaceAll(TABLE.state.id, ana.id).replaceAll(TABLE.token, ana.token));
  const state = { ...TABLE.state, id: ana.id, revision: (await readTable(ana)).revision };
  const value = {
    ...TABLE,
    token: ana.token,
    state,
    move: { json: { type: "pass" }, key: "kept-before-the-upgrade" },
  };
  const page = await openWithStorage(
    open,
    JSON.stringify({
      [`whodunit.game.${ana.id}`]: JSON.stringify({ format: 1, value }),
      [`whodunit.place.${ana.id}`]: stored[`whodunit.place.${ana.id}`],
    }),
    `#/table/${ana.id}`,
  );
  await see(page, "Your move is saved");
  const marked = page.waitForResponse(/\/marks$/);
  await page.unrouteAll({ behavior: "wait" });
  await see(await openPanel(page, "Turns"), "Ana ends the turn without a suggestion");
  await marked;
  const { marks } = await api("GET", `tables/${ana.id}/marks`, ana);
  assert.deepEqual(marks.map(({ holder, card, mark }) => `${holder}, ${card}: ${mark}`).sort(), [
    "Logic bot 2, Colonel Mustard: yes",
    "Logic bot, Miss Scarlet: no",
  ]);
});
