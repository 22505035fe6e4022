// Importing files: text encodings, warnings and limits.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { importFile, see, tap } from "./support/notebook.js";

useApp();

const LOG = "Players: Łucja, Ben, Cy\nŁucja suggests Plum, Rope, Hall: Ben shows\n";
/** Windows-1250 has Ł where Latin-1 has £. */
const WINDOWS_1250 = Buffer.from(LOG.replaceAll("Ł", "£"), "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

const chooseEncoding = (page, label) => page.getByRole("dialog").getByRole("combobox").selectOption({ label });
const importButton = (page) => page.getByRole("dialog").getByRole("button", { name: "Import" });

onPhone("UTF-8, and UTF-16 with a byte order mark, open without a question", async (open) => {
  const page = await open();
  const marked = `\ufeff${LOG}`;
  for (const content of [LOG, marked, utf16(marked), utf16(marked).swap16()]) {
    await importFile(page, content);
    await see(page, "Łucja suggests Plum, Rope, Hall");
    await page.getByRole("link", { name: "Home" }).click();
  }
});

onPhone("a file in Windows-1250 is not guessed at, and opens once its encoding is chosen", async (open) => {
  const page = await open();
  const dialog = page.getByRole("dialog");
  await importFile(page, WINDOWS_1250);
  await see(dialog, /not UTF-8.*save it as UTF-8.*choose its encoding/i);
  assert.equal(await importButton(page).count(), 0);
  assert.doesNotMatch(await page.locator("#app").innerText(), /ucja/);
  await audit(page, "encoding");

  await chooseEncoding(page, "Western European (Windows-1252)");
  await see(dialog, "£ucja");
  await chooseEncoding(page, "Central European (Windows-1250)");
  await see(dialog, "Łucja");
  await importButton(page).waitFor();
  await audit(page, "encoding-chosen");
  await tap(dialog, "Import");
  await see(page, "Łucja suggests Plum, Rope, Hall");
});

onPhone(
  "UTF-16 without a byte order mark must be chosen, and an encoding that does not fit is refused",
  async (open) => {
    const page = await open();
    await importFile(page, utf16(LOG));
    await chooseEncoding(page, "Central European (Windows-1250)");
    await see(page.getByRole("dialog"), "The file is not in this encoding");
    assert.equal(await importButton(page).count(), 0);
    await chooseEncoding(page, "UTF-16, little-endian");
    await importButton(page).click();
    await see(page, "Łucja suggests Plum, Rope, Hall");
  },
);

onPhone("every warning is shown, also after an encoding is chosen", async (open) => {
  const rows = Array.from({ length: 12 }, (_, turn) => `${turn + 1},Łucja,Plum,Rope,Hall,\n`);
  const sheet = `Friday night\nPlayers,Łucja,Ben,Cy\nTurn,Asker,Suspect,Weapon,Room,Shown by\n${rows.join("")}`;
  const { warnings } = await api("POST", "deduce", { json: sheet });
  assert.ok(warnings.length > 1);
  const page = await open();
  const shown = async () => {
    await importButton(page).waitFor();
    return page.getByRole("dialog").getByRole("listitem").allTextContents();
  };
  const expected = warnings.map(({ detail }) => detail);

  await importFile(page, sheet);
  assert.deepEqual(await shown(), expected);
  await tap(page, "Cancel");
  await importFile(page, Buffer.from(sheet.replaceAll("Ł", "£"), "latin1"));
  await chooseEncoding(page, "Central European (Windows-1250)");
  assert.deepEqual(await shown(), expected);
});

onPhone("a file over the size limit is refused", async (open) => {
  const page = await open();
  await importFile(page, Buffer.alloc(2 * 1024 * 1024 + 1, 0xa3));
  await see(page.getByRole("dialog"), "larger than the limit of 2 MiB");
});

onPhone("a game that the app cannot show is refused, with the reason", async (open) => {
  for (const [log, reason] of [
    ["Deck: black-vienna\nPlayers: Ana, Ben, Cy", /game of Black Vienna/],
    ["Players: Ana, Ben, Cy, Dee", /how many cards each player has/],
    ["Players: Ana, Ben, Cy\nRules: ask anyone", /may be put to anyone/],
    ["Players: Ana, Ben, Cy\nBen has exactly 2 of Plum, Rope, Hall", /counts cards/],
  ]) {
    const page = await open();
    await importFile(page, log);
    await see(page.getByRole("dialog"), reason);
    assert.equal(await importButton(page).count(), 0);
  }
});
