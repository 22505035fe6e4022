import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The system's Chromium: on the PATH, or named by CHROMIUM. */
export function launchChromium(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--no-proxy-server", ...args],
  });
}
