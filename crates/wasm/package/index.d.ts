// The package's types. Those of the documents and of the routes' methods are generated from the OpenAPI description.

import type { Admissions, AsyncOperations, NotebookMethods, Operations, TableMethods } from "./generated/methods.js";
import type * as Api from "./generated/documents.js";

export type * from "./generated/documents.js";

/** Loads the engine, which needs no server. Its methods are synchronous. */
export function load(options?: LoadOptions): Promise<Engine>;

export interface LoadOptions {
  /** The language of sentences, unless a call names another. English by default. */
  lang?: Language;
  /** A Fluent file, whose messages replace ours in that language. */
  messages?: string;
  /** The steps of work for one call, of about ten nanoseconds each. The default is that of the server. */
  budget?: number;
  /** The module, if your bundler or host keeps `whodunit/whodunit.wasm` elsewhere. */
  wasm?: string | URL | BufferSource | WebAssembly.Module;
}

export interface Engine extends Operations {
  /** Outside Node, a call can name a language only after it has been loaded. */
  loadLanguage(lang: Language): Promise<void>;
  /** Starts a notebook, as a value. */
  createNotebook(game: Api.GameInput, options?: ViewOptions): NotebookValue;
  /** The changes to a notebook. Each returns the next value, and leaves this one as it is. */
  notebook(value: NotebookValue): NotebookChanges;
  /** Deals a game of one person against bots, as a value. The bots play until the person must act. */
  createTable(request: Api.NewTable, options?: PlayOptions & { seed?: number }): TableValue;
  /** The moves at a table. Each returns the next value, and leaves this one as it is. */
  table(value: TableValue): TableChanges;
}

/** A notebook with its undo history. It is plain JSON, to be stored as it is. */
export type NotebookValue = Api.NotebookView & { saved: unknown };
/** The person's view of a table. `saved` holds every hand. It is plain JSON, to be stored as it is. */
export type TableValue = Api.TableView & { saved: unknown; bot_pause_ms: number | null };

export interface ViewOptions extends CallOptions {
  odds?: boolean;
  reading?: boolean;
  timeline?: boolean;
}

export interface PlayOptions extends ViewOptions {
  /** Stop before each bot's move, so that you can show it. `bot_pause_ms` is then set: call `letBotPlay`. */
  stepwise?: boolean;
}

export interface NotebookChanges {
  read(options?: ViewOptions): NotebookValue;
  add(event: Api.EventInput, options?: ViewOptions & { before?: number }): NotebookValue;
  correct(n: number, event: Api.EventInput, options?: ViewOptions): NotebookValue;
  remove(n: number, options?: ViewOptions): NotebookValue;
  setUp(change: Api.SetupChange, options?: ViewOptions): NotebookValue;
  undo(options?: ViewOptions): NotebookValue;
  redo(options?: ViewOptions): NotebookValue;
}

export interface TableChanges {
  move(move: Api.MoveDocument | Api.NextMove, options?: PlayOptions): TableValue;
  letBotPlay(options?: PlayOptions): TableValue;
  rematch(options?: PlayOptions): TableValue;
}

/** The engine's operations over HTTP, and the notebooks and tables that a server stores. */
export class Client {
  /** @param url The server's address, with the prefix of a proxy if there is one. */
  constructor(url: string | URL, options?: ClientOptions);
  notebook(access: Access): Access & NotebookMethods;
  table(access: Access): Access & TableMethods;
  /** Calls any route. `path` is under `/v1/`. It adds no idempotency key. */
  request<T = unknown>(method: string, path: string, options?: RequestOptions): Promise<T>;
  /** Follows any stream. `path` is under `/v1/`. */
  stream<T = unknown>(path: string, options?: StreamOptions): AsyncGenerator<T, void>;
}
export interface Client extends AsyncOperations, Admissions {}

/** A stored game and a token for it. The answer to creating or joining a game has both. */
export interface Access {
  id: string;
  token: string;
}

export interface ClientOptions extends Pick<CallOptions, "lang" | "retries" | "timeout"> {
  /** Headers for every request. */
  headers?: Record<string, string>;
  fetch?: typeof fetch;
}

/** What every method takes. The engine ignores `retries` and `timeout`. */
export interface CallOptions {
  /** The language of sentences. It never changes a field, a code or a card's name. */
  lang?: Language;
  /** Cancels the call, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** How often to try again if the server is busy or out of reach. 4 by default. */
  retries?: number;
  /** The milliseconds of silence after which an attempt is given up. */
  timeout?: number;
}

export interface WriteOptions extends CallOptions {
  /** The idempotency key. By default each call has a random one, which its retries share. */
  key?: string;
  /** Write only at this revision. A write that names an event by its number needs it. */
  revision?: number;
}

export interface RequestOptions extends Omit<WriteOptions, "lang"> {
  query?: Record<string, unknown>;
  json?: unknown;
  text?: string;
  token?: string;
}

export interface ResumeOptions extends CallOptions {
  /** Start after this revision, and not with the current one. */
  revision?: number;
}

export type StreamOptions = Pick<RequestOptions, "query" | "token" | keyof Omit<ResumeOptions, "lang">>;

/** An RFC 9457 problem. The client adds two codes: no answer came, or the answer was not the API's. */
export type ProblemDocument = Omit<Api.ApiProblem, "code"> & { code: Api.ProblemCode | "unreachable" | "bad_response" };

/** A refusal. As in every `Error`, `message` is a string: the message as data is `document.message`. */
export class Problem extends Error {
  constructor(document: ProblemDocument, options?: { cause?: unknown; retryAfter?: number });
  readonly document: ProblemDocument;
  /** The HTTP status, also for the engine's refusals. It is 0 if no answer came. */
  readonly status: number;
  /** The kind of refusal. It does not change between releases. */
  readonly code: ProblemDocument["code"];
  /** A sentence for players. */
  readonly detail: string;
  /** The place in a document, as a JSON Pointer. */
  readonly pointer: string | undefined;
  /** The line in a text, from 1. */
  readonly line: number | undefined;
  /** For a mistyped name, the nearest known ones. */
  readonly suggestions: string[];
  /** In a text with several bad lines, the problem of each. */
  readonly errors: Api.ApiProblem[];
  /** The seconds that the server asked to wait. */
  readonly retryAfter: number | undefined;
  /** Whether the same request may succeed later. */
  readonly isTransient: boolean;
}

/** Our languages: each one's own name for itself, by its tag. */
export const languages: Readonly<Record<Language, string>>;
export type Language = import("./generated/methods.js").Language;

/**
 * Loads the messages of one of our languages.
 * @param overrides Fluent files, whose messages replace ours.
 */
export function loadWording(lang?: Language, ...overrides: string[]): Promise<Wording>;

/** Words the `message` of any document or problem. */
export class Wording {
  /**
   * @param lang Any language's tag, which selects the plural rules.
   * @param sources Fluent files. A later file overrides the messages of an earlier one.
   */
  constructor(lang: string, ...sources: string[]);
  readonly lang: string;
  /** The Fluent files so far. */
  readonly sources: string[];
  add(source: string): void;
  /** The sentence for a message. It throws if the message is unknown or lacks an argument. */
  word(message: { id: string; args?: Record<string, unknown> }): string;
  /** "A, B and C", or "A, B or C". */
  list(items: string[], type?: "conjunction" | "disjunction"): string;
  number(number: number, places?: number): string;
  /** A chance from "<1%" to ">99%", so that rounding never suggests certainty. */
  percent(chance: number): string;
  /** Like `percent`, for something that may be settled. */
  percentOrCertain(chance: number): string;
}
