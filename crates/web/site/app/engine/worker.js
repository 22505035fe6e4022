// Answers one call at a time. The first message brings the compiled engine, and is answered once that runs.

import { openDoor } from "./door.js";

/** @type {import("./door.js").Door} */
let door;

addEventListener("message", async ({ data: { module, head, body } }) => {
  try {
    if (module) door = await openDoor(module);
    postMessage(head && door(head, body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body));
  } catch (error) {
    // The page replaces a worker that fails, since a trap leaves the engine's memory in any state.
    reportError(error);
  }
});
