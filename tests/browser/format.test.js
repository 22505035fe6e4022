// Unit tests for the app's formatting of percentages and names.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { initials, splitForClipping } from "../../crates/web/site/app/lib/abbreviate.js";
import { Wording } from "../../crates/web/site/app/package/wording.js";

const read = (path) => readFile(new URL(`../../crates/${path}`, import.meta.url), "utf8");

test("percentages read as they do in Rust", async () => {
  const wording = new Wording("en", await read("messages/locales/en/locale.ftl"));
  const rows = (await read("messages/tests/percentages.txt")).trim().split("\n").slice(1);
  assert.ok(rows.length > 0);
  for (const [chance, ...texts] of rows.map((row) => row.split(/\s+/)))
    assert.deepEqual([wording.percent(Number(chance)), wording.percentOrCertain(Number(chance))], texts, chance);
});

test("a clipped name keeps what tells it from the others", () => {
  const parted = (...names) => names.map((name) => splitForClipping(name, names).join("|"));
  assert.deepEqual(parted("Evangeline", "Bo"), ["Evangeline|", "Bo|"]);
  assert.deepEqual(parted("Christina", "Christopher", "Chris"), ["Christ|ina", "Christop|her", "Ch|ris"]);
  assert.deepEqual(parted("Marina", "Martina"), ["Ma|rina", "Mar|tina"]);
  assert.deepEqual(parted("Player 2", "Player 12"), ["Player| 2", "Player| 12"]);
  assert.deepEqual(parted("Ann C. Smith", "Ann B. Smith"), ["Ann C. Smith| #2", "Ann B. Smith| #1"]);
});

test("no two pawns have the same letters", () => {
  const marks = (...names) => names.map((name) => initials(name, names));
  assert.deepEqual(marks("Ana", "Logic bot 2", "Logic bot"), ["A", "L2", "L1"]);
  assert.deepEqual(marks("Ana", "al", "Lena", "Logic bot", "Logic bot 2"), ["An", "al", "Le", "L1", "L2"]);
  assert.deepEqual(marks("P2", "Pat", "Paul", "P"), ["P1", "P2", "P3", "P"]);
});
