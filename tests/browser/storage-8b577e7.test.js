// The app opens everything that release 8b577e7 stored. The fixture is that release's `localStorage`.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { seeWaiting } from "./support/network.js";
import { THREE, cell, createdGame, logTurn, openPanel, see, storedGame, suggestion, tap } from "./support/notebook.js";
import { openWithStorage, readFixture } from "./support/storage.js";
import { createTable, playAs, playOnTheBoard, readTable } from "./support/table.js";

useApp();

const { text: FIXTURE, games } = await readFixture("8b577e7");
const gameOf = (player) => games.find(({ state }) => state.game.players.some(({ name }) => name === player));
const [OFFLINE, SYNCED, DISPUTED, FINISHED, IN_PLAY, HOSTED] = ["Łucja", "Ben", "Bea", "Fay", "Gus", "Ida"].map(gameOf);

const FIRST = suggestion("Ana", ["Professor Plum", "Wrench", "Lounge"], "Cy", "Wrench");
const CORRECTED = suggestion("Ana", ["Professor Plum", "Wrench", "Ballroom"], "Cy", "Wrench");
const SECOND = suggestion("Ben", ["Mr. Green", "Rope", "Hall"], "Cy");
const THIRD = suggestion("Cy", ["Miss Scarlet", "Knife", "Library"], "Ana", "Knife");

/** Opens one game of the fixture. `hosted` is its counterpart on this server, whose id and token it gets. */
function openGame(open, game, hosted) {
  const { id } = game.state;
  const own = JSON.stringify(
    Object.fromEntries(Object.entries(JSON.parse(FIXTURE)).filter(([key]) => key.includes(id))),
  );
  const stored = hosted ? own.replaceAll(id, hosted.id).replaceAll((game.remote ?? game).token, hosted.token) : own;
  return openWithStorage(open, stored, `#/${game.kind}/${hosted?.id ?? id}`);
}

async function reconnect(page) {
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
}

onPhone("every game is listed, and the preferences and the custom deck are kept", async (open) => {
  const page = await openWithStorage(open, FIXTURE);
  for (const name of [
    /^Łucja, Ola and Piotr.*Open, 2 turns/,
    /^Ana, Ben and Cy.*, 3 turns/,
    /^Ana, Bea and Cy.*The copies disagree/,
    new RegExp(`^Fay, .*${FINISHED.state.result.winner} won`),
    /^Gus, .*In play/,
    /^Hal and Ida.*Sending your move/,
  ])
    await page.getByRole("link", { name }).waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");

  await page.getByRole("link", { name: "New notebook" }).click();
  assert.equal(await page.getByLabel("Name in seat 1").inputValue(), "Łucja");
  await page.getByLabel("Edition").selectOption({ label: "Farm" });
  assert.equal(await page.getByLabel("Cards, one a line").last().inputValue(), "Barn\nShed\nLoft\nYard");

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /^Gus, / }).click();
  await tap(page, "Menu");
  await see(page, "Alert me on my turn");
});

onPhone("a notebook that was never sent keeps its turns, its redo step and its unfinished turn", async (open) => {
  const page = await openGame(open, OFFLINE);
  await see(page.locator(".readback"), "Birch, Hoe");
  await page.getByRole("button", { name: "Piotr", pressed: true }).waitFor();
  await tap(page, "Redo");
  await see(page.locator(".toast"), "Redid turn 3");
  await logTurn(page, ["Loft"], "Ola");
  await openPanel(page, "Sheet");
  await cell(page, "Ola, Saw: yes").waitFor();

  await page.unrouteAll({ behavior: "wait" });
  const { deck, events } = await createdGame(page);
  assert.deepEqual(deck, OFFLINE.state.game.deck);
  assert.deepEqual(events, [
    suggestion("Łucja", ["Birch", "Saw", "Shed"], "Ola", "Saw"),
    suggestion("Ola", ["Cedar", "Rake", "Loft"], "Piotr"),
    suggestion("Piotr", ["Elm", "Hoe", "Yard"], "nobody"),
    suggestion("Piotr", ["Birch", "Hoe", "Loft"], "Ola"),
  ]);
});

onPhone("a synced notebook sends its unsent changes, and keeps its undo history", async (open) => {
  const notebook = await api("POST", "notebooks", { json: THREE });
  await api("POST", `notebooks/${notebook.id}/events`, { ...notebook, json: FIRST });
  const page = await openGame(open, SYNCED, notebook);
  await seeWaiting(page, 3);
  await reconnect(page);
  assert.deepEqual((await storedGame(page, notebook)).events, [CORRECTED, SECOND, THIRD]);
  for (let step = 0; step < 3; step++) await tap(page, "Undo");
  assert.deepEqual((await storedGame(page, notebook)).events, [FIRST]);
});

onPhone("a conflict that was stored with the server can be resolved", async (open) => {
  const notebook = await api("POST", "notebooks", { json: { ...DISPUTED.state.game, events: [FIRST] } });
  const headers = { "If-Match": `"${notebook.revision}"` };
  await api("DELETE", `notebooks/${notebook.id}/events/1`, { ...notebook, headers });
  const page = await openGame(open, DISPUTED, notebook);
  await tap(page, "Choose");
  await tap(page, "Keep this device's");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await reconnect(page);
  assert.deepEqual((await storedGame(page, notebook)).events, [CORRECTED]);
});

onPhone("a game against bots goes on from the stored roll, to its end", async (open) => {
  const page = await openGame(open, IN_PLAY);
  await see(page, `You rolled ${IN_PLAY.state.board.roll}`);
  assert.equal(await page.locator(".card-row li").count(), IN_PLAY.state.game.hand.length);
  await playOnTheBoard(page);
});

onPhone("a finished game keeps its review, and its series goes on", async (open) => {
  const page = await openGame(open, FINISHED);
  const { review } = FINISHED.state.result;
  for (const { player, summary } of review)
    await see(page.getByRole("listitem", { name: player, exact: true }), summary);
  await tap(page, "Play again");
  await see(page, "Game 2");
  await see(page, "Your hand");
});

onPhone("a hosted seat keeps its token, its marks and its unsent move", async (open) => {
  const [hal, ida] = await createTable(["Hal", "Ida"], { assistance: false });
  await playAs(hal, { type: "pass" });
  const sent = { holder: "Hal", card: "Colonel Mustard", mark: "no" };
  await api("PATCH", `tables/${ida.id}/marks`, { ...ida, json: { marks: [sent] } });
  const page = await openGame(open, HOSTED, ida);
  await see(page, "Your move is saved");
  await openPanel(page, "Sheet");
  for (const mark of ["Hal, Colonel Mustard: no", "The envelope, Dining Room: no"]) await cell(page, mark).waitFor();

  const marked = page.waitForResponse((response) => response.request().method() === "PATCH");
  await page.unrouteAll({ behavior: "wait" });
  await see(await openPanel(page, "Turns"), "Ida ends the turn without a suggestion");
  assert.equal((await readTable(ida)).turn, "Hal");
  await marked;
  const { marks } = await api("GET", `tables/${ida.id}/marks`, ida);
  assert.deepEqual(marks.map(({ card }) => card).sort(), ["Colonel Mustard", "Dining Room"]);
});
