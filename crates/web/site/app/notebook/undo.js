// Undo and redo, and the words for what they did.

import { sentenceOf } from "../game/events.js";
import { attempt, toast } from "../ui/overlay.js";

/** @import { Change, SetupChange } from "../device/games.js" */
/** @import { Scene } from "../game/scene.js" */
/** @import { NotebookSync } from "./sync.js" */

/**
 * @param {Scene} scene
 * @param {NotebookSync} sync
 * @param {"undo" | "redo"} direction
 */
export function step(scene, sync, direction) {
  return attempt(async () => {
    const change = sync.saved[direction].at(-1);
    if (!change) return;
    await sync[direction]();
    toast(`${direction === "undo" ? "Undid" : "Redid"} ${changeInWords(scene, change, direction)}`);
  });
}

/**
 * @param {Scene} scene
 * @param {Change | SetupChange} change
 * @param {"undo" | "redo"} direction
 */
function changeInWords(scene, change, direction) {
  if ("before" in change) return change.text ? `the repair: ${change.text}` : "the change to the set-up.";
  const { at, was, now } = change;
  const turn = `turn ${at + 1}`;
  if (was && now) {
    const event = direction === "undo" ? was : now;
    return `the change to ${turn}, which ${event.ignored ? "is ignored" : "reads"}: ${sentenceOf(scene, event, at)}.`;
  }
  const event = was ?? now;
  return `${was ? `the removal of ${turn}` : turn}: ${event && sentenceOf(scene, event, at)}.`;
}
