// Measures the app on a slow phone: it enters the first turns of seeded classic games into the static site, in Chromium
// at 390×664 and slowed four times, and looks at the sheet and the advice after each turn. A turn takes four seconds.
//
// Usage: node bench/app.js [--games N] [--players 3,6] [--turns N] [--processor-time] [--json] PATH_TO_WHODUNIT
//        node bench/app.js --first-paint OLDER_WHODUNIT [--json] PATH_TO_WHODUNIT
// It needs `npm ci --prefix tests/browser`.
//
// --first-paint     Instead times first visits to the home screens of both binaries, on a slow mobile network.
// --json            Prints an object from each measure to its median and p95, in milliseconds.
// --processor-time  For a busy machine. It slows nothing, and reports four times the main thread's processor time from
//                   each tap until the page is idle. That includes work after the paint, and leaves out the workers.

import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../tests/browser/support/chromium.js";
import { hostSite } from "../tests/browser/support/site.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "1" },
    players: { type: "string", default: "3,6" },
    turns: { type: "string", default: "7" },
    "first-paint": { type: "string" },
    json: { type: "boolean" },
    "processor-time": { type: "boolean" },
  },
});
const [binary] = positionals;
const byProcessor = flags["processor-time"];

const SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** Long enough for the app to become idle, and for the tap guard to accept the next tap. */
const REST_MS = 450;
/** Lighthouse's "slow 4G": 150 ms for each request, and 1.6 Mbit/s down. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const VISITS = 7;
const MEASURES = {
  tap: "From a tap on the pad to its first paint (target 50 ms)",
  odds: "From a turn's last tap to its odds (target 100 ms)",
  sheet: "From a tap on Sheet to the sheet with odds (target 100 ms)",
  advice: "From a tap on Advice to the advice (target 300 ms)",
  first_paint: "From a first visit to the home screen",
  older_first_paint: "The same with the older binary",
};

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

/** Records how long after the end of each tap its first and its last change were painted. */
function watchPaints() {
  let tapped = 0;
  const start = ({ timeStamp }) => ([tapped, window.paints] = [timeStamp, {}]);
  addEventListener("touchend", start, { capture: true, passive: true });
  start({ timeStamp: 0 });
  // A message that is posted during a frame arrives after that frame's paint.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    window.paints.last = performance.now() - tapped;
    window.paints.first ??= window.paints.last;
  };
  const observer = new MutationObserver(() => requestAnimationFrame(() => port2.postMessage("painted")));
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(document.querySelector(".game-screen main"), everything);
}

function seededGames() {
  return flags.players.split(",").flatMap((players) => {
    const command = `simulate --last --bots logic --players ${players} --games ${flags.games} --seed ${players}`;
    const lines = execFileSync(binary, command.split(" "), { encoding: "utf8" }).trim().split("\n");
    return lines.map((line) => JSON.parse(line).game);
  });
}

/** Opens a new notebook, and returns a function that taps a button and times the result. */
async function openNotebook(page, site, game) {
  await page.goto(site.home);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const add = async ([module, game]) => (location.hash = `#/notebook/${(await import(module)).addNotebook(game)}`);
  await page.evaluate(add, [`${site.home}${site.app}/device/games.js`, game]);
  await page.locator(".picker").waitFor();
  await page.evaluate(watchPaints);
  const session = await page.context().newCDPSession(page);
  if (byProcessor) await session.send("Performance.enable", { timeDomain: "threadTicks" });
  else await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const busyMs = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000 * SLOWDOWN;
  };
  await sleep(REST_MS);

  return async (within, name) => {
    // A locator's own tap runs scripts in the page just after it, which would be timed too.
    const { x, y, width, height } = await within.getByRole("button", { name, exact: true }).boundingBox();
    const before = byProcessor && (await busyMs());
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    do await sleep(REST_MS);
    while (await page.evaluate(() => document.querySelector(".thinking") !== null));
    const paints = await page.evaluate(() => window.paints);
    if (paints.first === undefined) throw new Error(`The tap on "${name}" changed nothing.`);
    if (!byProcessor) return paints;
    const busy = (await busyMs()) - before;
    return { first: busy, last: busy };
  };
}

async function timeGame(browser, site, game, times) {
  const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
  const tap = await openNotebook(page, site, { ...game, events: [] });
  const group = (name) => page.getByRole("group", { name, exact: true });
  const tabs = page.getByRole("navigation");

  for (const [index, { type, cards, refuted_by: refuter, shown }] of game.events.slice(0, flags.turns).entries()) {
    if (type !== "suggestion") break;
    const taps = [];
    for (const card of cards) taps.push(await tap(page.locator(".panel-act .picker"), card));
    taps.push(await tap(group("Who showed a card"), refuter === "nobody" ? "Nobody" : refuter));
    const offered = await group("Which card was shown").getByRole("button").allTextContents();
    const seen = offered.find((short) => shown?.includes(short));
    if (seen) taps.push(await tap(group("Which card was shown"), seen));
    times.tap.push(...taps.map(({ first }) => first));
    times.odds.push(taps.at(-1).last);

    times.sheet.push((await tap(tabs, "Sheet")).last);
    const logged = await page.getByRole("slider").getAttribute("max");
    if (Number(logged) !== index + 1) throw new Error(`Turn ${index + 1} was not logged.`);
    times.advice.push((await tap(tabs, "Advice")).last);
    await tap(tabs, "Log");
    if (await page.locator(".accuse").count()) break;
  }
  await page.close();
}

async function timeGames(browser) {
  const site = await hostSite(binary);
  try {
    const [engine, worker] = ["engine.wasm", "worker.js"].map((name) => join(site.folder, site.app, "engine", name));
    if (!flags.json) console.log(`The engine: ${gzipSync(await readFile(engine)).length} bytes gzipped`);
    if (!byProcessor) await writeFile(worker, `(${slowThisWorker})(${SLOWDOWN});\n${await readFile(worker, "utf8")}`);
    const times = { tap: [], odds: [], sheet: [], advice: [] };
    for (const game of seededGames()) await timeGame(browser, site, game, times);
    return times;
  } finally {
    await site.stop();
  }
}

/** The page is blank until the whole home screen is drawn, so that is its first contentful paint. */
async function timeVisit(browser, site) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(site.home);
  const painted = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
  const time = await (await page.waitForFunction(painted, null, { polling: 250 })).jsonValue();
  await page.getByText("New notebook").waitFor();
  await page.close();
  return time;
}

async function timeFirstPaints(browser) {
  const sites = { first_paint: await hostSite(binary), older_first_paint: await hostSite(flags["first-paint"]) };
  try {
    const times = { first_paint: [], older_first_paint: [] };
    for (const site of Object.values(sites)) site.compresses = true;
    // The sites take turns, so that a busy moment slows both.
    for (let visit = 0; visit < VISITS; visit++)
      for (const [measure, site] of Object.entries(sites)) times[measure].push(await timeVisit(browser, site));
    return times;
  } finally {
    for (const site of Object.values(sites)) await site.stop();
  }
}

function percentile(waits, share) {
  return Math.round(waits.toSorted((one, other) => one - other)[Math.ceil(share * waits.length) - 1]);
}

const browser = await launchChromium({ full: true });
const times = await (flags["first-paint"] ? timeFirstPaints : timeGames)(browser).finally(() => browser.close());
const results = {};
for (const [measure, waits] of Object.entries(times)) {
  const [median, p95, longest] = [0.5, 0.95, 1].map((share) => percentile(waits, share));
  results[measure] = { median, p95 };
  const summary = `${waits.length} times, median ${median} ms, 95th percentile ${p95} ms, longest ${longest} ms`;
  if (!flags.json) console.log(`${MEASURES[measure]}: ${summary}`);
}
if (flags.json) console.log(JSON.stringify(results));
