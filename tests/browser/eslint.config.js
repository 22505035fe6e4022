// Used from the repository's root, for all of its JavaScript: see .ci/web.

import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default [
  { ignores: ["**/target/", "**/node_modules/", "**/vendor/", "**/generated/", "examples/javascript/out/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Names must stay text: use h()." })),
      ],
      "no-restricted-syntax": [
        "error",
        ...[...markupSinks, "dangerouslySetInnerHTML"].map((name) => ({
          selector: `Property[key.name="${name}"]`,
          message: "Names must stay text: pass them as children.",
        })),
      ],
    },
  },
  { files: ["crates/web/site/app/**", "crates/wasm/package/**"], languageOptions: { globals: globals.browser } },
  { files: ["crates/web/site/sw.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests also hold functions that run in the page.
  { ignores: ["crates/web/site/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
