// Importing a game: the questions, the encodings, the warnings and the limits.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { HAND, choose, chooseFile, localGame, pick, see, suggestion, tap } from "./support/notebook.js";

useApp();

const LOG = "Players: Łucja, Ben, Cy\nMe: Ben\nŁucja suggests Plum, Rope, Hall: Ben shows\n";
/** Windows-1250 has Ł where Latin-1 has £. */
const WINDOWS_1250 = Buffer.from(LOG.replaceAll("Ł", "£"), "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

const chooseEncoding = (page, label) => page.getByLabel(/^Encoding/).selectOption({ label });
const understood = (page) => page.getByRole("region", { name: "The game as it was understood" });
const canImport = (page) => page.getByRole("button", { name: "Import", exact: true }).isEnabled();
const storedGames = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")));

/** Confirms the import, and returns the stored game. */
async function confirm(page) {
  await tap(page, "Import");
  return localGame(page);
}

onPhone("a sheet with only turns and an unknown column is asked about, and stored once confirmed", async (open) => {
  const page = await open();
  const rows = ["Ana,Plum,Wrench,Lounge,Ben,Plum", "Cy,Green,Rope,Hall,Ana,Rope", "Ben,Green,Wrench,Study,Cy,"];
  await chooseFile(page, ["Player,Suspect,Weapon,Room,Helper,Card", ...rows].join("\n"));
  await see(page, "Say what is in each column");
  await audit(page, "import-columns");
  await page.getByLabel(/^Helper/).selectOption({ label: "Who showed a card" });
  await tap(page, "Move Ben up");
  await see(page, "Say which player you are");
  assert.equal(await canImport(page), false);
  await choose(page, "Which one are you?", "Ana");
  await page.getByText("Add your own cards").click();
  await pick(page, HAND);
  await see(understood(page), "Ana holds White, Knife, Rope");
  await see(understood(page), "Cy suggests Green, Rope, Hall: Ana shows Rope");
  await understood(page).scrollIntoViewIfNeeded();
  await audit(page, "import-understood");
  assert.deepEqual(await storedGames(page), []);
  const { players, me, hand, events } = await confirm(page);
  assert.deepEqual([players.map(({ name }) => name), me, hand.length], [["Ana", "Ben", "Cy"], "Ana", 6]);
  assert.deepEqual(events[2], suggestion("Ben", ["Mr. Green", "Wrench", "Study"], "Cy"));
});

onPhone("pasted notes with another edition's cards find that edition, and a bad line can be skipped", async (open) => {
  const page = await open("#/import");
  await see(page, "Nothing is stored until you confirm");
  await audit(page, "import");
  const notes = "Players: Ana, Ben, Cy\nI suggest Peach, Poison, Gazebo: Ben passes, Cy shows Poison\nBen has Rpoe";
  await page.getByLabel("Or paste").fill(notes);
  await choose(page, "Which one are you?", "Ana");
  await see(page, "The cards in the file look like those of this edition");
  await see(page, /Line 3: There is no card "Rpoe"/);
  await audit(page, "import-bad-line");
  await tap(page, "Skip line 3");
  await see(understood(page), "Ana suggests Peach, Poison, Gazebo: Ben passes, Cy shows Poison");
  const { deck, events } = await confirm(page);
  assert.deepEqual([deck, events.length], ["master-detective", 1]);
});

onPhone("the template is understood, and a workbook or a huge file is refused with the reason", async (open) => {
  const page = await open("#/import");
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Get a template")]);
  await chooseFile(page, await readFile(await download.path()));
  await see(understood(page), "2 turns");
  await chooseFile(page, "PK\x03\x04\x14\0");
  await see(page, "Save the sheet as CSV");
  await chooseFile(page, Buffer.alloc(2 * 1024 * 1024 + 1, 0xa3));
  await see(page, "larger than the limit of 2 MiB");
  assert.equal(await canImport(page), false);
});

onPhone("an encoding other than UTF-8, or UTF-16 with a byte order mark, is asked for", async (open) => {
  const page = await open();
  const marked = `\ufeff${LOG}`;
  for (const [index, content] of [LOG, marked, utf16(marked), utf16(marked).swap16()].entries()) {
    await chooseFile(page, content);
    await see(understood(page), "Łucja suggests Plum, Rope, Hall");
    await chooseFile(page, index % 2 ? WINDOWS_1250 : utf16(LOG));
    await see(page, /not UTF-8.*choose its encoding/i);
    assert.deepEqual([await canImport(page), await understood(page).count()], [false, 0]);
  }
  await chooseEncoding(page, "Western European (Windows-1252)");
  await see(page, "Check the spelling: £ucja");
  await chooseEncoding(page, "Central European (Windows-1250)");
  await see(understood(page), "Łucja suggests");
  await audit(page, "import-encoding");

  await chooseFile(page, utf16(LOG));
  await understood(page).waitFor({ state: "detached" });
  await chooseEncoding(page, "Central European (Windows-1250)");
  await see(page, "The file is not in this encoding");
  await chooseEncoding(page, "Unicode (UTF-16LE)");
  assert.equal((await confirm(page)).players[0].name, "Łucja");
});

onPhone("every warning is shown", async (open) => {
  const rows = Array.from({ length: 12 }, (_, turn) => `${turn + 1},Ana,Plum,Rope,Hall,\n`);
  const sheet = `Friday night\nPlayers,Ana,Ben,Cy\nTurn,Asker,Suspect,Weapon,Room,Shown by\n${rows.join("")}`;
  const { warnings } = await api("POST", "deduce", { json: sheet });
  assert.ok(warnings.length > 1);
  const page = await open();
  await chooseFile(page, sheet);
  await understood(page).waitFor();
  assert.deepEqual(
    await understood(page).locator(".warning").allTextContents(),
    warnings.map(({ detail }) => detail),
  );
});
