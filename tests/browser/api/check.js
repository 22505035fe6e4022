// Compiles these against the types that generate.js has written: the requests in the manual, the server's examples,
// its responses, and usage.ts.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { startServer } from "../support/server.js";

const POLL_MS = 50;
const here = import.meta.dirname;
const root = join(here, "../../..");
const statements = ['import type { Answer, Body, Schema } from "../routes.js";'];

function expectType(type, source) {
  statements.push(`(${source}) satisfies ${type};`);
}

/** Adds each request body in the manual: those passed to curl or fetch, and the lines of a batch. */
async function addManual() {
  const pages = (await readdir(join(root, "docs"), { recursive: true })).filter((name) => name.endsWith(".md"));
  const manual = (await Promise.all(pages.map((name) => readFile(join(root, "docs", name), "utf8")))).join("\n");
  const text = manual.replaceAll("\\\n", "");
  const bodyOf = (path) => `Body<"${path.replace("$ID", "{id}")}">`;
  for (const [pattern, typeOf] of [
    [/^curl .*?(\/v1\/[\w/$-]+).* -d '(\{[^']*)'/gm, bodyOf],
    [/fetch\(".*?(\/v1\/[\w/]+)[^]*?JSON\.stringify\((\{[^]*?\})\)/g, bodyOf],
    [/(\/v1\/check).*<<'END'\n(.*)/g, () => 'Schema<"CheckRequest">'],
  ]) {
    const found = [...text.matchAll(pattern)];
    assert.ok(found.length, `The manual has nothing like ${pattern}.`);
    for (const [, path, body] of found) expectType(typeOf(path), body);
  }
}

function client(origin) {
  return async (method, path, { json, game, query = "" } = {}) => {
    const response = await fetch(origin + path.replace("{id}", game?.id) + query, {
      method: method.toUpperCase(),
      headers: { "Content-Type": "application/json", ...(game && { Authorization: `Bearer ${game.token}` }) },
      body: JSON.stringify(json),
    });
    const text = await response.text();
    if (!response.headers.get("Content-Type").includes("json")) return text;
    expectType(response.ok ? `Answer<"${path}", "${method}">` : 'Schema<"Problem">', text);
    return JSON.parse(text);
  };
}

async function addExamples(description, call) {
  for (const [path, operations] of Object.entries(description.paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const json = operation.requestBody?.content["application/json"]?.example;
      if (json) expectType(`Body<"${path}", "${method}">`, JSON.stringify(json));
      if (!path.includes("{") && (json || method === "get")) await call(method, path, { json });
    }
  }
}

/** Adds the responses for a notebook that gets a contradiction, and for a table from its lobby to its end. */
async function addStoredGames(call) {
  const query = "?odds=true";
  const log = await readFile(join(root, "examples/friday.txt"), "utf8");
  const notebook = { game: await call("post", "/v1/notebooks", { json: log, query }), query };
  await call("post", "/v1/notebooks/{id}/events", { ...notebook, json: "Bo has Plum" });
  await call("post", "/v1/notebooks/{id}/undo", notebook);

  const game = await call("post", "/v1/tables", { json: { name: "Ana", bots: ["logic", "logic"] } });
  let table = await call("post", "/v1/tables/{id}/start", { game, query });
  while (!table.result) {
    const { prompt } = table;
    if (!prompt) await setTimeout(POLL_MS);
    const json = prompt?.cards
      ? { type: "show", card: prompt.cards[0] }
      : { type: "accuse", cards: ["Plum", "Rope", "Hall"] };
    table = await (prompt
      ? call("post", "/v1/tables/{id}/moves", { game, json })
      : call("get", "/v1/tables/{id}", { game }));
    assert.ok(!table.detail, table.detail);
  }
}

const server = await startServer();
try {
  const { origin } = server.url;
  const description = await (await fetch(`${origin}/openapi.json`)).json();
  await addManual();
  await addExamples(description, client(origin));
  await addStoredGames(client(origin));
} finally {
  await server.stop();
}
await mkdir(join(here, "generated"), { recursive: true });
await writeFile(join(here, "generated/documents.ts"), statements.join("\n"));
const tsc = join(here, "../node_modules/typescript/bin/tsc");
process.exitCode = spawnSync(process.execPath, [tsc, "--project", here], { stdio: "inherit" }).status ?? 1;
