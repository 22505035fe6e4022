// Measures the JavaScript package in Node: `load()` in a new process, and classic deductions with odds.
// Usage: node bench/package.js target/release/whodunit

import { execFileSync } from "node:child_process";
import { load } from "whodunit";

const PROCESSES = 15;
const LOAD = `import { load } from "whodunit";
  const start = performance.now();
  const engine = await load();
  const loaded = performance.now();
  engine.deduce({ players: ["Ana", "Ben", "Cy"] }, { odds: true });
  console.log(JSON.stringify([loaded - start, performance.now() - loaded]));`;

const run = (...args) => execFileSync(args[0], args.slice(1), { encoding: "utf8", maxBuffer: Infinity });

function print(title, times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(3);
  console.log(`${title}: ${at(0.5)} ms at the median, ${at(0.95)} ms at the 95th percentile, of ${times.length}`);
}

const starts = Array.from({ length: PROCESSES }, () =>
  JSON.parse(run(process.execPath, "--input-type=module", "--eval", LOAD)),
);
print(
  "load()",
  starts.map(([loading]) => loading),
);
print(
  "The first call",
  starts.map(([, calling]) => calling),
);

const engine = await load();
const games = [3, 4, 5, 6].flatMap((players) =>
  run(process.argv[2], ...`simulate --games 25 --seed 1 --players ${players}`.split(" "))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).game),
);
for (const pass of ["first", "second"]) {
  const times = games.map((game) => {
    const start = performance.now();
    engine.deduce(game, { odds: true });
    return performance.now() - start;
  });
  print(`A deduction with odds, ${pass} pass`, times);
}
