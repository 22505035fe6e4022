// A page always loads the files of a single version, even while the host is upgraded.

import assert from "node:assert/strict";
import { appendFile, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { onDesktop, useApp } from "./support/app.js";
import { see } from "./support/notebook.js";
import { hostSite } from "./support/site.js";

useApp();

/** One module that a page loads at once, and one that it loads on first use. */
const MODULES = ["main.js", "screens/setup.js"];
const signature = (version) => `\n(globalThis.versions ??= []).push("${version}");`;

function upgrading(name, run) {
  const withSite = async (open) => {
    const site = await hostSite();
    await run(site, () => open("", { home: site.home })).finally(site.stop);
  };
  onDesktop(name, withSite);
}

/** Replaces the site with another version, whose modules record their version when they load. */
async function publish(site, version) {
  const [old, app] = [site.app, `app-${version}`];
  await rename(join(site.folder, old), join(site.folder, app));
  site.app = app;
  for (const path of [
    "index.html",
    "manifest.webmanifest",
    "sw.js",
    `${app}/files.json`,
    ...MODULES.map((name) => `${app}/${name}`),
  ]) {
    const text = await readFile(join(site.folder, path), "utf8");
    await writeFile(join(site.folder, path), text.replaceAll(old, app).replace(/\n\(globalThis.versions.*/, ""));
  }
  for (const name of MODULES) await appendFile(join(site.folder, app, name), signature(version));
}

function installed(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Makes the browser check for a new service worker, and returns that worker's final state. */
function update(page) {
  return page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.getRegistration()).update();
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

async function versionsAfterSetUp(page) {
  await page.getByRole("link", { name: "New notebook" }).click();
  await page.getByLabel("Name in seat 1").waitFor();
  return page.evaluate(() => globalThis.versions);
}

upgrading("an open page keeps its version, and the next one has the new version whole", async (site, open) => {
  await publish(site, "1");
  const page = await open();
  await installed(page);
  await publish(site, "2");
  assert.equal(await update(page), "activated");
  assert.deepEqual(await versionsAfterSetUp(page), ["1", "1"]);

  await publish(site, "3");
  assert.equal(await update(page), "activated");
  await site.stop();
  await page.goto(site.home);
  assert.deepEqual(await versionsAfterSetUp(page), ["3", "3"]);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 2);
});

upgrading("an upgrade that lacks a file is not installed", async (site, open) => {
  await publish(site, "1");
  const page = await open();
  await installed(page);
  await publish(site, "2");
  await rm(join(site.folder, site.app, "screens/setup.js"));
  assert.equal(await update(page), "redundant");
  await page.reload();
  assert.deepEqual(await versionsAfterSetUp(page), ["1", "1"]);
});

upgrading(
  "a page under the first release's worker gets no new file, and its successor no old one",
  async (site, open) => {
    await publish(site, "new");
    const released = {
      "index.html": '<link rel="icon" href="data:,"><script type="module" src="app/main.js"></script>',
      "sw.js": await readFile(new URL("fixtures/sw-a5a40c6.js", import.meta.url)),
      "app/files.json": JSON.stringify(MODULES.map((name) => `app/${name}`)),
      "app/main.js": `navigator.serviceWorker.register("sw.js");${signature("old")}`,
      "app/screens/setup.js": signature("old"),
    };
    const today = site.folder;
    site.folder = join(today, "released");
    for (const [path, content] of Object.entries(released)) {
      await mkdir(dirname(join(site.folder, path)), { recursive: true });
      await writeFile(join(site.folder, path), content);
    }
    const page = await open();
    await installed(page);

    site.folder = today;
    await page.evaluate(() => import("./app/screens/setup.js"));
    assert.deepEqual(await page.evaluate(() => globalThis.versions), ["old", "old"]);
    await page.reload();
    await see(page, "New notebook");
    assert.deepEqual(await versionsAfterSetUp(page), ["new", "new"]);
  },
);
