// Times calls of the JavaScript package for `interfaces.py`. Each line of standard input is an operation and its fields.

import { createInterface } from "node:readline";
import { load } from "whodunit";
import { OPERATIONS } from "../crates/web/site/app/package/operations.js";

const engine = await load();

function keepNotebook({ game, event }) {
  const notebook = engine.notebook(engine.createNotebook(game)).add(event);
  return engine.notebook(notebook).undo();
}

function playRound({ table, seed }) {
  let view = engine.table(engine.createTable(table, { seed })).move({ type: "pass" });
  while (view.prompt?.moves.includes("show")) {
    view = engine.table(view).move({ type: "show", card: view.prompt.cards[0] });
  }
  return view;
}

function run(operation, fields) {
  if (operation === "notebook") return keepNotebook(fields);
  if (operation === "table") return playRound(fields);
  const [method, [, ...parameters]] = Object.entries(OPERATIONS).find(([, [route]]) => route === `POST ${operation}`);
  const names = parameters.filter((name) => name !== "...").map((name) => (name === "input" ? "game" : name));
  const options = Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
  return engine[method](...names.map((name) => fields[name]), options);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [operation, fields] = JSON.parse(line);
  const start = performance.now();
  try {
    const answer = run(operation, fields);
    console.log(JSON.stringify({ milliseconds: performance.now() - start, answer: JSON.stringify(answer) }));
  } catch (error) {
    console.log(JSON.stringify({ failure: String(error) }));
  }
}
