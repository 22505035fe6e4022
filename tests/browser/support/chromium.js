// Launches the system's Chromium.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/**
 * The headless shell needs much less processor time. The `full` browser is for what the shell lacks, such as
 * installing apps. CHROMIUM names a full browser to use for everything.
 */
export function launchChromium({ full = false, args = [] } = {}) {
  const program = full ? "chromium" : "chromium-headless-shell";
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", [program], { encoding: "utf8" }).trim(),
    args: ["--no-proxy-server", ...args],
  });
}
