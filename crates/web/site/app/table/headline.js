// Says what a table is waiting for.

import { t } from "../lib/messages.js";

/** @import { Table } from "../game/types.js" */

/**
 * @param {Table} table
 * @param {import("./presence.js").Presence} [presence]
 */
export function headline({ prompt, suggestion, turn, board, seats, waiting_for: waitingFor }, presence) {
  if (prompt?.moves.includes("show")) return t("app-table-show-a-card", { player: suggestion?.by });
  if (prompt?.moves.includes("roll")) return t("app-table-your-turn");
  if (prompt?.moves.includes("move")) return t("app-table-you-rolled", { roll: board?.roll });
  if (prompt?.room) return t("app-table-ask-in", { room: prompt.room });
  if (prompt) return prompt.moves.includes("suggest") ? t("app-table-your-turn") : t("app-table-accuse-or-end");
  const [player] = waitingFor;
  const isAbsent = seats.some((seat) => seat.name === turn && !seat.bot && presence?.isAbsent(seat));
  if (suggestion || isAbsent) return t("app-table-waiting-for", { player });
  return board?.roll ? t("app-table-rolled", { player, roll: board.roll }) : t("app-table-thinking", { player });
}
