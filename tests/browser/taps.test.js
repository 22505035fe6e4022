// The tap guard ignores double taps and taps on controls that have just moved, and no others.

import assert from "node:assert/strict";
import { api, onDesktop, onPhone, scenario, useApp } from "./support/app.js";
import { THREE, logTurn, openNotebook, openPanel, pick, see, suggestion, tap } from "./support/notebook.js";
import { centreOf, doubleTap, hurry, tapAt } from "./support/taps.js";

useApp();

const PLUM = ["Professor Plum", "Wrench", "Lounge"];
const GREEN = ["Mr. Green", "Revolver", "Library"];

const button = (within, name) => within.getByRole("button", { name, exact: true });
const choice = (page, group, name) => button(page.getByRole("group", { name: group, exact: true }), name);

async function openLobby(open) {
  const table = await api("POST", "tables", { json: { name: "Ana" } });
  // They are bots, since a person's seat is freed only after a question.
  for (const name of ["Bo", "Cleo", "Dev"]) await api("POST", `tables/${table.id}/seats`, { ...table, json: { name } });
  const page = await open(`#/table/${table.id}/${table.token}`);
  await button(page, "Unseat Dev").waitFor();
  const seats = async () => (await api("GET", `tables/${table.id}`, table)).seats;
  /** Unseats Dev last, so that any tap before has had its effect. */
  const seatedBesideDev = async () => {
    await tap(page, "Unseat Dev");
    await button(page, "Unseat Dev").waitFor({ state: "detached" });
    return (await seats()).map(({ name }) => name);
  };
  return { page, table, seats, seatedBesideDev };
}

scenario("a double tap on the shown card or the answerer does not reach the next turn", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  await logTurn(page, PLUM, "Cy");
  await doubleTap(choice(page, "Which card was shown", "Wrench"));
  for (const refuter of ["Cy", "Nobody"]) {
    await pick(page, GREEN);
    await doubleTap(choice(page, "Who showed a card", refuter));
    assert.equal(await page.locator(".picker [aria-pressed=true]").count(), 0);
  }
  assert.deepEqual(await stored(), [
    suggestion("Ana", PLUM, "Cy", "Wrench"),
    suggestion("Ben", GREEN, "Cy"),
    suggestion("Cy", GREEN, "nobody"),
  ]);
});

onDesktop("a double tap is known by the browser's own times", async (open) => {
  const { page, stored } = await openNotebook(open, THREE, { realTime: true });
  const bluff = ["Mrs. White", "Knife", "Kitchen"];
  await pick(page, bluff);
  const spot = await centreOf(choice(page, "Who showed a card", "Nobody"));
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 + 1;
  const pressedAfter = async (seconds) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const event = { type, ...spot, button: "left", clickCount: 1, timestamp: start + seconds };
      await devtools.send("Input.dispatchMouseEvent", event);
    }
    return page.locator(".picker [aria-pressed=true]").count();
  };
  assert.deepEqual([await pressedAfter(0), await pressedAfter(0.15), await pressedAfter(600)], [0, 0, 1]);
  assert.deepEqual(await stored(), [suggestion("Ana", bluff, "nobody")]);
});

onPhone("a double tap on Apply opens no turn, and on Menu does not close it again", async (open) => {
  const filler = Array.from({ length: 10 }, () => suggestion("Ben", GREEN, "Cy"));
  const events = [suggestion("Ana", PLUM, "Cy", "Wrench"), ...filler, suggestion("Ben", PLUM, "nobody")];
  const { page, notebook, stored } = await openNotebook(open, { ...THREE, events });
  const turns = await openPanel(page, "Turns");
  await doubleTap(turns.getByRole("button", { name: /^Apply/ }).first(), stored);
  assert.ok(await turns.isVisible());
  await stored();
  assert.equal((await api("GET", `notebooks/${notebook.id}`, notebook)).revision, notebook.revision + 1);
  await doubleTap(button(page, "Menu"));
  assert.ok(await page.getByRole("dialog").isVisible());
});

onPhone("a double tap on Unseat frees one seat", async (open) => {
  const { page, seatedBesideDev } = await openLobby(open);
  await doubleTap(button(page, "Unseat Bo"), () => button(page, "Unseat Bo").waitFor({ state: "detached" }));
  assert.deepEqual(await seatedBesideDev(), ["Ana", "Cleo"]);
});

onPhone("a tap aimed at someone who has just left does not unseat the next", async (open) => {
  const { page, table, seats, seatedBesideDev } = await openLobby(open);
  const spot = await centreOf(button(page, "Unseat Bo"));
  await api("DELETE", `tables/${table.id}/seats/${(await seats())[1].id}`, table);
  await button(page, "Unseat Bo").waitFor({ state: "detached" });
  assert.deepEqual(await centreOf(button(page, "Unseat Cleo")), spot);
  await hurry(page);
  await tapAt(page, spot);
  assert.deepEqual(await seatedBesideDev(), ["Ana", "Cleo"]);
});

scenario("quick taps on different controls, on Undo, and by keyboard all count", async (open) => {
  const { page, stored } = await openNotebook(open, THREE);
  const quickly = async (...controls) => {
    for (const control of controls) await hurry(page, 100).then(() => control.click());
  };
  await pick(page, ["Mr. Green"]);
  await quickly(...PLUM.map((card) => button(page.locator(".picker"), card)));
  await choice(page, "Who showed a card", "Cy").click();
  await quickly(choice(page, "Which card was shown", "Wrench"));
  assert.deepEqual(await stored(), [suggestion("Ana", PLUM, "Cy", "Wrench")]);

  for (const control of [...GREEN.map((card) => button(page, card)), choice(page, "Who showed a card", "Cy")]) {
    await hurry(page, 10);
    await control.press("Enter");
  }
  assert.equal((await stored()).length, 2);
  await see(page, "Ben suggests Green");
  await doubleTap(button(page, "Undo"));
  assert.deepEqual(await stored(), []);
});
