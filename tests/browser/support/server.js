// Runs the real server on a temporary database.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { SEED } from "./settings.js";

/** Deals are seeded, bots move at once, and a connected player never counts as away, however slow the machine. */
const DEFAULTS = { WHODUNIT_TEST_SEED: SEED, WHODUNIT_TEST_BOT_PAUSE_MS: 0, WHODUNIT_TEST_IDLE_SECONDS: 600 };

/** `settings` are environment variables for `whodunit serve`. */
export async function startServer(settings) {
  assert.ok(process.env.WHODUNIT_BINARY, "Set WHODUNIT_BINARY to the whodunit binary, or run .ci/web.");
  const folder = await mkdtemp(join(tmpdir(), "whodunit-browser-"));
  const flags = ["--listen", "127.0.0.1:0", "--database", join(folder, "games.db"), "--log", "warn"];
  const child = spawn(process.env.WHODUNIT_BINARY, ["serve", ...flags], {
    env: { ...process.env, ...DEFAULTS, ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stop = async () => {
    if (child.kill()) await once(child, "exit");
    await rm(folder, { recursive: true });
  };
  try {
    const [line] = await once(createInterface({ input: child.stdout }), "line", {
      signal: AbortSignal.timeout(60_000),
    });
    return { url: new URL(line.match(/http:\S+/)[0]), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
