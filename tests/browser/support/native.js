// The native binary's answers, for comparison with those of WebAssembly.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

const TABLES = ["--players 3", "--players 6", "--players 4 --view spectator", "--players 5 --deck master-detective"];

/** Runs the binary and returns its output. The exit status is ignored, because it also encodes the verdict. */
export function native(input, ...args) {
  const options = { maxBuffer: Infinity, input, encoding: "utf8" };
  const { stdout, stderr } = spawnSync(process.env.WHODUNIT_BINARY, args, options);
  assert.ok(stdout, stderr);
  return stdout;
}

export function jsonLines(text) {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Every `spacing`th position of seeded games, at several kinds of table. */
export function seededGames(spacing) {
  return TABLES.flatMap((flags) =>
    jsonLines(native("", ...`simulate --games 2 --seed 5 ${flags}`.split(" ")))
      .filter((_, line) => line % spacing === 3)
      .map(({ game }) => game),
  );
}

/** Platforms may round logarithms differently in the last place. */
export function assertAlike(actual, expected, at = "") {
  if (typeof actual === "number" && typeof expected === "number")
    return assert.ok(Math.abs(actual - expected) < 1e-9, `${at}: ${actual} is not ${expected}`);
  if (!actual || !expected || typeof expected !== "object")
    return assert.ok(actual === expected, `${at}: ${actual} is not ${expected}`);
  assert.deepEqual(Object.keys(actual), Object.keys(expected), at);
  for (const key of Object.keys(expected)) assertAlike(actual[key], expected[key], `${at}/${key}`);
}
