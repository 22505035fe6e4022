// Helpers that play at a table, as a user would or through the API.

import assert from "node:assert/strict";
import { api } from "./app.js";
import { openPanel, tap } from "./notebook.js";

/** Runs in the page. Returns the open table's revision if it is greater than `known`. */
function revisionAfter(known) {
  const { revision } = JSON.parse(localStorage.getItem(`whodunit.game.${location.hash.split("/")[2]}`)).value.state;
  return revision > known && revision;
}

const PROMPTS = /^(Your turn|You rolled \d+|Ask in .*|Show .* a card|Accuse, or end your turn|You win|.* wins)$/;
const MOVE_BUTTONS = { suggest: "Suggest", roll: "Roll", passage: "Secret passage", move: "Go", pass: "End turn" };

/** Calls `makeMove` at each of the player's turns until the game ends. `onPrompt` is told the kind of each prompt. */
async function play(page, makeMove, onPrompt) {
  const heading = page.getByRole("heading", { level: 2 });
  for (;;) {
    const prompt = await heading.filter({ hasText: PROMPTS }).innerText({ timeout: 180_000 });
    if (/wins?$/.test(prompt)) return;
    await onPrompt?.(prompt.split(/\W/)[0].toLowerCase());
    const revision = await page.evaluate(revisionAfter, 0);
    const showButton = page.getByRole("button", { name: /^Show / }).first();
    await (prompt.startsWith("Show") ? showButton.click() : makeMove(prompt));
    await page.waitForFunction(revisionAfter, revision);
    await heading.filter({ hasText: "Sending" }).waitFor({ state: "detached" });
  }
}

async function accuse(page, button) {
  await tap(page, button);
  await tap(page.getByRole("dialog"), "Accuse");
}

/** Plays a game without a board to its end, asking the questions of the Advice panel. */
export function playToTheEnd(page, onPrompt) {
  const makeMove = async (prompt) => {
    if (await page.getByText("Accuse now").count()) return accuse(page, "Accuse");
    if (prompt !== "Your turn") return tap(page, "End turn");
    await (await openPanel(page, "Advice")).getByRole("button", { name: /^Ask / }).first().click();
    await tap(page, "Suggest");
  };
  return play(page, makeMove, onPrompt);
}

/** Plays a game on a board to its end, following the hint above the move buttons. */
export async function playOnTheBoard(page, onPrompt) {
  const moves = new Set();
  const makeMove = async () => {
    const move = await page.locator("[data-move], .notice.accuse").getAttribute("data-move");
    moves.add(move);
    if (!move) return accuse(page, "Accuse");
    if (move === "accuse") return accuse(page, "Risk it");
    if (move === "suggest") await tap(page, "Pick these cards");
    await tap(page, MOVE_BUTTONS[move]);
  };
  await play(page, makeMove, onPrompt);
  assert.equal(await page.locator(".ending .face").count(), 3);
  assert.ok(moves.has("move"), "The player rolled and walked");
}

/** Creates a table through the API for the named people, and returns each one's view and token. */
export async function createTable([name, ...guests], options = {}, { start = true } = {}) {
  const host = await api("POST", "tables", { json: { name, ...options } });
  const people = [host];
  for (const name of guests) people.push(await api("POST", "tables/join", { json: { code: host.code, name } }));
  if (start) await api("POST", `tables/${host.id}/start`, host);
  return people;
}

export function linkOf({ id, token }) {
  return `#/table/${id}/${token}`;
}

export function readTable(person) {
  return api("GET", `tables/${person.id}`, person);
}

export function playAs(person, json) {
  return api("POST", `tables/${person.id}/moves`, { token: person.token, json });
}

/** The fragment of the link on screen. */
export async function sharedLink(page) {
  return new URL(await page.getByLabel("Link", { exact: true }).last().inputValue()).hash;
}

/** The page's stored copy of the open table. */
export function storedTable(page) {
  return page.evaluate(
    () => JSON.parse(localStorage.getItem(`whodunit.game.${location.hash.split("/")[2]}`)).value.state,
  );
}

/** The classic deck's cards, by category. */
export async function classicCards() {
  return (await api("GET", "decks")).decks.find(({ id }) => id === "classic").categories.map(({ cards }) => cards);
}

/** An accusation that is certainly wrong, because it includes the card `held`. */
export async function wrongAccusation(held) {
  return (await classicCards()).map((cards) => (cards.includes(held) ? held : cards[0]));
}
