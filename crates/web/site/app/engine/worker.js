// The engine's web worker. The first message carries the compiled module, and each later one is a call.

import { instantiate } from "../package/instance.js";
import { Wording } from "../package/wording.js";

/** @type {import("../package/instance.js").Run} */
let run;
/** @type {{ lang: string, sources: string[], wording?: Wording }} The page's language. Most calls word nothing. */
let current;

addEventListener("message", async ({ data: { module, head, body, language } }) => {
  try {
    if (module)
      run = await instantiate(module, () => (current.wording ??= new Wording(current.lang, ...current.sources)));
    current = language ?? current;
    postMessage(head && run(head, body));
  } catch (error) {
    // The page replaces a worker that reports an error.
    reportError(error);
  }
});
