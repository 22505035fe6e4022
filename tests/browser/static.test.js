// The static site, which needs no Whodunit server and, once installed, no host either.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { HAND, THREE, cell, choose, importFile, logTurn, openPanel, pick, see, tap } from "./support/notebook.js";
import { hostSite } from "./support/site.js";
import { playToTheEnd } from "./support/table.js";

useApp();

function onSite(name, run) {
  const withSite = async (open) => {
    const site = await hostSite();
    try {
      const page = await open("", { home: site.home });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await run(page, site);
      assert.deepEqual(site.notFound, []);
    } finally {
      await site.stop();
    }
  };
  onPhone(name, withSite);
}

onSite("a notebook is set up, kept, explained and exported with the host stopped", async (page, site) => {
  await site.stop();
  await page.reload();
  await audit(page, "static-home");
  assert.equal(await page.getByRole("link", { name: /online|API/ }).count(), 0);
  await page.getByRole("link", { name: "New notebook" }).click();
  for (const [seat, name] of THREE.players.entries()) await page.getByLabel(`Name in seat ${seat + 1}`).fill(name);
  await pick(page, HAND);
  await tap(page, "Open the case");
  await see(page, "Tap the cards named");
  await logTurn(page, ["Professor Plum", "Wrench", "Lounge"], "Cy", "Wrench");
  await logTurn(page, ["Mr. Green", "Rope", "Hall"], "Cy");
  await see(page, "Turn 2: 3 new marks");

  await page.reload();
  await openPanel(page, "Sheet");
  await cell(page, "Cy, Mr. Green: yes").click();
  await see(page.getByRole("region", { name: "Why" }), "Cy has Mr. Green");
  await tap(page.getByRole("region", { name: "Why" }), "Close");
  await page.getByRole("button", { name: /^Undo/ }).first().click();
  await cell(page, /^Cy, Mr. Green: .*\d/).waitFor();
  await see(await openPanel(page, "Advice"), "Your best guess");

  await openPanel(page, "Log");
  await choose(page, "Who", "Ana");
  await logTurn(page, ["Professor Plum", "Revolver", "Lounge"], "Nobody");
  await see(page, "Accuse now");
  await tap(page, "Menu");
  assert.equal(await page.getByRole("button", { name: /another device|watch/i }).count(), 0);
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: /as text/i }).click();
  const file = await (await saved).path();
  assert.match(await readFile(file, "utf8"), /Cy shows Wrench\nAna suggests .*Revolver.*: nobody shows\n$/);

  await page.goto(site.home);
  await importFile(page, await readFile(file));
  await see(page, "Accuse now");
});

onSite("a whole game against bots is played with the host stopped, through a reload", async (page, site) => {
  await site.stop();
  await page.getByRole("link", { name: "Play against bots" }).click();
  await audit(page, "static-bots");
  assert.equal(await page.getByText("With friends").count(), 0);
  await tap(page, "No board");
  await tap(page, "Advice");
  await tap(page, "Deal me in");
  await see(page, "Your turn");
  const hand = () => page.locator(".card-row li").allTextContents();
  const dealt = await hand();
  await page.reload();
  await see(page, "Your turn");
  assert.deepEqual(await hand(), dealt);
  await playToTheEnd(page);
  assert.equal(await page.locator(".verdict").count(), 3);
  const winner = await page.locator(".ending h2").innerText();
  await tap(page, "Play again");
  await see(page, "Game 2");
  await tap(page, "Menu");
  await tap(page, "Review of the last game");
  await see(page.getByRole("dialog"), winner);
});

onSite("a reload does not wait for a stalled host", async (page, site) => {
  site.stalled = true;
  await page.reload();
  await tap(page, "Try the demo");
  await cell(page, /: yes/).first().waitFor();
});

for (const [host, settings] of Object.entries({
  "redirects the folder to its page": { redirects: { "": "index.html" } },
  "redirects the page to its folder": { redirects: { "index.html": "./" } },
  "has no directory index": { index: "" },
}))
  onPhone(`on a host that ${host}, the app installs under its own name and works offline`, async (open) => {
    const site = Object.assign(await hostSite(), settings);
    try {
      const page = await open("index.html", { home: site.home });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const { manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
      assert.ok(manifest.id.startsWith(site.home), manifest.id);
      assert.ok((await fetch(manifest.startUrl)).ok);
      await site.stop();
      for (const address of [site.home, manifest.startUrl]) {
        await page.goto(address);
        await see(page, "New notebook");
      }
    } finally {
      await site.stop();
    }
  });

/** Opens a notebook whose workers never answer a call that names `operation` and has `text` in its body. */
async function openWithEndless(page, operation, text = "") {
  await page.addInitScript(
    ([operation, text]) => {
      const { postMessage } = Worker.prototype;
      window.asked = [];
      Worker.prototype.postMessage = function (call) {
        window.asked.push(call.head?.operation);
        if (call.head?.operation !== operation || !call.body.includes(text)) postMessage.call(this, call);
      };
    },
    [operation, text],
  );
  await page.reload();
  await importFile(page, JSON.stringify(THREE));
}

onSite("a search that never ends holds up neither a tap nor the sheet", async (page) => {
  await openWithEndless(page, "advise");
  await see(await openPanel(page, "Advice"), "Thinking");
  await openPanel(page, "Log");
  await logTurn(page, ["Professor Plum", "Wrench", "Lounge"], "Cy", "Wrench");
  await openPanel(page, "Sheet");
  await cell(page, "Cy, Wrench: yes").waitFor();
  await see(await openPanel(page, "Advice"), "Thinking");
});

onSite("a deduction that never ends gives way to the next sheet, even with the host stopped", async (page, site) => {
  await openWithEndless(page, "deduce", '"shown":"Wrench"}]');
  await see(page, "Tap the cards named");
  await site.stop();
  await logTurn(page, ["Professor Plum", "Wrench", "Lounge"], "Cy", "Wrench");
  await logTurn(page, ["Mr. Green", "Rope", "Hall"], "Cy");
  await openPanel(page, "Sheet");
  await cell(page, "Cy, Mr. Green: yes").waitFor();
});

onSite("a turn costs one call for the record and one for the sheet", async (page) => {
  await openWithEndless(page, "nothing");
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"report":{')));
  await page.evaluate(() => void (window.asked = []));
  await logTurn(page, ["Professor Plum", "Wrench", "Lounge"], "Cy", "Wrench");
  await see(page, /Turn 1: \d+ new marks/);
  await openPanel(page, "Turns");
  assert.deepEqual(await page.evaluate(() => window.asked.filter(Boolean).sort()), ["deduce", "notebook"]);
});

onPhone("a browser without WebAssembly is told so", async (open) => {
  const page = await open();
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await page.getByRole("link", { name: "New notebook" }).click();
  await see(page, "Whodunit needs WebAssembly");
});
