// What a player does with a notebook, in taps.

import { setTimeout } from "node:timers/promises";
import { api } from "./app.js";

export const HAND = ["Mrs. White", "Knife", "Rope", "Kitchen", "Study", "Hall"];
export const THREE = { players: ["Ana", "Ben", "Cy"], me: "Ana", hand: HAND };

export function suggestion(by, cards, refuter, shown) {
  return { type: "suggestion", by, cards, refuted_by: refuter, ...(shown && { shown }) };
}

/** Makes a notebook through the API, and opens it by its link. */
export async function openNotebook(open, game, options) {
  const notebook = await api("POST", "notebooks", { json: game });
  const page = await open(`#/notebook/${notebook.id}/${notebook.token}`, options);
  await see(page, "Notebook");
  return { page, notebook, stored: async () => (await storedGame(page, notebook)).events };
}

/** Waits until the engine has taken in every tap and, with `sent`, until the server has them too. */
export async function settled(page, { sent = false } = {}) {
  const isBusy = (sent) => {
    const id = location.hash.match(/^#\/notebook\/(\w+)$/)?.[1];
    const saved = JSON.parse(localStorage.getItem(`whodunit.game.${id}`))?.value;
    if (!saved) return false;
    const entries = Object.keys(localStorage).filter((key) => key.startsWith(`whodunit.change.${id}.`));
    const waits = entries.some((key) => !saved.applied.includes(key.slice("whodunit.".length)));
    return waits || (sent && !saved.standing?.is_sent);
  };
  for (const end = Date.now() + 60_000; await page.evaluate(isBusy, sent); await setTimeout(20))
    if (Date.now() > end) throw new Error("The notebook's changes are still waiting.");
  // What the engine has answered is drawn in the next task.
  await page.evaluate(() => new Promise((drawn) => setTimeout(drawn)));
}

/** The game as the server has it, once the page has sent all that it has. */
export async function storedGame(page, notebook) {
  await settled(page, { sent: true });
  return (await api("GET", `notebooks/${notebook.id}`, notebook)).game;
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

/** The pad reads a turn back as "logged", and only until the engine has counted its new marks. */
export function seeLogged(page, number) {
  return see(page.locator(".readback"), new RegExp(`^Turn ${number}( logged|: \\d+ new marks?)$`));
}

/** Opens a panel, unless the screen is wide enough to show it all the time. */
export async function go(page, panel) {
  const tabs = page.getByRole("navigation");
  await tabs.waitFor();
  await settled(page);
  if (await tabs.getByRole("button", { name: panel }).count()) await tap(tabs, panel);
  return page.getByRole("region", { name: panel, exact: true });
}

export async function pick(page, cards) {
  for (const card of cards) await tap(page.locator(".picker:visible"), card);
}

/** Three cards, who answered and perhaps the card: five taps at most. */
export async function logTurn(page, cards, refuter, shown) {
  await pick(page, cards);
  await choose(page, "Who showed a card", refuter);
  if (shown) await choose(page, "Which card was shown", shown);
}

export function cell(page, label) {
  return page.getByRole("table").getByRole("button", { name: label });
}

export async function correct(page, number) {
  const turns = await go(page, "Turns");
  await turns
    .getByRole("button", { name: new RegExp(`^Turn ${number}\\b`) })
    .last()
    .click();
}
