// Creating a set-up, and changing that of a game in progress.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import {
  HAND,
  THREE,
  choose,
  logTurn,
  openNotebook,
  openPanel,
  pick,
  see,
  storedGame,
  suggestion,
  tap,
} from "./support/notebook.js";

useApp();

const PLUM = ["Professor Plum", "Wrench", "Lounge"];
const GREEN = ["Mr. Green", "Revolver", "Library"];
const WEAPONS = ["Candlestick", "Knife", "Lead Pipe", "Revolver", "Rope", "Wrench"];
const seated = (sizes) => Object.entries(sizes).map(([name, size]) => ({ name, hand_size: size }));
const FOUR = {
  players: seated({ Ada: 5, Bo: 5, Cleo: 4, Dev: 4 }),
  me: "Ada",
  hand: HAND.slice(0, 5),
  events: [suggestion("Bo", PLUM, "Cleo"), suggestion("Cleo", GREEN, "Dev")],
};
const SHED = {
  deck: {
    categories: [
      { name: "who", cards: ["Ash", "Birch", "Cedar"] },
      { name: "tool", cards: ["Saww", "Axe", "Hamer", "File", "Rake"] },
    ],
  },
  players: ["Ada", "Bo", "Cleo"],
  me: "Ada",
  hand: ["Ash", "Saww"],
  events: [suggestion("Cleo", ["Birch", "Saww"], "Ada", "Saww"), suggestion("Ada", ["Ash", "Hamer"], "Bo", "Hamer")],
};

const rename = (page, seat, name) => page.getByLabel(`Name in seat ${seat}`).fill(name);
const writeCards = (page, category, cards) => page.getByLabel("Cards, one a line").nth(category).fill(cards.join("\n"));
const status = (page) => page.locator(".form-footer").getByRole("status");

async function openForm(page) {
  await tap(page, "Menu");
  await page.getByRole("link", { name: "Change the set-up" }).click();
  await page.getByLabel("Name in seat 1").waitFor();
}

/** Opens a notebook's set-up form. `save` returns the stored game, and `fix` changes the set-up from another device. */
async function change(open, game) {
  const { page, notebook } = await openNotebook(open, game);
  const path = `notebooks/${notebook.id}`;
  const read = async () => (await api("GET", path, notebook)).game;
  await openForm(page);
  const save = async () => {
    await tap(page, "Save");
    await page.getByRole("heading", { name: "Notebook" }).waitFor();
    return storedGame(page, notebook);
  };
  const fix = async (changed) =>
    api("PUT", `${path}/setup`, { ...notebook, json: { ...(await read()), events: [], ...changed } });
  return { page, read, save, fix };
}

/** The note that describes a field. */
async function noteOf(page, control) {
  await control.and(page.locator("[aria-describedby]")).waitFor();
  return page.locator(`#${await control.getAttribute("aria-describedby")}`).innerText();
}

onPhone("two players are renamed and moved in one save, and keep their turns; Undo takes it back", async (open) => {
  const { page, read, save } = await change(open, FOUR);
  const before = await read();
  await rename(page, 3, "Clea");
  await rename(page, 4, "Devi");
  await tap(page, "Move Devi up");
  const after = await save();
  assert.deepEqual(after.players, seated({ Ada: 5, Bo: 5, Devi: 4, Clea: 4 }));
  assert.deepEqual(after.events, [suggestion("Bo", PLUM, "Clea"), suggestion("Clea", GREEN, "Devi")]);
  await tap(page, "Undo");
  await see(page.locator(".toast"), "Undid the change to the set-up");
  assert.deepEqual(await read(), before);
  await tap(page, "Redo");
  await see(page.locator(".toast"), "Redid the change to the set-up");
  assert.deepEqual(await read(), after);
});

onPhone("one player is renamed and moved, and hand sizes go with the players", async (open) => {
  const { page, save } = await change(open, FOUR);
  await tap(page, "Move Cleo up");
  await rename(page, 2, "Clea");
  await tap(page, "Move Clea up");
  const { players, events } = await save();
  assert.deepEqual(players, seated({ Clea: 4, Ada: 5, Bo: 5, Dev: 4 }));
  assert.deepEqual(events, [suggestion("Bo", PLUM, "Clea"), suggestion("Clea", GREEN, "Dev")]);
});

onPhone("two players exchange names, and a half-entered turn stays with its player", async (open) => {
  const { page, save } = await change(open, FOUR);
  await page.getByRole("link", { name: "Back" }).click();
  await choose(page, "Who", "Cleo");
  await pick(page, ["Rope"]);
  await openForm(page);
  await rename(page, 2, "Cleo");
  await rename(page, 3, "Bo");
  assert.deepEqual((await save()).events, [suggestion("Cleo", PLUM, "Bo"), suggestion("Bo", GREEN, "Dev")]);
  await logTurn(page, ["Mr. Green", "Hall"], "Dev");
  await see(page, "Bo suggests Green, Rope, Hall: Dev shows a card");
});

onPhone("in a new set-up too, a moved player keeps their hand size", async (open) => {
  const page = await open("#/setup");
  await tap(page, "Add a player");
  for (const [seat, name] of ["Ada", "Bo", "Cleo", "Dev"].entries()) await rename(page, seat + 1, name);
  await tap(page, "Move Cleo up");
  assert.deepEqual(await page.locator(".size :checked").allTextContents(), ["5", "4", "5", "4"]);
});

onPhone("a half-made set-up outlasts Back, until it is used or given up", async (open) => {
  const page = await open();
  const start = () => page.getByRole("link", { name: "New notebook" }).click();
  await start();
  await rename(page, 2, "Bo");
  await pick(page, HAND.slice(1));
  await page.goBack();
  await start();
  await see(page, "Tap 1 more card");
  assert.equal(await page.getByLabel("Name in seat 2").inputValue(), "Bo");
  await audit(page, "restored");
  await tap(page, "Start over");
  await pick(page, HAND);
  await tap(page, "Open the case");
  await see(page, "Tap the cards named");
  await page.getByRole("link", { name: "Home" }).click();
  await start();
  await see(page, "Tap 6 cards");
});

onPhone("custom cards are respelt, in the hand and in the turns", async (open) => {
  const { page, save } = await change(open, SHED);
  await writeCards(page, 1, ["Saw", "Axe", "Hammer", "File", "Rake"]);
  await see(status(page), "All set");
  await audit(page, "respelt");
  const { hand, events } = await save();
  assert.deepEqual(hand, ["Ash", "Saw"]);
  assert.deepEqual(events, [
    suggestion("Cleo", ["Birch", "Saw"], "Ada", "Saw"),
    suggestion("Ada", ["Ash", "Hammer"], "Bo", "Hammer"),
  ]);
});

onPhone("where respelt cards have also moved, the form asks which is which", async (open) => {
  const { page, save } = await change(open, SHED);
  await writeCards(page, 1, ["Axe", "Hammer", "File", "Rake", "Saw"]);
  await see(status(page), "Saww is named in turn 1");
  await page.getByLabel("Saww becomes").selectOption({ label: "Saw" });
  await page.getByLabel("Hamer becomes").selectOption({ label: "Hammer" });
  assert.deepEqual(
    (await save()).events.map(({ shown }) => shown),
    ["Saw", "Hammer"],
  );
});

onPhone("a removed player's turns go to nobody else", async (open) => {
  const { page, save } = await change(open, FOUR);
  await tap(page, "Remove Dev");
  await tap(page, "Add a player");
  await rename(page, 4, "Eve");
  await see(page.locator(".issue"), "Dev is named in turn 2");
  assert.ok(await page.getByRole("button", { name: "Save" }).isDisabled());
  await rename(page, 4, "Dev");
  assert.deepEqual((await save()).events, FOUR.events);
});

onPhone("a form left open keeps what another device has fixed", async (open) => {
  const { page, read, save, fix } = await change(open, FOUR);
  await rename(page, 2, "Bob");
  const hand = [...HAND.slice(0, 4), "Hall"];
  await fix({ hand, players: seated({ Ada: 5, Bo: 5, Cleo: 4, Devi: 4 }), renamed: { players: { Dev: "Devi" } } });
  const fixed = await read();
  await page.reload();
  await tap(page, "Save");
  await see(status(page), "Another device has changed the set-up. Its changes are now in this form");
  await audit(page, "overtaken");
  assert.deepEqual(await read(), fixed);
  const game = await save();
  assert.deepEqual([game.players, game.hand], [seated({ Ada: 5, Bob: 5, Cleo: 4, Devi: 4 }), hand]);
  assert.deepEqual(game.events, [suggestion("Bob", PLUM, "Cleo"), suggestion("Cleo", GREEN, "Devi")]);
});

onPhone("where two devices change the same thing, the form says whose change it has", async (open) => {
  const { page, save, fix } = await change(open, FOUR);
  await pick(page.getByRole("region", { name: "Your cards" }), ["Study", "Ballroom"]);
  const hand = [...HAND.slice(0, 4), "Hall"];
  await fix({ hand });
  await tap(page, "Save");
  await see(status(page), "Another device has changed the same part");
  assert.deepEqual((await save()).hand, hand);
});

onPhone("a turn from another device does not stand in the form's way", async (open) => {
  const { page, notebook } = await openNotebook(open, THREE);
  await openForm(page);
  await rename(page, 3, "Cyrus");
  await api("POST", `notebooks/${notebook.id}/events`, { ...notebook, json: suggestion("Ben", PLUM, "Cy") });
  await tap(page, "Save");
  await see(await openPanel(page, "Turns"), "Cyrus shows a card");
});

onPhone("a repair of the set-up is undone like any change, and the earlier changes after it", async (open) => {
  const { page, notebook, stored } = await openNotebook(open, THREE);
  const hand = async () => (await storedGame(page, notebook)).hand;
  const entered = await hand();
  await choose(page, "Who", "Cy");
  await logTurn(page, PLUM, "Ana", "Wrench");
  await (await openPanel(page, "Turns")).getByRole("button", { name: /^Apply: .*Wrench, not Rope/ }).click();
  await page.getByText("Provisional").first().waitFor({ state: "detached" });
  assert.ok(!(await hand()).includes("Rope"));
  await page.reload();
  await tap(page, "Undo");
  await see(page.locator(".toast"), /^Undid the repair: .*Rope/);
  assert.deepEqual(await hand(), entered);
  await tap(page, "Undo");
  await see(page.locator(".toast"), "Undid turn 1");
  assert.deepEqual(await stored(), []);
});

onPhone("each error in a set-up is shown beside its field until it is fixed", async (open) => {
  const page = await open("#/setup");
  const start = page.getByRole("button", { name: "Open the case" });
  const cards = page.getByRole("region", { name: "Your cards" });
  await pick(page, WEAPONS);
  await see(cards.locator(".issue"), /no deal.*weapon/is);
  assert.ok(await start.isDisabled());
  await audit(page, "no-deal");
  await pick(page, ["Wrench", "Hall"]);
  await see(status(page), "All set");

  await rename(page, 2, "Bo");
  await rename(page, 3, "bo");
  assert.match(await noteOf(page, page.getByLabel("Name in seat 3")), /same name/);
  await audit(page, "twins");
  await rename(page, 3, "Cy");
  await see(status(page), "All set");

  await page.getByLabel("Edition").selectOption({ label: "Custom deck" });
  await tap(page, "Add a category");
  const [name, lines] = [page.getByLabel("Name of category 4"), page.getByLabel("Cards, one a line").nth(3)];
  assert.equal(await noteOf(page, lines), "Category 4 needs some cards.");
  await lines.fill("Greed, Revenge, Jealousy");
  assert.equal(await noteOf(page, name), "Category 4 needs a name.");
  assert.ok(await start.isDisabled());
  await tap(page, "Show");
  assert.equal(await name.and(page.locator(":focus")).count(), 1);
  await audit(page, "unnamed");
  await name.fill("Motive");
  await see(status(page), "“Greed, Revenge, Jealousy” counts as one card");
  await start.click({ trial: true });
  await tap(page, "Split it up");
  await pick(page, ["Greed"]);
  await see(status(page), "All set");
  assert.equal(await page.locator(".issue").count(), 0);
  await start.click();
  await page.getByRole("heading", { name: "Notebook" }).waitFor();
  await page.getByRole("button", { name: "Jealousy", exact: true }).waitFor();
});

onPhone("an error in a hosted game's deck is shown at its field, though that is folded away", async (open) => {
  const page = await open("#/online");
  await page.getByText("Deck and rules").click();
  await page.getByLabel("Edition").selectOption({ label: "Custom deck" });
  await writeCards(page, 0, ["Ash", "Birch", "ash"]);
  await page.getByText("Deck and rules").click();
  await tap(page, "Deal me in");
  await see(page.locator(".issue"), /"Ash" and "ash" have the same name/);
  await writeCards(page, 0, ["Ash", "Birch", "Cedar"]);
  await tap(page, "Deal me in");
  await see(page, "Your turn");
});
