// The main flows of a table, hosted and on the device.

import assert from "node:assert/strict";
import { api, onPhone, scenario, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { cell, openPanel, see, tap } from "./support/notebook.js";
import { playToTheEnd } from "./support/table.js";

useApp();

scenario("a hosted game between two browsers and a bot", async (open) => {
  const host = await open();
  await host.getByRole("link", { name: "Play online" }).click();
  await host.getByLabel("Your name").fill("Ana");
  await audit(host, "online");
  await tap(host, "No board");
  assert.equal(await host.getByRole("button", { name: "Sheet" }).getAttribute("aria-pressed"), "true");
  await tap(host, "Make a table");
  await host.getByAltText("QR code").waitFor();

  const guest = await open(new URL(await host.getByLabel("Link", { exact: true }).inputValue()).hash);
  await guest.getByLabel("Your name").fill("<b>Ben</b>");
  await audit(guest, "join");
  await tap(guest, "Take a seat");
  await see(host, "<b>Ben</b>");
  await tap(host, "Add bot: Easy");
  await see(guest, "easy bot");
  await tap(host, "Advice");
  await see(guest, "they get advice on every move");
  await audit(host, "lobby");
  await tap(host, "Deal");
  await see(guest, "Ana is thinking");
  await guest.reload();
  await see(guest, "Your hand");
  await audit(guest, "table-waiting");

  await Promise.all([host, guest].map((page) => playToTheEnd(page, (prompt) => audit(page, `table-${prompt}`))));
  await audit(host, "review");
  const solutions = await Promise.all([host, guest].map((page) => page.locator(".ending .face").allInnerTexts()));
  assert.equal(solutions[0].length, 3);
  assert.deepEqual(solutions[0], solutions[1]);
  assert.equal(await guest.locator(".verdict").count(), 3);
  await tap(host, "Play again");
  await see(host, "Deal when everyone is here");
  await guest.getByRole("link", { name: "Join" }).click();
  await see(guest, "easy bot");
});

onPhone("a game against bots is two taps from home, needs no connection, and goes on in two tabs", async (open) => {
  const page = await open();
  await page.getByRole("link", { name: "Play online" }).click();
  await page.route("**/v1/**", (route) => route.abort());
  await tap(page, "Deal me in");
  await see(page, "Your turn");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await see(other, "Your turn");
  await tap(page, "Roll");
  const rolled = (tab) => tab.getByRole("heading", { name: /^You rolled/ }).innerText();
  assert.equal(await rolled(other), await rolled(page));
  await other.getByLabel("Where to").selectOption({ index: 1 });
  await tap(other, "Go");
  await page.getByRole("heading", { name: /^(Ask in|Accuse, or end)/ }).waitFor();
});

onPhone("an onlooker sees the table and its timer, but no hand", async (open) => {
  const table = await api("POST", "tables", {
    json: { name: "Ana", bots: ["paper", "paper"], start: true, turn_seconds: 3600 },
  });
  const page = await open(`#/join/${table.code.toLowerCase()}`);
  await tap(page, "Watch");
  await see(page, "Waiting for Ana");
  assert.match(await page.getByRole("timer").innerText(), /^\d+:\d\d$/);
  assert.equal(await page.locator(".card-row").count(), 0);
  await audit(page, "onlooker");
});

onPhone("a table without assistance has manual marks, and a player can take over from a stand-in", async (open) => {
  const json = { name: "Ana", bots: ["paper", "paper"], start: true, assistance: false, bot_pause_ms: 10_000 };
  const table = await api("POST", "tables", { json });
  const page = await open(`#/table/${table.id}/${table.token}`);
  await openPanel(page, "Sheet");
  assert.deepEqual(await page.getByRole("navigation").getByRole("button").allInnerTexts(), ["Play", "Sheet", "Turns"]);
  const label = await cell(page, /: blank$/)
    .first()
    .getAttribute("aria-label");
  await cell(page, label).click();
  await page.reload();
  await cell(page, label.replace("blank", "no")).waitFor();
  await audit(page, "pencil");

  await tap(page, "Menu");
  await tap(page, "Seats and stand-ins");
  await tap(page, "Bot plays");
  await tap(page, "Close");
  await tap(page, "Take over");
  await page.getByText("A bot is playing for you").waitFor({ state: "detached" });
  assert.equal((await api("GET", `tables/${table.id}`, table)).seats[0].bot, null);
});
