// Answers one call at a time. The first call brings the compiled engine.

import { openDoor } from "./door.js";

/** @type {import("./door.js").Door | undefined} */
let door;

addEventListener("message", async ({ data: { module, head, body } }) => {
  try {
    door ??= await openDoor(module);
    postMessage(door(head, body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body));
  } catch (error) {
    // The page replaces a worker that fails, since a trap leaves the engine's memory in any state.
    reportError(error);
  }
});
