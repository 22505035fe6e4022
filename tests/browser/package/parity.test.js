// The engine, the client and the native binary give the same answers, sentences included.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { OPERATIONS } from "../../../crates/web/site/app/package/operations.js";
import { assertAlike, jsonLines, native, seededGames } from "../support/native.js";
import { startServer } from "../support/server.js";
import { installed } from "./project.js";

const { Client, Problem, Wording, languages, load, loadWording } = await installed("whodunit");
const server = await startServer();
after(server.stop);
const [engine, client] = [await load(), new Client(server.url)];
const FRIDAY = await readFile(new URL("../../../examples/friday.txt", import.meta.url), "utf8");
const TYPO = { players: ["Ana", "Ben", "Cy"], events: [{ type: "has", player: "Ana", card: "Rop" }] };

/** The engine's answer, once the client has given the same. */
async function both(method, ...args) {
  const answer = engine[method](...args);
  assertAlike(answer, await client[method](...args), method);
  return answer;
}

test("on seeded games, in each language in turn", async () => {
  const [games, tags] = [seededGames(19), Object.keys(languages)];
  assert.ok(games.length >= 10);
  for (const [index, game] of games.entries()) {
    const lang = tags[index % tags.length];
    const binary = (command, ...rest) =>
      JSON.parse(native(JSON.stringify(game), command, "-", ...rest, "--json", "--lang", lang));
    const report = await both("deduce", game, { odds: true, reading: true, timeline: true, lang });
    assertAlike(report, binary("deduce", "--odds", "--reading", "--timeline"));
    const claim = `envelope has ${game.events.find(({ cards }) => cards).cards[0]}`;
    assertAlike(await both("explain", game, claim, { lang }), binary("explain", claim));
    if (game.me) assertAlike(await both("advise", game, { lang }), binary("advise"));
  }
  const lines = [...games.map((game, id) => ({ id, game, claims: ["envelope lacks Rope"] })), { game: TYPO }];
  const printed = native(lines.map((line) => JSON.stringify(line)).join("\n"), "check", "-", "--explain");
  assertAlike(await both("check", lines, { explain: true }), jsonLines(printed));
});

test("on every stateless operation", async () => {
  const { me, hand, players } = engine.normalize(FRIDAY);
  const clues = [{ guess: "7068", right: 1, misplaced: 0 }];
  const calls = [
    ["deduce", FRIDAY, { after: 3 }],
    ["check", []],
    ["normalize", FRIDAY],
    ["normalize", FRIDAY, { format: "csv" }],
    ["cnf", FRIDAY],
    ["decks"],
    ["explain", FRIDAY, "solution"],
    ["prove", FRIDAY, `envelope lacks ${hand[0]}`],
    ["advise", FRIDAY, { limit: 2 }],
    ["adviseShow", FRIDAY, players.find(({ name }) => name !== me).name, hand.slice(0, 1)],
    ["review", FRIDAY],
    ["coach", FRIDAY, [{ holder: "envelope", card: hand[0], mark: "yes" }]],
    ["mystery", { level: "counting", seed: 3 }],
    ["questions", { count: 3, level: "counting", seed: 1 }],
    ["grade", [{ verdict: "proved", level: "cases", answer: "Answer: proved" }]],
    ["boards", { deck: "classic" }],
    ["reach", { board: "classic", from: "Hall", roll: 5 }],
    ["lock", { length: 4, symbols: "0123456789", repeats: false, clues }],
    ["encodeTrick", ["10H", "9D", "3H", "QS", "JD"]],
    ["decodeTrick", ["10H", "QS", "JD", "9D"]],
    ["race", { rows: 2, columns: 3, jump: 2 }],
    ["qr", "https://example.com/"],
  ];
  assert.deepEqual(new Set(calls.map(([method]) => method)), new Set(Object.keys(OPERATIONS)));
  for (const call of calls) await both(...call);
});

test("on refusals, whose messages can be worded again", async () => {
  const refusal = (call) => (async () => call())().then(assert.fail, (error) => error);
  for (const lang of Object.keys(languages)) {
    for (const game of [TYPO, { ...TYPO, player: 1 }, "Players: Ana, Ben, Cy\nAna sings\nBen has Rop"]) {
      const [one, other] = await Promise.all([engine, client].map((it) => refusal(() => it.deduce(game, { lang }))));
      assert.ok(one instanceof Problem && other instanceof Problem, one);
      assert.deepEqual(one.document, other.document);
      assert.equal((await loadWording(lang)).word(one.document.message), one.detail);
    }
  }
  const problem = await refusal(() => engine.deduce(TYPO));
  assert.deepEqual([problem.code, problem.pointer, problem.suggestions], ["unknown_name", "/events/0/card", ["Rope"]]);
  assert.match((await refusal(() => engine.deduce(FRIDAY, { lang: "tlh" }))).detail, /tlh/);

  const messages = "unknown-card = { $name }? Never heard of it.";
  assert.match((await refusal(async () => (await load({ messages })).deduce(TYPO))).detail, /Rop\? Never heard of it/);
  assert.equal(new Wording("sv", messages).word({ id: "unknown-card", args: { name: "X" } }), "X? Never heard of it.");
});

test("on a notebook, as a value and on the server", async () => {
  const options = { odds: true };
  const first = engine.createNotebook(FRIDAY, options);
  const stored = client.notebook(await client.createNotebook(FRIDAY));
  const { me, hand, players } = first.game;
  const renamed = { ...first.game, events: undefined, players: players.with(2, { ...players[2], name: "Zoé" }) };
  let value = first;
  for (const [change, ...args] of [
    ["add", `${me} has ${hand[0]}`],
    ["correct", 1, { type: "has", player: me, card: hand[1] }],
    ["remove", 2],
    ["undo"],
    ["redo"],
    ["setUp", renamed],
    ["read"],
  ]) {
    const view = await stored[change](...args, { ...options, revision: value.revision });
    value = engine.notebook(JSON.parse(JSON.stringify(value)))[change](...args, options);
    assertAlike({ ...value, id: view.id, saved: null }, { ...view, saved: null }, change);
  }
  assert.deepEqual(engine.notebook(first).read(options), first);
  assert.throws(() => engine.notebook(first).undo(), { name: "Problem", code: "nothing_to_undo" });
});

test("a game against bots is a value, and its seed decides it", () => {
  function play(options) {
    let table = engine.createTable({ name: "Ana", bots: ["logic", "focused"] }, { seed: 7, ...options });
    while (!table.result) {
      const { game, prompt } = table;
      const changes = engine.table(JSON.parse(JSON.stringify(table)));
      if (!prompt) table = changes.letBotPlay(options);
      else if (prompt.cards) table = changes.move({ type: "show", card: prompt.cards[0] }, options);
      else table = changes.move(engine.advise(game, { asked: !prompt.moves.includes("suggest") }).next, options);
    }
    return table;
  }
  const [whole, stepwise] = [play({}), play({ stepwise: true })];
  assert.deepEqual(whole.result, stepwise.result);
  assert.throws(() => engine.table(whole).move({ type: "pass" }), { code: "game_over" });
  assert.notDeepEqual(engine.table(whole).rematch().game.hand, whole.game.hand);
});
