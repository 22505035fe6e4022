// The move that a player is putting together.

/** @import { Place, Table } from "../game/types.js" */
/** @import { ViewModel } from "../panels/view-model.js" */

/**
 * @typedef {object} MoveDraft
 * @property {string[]} cards
 * @property {boolean} accusing
 * @property {Place} [goal] Where the roll is to end.
 * @property {number} [step] The table's step when it was begun. A suggestion that is meant for a later turn has none.
 */

/** @param {Table} table */
export function isMyTurn({ prompt }) {
  return Boolean(prompt && !prompt.moves.includes("show"));
}

/**
 * The draft, unless the game has moved on without it, as it does after a time-out or a move on another device.
 * @param {ViewModel} model
 * @param {Table} table
 * @returns {MoveDraft | undefined}
 */
export function draftOf({ ui: { move } }, { step }) {
  return (move?.step === undefined ? !move?.accusing : move.step === step) ? move : undefined;
}

/**
 * @param {ViewModel} model
 * @param {Table} table
 * @param {Partial<MoveDraft>} changed
 */
export function changeDraft(model, table, changed) {
  const step = isMyTurn(table) ? table.step : undefined;
  model.ui.move = { cards: [], accusing: false, ...draftOf(model, table), ...changed, step };
}

/**
 * Whether the card picker is open. A summoned player first chooses between asking and moving on.
 * @param {ViewModel} model
 * @param {Table} table
 */
export function isPicking(model, table) {
  const [moves, draft] = [table.prompt?.moves ?? [], draftOf(model, table)];
  if (moves.includes("accuse") && draft?.accusing) return true;
  return moves.includes("suggest") && (!moves.includes("roll") || Boolean(draft));
}

/**
 * The cards picked so far, including the room if the pawn's position fixes it.
 * @param {ViewModel} model
 * @param {Table} table
 */
export function picked(model, table) {
  const [{ info }, draft] = [model, draftOf(model, table)];
  const room = draft?.accusing ? undefined : table.prompt?.room;
  const fixed = room ? info.categoryOf(room) : -1;
  const cards = (draft?.cards ?? []).filter((card) => info.categoryOf(card) !== fixed);
  return { room, fixed, chosen: room ? [...cards, room] : cards };
}
