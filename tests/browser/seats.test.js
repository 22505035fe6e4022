// Seats at a hosted table: players who close tabs, lose their data, and play another game.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { openPanel, pick, see, tap } from "./support/notebook.js";
import {
  createTable,
  linkOf,
  playAs,
  playToTheEnd,
  readTable,
  sharedLink,
  storedTable,
  wrongAccusation,
} from "./support/table.js";

useApp({ server: { WHODUNIT_AWAY_SECONDS: 2 } });

const seatOf = (page, name) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: name });
const notice = (page, text) => page.locator(".notice").filter({ hasText: text });

async function sitDown(page, name) {
  await page.getByLabel("Your name").fill(name);
  await tap(page, "Take a seat");
  await see(page, "The host deals when everyone is here");
  return page;
}

async function openSeats(page) {
  await tap(page, "Menu");
  await tap(page, "Seats and stand-ins");
}

async function accuseWrongly(page) {
  await openPanel(page, "Play");
  await see(page, "Your turn");
  await pick(page, await wrongAccusation((await storedTable(page)).game.hand[0]));
  await tap(page, "Accuse");
  await tap(page, "Accuse anyway");
}

async function score(page) {
  return (await page.getByRole("list", { name: "Games won" }).locator("b").allInnerTexts()).map(Number);
}

onPhone("three people and a spectator play two games, through a recovered seat and a host who leaves", async (open) => {
  const ana = await open("#/online");
  await ana.getByLabel("Your name").fill("Ana");
  await tap(ana, "No board");
  await tap(ana, "Advice");
  await tap(ana, "Make a table");
  const invitation = await sharedLink(ana);
  const ben = await sitDown(await open(invitation), "Ben");
  const lost = await sitDown(await open(invitation), "Cy");
  await tap(ana, "Menu");
  await tap(ana, "Let someone watch");
  await ana.getByRole("dialog").getByAltText("QR code").waitFor();
  const dee = await open(await sharedLink(ana));
  await tap(ana, "Close");
  await tap(dee, "Watch");
  await see(ben, "1 spectator");
  await see(seatOf(ben, "Cy"), /· connected$/);
  await audit(ben, "guest-lobby");
  await tap(ana, "Deal");

  await tap(ana, "End turn");
  await see(dee, "Ana ends the turn without a suggestion");
  await see(lost, "Your hand");
  const hand = await lost.locator(".card-row li").allTextContents();
  await lost.context().close();
  await tap(ben, "End turn");

  // Cy has a new browser. The host hands the seat back, and everyone is told.
  const cy = await open(invitation);
  await see(cy, "The game has begun");
  await see(ana, "Cy is away");
  await audit(ana, "away");
  await openSeats(ana);
  await audit(ana, "seats");
  await tap(seatOf(ana, "Cy"), "Hand seat back");
  await tap(ana, "Make a key");
  await see(dee, "A key to Cy's seat has been made");
  await ana.getByAltText("QR code").waitFor();
  await audit(ana, "seat-key");
  await cy.getByText("I had a seat here").click();
  await cy.getByLabel("Seat key").fill((await sharedLink(ana)).split("/").at(-1).toLowerCase());
  await audit(cy, "join-begun");
  await tap(cy, "Join");
  await tap(cy, "Take my seat back");
  await see(cy, "Your turn");
  for (const page of [ben, dee])
    await notice(page, "Cy's seat is taken on a new device, with the key from Ana").waitFor();
  await see(ana, "The key has been used");
  await audit(ben, "handed-back");
  for (const page of [ben, cy]) await tap(page, "OK");

  // The host leaves, and the others go on with a bot in her place.
  const home = ana.url().split("#")[0];
  await ana.goto("about:blank");
  await tap(cy, "End turn");
  await see(cy, "Waiting for Ana");
  assert.deepEqual(await cy.locator(".card-row li").allTextContents(), hand);
  await notice(dee, "Ana is away").waitFor();
  assert.equal(await dee.getByRole("button", { name: "Bot plays" }).count(), 0);
  await tap(notice(ben, "Ana is away"), "Bot plays");
  await see(await openPanel(dee, "Turns"), "A bot stands in for Ana, as Ben asked");
  await audit(dee, "record");
  await openPanel(dee, "Play");
  await Promise.all([ben, cy].map((page) => playToTheEnd(page)));
  await see(dee, "you can follow it as a spectator");
  const first = await score(dee);
  assert.deepEqual(first.toSorted(), [0, 0, 1]);
  const envelope = await cy.locator(".ending .face").allInnerTexts();

  // "Play again" leaves the others in their review, where they count as present. The old invitation brings the host.
  await tap(ben, "Play again");
  await see(seatOf(ben, "Cy"), /· connected$/);
  await see(cy, "Game 2 is being set up");
  assert.deepEqual(await cy.locator(".ending .face").allInnerTexts(), envelope);
  await audit(cy, "rematch-offered");
  for (const page of [cy, dee]) await page.getByRole("link", { name: "Join" }).click();
  await see(ben, "The host is away, so you may deal. Ben begins.");
  await audit(ben, "next-lobby");
  await ana.goto(home + invitation);
  await see(ana, "Deal when everyone is here. Ben begins.");
  await tap(ana, "Last game");
  await ana.getByRole("dialog", { name: "Game 1" }).waitFor();
  assert.deepEqual(await ana.locator(".ending .face").allInnerTexts(), envelope);
  await audit(ana, "last-game");
  await tap(ana, "Close");
  await tap(ana, "Deal");

  await accuseWrongly(ben);
  await accuseWrongly(cy);
  await see(ana, "You win");
  await see(dee, "By our house rule, the last player left wins without accusing");
  assert.deepEqual(await score(dee), first.with(0, first[0] + 1));

  // The first game's review can still be opened. It links to the next game, and does not redirect.
  await cy.getByRole("link", { name: "Home" }).click();
  await cy.getByRole("link", { name: / won$/ }).filter({ hasNotText: "Game 2" }).click();
  await cy.getByRole("button", { name: "Go to game 2" }).waitFor();
  assert.deepEqual(await cy.locator(".ending .face").allInnerTexts(), envelope);
});

onPhone("nobody who is present can be replaced, and a device whose seat was handed on is shut out", async (open) => {
  const [host, guest] = await createTable(["Ana", "Ben"]);
  const [ana, ben] = [await open(linkOf(host)), await open(linkOf(guest))];
  await see(ben, "Your hand");
  await openSeats(ana);
  await see(seatOf(ana, "Ben"), /· connected$/);
  assert.equal(await seatOf(ana, "Ben").getByRole("button").count(), 0);

  await ben.getByRole("link", { name: "Home" }).click();
  await tap(seatOf(ana, "Ben"), "Hand seat back");
  await tap(ana, "Make a key");
  const seatKey = (await sharedLink(ana)).split("/").at(-1);
  await api("POST", "tables/join", { json: { code: host.code, seat_key: seatKey } });
  await assert.rejects(readTable(guest), /token_revoked/);

  ben.expected.push(/status of 401/);
  await ben.getByRole("link", { name: /^Ana and Ben/ }).click();
  await see(ben, "Your seat has been handed to another device");
  assert.equal(await ben.locator(".card-row").count(), 0);
  await audit(ben, "shut-out");
});

onPhone("neither later notices nor the end of the game hide that a seat changed hands", async (open) => {
  const [host] = await createTable(["Ana", "Ben"]);
  const ana = await open(linkOf(host));
  await openSeats(ana);
  await tap(seatOf(ana, "Ben"), "Hand seat back");
  await tap(ana, "Make a key");
  const seatKey = (await sharedLink(ana)).split("/").at(-1);
  const table = ana.url();
  await ana.goto("about:blank");
  const ben = await api("POST", "tables/join", { json: { code: host.code, seat_key: seatKey } });
  for (let round = 0; round < 51; round++) for (const person of [host, ben]) await playAs(person, { type: "pass" });
  const { notices } = await playAs(host, {
    type: "accuse",
    cards: await wrongAccusation((await readTable(host)).game.hand[0]),
  });
  assert.deepEqual(
    notices.map(({ type }) => type),
    ["key_made", "handed_back", ...Array(100).fill("passed")],
  );

  await ana.goto(table);
  await see(ana, "Ben wins");
  await notice(ana, "Ben's seat is taken on a new device, with the key from Ana").waitFor();
});

onPhone("a guest can put a bot in for an absent host, but is offered no key to any seat", async (open) => {
  const [, guest] = await createTable(["Ana", "Ben", "Cy"]);
  const ben = await open(linkOf(guest));
  await openSeats(ben);
  for (const name of ["Ana", "Cy"]) {
    const buttons = seatOf(ben, name).getByRole("button");
    await buttons.first().waitFor();
    assert.deepEqual(await buttons.allInnerTexts(), ["Bot plays"]);
  }
});

onPhone("while the host is away, a guest can free another absent guest's seat, but not the host's", async (open) => {
  const [, present, absent] = await createTable(["Ana", "Ben", "Cy"], {}, { start: false });
  const ben = await open(linkOf(present));
  await tap(ben, "Unseat Cy");
  await tap(ben, "Free the seat");
  await seatOf(ben, "Cy").waitFor({ state: "detached" });
  assert.equal(await seatOf(ben, "Ana").getByRole("button", { name: "Unseat" }).count(), 0);

  const cy = await open(linkOf(absent));
  await see(cy, "Your seat was freed");
  await cy.getByRole("link", { name: "Take a seat" }).click();
  await cy.getByLabel("Your name").fill("Cy");
  await tap(cy, "Take a seat");
  await seatOf(ben, "Cy").waitFor();
});

onPhone("a host who loses their data gets the seat back with a spare key", async (open) => {
  const [host, guest] = await createTable(["Ana", "Ben"]);
  const [lost, ben] = [await open(linkOf(host)), await open(linkOf(guest))];
  await openSeats(lost);
  await tap(lost, "Make a spare key");
  await lost.getByAltText("QR code").waitFor();
  await audit(lost, "spare-key");
  const key = await sharedLink(lost);
  await lost.context().close();

  await notice(ben, "Ana is away").waitFor();
  const ana = await open(key);
  await tap(ana, "Take my seat back");
  await see(ana, "Your turn");
  assert.equal((await storedTable(ana)).you.host, true);
});
