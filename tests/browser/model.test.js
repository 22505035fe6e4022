// A model-based test: it deals games and enters their turns with every command in model/commands.js. After each
// command, the stored record must match what was entered and be true of the deal.
//
// PAD_GAMES and PAD_SEED choose the games. PAD_SHRINK reduces a failure to the commands that cause it, which takes
// minutes.

import assert from "node:assert/strict";
import fc from "fast-check";
import { commandsFor } from "./model/commands.js";
import { Game, Random } from "./model/game.js";
import { Player } from "./model/player.js";
import { PHONE, api, scenario, useApp } from "./support/app.js";
import { openNotebook } from "./support/notebook.js";
import { SEED, SOAK } from "./support/settings.js";

useApp();

const { PAD_GAMES = SOAK ? 20 : 1, PAD_SEED = SEED, PAD_SHRINK } = process.env;
const NAMES = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay"];
/** Every category is in sight at this size, so the cards can be tapped in any order. */
const TALL = { width: 390, height: 844 };
const seeds = fc.noShrink(fc.nat());

/** Every command once, in random order. Only shrinking leaves one out. */
function stepsThrough(commands) {
  const step = (command) => fc.record({ command: fc.constant(command), rank: fc.nat(), seed: seeds });
  return fc.tuple(...Object.keys(commands).map((command) => fc.option(step(command), { freq: 2 ** 30 })));
}

async function play(open, game, commands, steps) {
  const { page, stored } = await openNotebook(open, game.setup, { viewport: TALL });
  const player = new Player(page, game);
  try {
    for (const { command, seed } of steps.filter(Boolean).sort((one, other) => one.rank - other.rank)) {
      player.random = new Random(seed);
      player.history.push(`\n${command}`);
      await player.backToPad();
      await commands[command]({ game, player, random: player.random });
      const record = (await stored()).map((event, at) => game.read(event, at));
      for (const turn of record) assert.ok(game.isTrue(turn), `The deal does not fit ${JSON.stringify(turn)}.`);
      assert.deepEqual(record, game.turns, "The record says what was entered.");
    }
  } catch (error) {
    console.error(`${JSON.stringify(game.setup)}${player.history.join(" | ")}`);
    throw error;
  } finally {
    await page.close();
  }
}

for (const deck of ["classic", "master-detective", "black-vienna"]) {
  scenario(
    `the record of a ${deck} game is what was entered, and fits the deal`,
    async (open) => {
      const edition = (await api("GET", "decks")).decks.find(({ id }) => id === deck);
      const commands = commandsFor(edition);
      const holds = fc.asyncProperty(
        fc.integer({ min: 4, max: 6 }),
        seeds,
        stepsThrough(commands),
        (size, deal, steps) => play(open, new Game(edition, NAMES.slice(0, size), new Random(deal)), commands, steps),
      );
      const runs = { numRuns: Number(PAD_GAMES), seed: Number(PAD_SEED), endOnFailure: !PAD_SHRINK, unbiased: true };
      await fc.assert(holds, runs);
    },
    [PHONE],
    { timeout: PAD_SHRINK ? Infinity : PAD_GAMES * 600_000 },
  );
}
