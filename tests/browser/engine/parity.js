// Compares the committed engine and a fresh build (FRESH_ENGINE) with the native binary, on seeded games.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { loadWording } from "../../../crates/wasm/package/index.js";
import { instantiate, unwrap } from "../../../crates/web/site/app/package/instance.js";
import { assertAlike, native, seededGames } from "../support/native.js";

const { FRESH_ENGINE } = process.env;
const COMMITTED = new URL("../../../crates/web/site/app/engine/engine.wasm", import.meta.url);
/** The browser's budget. The opponent model's sample size depends on it. */
const WORK = ["--budget", "100000000"];

async function engineAt(path) {
  const wording = await loadWording();
  const run = await instantiate(await WebAssembly.compile(await readFile(path)), () => wording);
  return (operation, body, options = {}) =>
    unwrap(run({ operation, options }, typeof body === "string" ? body : JSON.stringify(body)));
}

const games = seededGames(7);
const [committed, fresh] = await Promise.all([COMMITTED, FRESH_ENGINE].map(engineAt));

for (const [name, engine] of Object.entries({ committed, fresh })) {
  test(`the ${name} engine deduces, reads, explains, advises and writes as the binary does`, () => {
    assert.ok(games.length > 20);
    assertAlike(engine("decks", {}), JSON.parse(native("", "decks", "--json")));
    for (const game of games) {
      const json = (command, ...rest) => JSON.parse(native(JSON.stringify(game), command, "-", ...rest, "--json"));
      assertAlike(
        engine("deduce", game, { odds: true, reading: true }),
        json("deduce", "--odds", "--reading", ...WORK),
      );
      const claim = `envelope has ${game.events.find(({ cards }) => cards).cards[0]}`;
      assertAlike(engine("explain", { game, claim }), json("explain", claim, ...WORK));
      if (game.me) assertAlike(engine("advise", { game }), json("advise"));

      const log = engine("export/text", game);
      assertAlike(engine("import", log).game, JSON.parse(native(log, "normalize", "-", "--json")));
      assert.deepEqual(engine("import", engine("export/sheet", game)), engine("import", log));
    }
  });

  test(`the ${name} engine makes the puzzles that the binary does`, () => {
    for (const deck of ["classic", "master-detective", "black-vienna"]) {
      for (const level of ["basic", "counting", "cases"]) {
        const printed = native("", "puzzle", "mystery", "--deck", deck, "--level", level, "--seed=20270104", "--json");
        assertAlike(engine("puzzles/mystery", { deck, level, seed: 20270104 }), JSON.parse(printed));
      }
    }
  });

  test(`the ${name} engine, with the Unicode tables of JavaScript, finds the names that the binary does`, () => {
    const typed = {
      Zoé: "ZOE\u0301",
      Straße: "\ufeffSTRA\u00adSSE",
      "O’Neil": "«o'\u00a0neil»",
      Rope: "Ｒｏｐｅ\u0085",
      "\ufdfa": "\ufdfa".normalize("NFKD"),
      한글: "한글".normalize("NFD"),
      "q\u0323\u0307": "Q\u0307\u0323",
      "❤": "❤\ufe0f",
      "🔪": "🔪\u2028",
    };
    const events = Object.values(typed).map((player) => ({ type: "lacks", player, cards: ["Hall"] }));
    const game = { players: Object.keys(typed), events };
    assertAlike(engine("import", game).game, JSON.parse(native(JSON.stringify(game), "normalize", "-", "--json")));
  });
}

test("the committed engine referees and plays bots as the source does", () => {
  for (const board of [undefined, "classic"]) {
    const [one, other] = [committed, fresh].map((engine) => {
      let step = { create: { bots: ["reader", "focused", "logic"], board, start: true } };
      for (let seed = 1; ; seed++) {
        const { saved, view } = engine("table", { id: "table", revision: seed, seed, step });
        if (view.result) return view;
        step = { let_bot_play: saved };
      }
    });
    assert.deepEqual(one, other);
  }
});
