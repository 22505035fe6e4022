// The board: a notebook's map, and tables that are played on one.

import assert from "node:assert/strict";
import { api, onDesktop, onPhone, scenario, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { THREE, choose, logTurn, openNotebook, openPanel, see, suggestion, tap, unfold } from "./support/notebook.js";
import { playOnTheBoard } from "./support/table.js";
import { tapAt } from "./support/taps.js";

useApp();

const map = (page) => page.getByRole("img", { name: /^The house/ });
const litRooms = (page) =>
  page.locator(".room.near").evaluateAll((rooms) => rooms.map((room) => room.dataset.room).sort());

async function tapSquare(page, [column, row]) {
  await map(page).evaluate((svg) => svg.scrollIntoView({ block: "center" }));
  const onScreen = (svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON();
  await tapAt(page, await map(page).evaluate(onScreen, [column - 0.5, row - 0.5]));
}

async function openTable(open, options, pageOptions) {
  const json = { name: "Ana", bots: ["paper", "paper"], board: "classic", start: true, ...options };
  const table = await api("POST", "tables", { json });
  const page = await open(`#/table/${table.id}/${table.token}`, pageOptions);
  return { page, table, state: () => api("GET", `tables/${table.id}`, table) };
}

scenario("a notebook knows my room and my summons, and a roll shows where to go", async (open) => {
  const events = [
    suggestion("Ana", ["Mrs. White", "Wrench", "Hall"], "Ben", "Wrench"),
    suggestion("Ben", ["Mr. Green", "Revolver", "Library"], "Cy"),
  ];
  const game = { ...THREE, events };
  const { page } = await openNotebook(open, game);
  const advice = await openPanel(page, "Advice");
  await unfold(advice, "Rooms within reach");
  await tap(advice, "Use the map");
  await tap(advice, "Professor Plum");
  await see(advice, "You are in Hall");

  const { next, route } = await api("POST", "advise", { json: { game, at: { from: "Hall", roll: 9 } } });
  await choose(page, "Your roll", "9");
  await see(advice, next.why);
  assert.deepEqual(await litRooms(page), route.reach.rooms);
  assert.equal(await page.locator(".stops circle").count(), route.reach.squares.length);
  assert.equal(await page.locator(".room.goal").getAttribute("data-room"), next.to);
  await audit(page, "walk");

  await tapSquare(page, [21, 23]);
  await see(advice, /^Ask about .*, Study$/);

  await openPanel(page, "Log");
  await choose(page, "Who", "Cy");
  await logTurn(page, ["Professor Plum", "Revolver", "Dining Room"], "Nobody");
  await openPanel(page, "Advice");
  await see(advice, "You were summoned to Dining Room");
  await see(advice, /^Ask about .*, Dining$/);
  assert.equal(await advice.getByRole("button", { pressed: true }).count(), 0);
  await audit(page, "summoned");

  await tap(advice, "Put the map away");
  await see(advice, "Rooms within reach: any");
});

onPhone("from a corridor one tap says where I am, until a logged turn moves my pawn", async (open) => {
  const { page } = await openNotebook(open, THREE);
  const advice = await openPanel(page, "Advice");
  await unfold(advice, "Rooms within reach");
  await tap(advice, "Use the map");
  await audit(page, "which-pawn");
  await tap(advice, "Miss Scarlet");
  await tapSquare(page, [17, 8]);
  const where = () => advice.getByLabel("Where you are").locator(":checked").innerText();
  assert.match(await where(), /column 17, row 8$/);

  const { next } = await api("POST", "advise", { json: { game: THREE, at: { from: [17, 8], roll: 2 } } });
  await choose(page, "Your roll", "2");
  await see(advice, "No room is within reach");
  await audit(page, "corridor");
  await tap(advice, "I'm there");
  const walked = new RegExp(`column ${next.to[0]}, row ${next.to[1]}$`);

  await openPanel(page, "Log");
  await choose(page, "Who", "Ben");
  await logTurn(page, ["Mr. Green", "Revolver", "Library"], "Cy");
  await page.reload();
  await openPanel(page, "Advice");
  assert.match(await where(), walked);

  await openPanel(page, "Log");
  await choose(page, "Who", "Ana");
  await logTurn(page, ["Mrs. White", "Knife", "Ballroom"], "Nobody");
  await openPanel(page, "Advice");
  await unfold(advice, "Plan your next turn");
  await see(advice, "You are in Ballroom");
});

onPhone("the map goes by an edition's own names, and a deck without a board has none", async (open) => {
  const { decks } = await api("GET", "decks");
  const hand = decks.find(({ id }) => id === "classic-de").categories.flatMap(({ cards }) => cards.slice(0, 2));
  const { page } = await openNotebook(open, { ...THREE, deck: "classic-de", hand });
  await unfold(await openPanel(page, "Advice"), "Rooms within reach");
  await tap(page, "Use the map");
  await tap(page, hand[0]);
  await page.locator('.room[data-room="Küche"]').waitFor();
  await audit(page, "german-map");

  const other = await open("#/online");
  await other.getByText("Deck and rules").click();
  await other.getByRole("group", { name: "The board" }).waitFor();
  await other.getByLabel("Edition").selectOption({ label: "Master Detective" });
  await other.getByRole("group", { name: "The board" }).waitFor({ state: "detached" });
  await tap(other, "Deal me in");
  await see(other, "Your turn");
  assert.equal(await map(other).count(), 0);
});

onPhone("a whole game at a hosted board", async (open) => {
  const { page, state } = await openTable(open);
  await playOnTheBoard(page);
  assert.ok((await state()).result);
});

onPhone("a classic game against bots is on the board, and is played to the end with no connection", async (open) => {
  const page = await open("#/online");
  await choose(page, "Number of bots", "5");
  await tap(page, "Easy");
  await tap(page, "Advice");
  await audit(page, "against-bots");
  await tap(page, "Deal me in");
  await see(page, "Your pawn is Miss Scarlet");
  await page.locator("[data-move=roll]").waitFor();
  await page.context().setOffline(true);
  await playOnTheBoard(page, (kind) => audit(page, `board-${kind}`));
});

onPhone("a tap on the map chooses a square, and the pawn is seen to walk there", async (open) => {
  const { page, state } = await openTable(open, { assistance: false }, { reducedMotion: "no-preference" });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      window.firstWalk ??= frames.map(({ transform }) => transform);
      return animate.call(this, frames, timing);
    };
  });
  await tap(page, "Accuse");
  await see(page, "Make your accusation");
  await tap(page, "Back");
  await tap(page, "Roll");
  await see(page, "You rolled");
  const { roll, faces, reach } = (await state()).board;
  await page.getByRole("img", { name: `Dice: ${faces.join(" and ")}` }).waitFor();
  assert.deepEqual(await litRooms(page), reach.rooms);
  assert.equal(await page.locator(".stops circle").count(), reach.squares.length);
  assert.ok(await page.getByRole("button", { name: "Go" }).isDisabled());
  assert.equal(await page.getByRole("group", { name: "Advised move" }).count(), 0);

  await tapSquare(page, reach.squares.at(-1));
  await tap(page, "Go");
  await see(page, `You rolled ${roll} and walked along`);
  const { pawns, movements } = (await state()).board;
  assert.deepEqual(pawns[0].at, reach.squares.at(-1));
  const stepped = [...new Set(await page.evaluate(() => window.firstWalk))];
  const squares = [movements[0].from, ...movements[0].path];
  assert.deepEqual(
    stepped,
    squares.map(([column, row]) => `translate(${column - 0.5}px, ${row - 0.5}px)`),
  );
});

onDesktop("a turn on the board is played by keyboard, and told in words", async (open) => {
  const { page, state } = await openTable(open, { assistance: false });
  const tabTo = async (control) => {
    await control.waitFor();
    for (let presses = 0; !(await control.evaluate((it) => it === document.activeElement)); presses++) {
      assert.ok(presses < 40, "Tab does not reach the control");
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(page.getByRole("button", { name: "Roll" }));
  await page.keyboard.press("Enter");
  const list = page.getByLabel("Where to");
  await tabTo(list);
  const { reach } = (await state()).board;
  await page.keyboard.press("End");
  const offered = await list.locator("option").allInnerTexts();
  assert.equal(offered.length, reach.rooms.length + reach.squares.length);
  await audit(page, "board-keyboard");
  await tabTo(page.getByRole("button", { name: "Go" }));
  await page.keyboard.press("Enter");
  await see(page.getByRole("status"), /^You rolled \d+ and walked along the corridor/);
  assert.deepEqual((await state()).board.pawns[0].at, offered.at(-1).match(/\d+/g).map(Number));
  assert.match(await map(page).getAttribute("aria-label"), /Ana: (Door of|Corridor near) .*Professor Plum: /);
});

onPhone("a table draws a custom floor plan, and seats no more than it has pawns", async (open) => {
  const categories = [
    { name: "who", role: "suspect", cards: ["Fox", "Owl"] },
    { name: "what", cards: ["Saw", "Net", "Awl"] },
    { name: "where", role: "room", cards: ["Attic", "<b>Barn</b>"] },
  ];
  const board = {
    grid: ["AAA......BBB", "AAA#.##.#BBB"],
    rooms: [
      { name: "Attic", letter: "A", doorsteps: [[4, 1]] },
      { name: "<b>Barn</b>", letter: "B", doorsteps: [[9, 1]] },
    ],
    starts: { Fox: [5, 2], Owl: [8, 2] },
  };
  const { page } = await openTable(open, { deck: { categories }, board, bots: ["paper"], start: false });
  await see(page, "Fox · you");
  assert.equal(await page.getByRole("button", { name: /^Add bot/ }).count(), 0);
  await tap(page, "Deal");
  await see(map(page), "<b>Barn</b>");
  await audit(page, "own-plan");
});
