// A player's moves at a table: offline moves, accusations, manual marks, turn alerts and the review.

import assert from "node:assert/strict";
import { api, onDesktop, onPhone, setHidden, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { CUT_OFF } from "./support/network.js";
import { cell, openPanel, pick, see, tap } from "./support/notebook.js";
import { classicCards, createTable, linkOf, playAs, readTable, wrongAccusation } from "./support/table.js";

useApp();

const PASS = { type: "pass" };

/** Ana ends her turn with no connection. */
async function passOffline(open) {
  const people = await createTable(["Ana", "Ben"]);
  const page = await open(linkOf(people[0]));
  await see(page, "Your turn");
  page.expected.push(CUT_OFF, /status of 409/);
  await page.route("**/v1/**", (route) => route.abort());
  await page.reload();
  await tap(page, "End turn");
  await see(page, "Your move is saved");
  return [page, ...people];
}

/** Two people hold all the cards but the envelope's. */
async function dealOf(people) {
  const hands = await Promise.all(people.map(async (person) => (await readTable(person)).game.hand));
  const categories = await classicCards();
  return { hands, categories, envelope: categories.flat().filter((card) => !hands.flat().includes(card)) };
}

onPhone("a pending move is sent from Home, after a reload", async (open) => {
  const [page, ana] = await passOffline(open);
  await page.getByRole("link", { name: "Home" }).click();
  await page.reload();
  await see(page, "Sending your move");
  await page.unrouteAll({ behavior: "wait" });
  await see(page, "In play");
  assert.equal((await readTable(ana)).turn, "Ben");
});

onPhone("a pending move is not played in a later turn", async (open) => {
  const [page, ana, ben] = await passOffline(open);
  await audit(page, "pending-move");
  for (const person of [ana, ben]) await playAs(person, PASS);
  await page.unrouteAll({ behavior: "wait" });
  await see(page, "Your move was not played");
  await audit(page, "stale-move");
  assert.equal((await readTable(ana)).turn, "Ana");
  await tap(page, "End turn");
  await see(page, "Waiting for Ben");
  assert.equal(await page.getByText("Your move was not played").count(), 0);
});

onPhone(
  "Accuse offers the solution over an earlier pick, and the review tells of the win that was missed",
  async (open) => {
    const [ana, ben] = await createTable(["Ana", "Ben"]);
    const { hands, envelope } = await dealOf([ana, ben]);
    await playAs(ana, { type: "suggest", cards: envelope });
    await playAs(ana, PASS);
    await playAs(ben, PASS);
    const page = await open(linkOf(ana));
    await see(page, "Accuse now");
    await pick(page, await wrongAccusation(hands[0][0]));
    await tap(page, "Accuse");
    await tap(page.getByRole("dialog"), "Accuse");
    await see(page, "You win");

    const own = page.getByRole("listitem", { name: "Ana" });
    await see(own, "Ana could have known after turn 1");
    await see(own, "Ended the turn. Better: accuse");
    assert.equal(await page.getByRole("list", { name: "Best guess at the envelope" }).count(), 0);
    await own.scrollIntoViewIfNeeded();
    await audit(page, "review-moments");
    await own.getByRole("button", { name: "See your sheet then" }).last().click();
    await see(page, "Replay: after turn 1");
  },
);

onPhone("the review shows the face-down cards", async (open) => {
  const [ana] = await createTable(["Ana", "Ben"], { face_down: 4 });
  const { result } = await playAs(ana, {
    type: "accuse",
    cards: await wrongAccusation((await readTable(ana)).game.hand[0]),
  });
  const page = await open(linkOf(ana));
  const faces = page.locator("h3:text('Face down') + .fan .face");
  await faces.last().scrollIntoViewIfNeeded();
  const shown = await faces.allInnerTexts();
  assert.equal(shown.length, 4);
  for (const [index, card] of result.deal.face_down.entries()) assert.ok(card.includes(shown[index]), card);
  await audit(page, "review-face-down");
});

onPhone("an accusation is warned of if the sheet rules out one card, or the three together", async (open) => {
  const people = await createTable(["Ana", "Ben", "Cy"]);
  const [ana, ben, cy] = people;
  const { hands, categories, envelope } = await dealOf(people);
  const withCard = (held) => categories.map((cards, index) => (cards.includes(held) ? held : envelope[index]));
  const asked = withCard(hands[2][0]);
  await playAs(ana, PASS);
  await playAs(ben, { type: "suggest", cards: asked });
  await playAs(cy, { type: "show", card: hands[2][0] });
  for (const person of [ben, cy]) await playAs(person, PASS);

  const page = await open(linkOf(ana));
  const dialog = page.getByRole("dialog");
  await pick(page, asked);
  await tap(page, "Accuse");
  await see(dialog, "These cards cannot all be in the envelope, given turn 1");
  await audit(page, "ruled-out");
  await tap(page, "Cancel");
  await pick(page, [hands[0][0]]);
  await tap(page, "Accuse");
  await see(dialog, /Your sheet rules this out\. You hold/);

  await playAs(ana, PASS);
  await see(dialog, "The game has moved on");
  assert.equal(await dialog.getByRole("button", { name: /^Accuse/ }).count(), 0);
});

onPhone("manual marks are shared by tabs, follow to another device, and warn an accuser", async (open) => {
  const [ana, ben] = await createTable(["Ana", "Ben"], { assistance: false });
  const { envelope } = await dealOf([ana, ben]);
  const [suspect, weapon, room] = envelope;
  const first = await open(linkOf(ana));
  await openPanel(first, "Sheet");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await openPanel(second, "Sheet");
  await cell(first, `The envelope, ${suspect}: blank`).click();
  await cell(second, `The envelope, ${suspect}: no`).waitFor();
  await cell(second, `Ben, ${weapon}: blank`).click();
  await cell(second, `Ben, ${weapon}: no`).click();
  await second.close();

  const other = await open(linkOf(ana));
  await openPanel(other, "Sheet");
  await cell(other, `Ben, ${room}: blank`).click();
  await first.reload();
  for (const page of [first, other])
    for (const mark of [`The envelope, ${suspect}: no`, `Ben, ${weapon}: yes`, `Ben, ${room}: no`])
      await cell(page, mark).waitFor();
  assert.deepEqual((await api("GET", `tables/${ben.id}/marks`, ben)).marks, []);

  for (const mark of ["no", "yes"]) await cell(other, `Ben, ${room}: ${mark}`).click();
  await openPanel(other, "Play");
  const tiles = envelope.map((card) => other.locator(".picker").getByRole("button", { name: card }));
  const classes = await Promise.all(tiles.map((tile) => tile.getAttribute("class")));
  assert.deepEqual(classes, ["chip card cleared", "chip card cleared", "chip card maybe"]);
  await audit(other, "marks-in-picker");
  await pick(other, envelope);
  await tap(other, "Accuse");
  await see(other, /You crossed .* off for the envelope\. You ticked .* for Ben\./);
});

onPhone("the timer is on every page, and goes by the server's clock", async (open) => {
  const [ana] = await createTable(["Ana", "Ben"], { turn_seconds: 3600 });
  const page = await open();
  await page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 30 * 60_000;
  });
  await page.goto(page.url() + linkOf(ana));
  await page.waitForURL(/table\/\w+$/);
  await page.reload();
  await openPanel(page, "Sheet");
  assert.match(await page.getByRole("timer").innerText(), /^(60|5\d):\d\d$/);
  await audit(page, "timer");
});

onPhone("a background tab stays connected, and alerts its player", async (open) => {
  const [ana, ben] = await createTable(["Ana", "Ben"]);
  const page = await open(linkOf(ben));
  await see(page, "Your hand");
  await page.evaluate(() => {
    // As in Safari, only a context that was made during a tap can sound.
    window.AudioContext = function () {
      const audio = Object.assign(new OfflineAudioContext(1, 1, 44_100), { isAllowed: window.event?.type === "click" });
      return Object.assign(audio, { resume: async () => {}, suspend: async () => {} });
    };
    OscillatorNode.prototype.start = function () {
      window.notes = (window.notes ?? 0) + Number(this.context.isAllowed);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await openPanel(page, "Sheet");
  await setHidden(page, true);
  await playAs(ana, PASS);
  for (const sign of ["🔔", "🔴"])
    await page.waitForFunction((sign) => document.title.startsWith(`${sign} Your move`), sign);
  await page.locator("link[rel=icon][href$='icon-alert.svg']").waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => window.notes), 2);

  await setHidden(page, false);
  await page.waitForFunction(() => document.title.startsWith("Your move"));
  await page.locator("link[rel=icon][href$='icon.svg']").waitFor({ state: "attached" });
});

onDesktop("a background tab sends a notification, where that is allowed", async (open) => {
  const [ana, ben] = await createTable(["Ana", "Ben"]);
  const page = await open(linkOf(ben));
  await see(page, "Your hand");
  await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    // A headless browser shows none, and the machine may have no sound card.
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
    ServiceWorkerRegistration.prototype.showNotification = async (title, { data }) => (window.told = [title, data]);
  });
  await setHidden(page, true);
  await playAs(ana, PASS);
  assert.deepEqual(await (await page.waitForFunction(() => window.told)).jsonValue(), ["Your turn", page.url()]);
});
