// The built-in floor plans.

import { ask } from "../engine/client.js";

/** @import { Plan } from "../game/types.js" */

/**
 * The plans that serve an edition, under its names for the cards. Without one, all of them.
 * @param {string} [deck]
 * @returns {Promise<Plan[]>}
 */
export async function plansFor(deck) {
  /** @type {{ boards: Plan[] }} */
  const { boards } = await ask("boards", { deck });
  return boards;
}
