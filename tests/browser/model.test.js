// Deals games and enters their true turns by every route through the pad. After each, the stored record must say
// what was entered, and be true of the deal. PAD_GAMES and PAD_SEED give more and other games. With PAD_SHRINK, a
// failure is cut down to the routes that it needs, which takes minutes.

import assert from "node:assert/strict";
import fc from "fast-check";
import { Dice, Game } from "./model/game.js";
import { Player } from "./model/player.js";
import { routesOf } from "./model/routes.js";
import { PHONE, api, scenario } from "./support/app.js";
import { openNotebook } from "./support/notebook.js";

const { PAD_GAMES = 2, PAD_SEED = 1, PAD_SHRINK } = process.env;
const NAMES = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay"];
const seeds = fc.noShrink(fc.nat());

/** Every route once, in any order. Only shrinking leaves one out. */
function stepsThrough(routes) {
  const step = (route) => fc.record({ route: fc.constant(route), rank: fc.nat(), seed: seeds });
  return fc.tuple(...Object.keys(routes).map((route) => fc.option(step(route), { freq: 2 ** 30 })));
}

async function play(open, game, routes, steps) {
  const { page, stored } = await openNotebook(open, game.setup);
  const labels = (cards) => cards.map((card) => [card.ariaLabel, card.textContent]);
  game.nicknames = Object.fromEntries(await page.locator(".picker button").evaluateAll(labels));
  const player = new Player(page, game);
  try {
    for (const { route, seed } of steps.filter(Boolean).sort((one, other) => one.rank - other.rank)) {
      player.dice = new Dice(seed);
      player.trail.push(`\n${route}`);
      await player.backToPad();
      await routes[route]({ game, player, dice: player.dice });
      const record = (await stored()).map((event, at) => game.read(event, at));
      for (const turn of record) assert.ok(game.isTrue(turn), `The deal does not fit ${JSON.stringify(turn)}.`);
      assert.deepEqual(record, game.turns, "The record says what was entered.");
    }
  } catch (error) {
    console.error(`${JSON.stringify(game.setup)}${player.trail.join(" | ")}`);
    throw error;
  } finally {
    await page.close();
  }
}

for (const deck of ["classic", "master-detective"]) {
  scenario(
    `the record of a ${deck} game is what was entered, and fits the deal`,
    async (open) => {
      const edition = (await api("GET", "decks")).decks.find(({ id }) => id === deck);
      const routes = routesOf(edition);
      const holds = fc.asyncProperty(fc.integer({ min: 4, max: 6 }), seeds, stepsThrough(routes), (size, deal, steps) =>
        play(open, new Game(edition, NAMES.slice(0, size), new Dice(deal)), routes, steps),
      );
      const runs = { numRuns: Number(PAD_GAMES), seed: Number(PAD_SEED), endOnFailure: !PAD_SHRINK, unbiased: true };
      await fc.assert(holds, runs);
    },
    [PHONE],
    { timeout: PAD_SHRINK ? Infinity : PAD_GAMES * 600_000 },
  );
}
