// The examples, the manual's code, and the package in a browser with and without a bundler.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { launchChromium } from "../support/chromium.js";
import { startServer } from "../support/server.js";
import { PROJECT, installed } from "./project.js";

const [server, browser, vite] = await Promise.all([startServer(), launchChromium(), installed("vite")]);
after(() => Promise.all([server.stop(), browser.close()]));
const source = (path) => readFile(new URL(`../../../${path}`, import.meta.url), "utf8");
const run = async (...args) => (await promisify(execFile)(process.execPath, args, { cwd: PROJECT })).stdout;
const blocksOf = (page) => [...page.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, block]) => block);

test("the guide begins with the examples, which are under 40 lines", async () => {
  const examples = await Promise.all(["page", "bot"].map((name) => source(`examples/javascript/${name}.ts`)));
  assert.deepEqual(blocksOf(await source("docs/guides/front-ends.md")), examples);
  for (const example of examples) assert.ok(example.split("\n").length < 40);
});

test("the bot plays a hosted table to its end", async () => {
  assert.match(await run("out/bot.js", server.url.origin), /^.+ wins\.\n$/);
});

test("the manual's code compiles strictly, and prints what it says", async () => {
  const code = blocksOf(await source("docs/javascript.md")).join("\n");
  await writeFile(join(PROJECT, "manual.ts"), code.replaceAll("http://localhost:8080", server.url.origin));
  await writeFile(join(PROJECT, "usage.ts"), await source("tests/browser/package/usage.ts"));
  await run("node_modules/typescript/bin/tsc").catch(({ stdout }) => assert.fail(stdout));
  const said = [...code.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line);
  assert.equal(await run("out/manual.js"), said.join(""));
});

for (const mode of ["built", "in development"]) {
  test(`the page works with Vite, ${mode}`, async (t) => {
    const local = { host: "127.0.0.1", port: 0 };
    const config = { root: PROJECT, logLevel: "warn", server: local, preview: local };
    if (mode === "built") await vite.build(config);
    const host = mode === "built" ? await vite.preview(config) : await (await vite.createServer(config)).listen();
    t.after(() => host.close());
    const page = await browser.newPage();
    await page.goto(host.resolvedUrls.local[0]);
    await page.getByText("Professor Plum: 100%").waitFor();
    await page.getByRole("textbox").fill("Players: Ana, Ben, Cy\nAna has Roap");
    await page
      .locator("output")
      .getByText(/Line 2.*Roap/)
      .waitFor();
    await page.close();
  });
}

test("it works in a worker with no bundler, and loads one language at a time", async (t) => {
  const worker = `import { languages, load } from "/node_modules/whodunit/crates/wasm/package/index.js";
    const engine = await load();
    const lang = Object.keys(languages).at(-1);
    await engine.loadLanguage(lang);
    postMessage([lang, engine.explain("Players: Ana, Ben, Cy\\nAna has Rope", "Ben lacks Rope", { lang })]);`;
  await writeFile(join(PROJECT, "worker.js"), worker);
  const asked = [];
  const host = createServer(async ({ url }, response) => {
    asked.push(url);
    const type = { ".js": "text/javascript", "": "text/html" }[extname(url)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(await readFile(join(PROJECT, url)).catch(() => ""));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${host.address().port}/`);
  const [lang, finding] = await page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const worker = new Worker("worker.js", { type: "module" });
        [worker.onmessage, worker.onerror] = [({ data }) => resolve(data), ({ message }) => reject(message)];
      }),
  );
  const engine = await (await installed("whodunit")).load({ lang });
  assert.deepEqual(finding, engine.explain("Players: Ana, Ben, Cy\nAna has Rope", "Ben lacks Rope"));
  const catalogs = asked.filter((url) => url.endsWith(".ftl")).map((url) => url.split("/").pop());
  assert.deepEqual(catalogs, [...new Set(["en.ftl", `${lang}.ftl`])]);
});
