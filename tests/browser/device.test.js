// A notebook is stored on the device: it needs no server, and loses no change.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { CUT_OFF, SENT_BY_ANOTHER_TAB, goOffline, goOnline, seeWaiting } from "./support/network.js";
import {
  HAND,
  THREE,
  changeCard,
  correct,
  importFile,
  logTurn,
  openNotebook,
  openPanel,
  pick,
  see,
} from "./support/notebook.js";
import { settled, storedGame, suggestion, tap } from "./support/notebook.js";

useApp();

const PLUM = ["Professor Plum", "Wrench", "Lounge"];
const GREEN = ["Mr. Green", "Rope", "Hall"];
const FIRST = suggestion("Ana", PLUM, "Cy", "Wrench");
const SECOND = suggestion("Ben", GREEN, "Cy");

async function saved(page, ...taps) {
  const download = page.waitForEvent("download");
  for (const name of taps) await tap(page, name);
  return readFile(await (await download).path(), "utf8");
}

/** Drops every later message from the page to its workers. */
function stallEngine(page) {
  return page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
}

onPhone(
  "with the server away, a notebook is set up, repaired, undone, exported, imported and sent later",
  async (open) => {
    const page = await open();
    page.expected.push(CUT_OFF);
    await page.route("**/v1/**", (route) => route.abort());
    await page.getByRole("link", { name: "New notebook" }).click();
    for (const [seat, name] of THREE.players.entries()) await page.getByLabel(`Name in seat ${seat + 1}`).fill(name);
    await pick(page.getByRole("region", { name: "Your cards" }), HAND);
    await tap(page, "Open the case");
    await see(page, "Tap the cards named");
    await logTurn(page, PLUM, "Cy", "Wrench");
    await logTurn(page, ["Mrs. White", "Rope", "Hall"], "Cy");
    await see(page, "Provisional sheet");
    await (
      await openPanel(page, "Turns")
    )
      .getByRole("button", { name: /^Apply/ })
      .first()
      .click();
    await page.getByText("Provisional sheet").waitFor({ state: "detached" });
    await tap(page, "Undo");
    await see(page, "Provisional sheet");
    await correct(page, 2);
    await changeCard(page, 0, "Mr. Green");
    await tap(page, "Save");

    await tap(page, "Menu");
    await see(page, "Safari does after a week");
    await page.getByRole("link", { name: "Change the set-up" }).click();
    await page.getByLabel("Name in seat 3").fill("Cyrus");
    await tap(page, "Save");
    await see(await openPanel(page, "Turns"), "Cyrus shows Wrench");
    await page.reload();
    await tap(page, "Undo");
    await see(page, "Cy shows Wrench");
    await tap(page, "Redo");
    await see(page, "Cyrus shows Wrench");

    const text = await saved(page, "Menu", "Save as text");
    await tap(page, "Close");
    await page.getByRole("link", { name: "Home" }).click();
    await importFile(page, text);
    await seeWaiting(page, 2);
    await page.unrouteAll({ behavior: "wait" });
    await settled(page, { sent: true });
    await tap(page, "Menu");
    await tap(page, "Open on another device");
    const [id, token] = (await page.getByLabel("Link", { exact: true }).inputValue()).split("/").slice(-2);
    const events = [FIRST, SECOND].map((event) => ({ ...event, refuted_by: "Cyrus" }));
    assert.deepEqual((await storedGame(page, { id, token })).events, events);
  },
);

onPhone("turns outlast a page that closes before the engine answers", async (open) => {
  const { page, notebook } = await openNotebook(open, THREE);
  await stallEngine(page);
  await logTurn(page, PLUM, "Cy", "Wrench");
  await logTurn(page, GREEN, "Cy");
  await see(page, "Turn 2 logged");
  assert.deepEqual((await api("GET", `notebooks/${notebook.id}`, notebook)).game.events, []);
  const [context, url] = [page.context(), page.url()];
  await page.close();
  const later = await context.newPage();
  await later.goto(url);
  assert.deepEqual((await storedGame(later, notebook)).events, [FIRST, SECOND]);
});

onPhone("a stored tap that the engine cannot read is shown, and holds up no other", async (open) => {
  const { page, notebook, stored } = await openNotebook(open, THREE);
  await settled(page, { sent: true });
  const entries = [{ shuffle: { times: 2 } }, { turn: { was: null, now: FIRST } }, "fold"];
  await page.evaluate(
    ([id, entries]) =>
      entries.forEach((value, at) =>
        localStorage.setItem(`whodunit.change.${id}.${at}.x`, JSON.stringify({ format: 1, value })),
      ),
    [notebook.id, entries],
  );
  await page.reload();
  await see(page, "2 changes could not be made");
  await logTurn(page, GREEN, "Cy");
  assert.deepEqual(await stored(), [FIRST, SECOND]);
  await tap(page, "Show");
  await see(page, /"shuffle"/);
  await see(page, "cannot read it");
  await audit(page, "unreadable");
});

onPhone("two tabs agree, and share one history", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  page.expected.push(SENT_BY_ANOTHER_TAB);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await logTurn(other, PLUM, "Cy", "Wrench");
  await see(page, /Turn 1: \d+ new marks/);
  await goOffline(page);
  await logTurn(page, GREEN, "Cy");
  await see(other, /Turn 2: \d+ new mark/);
  await tap(other, "Undo");
  await see(page, /Turn 1: \d+ new marks/);
  await tap(page, "Redo");
  await see(other, /Turn 2: \d+ new mark/);
  await goOnline(page);
  assert.deepEqual(await stored(), [FIRST, SECOND]);
});

onPhone("a turn comes back if another tab overwrites the notebook with an older one", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, THREE);
  const key = `whodunit.game.${notebook.id}`;
  await goOffline(page);
  const older = await page.evaluate((key) => localStorage.getItem(key), key);
  await logTurn(page, PLUM, "Cy", "Wrench");
  await settled(page);
  await page.evaluate(([key, older]) => localStorage.setItem(key, older), [key, older]);
  await goOnline(page);
  await page.reload();
  assert.deepEqual(await stored(), [FIRST]);
});
