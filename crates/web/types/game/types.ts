// The app's names for the API's documents. The app imports them as "game/types.js", in comments only, and
// `rootDirs` in tests/browser/tsconfig.json leads here.

import type { components } from "whodunit";

type Api = components["schemas"];

export type Advice = Api["Advice"];
export type Accusation = Api["AccusationEvent"];
export type At = Api["At"];
export type PresenceReport = Api["Presence"];
export type Board = Api["BoardView"];
export type Category = Omit<WrittenCategory, "cards"> & { cards: string[] };
export type Claim = Api["ClaimDocument"];
export type Coaching = Api["Coaching"];
export type Column = Api["Holding"];
export type Conflict = Api["Conflict"];
export type Deck = Api["DeckDocument"];
export type Departure = Api["LeavesEvent"];
export type Edition = Api["EditionDocument"];
export type Effect = Api["Effect"];
export type Fact = Api["HasEvent" | "LacksEvent" | "HasOneOfEvent"];
export type Finding = Api["Finding"];
export type Game = Api["FullGame"];
export type GameEvent = Api["EventDocument"] & Pick<Fact, "seen_by">;
export type Invitation = Api["Invitation"];
export type Marks = Api["Marks"];
export type Movement = Api["Movement"];
export type Mystery = Api["MysteryPuzzle"];
export type Next = Api["NextMove"];
export type Notebook = Pick<Api["NotebookView"], "id" | "revision" | "game" | "report" | "read_only">;
export type NotebookView = Api["NotebookView"];
export type Notice = Api["Notice"];
export type Pawn = Api["PawnDocument"];
export type Place = Api["PlaceDocument"];
export type Plan = Api["PlanDocument"];
export type Pull = Api["Pull"];
export type Push = Api["Push"];
export type Reach = Api["Reach"];
export type Reading = Api["Reading"];
export type Repair = Api["Repair"];
export type Report = Api["Report"];
export type Response = Api["ResponseDocument"];
export type Result = Api["TableResult"];
export type Rules = Api["FullRules"];
export type Seat = Api["SeatView"];
export type Setup = Omit<Game, "events">;
export type SetupRepair = Api["SetupRepair"];
export type ShowAdvice = Api["ShowAdvice"];
export type Step = Api["Step"];
export type Suggestion = Api["SuggestionEvent"];
export type Table = Api["TableView"];
export type Whereabouts = Api["Whereabouts"];
export type WrittenCategory = Api["CategoryDocument"];
