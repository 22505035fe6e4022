// The games on a device: how many it keeps, what happens when it has no room, and how Home lists and removes them.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { address, api, fileAddress, onDesktop, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { CUT_OFF, goOffline, goOnline } from "./support/network.js";
import { THREE, cell, logTurn, openNotebook, openPanel, see, settled, suggestion, tap } from "./support/notebook.js";
import { archivedKeys, openWithStorage, readFixture } from "./support/storage.js";

useApp();

const PLUM = ["Professor Plum", "Wrench", "Lounge"];
const FIRST = suggestion("Ana", PLUM, "Cy", "Wrench");
const SECOND = suggestion("Ben", ["Mr. Green", "Rope", "Hall"], "Cy");

const goHome = (page) => page.getByRole("link", { name: "Home" }).click();
const gamesInLocalStorage = (count) =>
  Object.keys(localStorage).filter((key) => key.startsWith("whodunit.game.")).length === count;

/** Runs in the page. While `window.full` names a kind of storage, that refuses every write. */
function fillStorage(kinds) {
  window.full = kinds;
  const refuse = (kind, prototype, method) => {
    const write = prototype[method];
    prototype[method] = function (...args) {
      if (window.full.includes(kind)) throw new DOMException("Full", "QuotaExceededError");
      return write.apply(this, args);
    };
  };
  refuse("local", Storage.prototype, "setItem");
  refuse("archive", IDBObjectStore.prototype, "put");
}

onPhone("a thousand games are kept, and any of them can be found, played on and removed", async (open) => {
  const { games } = await readFixture("8b577e7");
  const finished = games.find(({ state }) => state.result);
  const { page, stored } = await openNotebook(open, { ...THREE, events: [FIRST] });
  await settled(page, { sent: true });
  await goHome(page);
  const playMany = async ([module, game]) => {
    const { saveGame } = await import(module);
    for (let number = 1; number < 1000; number++) {
      const seats = game.state.seats.map((seat, index) => (index ? seat : { ...seat, name: `Guest${number}x` }));
      saveGame({ ...game, state: { ...game.state, id: `game${number}`, seats } }, Date.now() + number);
    }
  };
  await page.evaluate(playMany, [await fileAddress(page, "device/games.js"), finished]);
  while (!(await archivedKeys(page)).includes("game.game999"));

  await page.reload();
  await page.getByRole("link", { name: /^Guest999x/ }).waitFor();
  await page.waitForFunction(gamesInLocalStorage, 0);
  await page.reload();
  await see(page, "Show older games (980)");
  await audit(page, "many-games");
  const top = async (control) => (await control.first().boundingBox()).y;
  assert.ok((await top(page.getByText("Import a game"))) < (await top(page.getByRole("listitem"))));
  await tap(page, "Show older games (980)");
  await see(page, "Show older games (930)");

  await page.getByRole("searchbox").fill("guest7x");
  await page.getByRole("button", { name: /^Remove the game of Guest7x.*, 20\d\d/ }).click();
  await tap(page, "Remove");
  await page.reload();
  await see(page, "Show older games (979)");
  await page.getByRole("searchbox").fill("ana cy");
  await page.getByRole("link", { name: /^Ana, Ben and Cy/ }).click();
  await logTurn(page, SECOND.cards, "Cy");
  assert.deepEqual(await stored(), [FIRST, SECOND]);
});

for (const release of ["a5a40c6", "8b577e7"])
  onPhone(`the games of release ${release} move to the archive unchanged`, async (open) => {
    const { text, games } = await readFixture(release);
    const tables = games.filter(({ kind, move }) => kind === "table" && !move);
    const newer = Array.from({ length: 20 }, (_, number) => {
      const value = { ...tables[0], used: Date.now(), state: { ...tables[0].state, id: `new${number}` } };
      return [`whodunit.game.new${number}`, JSON.stringify({ format: 1, value })];
    });
    const page = await openWithStorage(open, JSON.stringify({ ...JSON.parse(text), ...Object.fromEntries(newer) }));
    const key = `game.${tables[0].state.id}`;
    await page.waitForFunction((key) => !localStorage.getItem(`whodunit.${key}`), key);
    await page.reload();
    await tap(page, `Show older games (${games.length})`);
    assert.equal(await page.getByRole("listitem").count(), 20 + games.length);
    const load = async ([module, key]) => (await import(module)).load(key);
    assert.deepEqual(await page.evaluate(load, [await fileAddress(page, "device/storage.js"), key]), tables[0]);
  });

onPhone("with localStorage full, two tabs share a notebook and a reload loses nothing", async (open) => {
  const { page } = await openNotebook(open, THREE);
  page.expected.push(CUT_OFF);
  await page.context().route("**/v1/**", (route) => route.abort());
  await page.context().addInitScript(fillStorage, ["local"]);
  await page.reload();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await logTurn(page, PLUM, "Cy", "Wrench");
  await see(await openPanel(other, "Turns"), "Cy shows Wrench");
  await page.reload();
  await see(await openPanel(page, "Turns"), "Cy shows Wrench");
  assert.equal(await page.getByText("Not stored").count(), 0);
});

onPhone("with no room at all, every game says so, and is stored once there is room", async (open) => {
  const page = await open();
  await page.evaluate(fillStorage, ["local", "archive"]);
  await tap(page, "Try the demo");
  await page.waitForURL(/#\/notebook/);
  await tap(page, "Not stored");
  await audit(page, "storage-full");
  const download = page.waitForEvent("download");
  await tap(page, "Save a file");
  assert.match(await readFile(await (await download).path(), "utf8"), /suggests/);
  await tap(page.getByRole("dialog"), "Close");

  await goHome(page);
  await see(page.getByRole("alert"), "cannot store your latest changes");
  await page.getByRole("link", { name: "Play online" }).click();
  await tap(page, "Deal me in");
  await page.waitForURL(/#\/table/);
  await tap(page, "Not stored");
  await see(page.getByRole("dialog"), "stored as soon as there is room");
  await page.evaluate(() => void (window.full = []));
  await see(page, "All is well again");
  await page.goto(page.url().replace(/#.*/, ""));
  await see(page, "Your cases");
  assert.equal(await page.getByRole("listitem").count(), 2);
});

onPhone("a browser that blocks all storage is still usable, and says what that means", async (open) => {
  const page = await open();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await tap(page, "Try the demo");
  await see(page, "Not stored");
  await cell(page, /: yes/).first().waitFor();
});

onPhone("removing a notebook from Home ends its links, even if that has to wait for a connection", async (open) => {
  const { page, notebook } = await openNotebook(open, THREE);
  const second = await open(`#/notebook/${notebook.id}/${notebook.token}`);
  const watcher = await open(`#/notebook/${notebook.id}/${notebook.watch_token}`);
  const remove = async (device, choice) => {
    await goHome(device);
    await device.getByRole("button", { name: /^Remove the game/ }).click();
    await audit(device, "remove");
    await tap(device, choice);
    await see(device, "Log every turn");
  };
  await remove(second, "Remove only from this device");
  await remove(watcher, "Remove");
  await api("GET", `notebooks/${notebook.id}`, notebook);

  await goOffline(page);
  await remove(page, "Remove");
  const deleted = page.waitForResponse((response) => response.status() === 204);
  await goOnline(page);
  await deleted;
  const headers = { Authorization: `Bearer ${notebook.watch_token}` };
  assert.equal((await fetch(address(`v1/notebooks/${notebook.id}`), { headers })).status, 404);
});

onPhone("Home shows a game as solved when a merge solves it in the background", async (open) => {
  const { page, notebook } = await openNotebook(open, THREE);
  await goOffline(page);
  await logTurn(page, PLUM, "Cy", "Wrench");
  await goHome(page);
  await see(page, "Open, 1 turn");
  const json = suggestion("Ana", ["Mr. Green", "Revolver", "Library"], "nobody");
  await api("POST", `notebooks/${notebook.id}/events`, { ...notebook, json });
  await goOnline(page);
  await see(page, "Solved, 2 turns");
});

onPhone("an iPhone is told that the home-screen app starts empty", async (open) => {
  const page = await open("", { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });
  await page.addInitScript(() => (navigator.standalone = true));
  await tap(page, "Try the demo");
  await tap(page, "Menu");
  await see(page, /save it as a file.*it starts empty there/);
  await page.evaluate(() => localStorage.clear());
  await page.goto(page.url().replace(/#.*/, ""));
  await see(page, "Your games from Safari are not here");
});

onDesktop("the browser is asked to keep what is stored", async (open) => {
  const page = await open();
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.wasAsked = true)));
  await tap(page, "Try the demo");
  await tap(page, "Menu");
  await see(page, "Save as text");
  assert.equal(await page.evaluate(() => window.wasAsked), true);
  assert.equal(await page.getByText("Safari").count(), 0);
});
