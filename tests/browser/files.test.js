// How the app's files are served: sizes, versions, caching and the content security policy.

import assert from "node:assert/strict";
import { get } from "node:http";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { address, fileAddress, onDesktop, onPhone, useApp } from "./support/app.js";
import { see } from "./support/notebook.js";

useApp({ fullBrowser: true });

const HOME_BYTES = 92_000;
/** Over HTTP/1.1, every six more files cost a round trip. */
const HOME_MODULES = 25;
const OTHER_FILES_BYTES = 360_000;
const LANGUAGE_BYTES = 65_000;
const ENGINE_BYTES = 650_000;

/** The compressed size of a response. `fetch` would decompress it. */
async function compressedSize(path) {
  const response = await new Promise((resolve, reject) =>
    get(address(path), { headers: { "Accept-Encoding": "gzip" } }, resolve).on("error", reject),
  );
  assert.equal(response.statusCode, 200, path);
  return Buffer.concat(await response.toArray()).length;
}

/** What the page loaded for its first paint, and the bytes with headers. The engine's client is the first file after it. */
function sentForFirstPaint() {
  const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const next = entries.find(({ name }) => name.endsWith("engine/client.js"));
  const needed = next && entries.filter(({ startTime }) => startTime < next.startTime);
  return needed?.map(({ name, transferSize }) => ({ name, bytes: transferSize }));
}

onDesktop("the first paint of home needs under 92 kB, and just the modules that the page names", async (open) => {
  const page = await open();
  await see(page, "New notebook");
  const files = await (await page.waitForFunction(sentForFirstPaint)).jsonValue();
  const sent = files.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`Home: ${sent} bytes sent, in ${files.length} files.`);
  assert.ok(sent > 10_000 && sent < HOME_BYTES, `${sent} bytes`);

  const imported = new Set([await fileAddress(page, "main.js")]);
  for (const module of imported) {
    const source = await (await fetch(module)).text();
    for (const [, path] of source.matchAll(/^(?:import|export) [^;]*? from "(.+)";$/gm))
      imported.add(new URL(path, module).href);
  }
  const named = await page
    .locator("script, link[rel=modulepreload]")
    .evaluateAll((tags) => tags.map((tag) => tag.src ?? tag.href));
  assert.deepEqual(new Set(named), imported);
  assert.ok(imported.size <= HOME_MODULES, `${imported.size} modules`);
});

onPhone("home is drawn without the engine, on plain http", async (open) => {
  const page = await open();
  await page.route("**/engine.wasm", () => {});
  await Promise.all([page.waitForRequest("**/engine.wasm"), page.reload()]);
  await see(page, "New notebook");
  assert.equal(await page.evaluate(() => isSecureContext), false);
});

test("the engine is under 650 kB gzipped", async () => {
  const { length } = gzipSync(await (await fetch(address("app/engine/engine.wasm"))).arrayBuffer());
  console.log(`The engine: ${length} bytes gzipped.`);
  assert.ok(length < ENGINE_BYTES, `${length} bytes`);
});

test("of what else the service worker keeps, each language is under 65 kB, and the rest under 360 kB", async () => {
  const files = (await (await fetch(address("app/files.json"))).json()).filter((path) => !path.endsWith(".wasm"));
  const totals = {};
  for (const path of ["", "sw.js", "manifest.webmanifest", ...files]) {
    const part = path.match(/messages\/(.+)\//)?.[1] ?? "rest";
    totals[part] = (totals[part] ?? 0) + (await compressedSize(path));
  }
  console.log(`Every other file, in bytes sent: ${JSON.stringify(totals)}`);
  for (const [part, total] of Object.entries(totals))
    assert.ok(total < (part === "rest" ? OTHER_FILES_BYTES : LANGUAGE_BYTES), `${part}: ${total} bytes`);
});

onDesktop("a page gets the files of its own version, and no others", async (open) => {
  const page = await open();
  page.expected.push(/404/);
  const own = await fileAddress(page, "main.js");
  const status = (address) => page.evaluate((address) => fetch(address).then(({ status }) => status), address);
  assert.equal(await status(own), 200);
  assert.equal(await status(own.replace(/app-\w+/, "app-0123456789ab")), 404);
  assert.equal(await status("app/main.js"), 404);
  assert.match((await fetch(own)).headers.get("Cache-Control"), /immutable/);
});

onDesktop("the app is installable, and its policy stops inline scripts", async (open) => {
  const page = await open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser profile is always a private one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  page.expected.push(/Content Security Policy/);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return "ran" in window;
  });
  assert.equal(ran, false);
});

test("files are revalidated by ETag, and an unknown one is a problem", async () => {
  const first = await fetch(address("app/main.js"));
  const again = (tag) => fetch(address("app/main.js"), { headers: { "If-None-Match": tag } });
  assert.equal((await again(first.headers.get("ETag"))).status, 304);
  assert.equal((await again('W/"another"')).status, 200);
  const missing = await fetch(address("app/nothing.js"));
  assert.deepEqual([missing.status, (await missing.json()).code], [404, "not_found"]);
});

test("a QR code holds none of its text as markup, and has a limit", async () => {
  const draw = (body) => fetch(address("v1/qr"), { method: "POST", body });
  const svg = await draw("<script>");
  assert.equal(svg.headers.get("Content-Type"), "image/svg+xml");
  assert.match(await svg.text(), /^(?!.*script).*<svg.*<\/svg>$/s);
  assert.deepEqual([(await draw("a".repeat(512))).status, (await draw("a".repeat(513))).status], [200, 413]);
});
