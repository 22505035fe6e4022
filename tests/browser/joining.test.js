// Creating and joining tables.

import assert from "node:assert/strict";
import { address, api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { see, tap } from "./support/notebook.js";
import { createTable, linkOf } from "./support/table.js";

useApp();

const lobby = (names, options) => createTable(names, options, { start: false });

onPhone("a wrong code is told at once, a pasted link works, and the typed name is kept", async (open) => {
  const [host] = await lobby(["Ana"]);
  const page = await open("#/online");
  page.expected.push(/status of 40[49]/);
  await page.getByLabel("Your name").fill("Ana");
  await page.getByLabel("Table code").fill("zzz zzz");
  await tap(page, "Join");
  await see(page, "No table has this code");
  assert.equal(await page.getByText("You are invited").count(), 0);
  await audit(page, "unknown-code");

  await page.getByLabel("Table code").fill(`Come and play: ${address(`#/join/${host.code}`)}.`);
  await tap(page, "Join");
  await see(page, "At the table: Ana.");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Ana");
  await page.getByLabel("Your name").fill("Ana\u3164");
  await tap(page, "Take a seat");
  await page.locator(".issue").waitFor();
  await audit(page, "name-taken");
  await page.getByLabel("Your name").fill("Ben");
  await page.reload();
  await tap(page, "Take a seat");
  await see(page.getByRole("list", { name: "Seats" }), "Ben");
});

onPhone("guests are told the rules, and one who is unseated is told so and can sit down again", async (open) => {
  const options = { rules: { answering: "everyone" }, face_down: 4, assistance: false, turn_seconds: 180 };
  const [host, guest] = await lobby(["Ana", "Ben"], options);
  const page = await open(linkOf(guest));
  const rules = page.getByRole("list", { name: "Rules" });
  for (const rule of ["Everyone who can", "4 cards are set aside", "with no help", "3 minutes", "house rule"])
    await see(rules, rule);

  await api("DELETE", `tables/${host.id}/seats/${guest.you.seat}`, host);
  await see(page, "Your seat was freed");
  await audit(page, "unseated");
  await page.getByRole("link", { name: "Take a seat" }).click();
  await page.getByLabel("Your name").fill("Ben");
  await tap(page, "Take a seat");
  await see(page.getByRole("list", { name: "Seats" }), "Ben");
  assert.equal(await page.getByText("Your seat was freed").count(), 0);
});

onPhone("a watch link leads with watching, and so does an invitation that the deal has overtaken", async (open) => {
  const [host] = await lobby(["Ana", "Ben"]);
  const page = await open(`#/join/${host.code}/watch`);
  await see(page, "You are invited to watch");
  assert.equal(await page.getByRole("button", { name: "Take a seat" }).count(), 0);
  await audit(page, "watch-invitation");

  await page.getByRole("link", { name: "Play instead" }).click();
  await page.getByLabel("Your name").fill("Cy");
  await api("POST", `tables/${host.id}/start`, host);
  page.expected.push(/status of 409/);
  await tap(page, "Take a seat");
  await see(page, "The game has begun");
  await tap(page, "Watch");
  await see(page, "You are watching");
});

onPhone("face-down cards that would leave the hands empty are refused at their field", async (open) => {
  const page = await open("#/online");
  await page.getByText("Deck and rules").click();
  await page.getByLabel("Cards set aside face down").fill("18");
  await page.locator("[aria-invalid=true][type=number]").waitFor();
  await audit(page, "too-many-face-down");
});

onPhone("a deleted table asks for no move", async (open) => {
  const [host, guest] = await createTable(["Ana", "Ben"]);
  await api("POST", `tables/${host.id}/moves`, { token: host.token, json: { type: "pass" } });
  const page = await open(linkOf(guest));
  page.expected.push(/status of 404/);
  await see(page, "Your turn");
  await api("DELETE", `tables/${host.id}`, host);
  await see(page, "This game has been deleted");
  assert.equal(await page.getByText("Your turn").count(), 0);
  assert.doesNotMatch(await page.title(), /Your move/);
  await page.getByRole("link", { name: "Home" }).click();
  await see(page, /· Closed$/);
});
