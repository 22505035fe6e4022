// Copies the libraries that the app ships from node_modules, at the versions that package.json pins.
// With --check it changes nothing, and fails if a copy differs.

import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";

const MODULES = { preact: "dist/preact.module.js", "eventsource-parser": "dist/index.js" };
const VENDOR = new URL("../../crates/web/site/app/vendor/", import.meta.url);

for (const [name, module] of Object.entries(MODULES)) {
  const published = (path) => readFile(new URL(`node_modules/${name}/${path}`, import.meta.url), "utf8");
  const { version } = JSON.parse(await published("package.json"));
  const banner = `// ${name} ${version}, under LICENSE.txt. Copied by tests/browser/vendor.js.\n// @ts-nocheck\n`;
  const code = (await published(module)).replace(/^\/\/# sourceMappingURL=.*\n?/m, "");
  for (const [file, text] of Object.entries({ "index.js": banner + code, "LICENSE.txt": await published("LICENSE") })) {
    const copy = new URL(`${name}/${file}`, VENDOR);
    if (process.argv.includes("--check")) {
      assert.ok(
        (await readFile(copy, "utf8")) === text,
        `${name}/${file} differs: run "node tests/browser/vendor.js".`,
      );
    } else {
      await mkdir(new URL(".", copy), { recursive: true });
      await writeFile(copy, text);
    }
  }
}
