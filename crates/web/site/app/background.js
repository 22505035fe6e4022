// Applies and sends what waits in the offline queue, even for games that are not open.

import { activeGames, hasPendingWork } from "./device/games.js";
import { sendDeletions } from "./device/removal.js";
import { keys } from "./device/storage.js";
import { effect } from "./lib/signals.js";
import { syncOf } from "./notebook/sync.js";
import { sendMove } from "./table/pending-move.js";

const TAKE_OVER_MS = 1000;

export function resumePendingWork() {
  resume();
  // The tab that makes a change normally sends it. Any other takes over, in case that tab has closed.
  effect(() => {
    keys("change.");
    activeGames();
    const timer = setTimeout(resume, TAKE_OVER_MS);
    return () => clearTimeout(timer);
  });
}

function resume() {
  for (const game of activeGames()) {
    if (game.kind === "table") sendMove(game.state.id);
    // The home screen tells from the report whether a game is solved.
    else if (hasPendingWork(game) || !game.state.report) syncOf(game);
  }
  sendDeletions();
}
