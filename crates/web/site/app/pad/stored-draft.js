// Makes a stored draft fit this release of the app, and the notebook's present names.

import { NOBODY } from "../game/info.js";
import { isSameJson } from "../lib/values.js";
import { isStarted } from "./draft.js";
import { NOT_SEEN } from "./rules.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Renamed } from "../setup/renames.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {{ player: string, said?: string, card?: string | null }} OldAnswer
 * @typedef {{ forgotten?: number[], entered?: OldAnswer[], answers?: OldAnswer[], refuter?: string,
 *   shown?: string | null }} OldFields
 */

/** @type {Map<string, Renamed>} For each notebook, the renaming that its pad has yet to follow. */
export const renamings = new Map();

/**
 * Upgrades a draft from an earlier release. 8b577e7 has `entered`, and a5a40c6 has `refuter` and `shown`, or `answers`.
 * In `answers` an entered pass cannot be told from a default one, so passes must be entered again.
 * @param {Draft & OldFields} stored
 * @returns {Draft}
 */
export function upgraded(stored) {
  if (stored.entries) return stored;
  const { forgotten = [], entered, answers = [], refuter, shown, parked, ...rest } = stored;
  const short = refuter && refuter !== NOBODY ? [{ player: refuter, said: "showed", card: shown }] : [];
  const given = entered ?? (rest.detailed ? answers.filter(({ said }) => said !== "passed") : short);
  const entries = given.map(({ player, said, card }) => ({
    player,
    showed: said === "unasked" ? undefined : said === "showed",
    card: card === null ? NOT_SEEN : card,
  }));
  return { ...rest, forgot: forgotten.length, entries, parked: parked && upgraded(parked) };
}

/**
 * The draft under new names. A correction is given up, since the turn that it refers to has changed too.
 * @param {Draft} draft
 * @param {Renamed} renamed
 * @returns {Draft | undefined}
 */
export function withNames(draft, renamed) {
  const parked = draft.parked && withNames(draft.parked, renamed);
  if (draft.target) return parked;
  const [player, card] = [renamed.players, renamed.cards].map(
    (names) => (/** @type {string} */ name) => (Object.hasOwn(names, name) ? names[name] : name),
  );
  const { who, turnOf, count, look } = draft;
  return {
    ...draft,
    who: who && player(who),
    turnOf: turnOf && player(turnOf),
    cards: draft.cards.map(card),
    entries: draft.entries.map((it) => ({ ...it, player: player(it.player), card: it.card && card(it.card) })),
    count: count && { ...count, asked: count.asked && player(count.asked), seen: count.seen?.map(card) },
    look: look && { ...look, by: player(look.by) },
    players: draft.players?.map(player),
    parked,
  };
}

/**
 * The draft after changes that the pad was not told of, such as another device's. A new name in the seat of one that
 * is gone is the same player, and what is not in the game any more is left out.
 * @param {GameInfo} info
 * @param {Draft} stored
 * @returns {Draft | undefined}
 */
export function fitted(info, stored) {
  const [before, now] = [stored.players ?? info.players, info.players];
  const isRenamed = (/** @type {string} */ name, /** @type {number} */ seat) =>
    !now.includes(name) && seat < now.length && !before.includes(now[seat]);
  const players = Object.fromEntries(
    before.flatMap((name, seat) => (isRenamed(name, seat) ? [[name, now[seat]]] : [])),
  );
  const draft = isSameJson(before, now) ? stored : withNames(stored, { players, cards: {} });
  if (!draft) return undefined;
  const { look, count } = draft;
  if (draft.kind === "look" && look && (look.after > info.events.length || !info.game.face_down)) return draft.parked;
  const asked = info.holders.find((holder) => holder === count?.asked);
  // Until a turn is started, an undo or another device's turn decides anew who is next.
  const turnOf = isStarted(draft) || draft.turnAt === info.events.length ? draft.turnOf : undefined;
  return {
    ...draft,
    turnOf,
    cards: draft.cards.filter((card) => info.categoryOf(card) >= 0),
    count: count && { ...count, asked },
  };
}
