// Undo and redo, with a message that says what changed.

import { describeEvent } from "../game/events.js";
import { errorMessage } from "../lib/http.js";
import { toast } from "../ui/overlay.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Effect, Game, SetupRepair } from "../game/types.js" */
/** @import { NotebookSync } from "./sync.js" */

/** @param {Game} game */
const setupKey = (game) => JSON.stringify({ ...game, events: undefined });

/**
 * @param {GameInfo} info
 * @param {NotebookSync} sync
 * @param {"undo" | "redo"} direction
 */
export async function undoOrRedo(info, sync, direction) {
  const { effect } = (await sync.log(direction).catch((error) => toast(errorMessage(error)))) ?? {};
  if (!effect) return;
  const { repair, state } = sync.saved;
  const isRepair = effect.type === "setup" && repair?.setup === setupKey(direction === "undo" ? info.game : state.game);
  const words = isRepair ? `the repair: ${repair.text}` : describeChange(info, effect, direction);
  toast(`${direction === "undo" ? "Undid" : "Redid"} ${words}`);
}

/**
 * Applies a repair of the set-up, and stores its text for the undo message.
 * @param {NotebookSync} sync
 * @param {SetupRepair} repair
 */
export async function repairSetup(sync, { replace_with: setup, text }) {
  const outcome = await sync.log({ set_up: { ...setup, renamed: { players: {}, cards: {} } } });
  if (outcome?.refusal) throw new Error(outcome.refusal.detail);
  sync.copy.update((saved) => (saved.repair = { text, setup: setupKey(saved.state.game) }));
}

/**
 * @param {GameInfo} info
 * @param {Effect} effect
 * @param {"undo" | "redo"} direction
 */
function describeChange(info, { type, number, event }, direction) {
  if (!number || !event) return "the change to the set-up.";
  const [turn, sentence] = [`turn ${number}`, describeEvent(info, event, number - 1)];
  if (type === "correct") return `the change to ${turn}, which ${event.ignored ? "is ignored" : "reads"}: ${sentence}.`;
  const isRemoval = (type === "remove") === (direction === "redo");
  return `${isRemoval ? `the removal of ${turn}` : turn}: ${sentence}.`;
}
