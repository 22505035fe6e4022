// Helpers that operate a notebook as a user would.

import { api } from "./app.js";

export const HAND = ["Mrs. White", "Knife", "Rope", "Kitchen", "Study", "Hall"];
export const THREE = { players: ["Ana", "Ben", "Cy"], me: "Ana", hand: HAND };

export function suggestion(by, cards, refuter, shown) {
  return { type: "suggestion", by, cards, refuted_by: refuter, ...(shown && { shown }) };
}

/** Creates a notebook through the API, and opens its link. */
export async function openNotebook(open, game, options) {
  const notebook = await api("POST", "notebooks", { json: game });
  const page = await open(`#/notebook/${notebook.id}/${notebook.token}`, options);
  await see(page, "Notebook");
  return { page, notebook, stored: async () => (await storedGame(page, notebook)).events };
}

/** Waits until the engine has applied every change and, with `sent`, until the server has them too. */
export async function settled(page, { sent = false } = {}) {
  const isSettled = (sent) => {
    const id = location.hash.match(/^#\/notebook\/(\w+)$/)?.[1];
    const saved = JSON.parse(localStorage.getItem(`whodunit.game.${id}`))?.value;
    if (!saved) return true;
    const entries = Object.keys(localStorage).filter((key) => key.startsWith(`whodunit.change.${id}.`));
    const isApplied = entries.every((key) => saved.applied.includes(key.slice("whodunit.".length)));
    return isApplied && (!sent || saved.standing?.is_sent);
  };
  await page.waitForFunction(isSettled, sent, { polling: 20 });
  // The engine's reply is drawn in the next task.
  await page.evaluate(() => new Promise((drawn) => setTimeout(drawn)));
}

/** The server's copy of the game, once the page has sent every change. */
export async function storedGame(page, notebook) {
  await settled(page, { sent: true });
  return (await api("GET", `notebooks/${notebook.id}`, notebook)).game;
}

/**
 * The server's copy of a notebook that the page itself creates there. The page's storage has its link, whereas Chromium
 * may drop a response's body before a test can read it.
 */
export async function createdGame(page) {
  await page.waitForURL(/#\/notebook\/\w+$/);
  const link = () => JSON.parse(localStorage.getItem(`whodunit.game.${location.hash.split("/")[2]}`))?.value.remote;
  const remote = await page.waitForFunction(link, undefined, { polling: 20 });
  return storedGame(page, await remote.jsonValue());
}

/** This device's copy of the notebook that is open or about to open, once every change is applied. */
export async function localGame(page) {
  await page.waitForURL(/#\/notebook\/\w+$/);
  await settled(page, { sent: true });
  const read = () => JSON.parse(localStorage.getItem(`whodunit.game.${location.hash.split("/")[2]}`)).value.state.game;
  return page.evaluate(read);
}

/** Chooses a file with this text or these bytes on the import screen, going there from Home if need be. */
export async function chooseFile(page, content) {
  if (!page.url().endsWith("#/import")) await page.getByRole("link", { name: "Import a game" }).click();
  const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  await page.getByLabel("Choose a file").setInputFiles(file);
}

/** Imports a file that leaves nothing open. */
export async function importFile(page, content) {
  await chooseFile(page, content);
  await tap(page, "Import");
}

export function tap(within, name) {
  return within.getByRole("button", { name, exact: true }).click();
}

export function choose(page, group, name) {
  return tap(page.getByRole("group", { name: group, exact: true }), name);
}

export function see(within, text) {
  return within.getByText(text).first().waitFor();
}

/** Waits for the pad to confirm a turn. It says "logged" until the engine has counted the new marks. */
export function seeLogged(page, number) {
  return see(page.locator(".readback"), new RegExp(`^Turn ${number}( logged|: \\d+ new marks?)$`));
}

/** Opens a panel, unless the screen is wide enough to show it all the time. */
export async function openPanel(page, panel) {
  const tabs = page.getByRole("navigation");
  await tabs.waitFor();
  await settled(page);
  if (await tabs.getByRole("button", { name: panel }).count()) await tap(tabs, panel);
  return page.getByRole("region", { name: panel, exact: true });
}

export async function pick(page, cards) {
  for (const card of cards) await tap(page.locator(".picker:visible"), card);
}

/** Replaces the named card at this place of a question, counted from 0. */
export async function changeCard(page, place, card) {
  await page.locator(".named button").nth(place).click();
  await pick(page, [card]);
}

/** Chooses one of the rarer things to do with the turn that is being corrected. */
export async function turnOption(page, name) {
  await tap(page, "More");
  await tap(page, name);
}

/** Logs a suggestion: its cards, who answered, and optionally the shown card. */
export async function logTurn(page, cards, refuter, shown) {
  await pick(page, cards);
  await choose(page, "Who showed a card", refuter);
  if (shown) await choose(page, "Which card was shown", shown);
}

export function cell(page, label) {
  return page.getByRole("table").getByRole("button", { name: label });
}

/** Opens a folded part of the advice. */
export function unfold(within, summary) {
  return within.locator("summary", { hasText: summary }).click();
}

export async function correct(page, number) {
  const turns = await openPanel(page, "Turns");
  await turns
    .getByRole("button", { name: new RegExp(`^Turn ${number}\\b`) })
    .last()
    .click();
}
