// Syncing a notebook between devices and the server.

import assert from "node:assert/strict";
import { api, onDesktop, onPhone, scenario, setHidden, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { CUT_OFF, SENT_BY_ANOTHER_TAB, forward, goOffline, goOnline, seeWaiting } from "./support/network.js";
import {
  THREE,
  changeCard,
  choose,
  correct,
  importFile,
  logTurn,
  openNotebook,
  openPanel,
  pick,
  see,
  seeLogged,
  settled,
  storedGame,
  suggestion,
  tap,
  turnOption,
} from "./support/notebook.js";

useApp();

const PLUM = ["Professor Plum", "Wrench", "Lounge"];
const GREEN = ["Mr. Green", "Rope", "Hall"];
const SCARLET = ["Miss Scarlet", "Revolver", "Library"];
const FIRST = suggestion("Ana", PLUM, "Cy", "Wrench");
const SECOND = suggestion("Ben", GREEN, "Cy");
const THIRD = suggestion("Cy", SCARLET, "Ben");

/** A write by another device. */
function elsewhere(notebook, method, path, json) {
  const headers = method === "POST" ? {} : { "If-Match": `"${notebook.revision}"` };
  return api(method, `notebooks/${notebook.id}/${path}`, { ...notebook, json, headers });
}

/** From now on, the page's requests for `notebook` reach `backup`. */
async function restore(page, notebook, backup) {
  await page.route(`**/v1/notebooks/${notebook.id}/**`, (route) => {
    const headers = { ...route.request().headers(), authorization: `Bearer ${backup.token}` };
    return route.continue({ url: route.request().url().replace(notebook.id, backup.id), headers });
  });
  await page.reload();
}

scenario("turns that are logged offline count at once, and are sent once", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  const place = () => page.locator(".picker:visible").boundingBox();
  const online = await place();
  await goOffline(page);
  await see(page, "No connection");
  assert.deepEqual(await place(), online, "losing the connection moves nothing");
  await logTurn(page, PLUM, "Cy", "Wrench");
  await logTurn(page, GREEN, "Cy");
  await seeWaiting(page, 2);
  await (await openPanel(page, "Sheet")).getByRole("button", { name: "Cy, Mr. Green: yes" }).waitFor();
  assert.equal(await (await openPanel(page, "Turns")).locator(".pending").count(), 2);
  await audit(page, "offline");
  await goOnline(page);
  assert.deepEqual(await stored(), [FIRST, SECOND]);
  await page.locator(".pending, .bar-status").first().waitFor({ state: "detached" });
});

onPhone("a turn whose answer is lost is stored once, even across a reload and a correction", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, THREE);
  page.expected.push(CUT_OFF, /status of 412/);
  await page.route("**/sync", async (route) => {
    await forward(route.request());
    await route.abort("connectionreset");
  });
  await logTurn(page, PLUM, "Cy", "Wrench");
  await seeWaiting(page, 1);
  await page.reload();
  await seeWaiting(page, 1);
  const corrected = { ...FIRST, shown: "Lounge" };
  await elsewhere({ ...notebook, revision: 2 }, "PUT", "events/1", corrected);
  await logTurn(page, GREEN, "Cy");
  await page.unrouteAll({ behavior: "wait" });
  assert.deepEqual(await stored(), [corrected, SECOND]);
});

onPhone("a new notebook whose answer is lost is made once, even across a reload", async (open) => {
  const page = await open();
  page.expected.push(CUT_OFF);
  const made = [];
  await page.route("**/v1/notebooks", async (route) => {
    made.push(JSON.parse((await forward(route.request())).body));
    await route.abort("connectionreset");
  });
  await importFile(page, JSON.stringify(THREE));
  await logTurn(page, PLUM, "Cy", "Wrench");
  await seeWaiting(page, 1);
  await page.reload();
  await seeWaiting(page, 1);
  await page.unrouteAll({ behavior: "wait" });
  assert.equal(new Set(made.map(({ id }) => id)).size, 1);
  assert.deepEqual((await storedGame(page, made[0])).events, [FIRST]);
});

onPhone("unsent turns follow a player who is renamed on another device", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, THREE);
  await goOffline(page);
  await logTurn(page, PLUM, "Cy", "Wrench");
  const renamed = { players: { Cy: "Cyrus" } };
  await elsewhere(notebook, "PUT", "setup", { ...THREE, players: ["Ana", "Ben", "Cyrus"], renamed });
  await goOnline(page);
  assert.deepEqual(await stored(), [{ ...FIRST, refuted_by: "Cyrus" }]);
  await see(await openPanel(page, "Turns"), "Cyrus shows Wrench");
});

onPhone("a proxy's error page loses nothing, and deletes nothing", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  page.expected.push(/status of 404/);
  const answers = [404, 200].map((status) => ({ status, contentType: "text/html", body: "<h1>No such site</h1>" }));
  let asked = 0;
  await page.route("**/v1/notebooks/**", (route) => route.fulfill(answers[asked++ % 2]));
  await page.reload();
  await logTurn(page, PLUM, "Cy", "Wrench");
  await logTurn(page, GREEN, "Cy");
  await seeWaiting(page, 2);
  assert.equal(await page.getByText("deleted").count(), 0);
  await page.unrouteAll({ behavior: "wait" });
  assert.deepEqual(await stored(), [FIRST, SECOND]);
});

onPhone("a server whose storage is full is not reported as unreachable, and gets the turn later", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  page.expected.push(/status of 503/);
  const json = { code: "storage_full", detail: "There is no room." };
  await page.route("**/sync", (route) => route.fulfill({ status: 503, contentType: "application/problem+json", json }));
  await logTurn(page, PLUM, "Cy", "Wrench");
  await tap(page, "Not sent");
  await see(page.getByRole("dialog"), "There is no room.");
  await page.unrouteAll({ behavior: "wait" });
  assert.deepEqual(await stored(), [FIRST]);
});

onPhone("where a turn is changed here and removed there, the player chooses", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, { ...THREE, events: [FIRST, SECOND, THIRD] });
  await goOffline(page);
  for (const number of [2, 1]) {
    await correct(page, number);
    await changeCard(page, 2, "Ballroom");
    await tap(page, "Save");
  }
  await elsewhere(notebook, "DELETE", "events/1");
  await goOnline(page);
  await see(page, "This copy and the server's disagree");
  await page.reload();
  await tap(page, "Choose");
  await see(page, "Turn 1 was changed here, and removed on another device.");
  await see(page.getByRole("region", { name: "Only on this device" }), "Ana suggests Professor Plum, Wrench, Ballroom");
  await audit(page, "dispute");
  await tap(page, "Keep the server's");
  assert.deepEqual(await stored(), [suggestion("Ben", ["Mr. Green", "Rope", "Ballroom"], "Cy"), THIRD]);

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /The version not chosen, 3 turns/ }).click();
  await see(await openPanel(page, "Turns"), /Plum, Wrench, Ballroom/);
});

onPhone("a player who leaves on another device costs this one no turn", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, THREE);
  await goOffline(page);
  await logTurn(page, PLUM, "Cy", "Wrench");
  await logTurn(page, GREEN, "Cy");
  const cards = ["Miss Scarlet", "Mr. Green", "Revolver", "Wrench", "Ballroom", "Library"];
  await elsewhere(notebook, "POST", "events", { type: "leaves", player: "Cy", cards });
  await goOnline(page);
  const [first, second, third] = await stored();
  assert.deepEqual([first, second, third.type], [FIRST, SECOND, "leaves"]);
});

onPhone("an insertion made offline keeps its place after another device removes a turn", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, { ...THREE, events: [FIRST, SECOND, THIRD] });
  await goOffline(page);
  await correct(page, 3);
  await turnOption(page, "Insert a turn before it");
  await choose(page, "Who", "Ben");
  await logTurn(page, PLUM, "Cy");
  await tap(page, "Save");
  await elsewhere(notebook, "DELETE", "events/1");
  await goOnline(page);
  assert.deepEqual(await stored(), [SECOND, suggestion("Ben", PLUM, "Cy"), THIRD]);
});

onPhone("a turn that two owners log is kept once, or asked about if they differ", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, THREE);
  await goOffline(page);
  await logTurn(page, PLUM, "Cy", "Wrench");
  await logTurn(page, GREEN, "Cy");
  await elsewhere(notebook, "POST", "events", FIRST);
  await goOnline(page);
  await see(page.locator(".toast"), "kept once");
  assert.deepEqual(await stored(), [FIRST, SECOND]);

  await goOffline(page);
  await logTurn(page, SCARLET, "Ben");
  await elsewhere(notebook, "POST", "events", suggestion("Cy", SCARLET, "nobody"));
  await goOnline(page);
  await tap(page, "Choose");
  await see(page.getByRole("region", { name: "Only on the server" }), /Cy suggests .*nobody/);
  await audit(page, "logged-by-both");
  await tap(page, "Keep this device's");
  assert.deepEqual(await stored(), [FIRST, SECOND, THIRD]);
});

onPhone("a turn that arrives while it is being logged keeps its asker, and is pointed out", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, { ...THREE, events: [FIRST] });
  await pick(page, GREEN);
  await elsewhere(notebook, "POST", "events", SECOND);
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"revision":2')));
  await choose(page, "Who showed a card", "Cy");
  await see(page, "Turn 3 repeats turn 2");
  await audit(page, "logged-twice");
  await tap(page, "Remove it");
  assert.deepEqual(await stored(), [FIRST, SECOND]);
});

onPhone("a change that cannot be made is kept, whole, until the player decides", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, { ...THREE, events: [FIRST, SECOND] });
  await correct(page, 2);
  await changeCard(page, 2, "Ballroom");
  await elsewhere(notebook, "DELETE", "events/2");
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"revision":2')));
  await tap(page, "Save");
  await tap(page, "Show");
  await tap(page, "Close");
  await page.reload();
  await tap(page, "Show");
  await see(page, /Ben suggests Green, Rope, Ballroom: Cy shows a card/);
  await see(page, "removed in the meantime");
  await audit(page, "refused");
  await tap(page, "Log as a new turn");
  assert.deepEqual(await stored(), [FIRST, suggestion("Ben", ["Mr. Green", "Rope", "Ballroom"], "Cy")]);
});

onPhone("a server that has gone back to a backup is noticed, though it reuses the revision", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, { ...THREE, events: [FIRST] });
  await logTurn(page, GREEN, "Cy");
  await stored();
  const backup = await api("POST", "notebooks", { json: { ...THREE, events: [FIRST] } });
  assert.equal((await elsewhere(backup, "POST", "events", THIRD)).revision, 2);
  await restore(page, notebook, backup);
  await tap(page, "Choose");
  await see(page, "The server has lost changes");
  await audit(page, "restored");
  await tap(page, "Keep both");
  assert.deepEqual((await storedGame(page, backup)).events, [FIRST, THIRD, SECOND]);
});

onPhone("a dispute that one device settles ends on the other too", async (open) => {
  const { page, stored, notebook } = await openNotebook(open, { ...THREE, events: [FIRST] });
  await logTurn(page, GREEN, "Cy");
  await stored();
  const second = await open(`#/notebook/${notebook.id}/${notebook.token}`);
  await see(await openPanel(second, "Turns"), "Turn 2");
  const backup = await api("POST", "notebooks", { json: { ...THREE, events: [FIRST] } });
  for (const device of [page, second]) await restore(device, notebook, backup);
  const notice = second.getByText("This copy and the server's disagree");
  await notice.waitFor();
  await tap(page, "Choose");
  await tap(page, "Keep this device's");
  await notice.waitFor({ state: "detached" });
});

onPhone("a deletion waits for the server, and another owner chooses what becomes of their copy", async (open) => {
  const { page, notebook } = await openNotebook(open, { ...THREE, events: [FIRST] });
  const link = `#/notebook/${notebook.id}/${notebook.token}`;
  const [keeper, other] = [await open(link), await open(link)];
  for (const device of [keeper, other]) {
    device.expected.push(/status of 404/);
    await see(device, "Turn 1");
  }
  await goOffline(page);
  for (const name of ["Menu", "Delete", "Delete"]) await tap(page, name);
  await see(page, "Log every turn");
  await goOnline(page);

  await tap(other, "Choose");
  await audit(other, "deleted");
  await tap(other, "Delete it here");
  await see(other, "Log every turn");
  assert.ok(!(await other.evaluate(() => JSON.stringify(localStorage))).includes(notebook.id));

  await tap(keeper, "Choose");
  await tap(keeper, "Keep it");
  await logTurn(keeper, GREEN, "Cy");
  await tap(keeper, "Menu");
  await tap(keeper, "Open on another device");
  const [id, token] = (await keeper.getByLabel("Link", { exact: true }).inputValue()).split("/").slice(-2);
  assert.deepEqual((await storedGame(keeper, { id, token })).events, [FIRST, SECOND]);
});

onPhone("hidden tabs close their connections, and catch up when they are shown", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  page.expected.push(SENT_BY_ANOTHER_TAB);
  const tabs = [];
  for (let count = 0; count < 6; count++) {
    const { id, token } = await api("POST", "notebooks", { json: THREE });
    const tab = await page.context().newPage();
    const listening = tab.waitForResponse(/\/stream/);
    await tab.goto(page.url().replace(/#.*/, `#/notebook/${id}/${token}`));
    await listening;
    await setHidden(tab, true);
    tabs.push({ tab, id, token });
  }
  await logTurn(page, PLUM, "Cy", "Wrench");
  assert.deepEqual(await stored(), [FIRST]);
  await elsewhere(tabs[0], "POST", "events", SECOND);
  await setHidden(tabs[0].tab, false);
  await see(tabs[0].tab, "Ben suggests Green, Rope, Hall");
});

onDesktop("the installed app opens with no connection", async (open) => {
  const { page, stored } = await openNotebook(open, { ...THREE, events: [FIRST] });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await goOffline(page);
  await page.reload();
  await logTurn(page, GREEN, "Cy");
  await seeWaiting(page, 1);
  await page.context().setOffline(false);
  assert.deepEqual(await stored(), [FIRST, SECOND]);
});

scenario("links open the notebook on other devices, which follow it live", async (open) => {
  const { page, notebook } = await openNotebook(open, THREE);
  const follow = async (item) => {
    await tap(page, "Menu");
    await tap(page, item);
    await page.getByAltText("QR code").waitFor();
    await audit(page, "share");
    const { hash, search } = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
    assert.equal(search, "");
    await tap(page, "Copy");
    await tap(page, "Close");
    const other = await open(hash);
    await openPanel(other, "Turns");
    assert.equal(new URL(other.url()).hash, `#/notebook/${notebook.id}`, "the token leaves the address");
    return other;
  };
  const [second, watcher] = [await follow("Open on another device"), await follow("Let someone watch")];
  await openPanel(second, "Log");
  await logTurn(second, PLUM, "Cy", "Wrench");
  await see(page, /Turn 1: \d+ new marks/);
  await see(watcher, "Cy shows Wrench");
  assert.equal(await watcher.getByRole("button", { name: /Log|Undo|Correct/ }).count(), 0);

  for (const device of [page, second, watcher]) device.expected.push(/status of 404/);
  await tap(page, "Menu");
  await tap(page, "Delete");
  await tap(page, "Delete");
  await see(watcher, "This game has been deleted");
});

onPhone("an owner revokes the watch link, and the new one works", async (open) => {
  const { page, notebook } = await openNotebook(open, THREE);
  const watcher = await open(`#/notebook/${notebook.id}/${notebook.watch_token}`);
  watcher.expected.push(/status of 401/);
  await see(watcher, "Notebook");
  await tap(page, "Menu");
  await tap(page, "Let someone watch");
  await tap(page, "Revoke this link");
  await tap(page, "Revoke");
  await see(page, "The old link is revoked");
  await audit(page, "watch-link");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await see(watcher, "The owner has revoked this link");

  await tap(page, "Close");
  await logTurn(page, PLUM, "Cy", "Wrench");
  await settled(page, { sent: true });
  await see(await openPanel(watcher, "Turns"), "No turns yet");
  await watcher.goto(link);
  await watcher.getByText("The owner has revoked this link").waitFor({ state: "detached" });
  await see(await openPanel(watcher, "Turns"), "Cy shows Wrench");
});

onPhone("what a later version stored is left alone", async (open) => {
  const page = await open();
  const stored = JSON.stringify({ format: 3, value: { anything: true } });
  await page.evaluate((text) => localStorage.setItem("whodunit.game.later", text), stored);
  await page.reload();
  await see(page, "Log every turn");
  assert.equal(await page.evaluate(() => localStorage.getItem("whodunit.game.later")), stored);
  await page.goto(`${page.url().split("#")[0]}#/notebook/later`);
  await see(page, "This notebook is not on this device");
  await audit(page, "missing");
});

onPhone("two players who ask the same cards are not taken for a turn logged twice", async (open) => {
  const cards = ["Mr. Green", "Revolver", "Library"];
  const game = {
    players: ["Ana", "Ben", "Cy", "Eli", "Fay", "Di"],
    me: "Ana",
    events: [suggestion("Ben", cards, "Di")],
  };
  const { page, stored } = await openNotebook(open, game);
  await logTurn(page, cards, "Di");
  assert.equal((await stored()).length, 2);
  assert.equal(await page.getByText("logged twice").count(), 0);
});

onPhone("undo leaves a half-entered turn with its asker", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  await logTurn(page, ["Professor Plum", "Wrench", "Lounge"], "Cy", "Wrench");
  await seeLogged(page, 1);
  await pick(page, ["Mr. Green"]);
  await tap(page, "Undo");
  await see(page, "Undid turn 1");
  await logTurn(page, ["Revolver", "Library"], "Cy");
  assert.deepEqual(await stored(), [suggestion("Ben", ["Mr. Green", "Revolver", "Library"], "Cy")]);
});
