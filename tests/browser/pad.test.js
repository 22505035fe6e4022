// The pad stores exactly what was entered, and says what is missing.

import assert from "node:assert/strict";
import { onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { choose, correct, logTurn, openNotebook, openPanel, pick, see, suggestion, tap } from "./support/notebook.js";

useApp();

const seats = (...sizes) => ["Ada", "Bo", "Cleo", "Dev"].map((name, seat) => ({ name, hand_size: sizes[seat] }));
const FOUR = { players: seats(5, 5, 4, 4), me: "Ada", hand: ["Mrs. White", "Knife", "Rope", "Kitchen", "Library"] };
const MASTER = { ...FOUR, deck: "master-detective", players: seats(5, 8, 7, 7) };
const PLUM = ["Professor Plum", "Wrench", "Conservatory"];

const passed = (player) => ({ player, showed: false });
const showed = (player, card) => ({ player, showed: true, ...(card && { card }) });
const answered = (by, cards, ...responses) => ({ type: "suggestion", by, cards, responses });
const pad = (page) => page.getByRole("region", { name: "Log" });
const offered = (page, group, options) =>
  page.getByRole("group", { name: group, exact: true }).getByRole("button", options).allInnerTexts();
const chosen = (page, group) => offered(page, group, { pressed: true });

/** Whether the element can be tapped without scrolling. */
function isInSight(locator) {
  return locator.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });
}

onPhone("players whom the question never reached are not stored as passing", async (open) => {
  const { page, stored } = await openNotebook(open, FOUR);
  await choose(page, "Who", "Bo");
  await tap(page, "More detail");
  await pick(page, ["Professor Plum", "Conservatory"]);
  await tap(page, "Forgot weapon");
  await see(page, "Still to tap: the answers of Cleo, Dev and Ada");
  assert.ok(await page.getByRole("button", { name: "Log it" }).isDisabled());
  await choose(page, "Answer of Cleo", "Showed");
  await tap(page, "Log it");

  await tap(page, "More detail");
  await pick(page, PLUM);
  await choose(page, "Answer of Dev", "Not asked");
  await choose(page, "Answer of Bo", "Showed");
  await choose(page, "Answer of Ada", "Showed");
  await choose(page, "Answer of Bo", "Showed");
  const readBack = "Ada passes, Bo shows a card, skipping Dev";
  await see(pad(page), readBack);
  await audit(page, "skipped");
  await tap(page, "Log it");
  assert.deepEqual(await stored(), [
    answered("Bo", ["Professor Plum", "?", "Conservatory"], showed("Cleo")),
    answered("Cleo", PLUM, passed("Ada"), showed("Bo")),
  ]);
  await see(pad(page), readBack);
  await audit(page, "skipped-logged");
  const turns = await openPanel(page, "Turns");
  assert.deepEqual(await turns.locator("small").allInnerTexts(), [readBack, "Cleo shows a card"]);
});

onPhone("where everyone answers, only my own answer is filled in, and from my hand", async (open) => {
  const { page, stored } = await openNotebook(open, MASTER);
  await choose(page, "Who", "Bo");
  await pick(page, PLUM);
  assert.deepEqual([await chosen(page, "Answer of Ada"), await chosen(page, "Answer of Cleo")], [["Passed"], []]);
  await pick(page, ["Rope"]);
  await choose(page, "Answer of Dev", "Showed");
  await see(page, "Still to tap: the answer of Cleo");
  assert.ok(await page.getByRole("button", { name: "Log it" }).isDisabled());
  await tap(page, "The rest passed");
  await tap(page, "Log it");
  const cards = ["Professor Plum", "Rope", "Conservatory"];
  assert.deepEqual(await stored(), [answered("Bo", cards, passed("Cleo"), showed("Dev"), showed("Ada", "Rope"))]);
});

onPhone("a correction keeps the answers through taps that do not concern them", async (open) => {
  const skipping = answered("Ada", PLUM, showed("Cleo", "Wrench"));
  const everyone = answered("Ada", PLUM, showed("Bo", "Conservatory"), passed("Cleo"), showed("Dev"));
  for (const [game, event, detours] of [
    [FOUR, skipping, ["Suggests", "Less detail", "More detail", "Accuses", "Suggests", "Less detail"]],
    [MASTER, everyone, ["Suggests"]],
  ]) {
    const { page, stored } = await openNotebook(open, { ...game, events: [event] });
    await correct(page, 1);
    for (const who of ["Ada", "Cleo", "Ada"]) await choose(page, "Who", who);
    for (const detour of detours) await tap(page, detour);
    await pick(page, ["Mr. Green"]);
    await audit(page, `correcting-${game.deck ?? "classic"}`);
    await tap(page, "Save");
    assert.deepEqual(await stored(), [{ ...event, cards: ["Mr. Green", "Wrench", "Conservatory"] }]);
  }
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
  await tap(page, "Remove");
  await see(pad(page), "Bo suggests Green, Revolver");
  await logTurn(page, ["Hall"], "Dev");
  assert.deepEqual(await stored(), [suggestion("Bo", ["Mr. Green", "Revolver", "Hall"], "Dev")]);
});

onPhone("a draft that was stored with default passes opens without them", async (open) => {
  const { page, notebook, stored } = await openNotebook(open, FOUR);
  const reopenWith = async (fields) => {
    const draft = { kind: "suggestion", cards: PLUM, forgotten: [], answers: [], fact: "has", ...fields };
    const text = JSON.stringify({ format: 1, value: { tab: "act", among: [], supposed: [], draft } });
    const address = page.url();
    await page.getByRole("link", { name: "Home" }).click();
    await see(page, "New notebook");
    await page.evaluate(([id, text]) => localStorage.setItem(`whodunit.place.${id}`, text), [notebook.id, text]);
    await page.goto(address);
  };
  await reopenWith({ detailed: false, refuter: "Cleo" });
  await choose(page, "Which card was shown", "Wrench");
  const answers = ["Cleo", "Dev", "Ada"].map((player) => ({ player, said: player === "Cleo" ? "showed" : "passed" }));
  await reopenWith({ detailed: true, answers });
  await tap(page, "Log it");
  assert.deepEqual(await stored(), [suggestion("Ada", PLUM, "Cleo", "Wrench"), answered("Bo", PLUM, showed("Cleo"))]);
});

onPhone("a fourth category is asked for, and comes out from under the footer", async (open) => {
  const names = ["suspect", "weapon", "room", "motive"];
  const categories = names.map((name) => ({ name, cards: Array.from({ length: 7 }, (_, n) => `${name} ${n}`) }));
  const { page } = await openNotebook(open, { deck: { categories }, players: ["Ada", "Bo", "Cleo", "Dev"] });
  const lastCard = page.getByRole("button", { name: "motive 6" });
  assert.equal(await isInSight(lastCard), false);
  await pick(page, ["suspect 0", "weapon 0", "room 0"]);
  await choose(page, "Who showed a card", "Bo");
  await see(page, "Still to tap: motive");
  assert.ok(await isInSight(lastCard));
  await lastCard.click();
  await see(page, "Ada suggests suspect 0, weapon 0, room 0, motive 6: Bo shows a card");
});

onPhone(
  "in Master Detective the answers and the hint come into view, and the next turn starts at the top",
  async (open) => {
    const { page } = await openNotebook(open, MASTER);
    await choose(page, "Who", "Bo");
    await pick(page, ["Mrs. White", "Rope", "Gazebo"]);
    const hint = page.locator(".hint", { hasText: /^Show (White|Rope)/ });
    for (const part of [hint, page.getByRole("group", { name: "Answer of Cleo" }), page.getByLabel("Card of Ada")]) {
      assert.ok(await isInSight(part), String(part));
    }
    await audit(page, "master-answers");
    await choose(page, "Card of Ada", "Rope");
    await tap(page, "The rest passed");
    await tap(page, "Log it");
    await see(pad(page), "Ada shows Rope");
    assert.ok(await isInSight(page.getByRole("group", { name: "Who", exact: true })));
    await audit(page, "master-logged");
  },
);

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
