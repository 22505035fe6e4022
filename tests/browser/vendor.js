// Copies the libraries that the app ships from node_modules, at the versions that package.json pins.
// With --check it changes nothing, and fails if a copy differs.

import { build } from "esbuild";
import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

/** For each folder in vendor/, the packages that become its one module, and what that module exports. */
const LIBRARIES = {
  preact: {
    packages: ["preact", "@preact/signals", "@preact/signals-core"],
    contents: `export { h, render, Component, Fragment, options, createContext } from "preact";
      export { useContext, useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
      export { batch, computed, effect, signal, Signal, untracked } from "@preact/signals";
      export { useComputed, useSignal, useSignalEffect } from "@preact/signals";`,
  },
  fluent: { packages: ["@fluent/bundle"], contents: `export * from "@fluent/bundle";` },
  "eventsource-parser": { packages: ["eventsource-parser"], contents: `export * from "eventsource-parser";` },
  "idb-keyval": {
    packages: ["idb-keyval"],
    contents: `export { createStore, entries, get, promisifyRequest } from "idb-keyval";`,
  },
  "p-retry": { packages: ["p-retry", "is-network-error"], contents: `export { default } from "p-retry";` },
};
const VENDOR = new URL("../../crates/web/site/app/vendor/", import.meta.url);
const resolveDir = fileURLToPath(new URL(".", import.meta.url));

const published = (name, path) => readFile(new URL(`node_modules/${name}/${path}`, import.meta.url), "utf8");

/** The package's name and version, and its licence. @fluent/bundle is published without a copy of the licence. */
async function describe(name) {
  const { version, license, author } = JSON.parse(await published(name, "package.json"));
  const text = await published(name, "LICENSE")
    .catch(() => published(name, "license"))
    .catch(() => `Copyright ${author}. Licensed under ${license}: https://spdx.org/licenses/${license}.html\n`);
  return { title: `${name} ${version}`, text };
}

for (const [folder, { packages, contents }] of Object.entries(LIBRARIES)) {
  const licences = await Promise.all(packages.map(describe));
  const titles = licences.map(({ title }) => title).join(", ");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    banner: { js: `// ${titles}, under LICENSE.txt. Copied by tests/browser/vendor.js.\n// @ts-nocheck` },
    ...{ bundle: true, format: "esm", minify: true, write: false, tsconfigRaw: {} },
  });
  const files = {
    "index.js": outputFiles[0].text,
    "LICENSE.txt": licences.map(({ title, text }) => `${title}\n\n${text}`).join("\n"),
  };
  for (const [file, text] of Object.entries(files)) {
    const copy = new URL(`${folder}/${file}`, VENDOR);
    if (process.argv.includes("--check")) {
      const advice = `${folder}/${file} differs: run "node tests/browser/vendor.js".`;
      assert.ok((await readFile(copy, "utf8")) === text, advice);
    } else {
      await mkdir(new URL(".", copy), { recursive: true });
      await writeFile(copy, text);
    }
  }
}
