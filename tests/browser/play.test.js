// What makes a table feel like the board game: cards that are revealed, announcements, characters and the like.

import assert from "node:assert/strict";
import { api, onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { choose, pick, see, tap } from "./support/notebook.js";
import { SMALL_PHONES } from "./support/pad.js";
import { classicCards, createTable, linkOf, playAs, readTable, storedTable, wrongAccusation } from "./support/table.js";

useApp();

const PASS = { type: "pass" };
const LANDSCAPE = { width: 844, height: 390 };

const handOf = async (person) => (await readTable(person)).game.hand;
const accuseWrongly = async (person) =>
  playAs(person, { type: "accuse", cards: await wrongAccusation((await handOf(person))[0]) });

/** A suggestion of which `hand` has only the card `held`, or none. */
async function suggestionFor(hand, held) {
  return (await classicCards()).map((cards) =>
    cards.includes(held) ? held : cards.find((card) => !hand.includes(card)),
  );
}

/** Whether all of the element can be seen, with nothing on top of it. */
function isInSight(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  });
}

onPhone("a shown card and a face-down card are revealed as cards, to the asker alone", async (open) => {
  const [ana, ben] = await createTable(["Ana", "Ben"], { face_down: 4, help: "sheet" });
  const [asker, rival] = [await open(linkOf(ana)), await open(linkOf(ben))];
  const hand = await handOf(ben);
  await see(asker, "Your turn");
  assert.equal(await asker.getByRole("button", { name: "Advice" }).or(asker.locator(".advised")).count(), 0);
  await pick(asker, await suggestionFor(hand, hand[0]));
  await tap(asker, "Suggest");
  await see(rival, "Show Ana a card");
  await audit(rival, "asked-to-show");
  await tap(rival, `Show ${hand[0]}`);
  await see(asker, "Ben shows you");
  assert.equal(await asker.locator(".face.turned").innerText(), hand[0]);
  await audit(asker, "card-shown");
  await tap(asker, "End turn");
  await tap(rival, "End turn");

  await see(asker.getByRole("region", { name: "Since your last turn" }), "Ben ends the turn");
  await pick(asker, await suggestionFor(hand));
  await tap(asker, "Suggest");
  await see(asker, "You look at a face-down card");
  assert.deepEqual([await asker.locator(".face.turned").innerText()], (await readTable(ana)).report.face_down.has);
  await audit(asker, "card-looked-at");
  await see(rival, /Ana looks at a face-down card/);
  assert.equal(await rival.locator(".face").count(), 0);
});

onPhone(
  "an accusation is announced on every panel, and one that was left half made does not come back",
  async (open) => {
    const [ana, ben, cy] = await createTable(["Ana", "Ben", "Cy"], { board: "classic" });
    const page = await open(linkOf(ana));
    await tap(page, "Accuse");
    await pick(page, ["Rope"]);
    await page.getByRole("link", { name: "Home" }).click();
    // Her turn is played without this page, as it is after a time-out.
    const takeTurn = async (person) => {
      const { board } = await playAs(person, { type: "roll" });
      await playAs(person, { type: "move", to: board.reach.squares[0] });
      await playAs(person, PASS);
    };
    await takeTurn(ana);
    await accuseWrongly(ben);
    await takeTurn(cy);
    await page.goBack();

    await see(page.getByRole("alert"), /^Ben accuses .* That is wrong, so Ben is out\.$/);
    await page.locator("[data-move=roll]").waitFor();
    assert.equal(await page.locator(".picker").count(), 0);
    await audit(page, "announcement");
    await tap(page.getByRole("navigation"), "Sheet");
    await tap(page.locator(".announcement"), "OK");
    await tap(page.getByRole("navigation"), "Play");

    const recent = page.getByRole("region", { name: "Since your last turn" }).getByRole("listitem");
    assert.equal(await recent.count(), 2);
    const needed = [recent.last(), page.getByRole("list", { name: "Your hand" }), page.locator(".board-map")];
    for (const [name, size] of Object.entries({ portrait: page.viewportSize(), landscape: LANDSCAPE })) {
      await page.setViewportSize(size);
      await audit(page, `my-turn-${name}`);
      for (const part of [...needed, page.getByRole("button", { name: "Roll" })])
        assert.ok(await isInSight(part), `${part} in ${name}`);
    }
    await tap(page, "Roll");
    await see(page, "You rolled");
    await audit(page, "walking-landscape");
    for (const part of [page.locator(".board-map"), page.getByRole("button", { name: "Go" })])
      assert.ok(await isInSight(part));
  },
);

onPhone("against five bots with characters' names, a player who is out skips to the end", async (open) => {
  const page = await open("#/online");
  await tap(page, "How to play");
  assert.ok(await isInSight(page.getByRole("dialog").getByRole("listitem").last()));
  await audit(page, "how-to-play");
  await tap(page, "Close");
  await pick(page, ["Professor Plum"]);
  await choose(page, "Number of bots", "5");
  await choose(page, "Difficulty", "Easy");
  await tap(page, "No board");
  await tap(page, "Deal me in");
  const names = page.getByRole("list", { name: "Order of play" }).locator(".clip");
  await names.first().waitFor();
  assert.deepEqual(await names.allInnerTexts(), ["Detective", "Scarlet", "Mustard", "White", "Green", "Peacock"]);
  assert.ok(await names.evaluateAll((all) => all.every((name) => name.scrollWidth <= name.clientWidth)));
  await audit(page, "six-players");

  await tap(page.getByRole("navigation"), "Sheet");
  await page.getByRole("table").waitFor();
  assert.equal(await page.getByRole("button", { name: "Hunches" }).count(), 0);
  await tap(page.getByRole("navigation"), "Play");

  await tap(page, "Menu");
  await choose(page, "Speed of the bots", "Slow");
  await page.getByRole("button", { name: "Slow", pressed: true }).waitFor();
  await audit(page, "table-menu");
  await tap(page, "Close");
  const { seats, options, game } = await storedTable(page);
  assert.deepEqual([seats[0].character, options.help, options.bot_pause_ms], ["Professor Plum", "sheet", 2000]);
  await pick(page, await wrongAccusation(game.hand[0]));
  await tap(page, "Accuse");
  await tap(page, "Accuse anyway");
  await see(page, "so you are out");
  await audit(page, "out");
  await tap(page, "Skip to the end");
  await see(page, "Case closed");
});

onPhone("in the lobby the rules and characters change, and at the table people react and leave", async (open) => {
  const [host, guest] = await createTable(["Ana", "Ben"], { bots: ["logic"] }, { start: false });
  const [ana, ben] = [await open(linkOf(host)), await open(linkOf(guest))];
  assert.ok(await ben.getByRole("button", { name: "Miss Scarlet" }).isDisabled());
  await pick(ben, ["Colonel Mustard"]);
  await see(ana.getByRole("listitem").filter({ hasText: "Ben" }), "Colonel Mustard");
  await tap(ana, "Coach");
  await tap(ana, "Change the rules");
  await ana.getByLabel("Cards set aside face down").fill("3");
  await tap(ana, "One die");
  await audit(ana, "change-rules");
  await tap(ana, "Save");
  for (const rule of ["may ask a coach", "3 cards are set aside", "you look at a face-down card", "with one die"])
    await see(ben, rule);
  await ben.getByRole("list", { name: "Rules" }).scrollIntoViewIfNeeded();
  await audit(ben, "rules-changed");
  await tap(ana, "Deal");

  await see(ben, "Your hand");
  await tap(ben, "React");
  await audit(ben, "reactions");
  await tap(ben, "Aha!");
  await see(ana.getByRole("log"), "Aha!");
  await tap(ben, "Menu");
  await tap(ben, "Leave the table");
  await tap(ben, "Leave");
  await ben.waitForURL(/#\/$/);
  await see(ana, "Ben leaves the table");
  assert.equal((await readTable(host)).seats[2].stand_in, true);
});

onPhone("the host is offered a bot for a player who is only disconnected", async (open) => {
  const [ana] = await createTable(["Ana", "Ben"], { bot_pause_ms: 10_000 });
  await playAs(ana, PASS);
  const page = await open(linkOf(ana));
  await tap(page.locator(".notice").filter({ hasText: "Ben is not connected" }), "Bot plays");
  await see(page, "A bot stands in for Ben");
});

onPhone("wins are erased only after a question, and a deleted rematch can be asked for again", async (open) => {
  const [ana, ben] = await createTable(["Ana", "Ben"]);
  await accuseWrongly(ana);
  const page = await open(linkOf(ben));
  page.expected.push(/status of 404/);
  await tap(page, "Play again");
  await tap(page, "Unseat Ben");
  await see(page.getByRole("dialog"), "you lose your 1 win");
  await tap(page, "Cancel");
  const second = await storedTable(page);
  assert.equal(second.seats[1].wins, 1);

  await api("DELETE", `tables/${second.id}`, ana);
  await page.getByRole("link", { name: "Go to game 1" }).click();
  await tap(page, "Play again");
  await see(page, "1 win");
  assert.notEqual((await storedTable(page)).id, second.id);
});

onPhone("two people who both left a game meet again in the lobby of the rematch", async (open) => {
  const people = await createTable(["Ana", "Ben"], { bots: ["logic"] });
  for (const person of people) await api("POST", `tables/${person.id}/leave`, person);
  await api("POST", `tables/${people[0].id}/skip`, people[0]);
  const [ana, ben] = [await open(linkOf(people[0])), await open(linkOf(people[1]))];
  await tap(ana, "Play again");
  await see(ana, "Deal when everyone is here");
  await tap(ben, "Go to game 2");
  await see(ana, "Ben");
  assert.notEqual((await storedTable(ben)).you.seat, null);
});

onPhone("on small phones the picker is in sight, and no card moves between taps", async (open) => {
  const tables = { advised: { help: "advice" }, master: { deck: "master-detective" }, accusing: { board: "classic" } };
  for (const viewport of SMALL_PHONES) {
    for (const [name, options] of Object.entries(tables)) {
      const people = await createTable(["Ana", "Ben", "Cy", "Dee", "Eli", "Fay"], options);
      if (!options.board) for (const person of people) await playAs(person, PASS);
      const page = await open(linkOf(people[0]), { viewport });
      await see(page, "Your turn");
      if (options.board) await tap(page, "Accuse");
      await page.locator(".thinking").waitFor({ state: "detached" });
      const cards = page.locator(".picker .card");
      await cards.first().waitFor();
      const places = () => cards.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y));
      const before = await places();
      for (const card of [cards.first(), cards.last(), cards.nth(10)]) {
        assert.ok(await isInSight(card), `${name} at ${viewport.height}`);
        await card.click();
        assert.deepEqual(await places(), before);
      }
      await audit(page, `picker-${name}-${viewport.height}`);
    }
  }
});

onPhone("against a single bot, four cards lie face down unless the player chose another number", async (open) => {
  const page = await open("#/online");
  await page.getByText("Deck and rules").click();
  const faceDown = page.getByLabel("Cards set aside face down");
  const afterChoosing = (bots) => choose(page, "Number of bots", bots).then(() => faceDown.inputValue());
  assert.deepEqual([await afterChoosing("1"), await afterChoosing("3")], ["4", ""]);
  await faceDown.fill("2");
  assert.deepEqual([await afterChoosing("1"), await afterChoosing("3")], ["2", "2"]);
  await faceDown.fill("");
  await afterChoosing("1");
  await see(page, "4 cards are set aside face down.");
  await tap(page, "Deal me in");
  await page.getByRole("list", { name: "Order of play" }).waitFor();
  const { game } = await storedTable(page);
  assert.deepEqual([game.face_down, game.hand.length], [4, 7]);

  const host = await open("#/online");
  await choose(host, "Number of bots", "1");
  await tap(host, "Make a table");
  await host.waitForURL(/#\/table/);
  assert.equal((await storedTable(host)).options.face_down, 0);
});
