import { load, Problem } from "whodunit";

const engine = await load();
const log = document.querySelector("textarea")!;
const output = document.querySelector("output")!;

function describe(game: string): string {
  const report = engine.deduce(game, { odds: true });
  if (report.conflict) return report.conflict.summary;
  return Object.entries(report.odds?.cards ?? {})
    .filter(([, chances]) => chances.envelope)
    .map(([card, chances]) => `${card}: ${Math.round(100 * chances.envelope)}%`)
    .join("\n");
}

function update() {
  try {
    output.value = describe(log.value);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    output.value = error.detail;
  }
}

log.addEventListener("input", update);
update();
