// The engine's web worker. The first message carries the compiled module, and each later one is a call.

import { instantiate } from "./bindings.js";

/** @type {import("./bindings.js").Engine} */
let engine;

addEventListener("message", async ({ data: { module, head, body } }) => {
  try {
    if (module) engine = await instantiate(module);
    postMessage(head && engine(head, body));
  } catch (error) {
    // A trap can corrupt the engine's memory, so the page replaces a worker that reports an error.
    reportError(error);
  }
});
