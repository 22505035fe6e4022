// Runs a file's tests against the real server, in a real browser.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { removeBotPause, seedLocalGames } from "./local-games.js";
import { startServer } from "./server.js";
import { SEED } from "./settings.js";
import { paceTaps } from "./taps.js";

/** An alias for loopback that is not a secure context, so that the phone gets plain http as on a home network. */
const PLAIN_HOST = "whodunit.test";

export const PHONE = {
  name: "phone",
  host: PLAIN_HOST,
  options: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
};
const DESKTOP = { name: "desktop", host: "127.0.0.1", options: { viewport: { width: 1366, height: 900 } } };

let server, browser;

/** Starts a server and a browser for the calling file's tests. `server` holds settings for `whodunit serve`. */
export function useApp({ server: settings, fullBrowser } = {}) {
  before(async () => {
    server = await startServer(settings);
    browser = await launchChromium({ full: fullBrowser, args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`] });
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));
}

export function address(path = "", host = "127.0.0.1") {
  return `http://${host}:${server.url.port}/${path}`;
}

/** The URL of a file in the page's versioned `app/` folder. */
export function fileAddress(page, path) {
  return page.evaluate((path) => new URL(path, document.querySelector("script").src).href, path);
}

/** Makes the page behave as a background tab, or as a visible one again. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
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
 * Defines a test for each device. It receives `open(fragment, options)`, which opens the app in a new browser context.
 * The options are Playwright's, plus `home` for another site and `realTime` to turn off `paceTaps`.
 *
 * The test fails on any uncaught exception, request to another origin, or console error that matches no pattern in
 * `page.expected`.
 */
export function scenario(name, run, devices = [PHONE, DESKTOP], { timeout = 600_000 } = {}) {
  for (const device of devices) {
    test(`${name} (${device.name})`, { timeout }, async () => {
      const errors = [];
      const contexts = [];
      const open = async (fragment = "", { realTime, home = address("", device.host), ...options } = {}) => {
        const context = await browser.newContext({ ...device.options, reducedMotion: "reduce", ...options });
        contexts.push(context);
        if (!realTime) await context.addInitScript(paceTaps);
        await context.addInitScript(seedLocalGames, SEED);
        await context.addInitScript(removeBotPause);
        context.setDefaultTimeout(60_000);
        const page = Object.assign(await context.newPage(), { device, expected: [] });
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on(
          "request",
          (request) =>
            /^(data|blob):/.test(request.url()) || request.url().startsWith(home) || errors.push(request.url()),
        );
        page.on("console", (message) => {
          const excused = page.expected.some((pattern) => pattern.test(message.text()));
          if (message.type() === "error" && !excused) errors.push(`${message.text()} ${message.location().url}`);
        });
        await page.goto(home + fragment);
        return page;
      };
      try {
        await run(open);
      } catch (error) {
        const pages = contexts.flatMap((context) => context.pages());
        const texts = await Promise.all(pages.map((page) => page.locator("#app").innerText().catch(String)));
        console.error([...errors, ...texts.map((text) => `On screen: ${text.replace(/\s+/g, " ")}`)].join("\n"));
        throw error;
      } finally {
        await Promise.all(contexts.map((context) => context.close()));
      }
      assert.deepEqual(errors, []);
    });
  }
}

export const onPhone = (name, run) => scenario(name, run, [PHONE]);
export const onDesktop = (name, run) => scenario(name, run, [DESKTOP]);
