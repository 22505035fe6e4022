// The pad stores exactly what was entered, says what is missing, and keeps still between taps.

import assert from "node:assert/strict";
import { onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import {
  changeCard,
  choose,
  correct,
  logTurn,
  openNotebook,
  openPanel,
  pick,
  see,
  seeLogged,
  suggestion,
  tap,
} from "./support/notebook.js";
import { SMALL_PHONES, outOfSight } from "./support/pad.js";

useApp();

const NAMES = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay"];
const seats = (...sizes) => sizes.map((size, seat) => ({ name: NAMES[seat], hand_size: size }));
const FOUR = { players: seats(5, 5, 4, 4), me: "Ada", hand: ["Mrs. White", "Knife", "Rope", "Kitchen", "Library"] };
const MASTER = { ...FOUR, deck: "master-detective", players: seats(5, 5, 5, 4, 4, 4) };
const PLUM = ["Professor Plum", "Wrench", "Conservatory"];
const GREEN = ["Mr. Green", "Revolver", "Hall"];

const passed = (player) => ({ player, showed: false });
const showed = (player, card) => ({ player, showed: true, ...(card && { card }) });
const answered = (by, cards, ...responses) => ({ type: "suggestion", by, cards, responses });
const pad = (page) => page.getByRole("region", { name: "Log" });
const group = (page, name) => page.getByRole("group", { name, exact: true });
const offered = (page, name, options) => group(page, name).getByRole("button", options).allInnerTexts();
const chosen = (page, name) => offered(page, name, { pressed: true });
const isDisabled = (within, name) => within.getByRole("button", { name, exact: true }).isDisabled();

onPhone("on small phones every control is in sight, and no card moves between taps", async (open) => {
  for (const viewport of SMALL_PHONES) {
    const six = { players: NAMES, me: "Ada", hand: FOUR.hand.slice(0, 3) };
    const { page, stored } = await openNotebook(open, six, { viewport });
    const places = () =>
      page.locator(".picker .card").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y));
    await see(page, "Tap the cards named");
    const before = await places();
    assert.equal(before.length, 21);
    for (const name of ["Accuses", "Glimpse", "Leaves", "No question", "Forgot one"]) await see(pad(page), name);
    await audit(page, `cards-${viewport.height}`);
    for (const card of PLUM) {
      assert.deepEqual([await page.evaluate(outOfSight), await places()], [[], before]);
      await pick(page, [card]);
    }
    await choose(page, "Who showed a card", "Fay");
    await audit(page, `which-${viewport.height}`);
    await tap(page, "Dismiss this tip");
    assert.deepEqual(await page.evaluate(outOfSight), []);
    await choose(page, "Which card was shown", "Wrench");
    await seeLogged(page, 1);
    assert.deepEqual(await places(), before);
    assert.deepEqual(await stored(), [suggestion("Ada", PLUM, "Fay", "Wrench")]);

    const looks = (name) =>
      page.getByRole("button", { name, exact: true }).evaluate((card) => {
        const { color, backgroundColor, opacity } = getComputedStyle(card);
        return [color, backgroundColor, opacity, getComputedStyle(card.lastChild).textDecorationLine];
      });
    await page.locator(".card.cleared").waitFor();
    await page.mouse.move(0, 0);
    for (const known of ["Knife", "Wrench"]) assert.deepEqual(await looks(known), await looks("Revolver"));
    await audit(page, `known-${viewport.height}`);
  }
});

onPhone("a glimpse names the envelope in full, and one that is abandoned does not change who asks", async (open) => {
  const { page, stored } = await openNotebook(open, FOUR);
  await tap(page, "Glimpse");
  const label = group(page, "Who").getByText("Envelope");
  assert.ok(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
  await choose(page, "Who", "Dev");
  await tap(page, "Suggests");
  assert.deepEqual(await chosen(page, "Who"), ["Ada"]);

  await choose(page, "Who", "Bo");
  await tap(page, "Leaves");
  await choose(page, "Who", "Dev");
  await tap(page, "Suggests");
  await logTurn(page, PLUM, "Cleo");
  assert.deepEqual(await stored(), [suggestion("Bo", PLUM, "Cleo")]);
});

onPhone("the player of an abandoned accusation does not become the asker", async (open) => {
  const { page, stored } = await openNotebook(open, FOUR);
  await tap(page, "Accuses");
  await choose(page, "Who", "Dev");
  await pick(page, PLUM);
  await tap(page, "Suggests");
  assert.deepEqual(await chosen(page, "Who"), ["Ada"]);

  await choose(page, "Who", "Bo");
  await tap(page, "Accuses");
  await choose(page, "Who", "Dev");
  await tap(page, "Suggests");
  await choose(page, "Who showed a card", "Cleo");
  assert.deepEqual(await stored(), [suggestion("Bo", PLUM, "Cleo")]);
});

onPhone("on small phones the message of Undo covers no control, and goes at the next tap", async (open) => {
  for (const viewport of SMALL_PHONES) {
    const { page } = await openNotebook(open, FOUR, { viewport });
    await logTurn(page, PLUM, "Cleo", "Conservatory");
    await tap(page, "Undo");
    const toast = page.locator(".toast");
    await see(toast, "Undid turn 1");
    const covered = await toast.evaluate((toast) => {
      const { left, right, top, bottom } = toast.getBoundingClientRect();
      const isUnder = (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top;
      const controls = [...document.querySelectorAll("button, a")];
      return controls.filter((it) => isUnder(it.getBoundingClientRect())).map((it) => it.textContent);
    });
    assert.deepEqual(covered, []);
    await audit(page, `undone-${viewport.height}`);
    await pick(page, ["Rope"]);
    assert.equal(await toast.count(), 0);
  }
});

onPhone("the keyboard's focus does not stay on a card that is hidden", async (open) => {
  const { page } = await openNotebook(open, FOUR);
  for (const name of PLUM) await page.getByRole("button", { name, exact: true }).press("Enter");
  await page.locator(".entry-foot:focus").waitFor();
});

onPhone("nobody is assumed to accuse, and Accuse now starts my own accusation", async (open) => {
  const events = [suggestion("Ada", PLUM, "nobody"), suggestion("Dev", GREEN, "Bo")];
  const { page, stored } = await openNotebook(open, { ...FOUR, events });
  assert.deepEqual(await chosen(page, "Who"), ["Ada"]);
  await tap(page, "Accuses");
  await pick(page, GREEN);
  await tap(page, "Wrong");
  assert.deepEqual([await chosen(page, "Who"), await isDisabled(page, "Log it")], [[], true]);
  await see(page, "Tap who accuses");
  await choose(page, "Who", "Dev");
  await audit(page, "accusation");
  await tap(page, "Log it");

  await see(page, "One overlooked card could change it");
  await tap(page, "Log accusation");
  await tap(page, "Right");
  await tap(page, "Log it");
  assert.deepEqual((await stored()).slice(2), [
    { type: "accusation", by: "Dev", cards: GREEN, correct: false },
    { type: "accusation", by: "Ada", cards: PLUM, correct: true },
  ]);
});

onPhone("my question waits for the card that I saw, and cannot turn into the next player's", async (open) => {
  const { page, stored } = await openNotebook(open, FOUR);
  await logTurn(page, PLUM, "Cleo");
  await see(pad(page), "Tap the card that Cleo showed");
  await see(pad(page), "Not logged yet");
  assert.ok(await isDisabled(group(page, "Who"), "Bo"));
  assert.equal(await page.locator(".picker:visible").count(), 0);
  await tap(page, "It was not my question");
  assert.equal(await isDisabled(group(page, "Who"), "Bo"), false);
  await choose(page, "Who showed a card", "Cleo");
  await tap(page, "More detail");
  assert.deepEqual([await chosen(page, "Card of Cleo"), await isDisabled(page, "Log it")], [[], true]);
  await choose(page, "Card of Cleo", "Wrench");
  await tap(page, "Log it");
  const mine = answered("Ada", PLUM, passed("Bo"), showed("Cleo", "Wrench"));

  await correct(page, 1);
  await changeCard(page, 1, "Revolver");
  assert.ok(await isDisabled(page, "Save"));
  await changeCard(page, 1, "Wrench");
  await audit(page, "correcting");
  await tap(page, "Save");
  assert.deepEqual(await stored(), [mine]);

  await openPanel(page, "Log");
  await pick(page, ["Rope"]);
  await tap(page, "Clear this turn");
  await tap(page, "No question");
  await logTurn(page, GREEN, "Dev");
  assert.deepEqual(await stored(), [mine, suggestion("Cleo", GREEN, "Dev")]);
});

onPhone("players whom the question never reached are not stored as passing", async (open) => {
  const { page, stored } = await openNotebook(open, FOUR);
  await choose(page, "Who", "Bo");
  await pick(page, ["Professor Plum"]);
  await tap(page, "Forgot one");
  await pick(page, ["Conservatory"]);
  await tap(page, "More detail");
  await see(page, "Still to answer: Cleo, Dev and Ada");
  assert.ok(await isDisabled(page, "Log it"));
  await choose(page, "Answer of Cleo", "Showed");
  await tap(page, "Log it");

  await pick(page, PLUM);
  await tap(page, "More detail");
  await choose(page, "Answer of Dev", "Not asked");
  for (const player of ["Bo", "Ada", "Bo"]) await choose(page, `Answer of ${player}`, "Showed");
  const readBack = "Ada passes, Bo shows a card, skipping Dev";
  await see(pad(page), readBack);
  await audit(page, "skipped");
  await tap(page, "Log it");
  assert.deepEqual(await stored(), [
    answered("Bo", ["Professor Plum", "?", "Conservatory"], showed("Cleo")),
    answered("Cleo", PLUM, passed("Ada"), showed("Bo")),
  ]);
  await see(await openPanel(page, "Turns"), readBack);
});

onPhone("a Master Detective turn takes at most six taps", async (open) => {
  const { page, stored } = await openNotebook(open, MASTER, { viewport: SMALL_PHONES[0] });
  await see(page, "Tap the cards named");
  await audit(page, "master-cards");
  await pick(page, PLUM);
  await choose(page, "Card of Bo", "Plum");
  await choose(page, "Card of Eli", "Wrench");
  await audit(page, "master-mine");
  await choose(page, "Card of Fay", "Conservatory");

  await pick(page, PLUM);
  await choose(page, "Who showed a card", "Eli");
  await choose(page, "Who showed a card", "Fay");
  await tap(page, "The rest passed");

  const two = ["Mrs. White", "Rope", "Gazebo"];
  await pick(page, two);
  await see(pad(page), /^Show (White|Rope)/);
  await audit(page, "master-theirs");
  await choose(page, "Card of Ada", "Rope");
  await tap(page, "The rest passed");
  const [bo, cleo, dev, eli, fay] = NAMES.slice(1).map(passed);
  assert.deepEqual(await stored(), [
    answered("Ada", PLUM, showed("Bo", PLUM[0]), cleo, dev, showed("Eli", PLUM[1]), showed("Fay", PLUM[2])),
    answered("Bo", PLUM, cleo, dev, showed("Eli"), showed("Fay"), passed("Ada")),
    answered("Cleo", two, dev, eli, fay, showed("Ada", "Rope"), bo),
  ]);
});

onPhone("passes that only followed from who asked and who showed go when those are corrected", async (open) => {
  const events = [
    answered("Ada", PLUM, passed("Bo"), passed("Cleo"), showed("Dev")),
    suggestion("Ada", PLUM, "nobody"),
  ];
  const { page, stored } = await openNotebook(open, { ...FOUR, events });
  await correct(page, 1);
  await choose(page, "Who", "Cleo");
  await tap(page, "Save");
  await correct(page, 2);
  await choose(page, "Who showed a card", "Dev");
  await choose(page, "Who", "Cleo");
  await tap(page, "Save");
  assert.deepEqual(await stored(), [answered("Cleo", PLUM, showed("Dev")), suggestion("Cleo", PLUM, "Dev")]);
});

onPhone("a rival is not offered my cards to show, nor those that lie face up", async (open) => {
  const { page } = await openNotebook(open, { ...FOUR, players: seats(5, 4, 4, 4), face_up: ["Conservatory"] });
  await logTurn(page, ["Professor Plum", "Rope", "Conservatory"], "Bo");
  assert.deepEqual(await offered(page, "Which card was shown"), ["Plum", "Not seen"]);
});

onPhone("a half-entered turn waits while another is corrected, even across a reload", async (open) => {
  const { page, stored } = await openNotebook(open, { ...FOUR, events: [suggestion("Ada", PLUM, "Cleo")] });
  await pick(page, ["Mr. Green", "Revolver"]);
  await correct(page, 1);
  await page.reload();
  await tap(page, "More");
  await audit(page, "turn-options");
  await tap(page, "Close");
  await tap(page, "Delete turn");
  await see(pad(page), "Green, Revolver");
  await logTurn(page, ["Hall"], "Dev");
  assert.deepEqual(await stored(), [suggestion("Bo", GREEN, "Dev")]);
});

onPhone("drafts of both earlier releases open, without passes that were only defaults", async (open) => {
  const { page, notebook, stored } = await openNotebook(open, FOUR);
  const reopenWith = async (fields) => {
    const draft = { kind: "suggestion", cards: PLUM, forgotten: [], fact: "has", ...fields };
    const text = JSON.stringify({ format: 1, value: { tab: "act", among: [], supposed: [], draft } });
    const address = page.url();
    await page.getByRole("link", { name: "Home" }).click();
    await see(page, "New notebook");
    await page.evaluate(([id, text]) => localStorage.setItem(`whodunit.place.${id}`, text), [notebook.id, text]);
    await page.reload();
    await page.goto(address);
  };
  await reopenWith({ detailed: false, answers: [], refuter: "Cleo" });
  await choose(page, "Which card was shown", "Wrench");
  const answers = ["Cleo", "Dev", "Ada"].map((player) => ({ player, said: player === "Cleo" ? "showed" : "passed" }));
  await reopenWith({ detailed: true, answers });
  await tap(page, "Log it");
  const entered = [{ player: "Dev", said: "showed", card: null }];
  await reopenWith({ detailed: true, cards: PLUM.slice(1), forgotten: [0], entered });
  await tap(page, "Log it");
  assert.deepEqual(await stored(), [
    suggestion("Ada", PLUM, "Cleo", "Wrench"),
    answered("Bo", PLUM, showed("Cleo")),
    answered("Cleo", PLUM.with(0, "?"), showed("Dev")),
  ]);
});

onPhone("a deck that does not fit is shown a category at a time", async (open) => {
  const names = ["suspect", "weapon", "room", "motive"];
  const categories = names.map((name) => ({ name, cards: Array.from({ length: 11 }, (_, n) => `${name} ${n}`) }));
  const game = { deck: { categories }, players: NAMES.slice(0, 4) };
  const { page } = await openNotebook(open, game, { viewport: SMALL_PHONES[0] });
  await pick(page, ["suspect 0", "weapon 0"]);
  await audit(page, "paged");
  await choose(page, "Categories", "suspect 0");
  for (const card of ["suspect 1", "room 0", "motive 10"]) {
    assert.deepEqual(await page.evaluate(outOfSight), []);
    await pick(page, [card]);
  }
  await choose(page, "Who showed a card", "Bo");
  await see(page, "Ada suggests suspect 1, weapon 0, room 0, motive 10: Bo shows a card");
  await pick(page, ["suspect 0"]);
});

onPhone("after a question that nobody answers, the look at a face-down card can be logged", async (open) => {
  const game = { players: ["Ada", "Bo"], me: "Ada", hand: [...FOUR.hand, "Study", "Lounge"], face_down: 4 };
  const { page, stored } = await openNotebook(open, game);
  await logTurn(page, PLUM, "Nobody");
  await see(page, "look at a face-down card. Which is it?");
  assert.equal(await page.getByRole("button", { name: "Rope", exact: true }).count(), 0);
  await pick(page, ["Wrench"]);
  await audit(page, "look");
  await tap(page, "Log it");
  await logTurn(page, GREEN, "Nobody");
  await see(pad(page), "Bo may look at a face-down card");
  await tap(page, "I saw it too");
  await pick(page, ["Hall"]);
  await tap(page, "Log it");
  await logTurn(page, GREEN, "Nobody");
  await tap(page, "Skip");
  const look = (card, ...by) => ({ type: "has", player: "face_down", card, seen_by: by });
  assert.deepEqual(await stored(), [
    suggestion("Ada", PLUM, "nobody"),
    look("Wrench", "Ada"),
    suggestion("Bo", GREEN, "nobody"),
    look("Hall", "Ada", "Bo"),
    suggestion("Ada", GREEN, "nobody"),
  ]);
});

onPhone("with everyone gone, the pad says so", async (open) => {
  const categories = [{ name: "tool", cards: ["Axe", "Saw", "Awl"] }];
  const events = [
    { type: "leaves", player: "Ada", cards: ["Axe"] },
    { type: "leaves", player: "Bo", cards: ["Saw"] },
  ];
  const { page } = await openNotebook(open, { deck: { categories }, players: ["Ada", "Bo"], events });
  await tap(page, "Leaves");
  await see(page, "Everyone has left the game");
});
