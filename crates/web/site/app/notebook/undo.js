// Undo and redo, and the words for what they did.

import { sentenceOf } from "../game/events.js";
import { messageOf } from "../lib/http.js";
import { toast } from "../ui/overlay.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Effect, Game, SetupRepair } from "../game/types.js" */
/** @import { NotebookSync } from "./sync.js" */

/** @param {Game} game */
const setupKey = (game) => JSON.stringify({ ...game, events: undefined });

/**
 * @param {Scene} scene
 * @param {NotebookSync} sync
 * @param {"undo" | "redo"} direction
 */
export async function step(scene, sync, direction) {
  const { effect } = (await sync.log(direction).catch((error) => toast(messageOf(error)))) ?? {};
  if (!effect) return;
  const { repair, state } = sync.saved;
  const isRepair =
    effect.type === "setup" && repair?.setup === setupKey(direction === "undo" ? scene.game : state.game);
  const words = isRepair ? `the repair: ${repair.text}` : changeInWords(scene, effect, direction);
  toast(`${direction === "undo" ? "Undid" : "Redid"} ${words}`);
}

/**
 * Applies a repair of the set-up, and remembers its words for undo.
 * @param {NotebookSync} sync
 * @param {SetupRepair} repair
 */
export async function repairSetup(sync, { replace_with: setup, text }) {
  const outcome = await sync.log({ set_up: { ...setup, renamed: { players: {}, cards: {} } } });
  if (outcome?.refusal) throw new Error(outcome.refusal.detail);
  sync.copy.amend((saved) => (saved.repair = { text, setup: setupKey(saved.state.game) }));
}

/**
 * @param {Scene} scene
 * @param {Effect} effect
 * @param {"undo" | "redo"} direction
 */
function changeInWords(scene, { type, number, event }, direction) {
  if (!number || !event) return "the change to the set-up.";
  const [turn, sentence] = [`turn ${number}`, sentenceOf(scene, event, number - 1)];
  if (type === "correct") return `the change to ${turn}, which ${event.ignored ? "is ignored" : "reads"}: ${sentence}.`;
  const isRemoval = (type === "remove") === (direction === "redo");
  return `${isRemoval ? `the removal of ${turn}` : turn}: ${sentence}.`;
}
