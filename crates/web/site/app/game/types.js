// The API's documents, as far as the app reads them. /openapi.json has them whole.

/**
 * @typedef {{ name: string, cards: string[] }} Category
 * @typedef {{ answering: "first" | "everyone" }} Rules
 * @typedef {{ id: string, title: string, categories: Category[], rules: Rules }} Edition
 * @typedef {string | { categories: Category[] }} Deck
 *
 * @typedef {object} Game
 * @property {Deck} deck
 * @property {{ name: string, hand_size: number, hand?: string[] }[]} players
 * @property {string} [me]
 * @property {string[]} [hand]
 * @property {Rules} [rules]
 * @property {string[]} [face_up]
 * @property {number} [face_down]
 * @property {GameEvent[]} events
 *
 * @typedef {Omit<Game, "events">} Setup
 *
 * @typedef {{ player: string, showed: boolean, card?: string }} Response
 * @typedef {{ type: "suggestion", by: string, cards: string[], refuted_by?: string, shown?: string,
 *   skipped?: string[], responses?: Response[] }} Suggestion
 * @typedef {{ type: "accusation", by: string, cards: string[], correct: boolean }} Accusation
 * @typedef {{ type: "has", player: string, card: string }
 *   | { type: "lacks" | "has_one_of", player: string, cards: string[] }} Fact
 * @typedef {{ type: "leaves", player: string, cards: string[] }} Departure
 * @typedef {(Suggestion | Accusation | Fact | Departure) & { ignored?: boolean, seen_by?: string[] }} GameEvent
 * @typedef {Fact | { type: "solution", cards: string[] }} Claim
 *
 * @typedef {{ has: string[], lacks: string[], maybe: string[] }} Column
 * @typedef {{ event: number, replace_with: GameEvent | null, text: string, rank?: number }} Repair
 * @typedef {{ text: string, replace_with: Setup, change: string, to?: string, rank?: number }} SetupRepair
 * @typedef {{ events: number[], summary: string, complete: boolean, steps: Step[], repairs: Repair[],
 *   setup_repairs: SetupRepair[] }} Conflict
 *
 * @typedef {object} Report
 * @property {"open" | "solved" | "contradictory" | "unknown"} status
 * @property {boolean} complete
 * @property {(Column & { name: string })[]} [players]
 * @property {Column} [envelope]
 * @property {Column} [face_down]
 * @property {{ method: string, deals?: string, cards?: Record<string, Record<string, number>> }} [odds]
 * @property {Conflict} [conflict]
 *
 * @typedef {{ rule: string, text: string, events: number[], depth?: number }} Step
 * @typedef {{ verdict: string, events?: number[], steps?: Step[], complete?: boolean }} Finding
 *
 * @typedef {object} Advice
 * @property {{ cards: string[], bits: number, why: string }[]} suggestions
 * @property {{ cards: string[], probability: number }[]} solutions
 * @property {string} method
 * @property {{ player: string, solved: number }[]} [rivals]
 *
 * @typedef {{ id: string, revision: number, game: Game, report: Report | null, read_only: boolean }} Notebook
 *
 * @typedef {{ id: number, name: string, person: boolean, bot: string | null, host: boolean, out: boolean }} Seat
 * @typedef {object} Result
 * @property {string} winner
 * @property {string} reason
 * @property {string[]} solution
 * @property {Record<string, string[]>} deal
 * @property {Game} record
 * @property {{ player: string, could_have_known: number | null, complete: boolean }[]} review
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {number} revision
 * @property {string} code
 * @property {"lobby" | "playing" | "finished"} status
 * @property {{ deck: Deck, rules: Rules, assistance: boolean, turn_seconds: number | null }} options
 * @property {{ seat: number | null, name: string | null, host: boolean }} you
 * @property {Seat[]} seats
 * @property {string | null} turn
 * @property {{ by: string, cards: string[] } | null} suggestion
 * @property {string[] | null} waiting_for
 * @property {number | null} deadline_ms
 * @property {{ moves: string[], cards?: string[] } | null} prompt
 * @property {Game | null} game
 * @property {Report | null} report
 * @property {Result | null} result
 */

export {};
