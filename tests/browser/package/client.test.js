// The client on a bad network: a proxy on loopback, in front of the real server, spoils requests as a test says.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { after, test } from "node:test";
import { startServer } from "../support/server.js";
import { installed } from "./project.js";

const { Client, loadWording } = await installed("whodunit");
const server = await startServer();
const direct = new Client(server.url);
const GAME = { players: ["Ana", "Ben", "Cy"] };

/** What happens to the next requests. Each fault gets the response, and a function that passes the request on. */
const faults = [];
const proxy = createServer((request, response) => {
  const { method, headers } = request;
  const pass = (then) =>
    request.pipe(forward(new URL(request.url.replace("/prefix", ""), server.url), { method, headers }, then));
  if (faults.length > 0) return faults.shift()(response, pass);
  pass((answer) => {
    answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    response.on("close", () => answer.destroy());
  });
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
const client = new Client(`http://127.0.0.1:${proxy.address().port}/prefix`);
after(() => {
  proxy.close().closeAllConnections();
  return server.stop();
});

const loseAnswer = (response, pass) => pass(() => response.destroy());
const answerWith = (status, headers) => (response) => response.writeHead(status, headers).end("<h1>Oops</h1>");

test("a write whose answer is lost is made once", async () => {
  const notebook = client.notebook(await client.createNotebook(GAME));
  faults.push(loseAnswer, answerWith(502));
  const { revision, game } = await notebook.add("Ana has Rope");
  assert.deepEqual([faults.length, revision, game.events.length], [0, 2, 1]);
  await assert.rejects(notebook.remove(1, { revision: 1 }), { code: "stale_revision", status: 412 });
  await assert.rejects(client.notebook({ id: notebook.id, token: "wrong" }).read(), { status: 401 });
  assert.match(await notebook.export({ format: "text" }), /Ana has Rope/);
  assert.equal(await notebook.delete(), undefined);
});

test("a retry waits for Retry-After, and a very long wait is left to the caller", async () => {
  faults.push(answerWith(429, { "Retry-After": "1" }));
  const start = performance.now();
  await client.decks();
  assert.ok(performance.now() - start >= 1000);
  faults.push(answerWith(503, { "Retry-After": "3600" }));
  await assert.rejects(client.decks(), { status: 503, retryAfter: 3600, isTransient: true });
});

test("what is not the API's answer is a problem too, with a message", async () => {
  const wording = await loadWording();
  for (const [fault, code] of [
    [answerWith(200, { "Content-Type": "text/html" }), "bad_response"],
    [answerWith(404), "bad_response"],
    [loseAnswer, "unreachable"],
    [() => {}, "unreachable"],
  ]) {
    faults.push(fault);
    const problem = await client.decks({ retries: 0, timeout: 2000 }).then(assert.fail, (error) => error);
    assert.deepEqual([problem.code, problem.detail], [code, wording.word(problem.document.message)]);
  }
});

test("a signal cancels a request, the wait before a retry, and a stream", async () => {
  const notebook = client.notebook(await client.createNotebook(GAME));
  for (const fault of [() => {}, answerWith(503, { "Retry-After": "100" })]) {
    const controller = new AbortController();
    faults.push((response) => {
      fault(response);
      setTimeout(() => controller.abort(new Error("enough")), 100);
    });
    await assert.rejects(client.decks({ signal: controller.signal }), /enough/);
  }
  const controller = new AbortController();
  const stream = notebook.stream({ signal: controller.signal });
  await stream.next();
  const waiting = stream.next();
  controller.abort();
  await assert.rejects(waiting, { name: "AbortError" });
});

test("a stream resumes after a break with no gap and no repeat, and ends with its game", async () => {
  const access = await direct.createNotebook(GAME);
  const writer = direct.notebook(access);
  const seen = [];
  for await (const { revision } of client.notebook(access).stream()) {
    seen.push(revision);
    if (revision === 1) {
      proxy.closeAllConnections();
      faults.push(answerWith(502));
      for (const card of ["Rope", "Hall", "Plum"]) await writer.add(`Ana has ${card}`);
    }
    if (revision === 4) await writer.delete();
  }
  assert.deepEqual(seen, [1, 2, 3, 4]);
  await assert.rejects(client.notebook(access).stream().next(), { code: "game_not_found" });
});
