// The real binary and a real browser, for one file of tests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { paceTaps } from "./finger.js";

/** A name for loopback that browsers do not trust, so that the phone gets plain http as it does on a home network. */
const PLAIN_HOST = "whodunit.test";

export const PHONE = {
  name: "phone",
  host: PLAIN_HOST,
  options: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
};
export const DESKTOP = { name: "desktop", host: "127.0.0.1", options: { viewport: { width: 1366, height: 900 } } };

let server, folder, port, browser;

before(async () => {
  assert.ok(process.env.WHODUNIT_BINARY, "Set WHODUNIT_BINARY to the whodunit binary, or run .ci/web.");
  folder = await mkdtemp(join(tmpdir(), "whodunit-browser-"));
  const flags = ["--listen", "127.0.0.1:0", "--database", join(folder, "games.db"), "--log", "warn"];
  server = spawn(process.env.WHODUNIT_BINARY, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const lines = createInterface({ input: server.stdout });
  const [line] = await once(lines, "line", { signal: AbortSignal.timeout(60_000) });
  port = new URL(line.match(/http:\S+/)[0]).port;
  browser = await launchChromium(`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`);
});

after(async () => {
  await browser?.close();
  if (server?.kill()) await once(server, "exit");
  if (folder) await rm(folder, { recursive: true });
});

export function address(path = "", host = "127.0.0.1") {
  return `http://${host}:${port}/${path}`;
}

/** Where a page finds a file of `app/`, whose name changes with the version. */
export function fileAddress(page, path) {
  return page.evaluate((path) => new URL(path, document.querySelector("script").src).href, path);
}

export async function api(method, path, { token, json, headers } = {}) {
  const response = await fetch(address(`v1/${path}`), {
    method,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: JSON.stringify(json),
  });
  const text = await response.text();
  assert.ok(response.ok, text);
  return text && JSON.parse(text);
}

/**
 * A test that is given `open(fragment)`, which gives a page in a browser of its own. It fails on any console
 * error, uncaught exception or request to another origin. `page.expected` excuses failures that a test causes.
 * Taps are paced as finger.js says, unless the page is opened with `{ realTime: true }`. `{ home }` opens another site.
 */
export function scenario(name, run, devices = [PHONE, DESKTOP], { timeout = 600_000 } = {}) {
  for (const device of devices) {
    test(`${name} (${device.name})`, { timeout }, async () => {
      const faults = [];
      const contexts = [];
      const open = async (fragment = "", { realTime, home = address("", device.host), ...options } = {}) => {
        const context = await browser.newContext({ ...device.options, reducedMotion: "reduce", ...options });
        contexts.push(context);
        if (!realTime) await paceTaps(context);
        context.setDefaultTimeout(30_000);
        const page = Object.assign(await context.newPage(), { device, expected: [] });
        page.on("pageerror", (error) => faults.push(error.stack));
        page.on(
          "request",
          (request) =>
            /^(data|blob):/.test(request.url()) || request.url().startsWith(home) || faults.push(request.url()),
        );
        page.on("console", (message) => {
          const excused = page.expected.some((pattern) => pattern.test(message.text()));
          if (message.type() === "error" && !excused) faults.push(`${message.text()} ${message.location().url}`);
        });
        await page.goto(home + fragment);
        return page;
      };
      try {
        await run(open);
      } catch (error) {
        const pages = contexts.flatMap((context) => context.pages());
        const texts = await Promise.all(pages.map((page) => page.locator("#app").innerText().catch(String)));
        console.error([...faults, ...texts.map((text) => `On screen: ${text.replace(/\s+/g, " ")}`)].join("\n"));
        throw error;
      } finally {
        await Promise.all(contexts.map((context) => context.close()));
      }
      assert.deepEqual(faults, []);
    });
  }
}
