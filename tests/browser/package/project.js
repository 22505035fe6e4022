// The project outside the checkout in which .ci/package has installed the package and built the examples.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const { PROJECT } = process.env;
assert.ok(PROJECT, "Run .ci/package, which sets PROJECT.");

/** Imports one of the project's packages. */
export function installed(name) {
  return import(pathToFileURL(createRequire(join(PROJECT, "package.json")).resolve(name)));
}
