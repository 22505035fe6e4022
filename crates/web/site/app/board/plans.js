// The built-in floor plans.

import { callEngine } from "../engine/client.js";

/** @import { Plan } from "../game/types.js" */

/**
 * The floor plans for an edition, with its card names. Without `deck`, returns all plans.
 * @param {string} [deck]
 * @returns {Promise<Plan[]>}
 */
export async function plansFor(deck) {
  /** @type {{ boards: Plan[] }} */
  const { boards } = await callEngine("boards", { deck });
  return boards;
}
