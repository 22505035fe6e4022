// Undo and redo, with a message that says what changed.

import { describeEvent } from "../game/events.js";
import { errorMessage, t } from "../lib/messages.js";
import { toast } from "../ui/overlay.js";
import { refusalText } from "./replica.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Effect, Game, SetupRepair } from "../game/types.js" */
/** @import { NotebookSync } from "./sync.js" */

/** @param {Game} game */
const setupKey = (game) => JSON.stringify({ ...game, events: undefined });

/**
 * Returns what has changed, if anything.
 * @param {GameInfo} info
 * @param {NotebookSync} sync
 * @param {"undo" | "redo"} direction
 */
export async function undoOrRedo(info, sync, direction) {
  const { effect } = (await sync.log(direction).catch((error) => toast(errorMessage(error)))) ?? {};
  if (!effect) return;
  const { repair, state } = sync.saved;
  const isRepair = effect.type === "setup" && repair?.setup === setupKey(direction === "undo" ? info.game : state.game);
  if (isRepair && repair.message) toast(t("app-undo-repair", { direction, repair: repair.message }));
  else toast(describeChange(info, effect, direction));
  return effect;
}

/**
 * Applies a repair of the set-up, and stores its message for the undo message.
 * @param {NotebookSync} sync
 * @param {SetupRepair} repair
 */
export async function repairSetup(sync, { replace_with: setup, message }) {
  const outcome = await sync.log({ set_up: { ...setup, renamed: { players: {}, cards: {} } } });
  if (outcome?.refusal) throw new Error(refusalText(outcome.refusal));
  sync.copy.update(({ state }) => ({ repair: { message, setup: setupKey(state.game) } }));
}

/**
 * @param {GameInfo} info
 * @param {Effect} effect
 * @param {"undo" | "redo"} direction
 */
function describeChange(info, { type, number, event }, direction) {
  if (!number || !event) return t("app-undo-setup", { direction });
  const turn = describeEvent(info, event, number - 1);
  if (type === "correct" && event.ignored) return t("app-undo-left-out", { direction, number, turn });
  if (type === "correct") return t("app-undo-correction", { direction, number, turn });
  if ((type === "remove") === (direction === "redo")) return t("app-undo-removal", { direction, number, turn });
  return t("app-undo-turn", { direction, number, turn });
}
