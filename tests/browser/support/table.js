// What a player does at a table, in taps.

import { api } from "./app.js";
import { audit } from "./audit.js";
import { go, tap } from "./notebook.js";

const BOT_PAUSE_MS = 800;

/** From the next load on, bots on this device do not pause before they move. */
export async function hurryBots(page) {
  await page.addInitScript((pause) => {
    const { setTimeout } = window;
    window.setTimeout = (act, delay, ...rest) => setTimeout(act, delay === pause ? 0 : delay, ...rest);
  }, BOT_PAUSE_MS);
  await page.reload();
}

/** Gives the open table's revision, if it is past `known`. */
export function revisionAfter(known) {
  const { revision } = JSON.parse(localStorage.getItem(`whodunit.game.${location.hash.split("/")[2]}`)).value.state;
  return revision > known && revision;
}

/** The deal is random, so the players follow the app's advice. Gives false once the game is over. */
async function move(page, firstTime) {
  const heading = page.getByRole("heading", { level: 2 });
  const prompt = heading.filter({ hasText: /^(Your turn|Show .* a card|Accuse, or end your turn|You win|.* wins)$/ });
  const text = await prompt.innerText({ timeout: 90_000 });
  if (/wins?$/.test(text)) return false;
  await firstTime(text.split(/\W/)[0].toLowerCase());
  const revision = await page.evaluate(revisionAfter, 0);
  if (text.startsWith("Show")) {
    await page
      .getByRole("button", { name: /^Show / })
      .first()
      .click();
  } else if (await page.getByText("Accuse now").count()) {
    await tap(page, "Accuse");
    await tap(page.getByRole("dialog"), "Accuse");
  } else if (text === "Your turn") {
    await (await go(page, "Advice")).getByRole("button", { name: /^Ask / }).first().click();
    await tap(page, "Suggest");
  } else {
    await tap(page, "End turn");
  }
  await page.waitForFunction(revisionAfter, revision);
  await heading.filter({ hasText: "Sending" }).waitFor({ state: "detached" });
  return true;
}

export async function playToTheEnd(page, { audited = true } = {}) {
  const seen = new Set();
  const firstTime = (prompt) => seen.has(prompt) || (seen.add(prompt) && audit(page, `table-${prompt}`));
  while (await move(page, audited ? firstTime : () => {}));
}

/** Makes a table through the API for the people in `names`, and gives each one's admission. */
export async function seat([name, ...guests], options = {}, { start = true } = {}) {
  const host = await api("POST", "tables", { json: { name, ...options } });
  const people = [host];
  for (const name of guests) people.push(await api("POST", "tables/join", { json: { code: host.code, name } }));
  if (start) await api("POST", `tables/${host.id}/start`, host);
  return people;
}

export function linkOf({ id, token }) {
  return `#/table/${id}/${token}`;
}

export function read(person) {
  return api("GET", `tables/${person.id}`, person);
}

export function playAs(person, json) {
  return api("POST", `tables/${person.id}/moves`, { token: person.token, json });
}

/** The link that is on show. */
export async function sharedLink(page) {
  return new URL(await page.getByLabel("Link", { exact: true }).last().inputValue()).hash;
}

/** The open table, as the page last heard of it. */
export function storedTable(page) {
  return page.evaluate(
    () => JSON.parse(localStorage.getItem(`whodunit.game.${location.hash.split("/")[2]}`)).value.state,
  );
}

/** The classic deck's cards, by category. */
export async function classicCards() {
  return (await api("GET", "decks")).decks.find(({ id }) => id === "classic").categories.map(({ cards }) => cards);
}

/** An accusation that cannot be right, since it has `held`. */
export async function chargeWith(held) {
  return (await classicCards()).map((cards) => (cards.includes(held) ? held : cards[0]));
}
