// Measures the app on a slow phone: it enters seeded classic games into the static site, in Chromium slowed four times.
//
// Usage: node bench/app.js PATH_TO_WHODUNIT [GAMES_FOR_EACH_TABLE [PLAYERS...]], after `npm ci --prefix tests/browser`.

import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../tests/browser/support/chromium.js";
import { hostSite } from "../tests/browser/support/site.js";

const [binary, count = "2", ...tables] = process.argv.slice(2);
const SLOWDOWN = 4;
const TABLES = tables.length > 0 ? tables : [3, 4, 5, 6];
/** Long enough for the app to become idle, and for the tap guard to accept the next tap. */
const REST_MS = 450;
/** How long a finger stays down. A tap is timed from its end. */
const PRESS_MS = 60;
const PANELS = { sheet: "to the sheet with odds", advice: "to advice" };

/**
 * Chromium throttles only the main thread, so each worker delays its replies to match. It sleeps, because a busy loop
 * would take a core from the page.
 */
function slowThisWorker(slowdown) {
  const answer = self.postMessage.bind(self);
  let asked = 0;
  addEventListener("message", () => (asked = performance.now()));
  self.postMessage = (message) => setTimeout(answer, Math.ceil((performance.now() - asked) * (slowdown - 1)), message);
}

/** Records the time of the last tap, and of the last paint of each panel. */
function watchPanels(panels) {
  window.times = {};
  addEventListener("click", ({ timeStamp }) => (window.times = { tap: timeStamp }), { capture: true });
  for (const panel of panels) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (window.times[panel] = performance.now());
    const observer = new MutationObserver(() => requestAnimationFrame(() => port2.postMessage("painted")));
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document.querySelector(`.panel-${panel}`), everything);
  }
}

function seededGames() {
  return TABLES.flatMap((players) => {
    const flags = `simulate --last --bots logic --players ${players} --games ${count} --seed ${players}`;
    const lines = execFileSync(binary, flags.split(" "), { encoding: "utf8" }).trim().split("\n");
    return lines.map((line) => JSON.parse(line).game);
  });
}

/** The window is wide enough for the pad, the sheet and advice, so that one tap redraws all three. */
async function timeTurns(browser, site, game) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 900 }, reducedMotion: "reduce" });
  // A locator's own click runs scripts in the page just after it, which would be timed too.
  const tap = async (within, name) => {
    await within.getByRole("button", { name, exact: true }).hover();
    await page.mouse.down();
    await sleep(PRESS_MS);
    await page.mouse.up();
  };
  const group = (name) => page.getByRole("group", { name, exact: true });
  const rest = async () => {
    do await sleep(REST_MS);
    while (await page.locator(".thinking").count());
    await sleep(REST_MS);
  };

  await page.goto(site.home);
  const buffer = Buffer.from(JSON.stringify({ ...game, events: [] }));
  await page.getByLabel("Import a game").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await tap(page.getByRole("navigation"), "Advice");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.evaluate(watchPanels, Object.keys(PANELS));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await rest();

  const turns = [];
  for (const { type, cards, refuted_by: refuter, shown } of game.events) {
    if (type !== "suggestion") break;
    for (const card of cards) await tap(page.locator(".panel-act .picker"), card);
    await sleep(REST_MS);
    await tap(group("Who showed a card"), refuter === "nobody" ? "Nobody" : refuter);
    await rest();
    const offered = await group("Which card was shown").getByRole("button").allTextContents();
    if (offered.length > 0) {
      await tap(
        group("Which card was shown"),
        offered.find((short) => shown.includes(short)),
      );
      await rest();
    }
    const times = await page.evaluate(() => window.times);
    await page
      .locator(".panel-act")
      .getByText(new RegExp(`^Turn ${turns.length + 1}\\b`))
      .first()
      .waitFor();
    turns.push(times);
  }
  await page.close();
  return turns;
}

function summary(waits) {
  const sorted = waits.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  return `${sorted.length} turns, median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, longest ${at(1)} ms`;
}

const site = await hostSite(binary);
const browser = await launchChromium({ full: true });
try {
  const [engine, worker] = ["engine.wasm", "worker.js"].map((name) => join(site.folder, site.app, "engine", name));
  console.log(`The engine: ${gzipSync(await readFile(engine)).length} bytes gzipped`);
  await writeFile(worker, `(${slowThisWorker})(${SLOWDOWN});\n${await readFile(worker, "utf8")}`);
  const turns = [];
  for (const game of seededGames()) turns.push(...(await timeTurns(browser, site, game)));
  for (const [panel, title] of Object.entries(PANELS)) {
    const waits = turns.flatMap((times) => (times[panel] ? times[panel] - times.tap : []));
    console.log(`From the last tap ${title}: ${summary(waits)}`);
  }
} finally {
  await browser.close();
  await site.stop();
}
