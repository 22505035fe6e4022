// Two devices log into one notebook while their requests are dropped, repeated and reordered.
// The tests of `Replica` in crates/api do the same to the merge alone, with many more seeds.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { api, onPhone, useApp } from "./support/app.js";
import { CUT_OFF, forward } from "./support/network.js";
import { choose, logTurn, openNotebook, openPanel, see, suggestion, tap } from "./support/notebook.js";
import { SEED, SOAK } from "./support/settings.js";

useApp();

const SEEDS = Array.from({ length: SOAK ? 10 : 1 }, (_, run) => SEED + run);
const TURNS = 12;
const PLAYERS = ["Ana", "Ben", "Cy"];
const CATEGORIES = ["suspect", "weapon"].map((name) => ({
  name,
  cards: Array.from({ length: TURNS + 1 }, (_, number) => `${name} ${number}`),
}));

function seeded(seed) {
  return (count) => (seed = (seed * 48271) % 2147483647) % count;
}

/** Randomly drops, repeats or delays the page's sync requests. Delayed ones reach the server after later ones. */
async function unreliable(page, random, network) {
  page.expected.push(CUT_OFF, /status of (412|502)/);
  await page.route(/\/sync(\?|$)/, async (route) => {
    const request = route.request();
    const fate = network.isRestored ? "" : ["dropped", "unanswered", "repeated", "late", "proxy"][random(9)];
    network.fates.add(fate);
    if (fate === "late" || fate === "repeated") network.held.push(request);
    if (fate === "dropped" || fate === "late") return route.abort();
    const answer = await forward(request);
    if (network.held.length > 1) await forward(network.held.splice(random(network.held.length), 1)[0]);
    if (fate === "unanswered") return route.abort("connectionreset");
    await route.fulfill(fate === "proxy" ? { status: 502, contentType: "text/html", body: "<h1>Oops</h1>" } : answer);
  });
}

/** Makes the page retry now, and answers every conflict with "Keep both". Returns its events if all are sent. */
async function nudge(page, id) {
  await page.evaluate(() => dispatchEvent(new Event("online")));
  const key = `whodunit.game.${id}`;
  const read = () => page.evaluate((key) => JSON.parse(localStorage.getItem(key)).value, key);
  for (let saved = await read(); ; saved = await read()) {
    if (!saved.standing.dispute) return saved.standing.is_sent && saved.state.game.events;
    await tap(page, "Choose");
    await tap(page, "Keep both");
    await page.waitForFunction(([key, old]) => !localStorage.getItem(key).includes(old), [key, saved.version]);
    await page.keyboard.press("Escape");
  }
}

async function logOnBadNetwork(open, seed) {
  const { page, notebook } = await openNotebook(open, { deck: { categories: CATEGORIES }, players: PLAYERS });
  const devices = [page, await open(`#/notebook/${notebook.id}/${notebook.token}`)];
  await see(devices[1], "Tap the cards named");
  const network = { held: [], fates: new Set(), isRestored: false };
  for (const [index, device] of devices.entries()) await unreliable(device, seeded(seed * 1000 + index + 1), network);
  const [random, logged] = [seeded(seed * 1000), [[], []]];
  for (let number = 0; number < TURNS; number++) {
    const [which, seat] = [random(2), random(3)];
    const [cards, refuter] = [CATEGORIES.map(({ cards }) => cards[number]), PLAYERS[(seat + 1) % 3]];
    await choose(devices[which], "Who", PLAYERS[seat]);
    await logTurn(devices[which], cards, refuter);
    logged[which].push(suggestion(PLAYERS[seat], cards, refuter));
    for (const device of devices) await nudge(device, notebook.id);
  }

  network.isRestored = true;
  const onServer = async () => (await api("GET", `notebooks/${notebook.id}`, notebook)).game.events;
  for (const end = Date.now() + 60_000; ; await setTimeout(100)) {
    const copies = [await nudge(devices[0], notebook.id), await nudge(devices[1], notebook.id), await onServer()];
    if (new Set(copies.map((copy) => JSON.stringify(copy))).size === 1) break;
    assert.ok(Date.now() < end, `The copies differ: ${JSON.stringify(copies)}`);
  }
  for (const request of network.held) await forward(request);
  const events = await onServer();
  assert.equal(events.length, TURNS);
  for (const own of logged) {
    const isOwn = (event) => own.some(({ cards }) => cards[0] === event.cards[0]);
    assert.deepEqual(events.filter(isOwn), own);
  }
  for (const device of devices) await see(await openPanel(device, "Turns"), `Turn ${TURNS}`);
  for (const fate of ["dropped", "unanswered", "repeated", "late"]) assert.ok(network.fates.has(fate), fate);
}

for (const seed of SEEDS)
  onPhone(`two devices on a bad network end alike, and lose nothing (seed ${seed})`, (open) =>
    logOnBadNetwork(open, seed),
  );
