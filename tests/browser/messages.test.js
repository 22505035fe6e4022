// The app's Fluent files have exactly the messages that its source uses, and each use gives the arguments it needs.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import ts from "typescript";

async function filesIn(path, extension) {
  const folder = new URL(`../../crates/${path}/`, import.meta.url);
  const names = (await readdir(folder, { recursive: true })).filter((name) => !name.startsWith("vendor"));
  const read = async (name) => ({ name, text: await readFile(new URL(name, folder), "utf8") });
  return Promise.all(names.filter((name) => name.endsWith(extension)).map(read));
}

/** The variables of each English message. */
async function catalog() {
  const entries = (await filesIn("messages/locales/en/app", ".ftl")).flatMap(({ text }) => [
    ...text.matchAll(/^([a-z][\w-]*) *=(.*(?:\n+ .*)*)/gm),
  ]);
  const variables = (pattern) => [...pattern.matchAll(/\$(\w+)/g)].map(([, name]) => name);
  return new Map(entries.map(([, id, pattern]) => [id, variables(pattern)]));
}

/** Each call of `t`, with its id and the names of its arguments. */
async function uses() {
  const found = [];
  for (const { name, text } of await filesIn("web/site/app", ".js")) {
    const visit = (node) => {
      if (ts.isCallExpression(node) && node.expression.text === "t") {
        const [id, args] = node.arguments;
        assert.ok(ts.isStringLiteral(id), `${name}: the id of a message must be a literal`);
        found.push({ id: id.text, given: args?.properties?.map((property) => property.name?.text) ?? [] });
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest));
  }
  return found;
}

test("the app's source and its Fluent files agree", async () => {
  const [messages, calls] = await Promise.all([catalog(), uses()]);
  const faults = calls.flatMap(({ id, given }) =>
    messages.has(id)
      ? messages.get(id).flatMap((name) => (given.includes(name) ? [] : `${id} lacks $${name}`))
      : `${id} is missing`,
  );
  const unused = [...messages.keys()].filter((id) => calls.every((call) => call.id !== id));
  assert.deepEqual([...faults, ...unused.map((id) => `${id} is unused`)], []);
});
