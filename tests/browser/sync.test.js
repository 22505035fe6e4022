import assert from "node:assert/strict";
import { DESKTOP, PHONE, api, scenario } from "./support/app.js";
import { audit } from "./support/audit.js";
import { THREE, correct, go, logTurn, openNotebook, pick, see, suggestion, tap } from "./support/notebook.js";

const PLUM = ["Professor Plum", "Wrench", "Lounge"];
const GREEN = ["Mr. Green", "Rope", "Hall"];
const FIRST = suggestion("Ana", PLUM, "Cy", "Wrench");
const SECOND = suggestion("Ben", GREEN, "Cy");

/** The browser itself reports each request that a test cuts off. */
const CUT_OFF = /net::ERR_(INTERNET_DISCONNECTED|FAILED|CONNECTION_RESET)/;

async function goOffline(page) {
  page.expected.push(CUT_OFF);
  await page.context().setOffline(true);
}

scenario("entries made offline are shown as pending, and sent once", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  await goOffline(page);
  await logTurn(page, PLUM, "Cy", "Wrench");
  await logTurn(page, GREEN, "Cy");
  await see(page, "2 changes waiting to be sent");
  await go(page, "Sheet");
  await see(page.getByRole("table"), "Out of date");
  assert.equal(await (await go(page, "Turns")).locator(".pending").count(), 2);
  await audit(page, "offline");
  await page.context().setOffline(false);
  assert.deepEqual(await stored(), [FIRST, SECOND]);
  assert.equal(await page.getByText(/pending|waiting to be sent|Out of date/).count(), 0);
});

scenario(
  "an entry whose answer is lost is stored once, even across a reload",
  async (open) => {
    const { page, stored, notebook } = await openNotebook(open, THREE);
    page.expected.push(CUT_OFF);
    await page.route("**/events?*", async (route) => {
      const request = route.request();
      const headers = { "Idempotency-Key": request.headers()["idempotency-key"] };
      await api("POST", `notebooks/${notebook.id}/events`, { ...notebook, headers, json: request.postDataJSON() });
      await route.abort("connectionreset");
    });
    await logTurn(page, PLUM, "Cy", "Wrench");
    await see(page, "1 change waiting to be sent");
    await page.reload();
    await see(page, "1 change waiting to be sent");
    await page.unrouteAll({ behavior: "wait" });
    assert.deepEqual(await stored(), [FIRST]);
  },
  [PHONE],
);

scenario(
  "a correction made offline finds its turn after another device moved it",
  async (open) => {
    const third = suggestion("Cy", ["Miss Scarlet", "Revolver", "Library"], "Ben");
    const { page, stored, notebook } = await openNotebook(open, { ...THREE, events: [FIRST, SECOND, third] });
    page.expected.push(/status of 412/);
    await goOffline(page);
    for (const number of [2, 1]) {
      await correct(page, number);
      await pick(page, ["Ballroom"]);
      await tap(page, "Save");
    }
    await api("DELETE", `notebooks/${notebook.id}/events/1`, {
      ...notebook,
      headers: { "If-Match": `"${notebook.revision}"` },
    });
    await page.context().setOffline(false);
    await see(page, /Not saved: Ana suggests Plum, Wrench, Ballroom.*changed on another device/);
    assert.deepEqual(await stored(), [suggestion("Ben", ["Mr. Green", "Rope", "Ballroom"], "Cy"), third]);
  },
  [PHONE],
);

scenario(
  "the installed app opens with no connection",
  async (open) => {
    const { page, stored } = await openNotebook(open, { ...THREE, events: [FIRST] });
    await page.evaluate(() => navigator.serviceWorker.ready);
    await goOffline(page);
    await page.reload();
    await logTurn(page, GREEN, "Cy");
    await see(page, "1 change waiting to be sent");
    await page.context().setOffline(false);
    assert.deepEqual(await stored(), [FIRST, SECOND]);
  },
  [DESKTOP],
);

scenario(
  "two tabs share one queue",
  async (open) => {
    const { page, stored } = await openNotebook(open, THREE);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await go(other, "Turns");
    await goOffline(page);
    await logTurn(page, PLUM, "Cy", "Wrench");
    await see(other.locator(".pending"), "Cy shows Wrench");
    await page.context().setOffline(false);
    assert.deepEqual(await stored(), [FIRST]);
  },
  [PHONE],
);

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
    await go(other, "Turns");
    assert.equal(new URL(other.url()).hash, `#/notebook/${notebook.id}`, "the token leaves the address");
    return other;
  };
  const [second, watcher] = [await follow("Open on another device"), await follow("Let someone watch")];
  await go(second, "Log");
  await logTurn(second, PLUM, "Cy", "Wrench");
  await see(page, /Turn 1: \d+ new marks/);
  await see(watcher, "Cy shows Wrench");
  assert.equal(await watcher.getByRole("button", { name: /Log|Undo|Correct/ }).count(), 0);

  await tap(page, "Menu");
  await tap(page, "Delete");
  await tap(page, "Delete");
  await see(watcher, "This game has been deleted");
});

scenario(
  "what a later version stored is left alone",
  async (open) => {
    const page = await open();
    const stored = JSON.stringify({ format: 2, value: { anything: true } });
    await page.evaluate((text) => localStorage.setItem("whodunit.game.later", text), stored);
    await page.reload();
    await see(page, "Log every turn");
    assert.equal(await page.evaluate(() => localStorage.getItem("whodunit.game.later")), stored);
    await page.goto(`${page.url().split("#")[0]}#/notebook/later`);
    await see(page, "This notebook is not on this device");
    await audit(page, "missing");
  },
  [PHONE],
);
