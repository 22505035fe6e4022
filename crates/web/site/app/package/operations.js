// The methods of the engine and the client. Their types are generated from these tables and the OpenAPI description.

/**
 * @typedef {[route: string, ...parameters: string[]]} Signature A route under /v1/, and the method's parameters. The
 *   method takes options after them. A parameter is one of these:
 *   - `body`: the request's document.
 *   - `input`: the same, but a string is sent as it is.
 *   - `lines`: documents, sent as JSON Lines.
 *   - A name in the route, or else a field of the document.
 *   - `...`: no parameter. The options are the document's other fields, instead of the query.
 * @typedef {Record<string, Signature>} Signatures
 */

/** @type {Signatures} What the engine and the client both have. A route's path names the engine's operation. */
export const OPERATIONS = {
  deduce: ["POST deduce", "input"],
  check: ["POST check", "lines"],
  normalize: ["POST normalize", "input"],
  cnf: ["POST cnf", "input"],
  decks: ["GET decks"],
  explain: ["POST explain", "game", "claim", "..."],
  prove: ["POST prove", "game", "claim", "..."],
  advise: ["POST advise", "game", "..."],
  adviseShow: ["POST advise/show", "game", "by", "cards", "..."],
  review: ["POST review", "game", "..."],
  coach: ["POST coach", "game", "marks", "..."],
  mystery: ["POST puzzles/mystery", "..."],
  questions: ["POST questions", "..."],
  grade: ["POST grade", "answers", "..."],
  boards: ["GET boards"],
  reach: ["POST boards/reach", "..."],
  lock: ["POST puzzles/lock", "..."],
  encodeTrick: ["POST puzzles/trick/encode", "cards", "..."],
  decodeTrick: ["POST puzzles/trick/decode", "shown", "..."],
  race: ["POST puzzles/race", "..."],
  qr: ["POST qr", "input"],
};

/** @type {Signatures} The ways to a stored game. */
export const ADMISSIONS = {
  createNotebook: ["POST notebooks", "input"],
  createTable: ["POST tables", "body"],
  invitation: ["POST tables/invitation", "code", "..."],
  joinTable: ["POST tables/join", "body"],
};

/** @type {Signatures} */
export const NOTEBOOK = {
  read: ["GET notebooks/{id}"],
  stream: ["GET notebooks/{id}/stream"],
  add: ["POST notebooks/{id}/events", "body"],
  correct: ["PUT notebooks/{id}/events/{n}", "n", "body"],
  remove: ["DELETE notebooks/{id}/events/{n}", "n"],
  setUp: ["PUT notebooks/{id}/setup", "body"],
  replace: ["PUT notebooks/{id}/game", "input"],
  undo: ["POST notebooks/{id}/undo"],
  redo: ["POST notebooks/{id}/redo"],
  whatIf: ["POST notebooks/{id}/what-if", "body"],
  export: ["GET notebooks/{id}/export"],
  watchToken: ["GET notebooks/{id}/watch-token"],
  revokeWatchToken: ["DELETE notebooks/{id}/watch-token"],
  pull: ["GET notebooks/{id}/sync"],
  push: ["PUT notebooks/{id}/sync", "body"],
  delete: ["DELETE notebooks/{id}"],
};

/** @type {Signatures} */
export const TABLE = {
  read: ["GET tables/{id}"],
  stream: ["GET tables/{id}/stream"],
  seatBot: ["POST tables/{id}/seats", "body"],
  freeSeat: ["DELETE tables/{id}/seats/{seat}", "seat"],
  changeOptions: ["PATCH tables/{id}/options", "body"],
  chooseCharacter: ["PUT tables/{id}/seats/{seat}/character", "seat", "body"],
  start: ["POST tables/{id}/start"],
  move: ["POST tables/{id}/moves", "body"],
  react: ["POST tables/{id}/reactions", "body"],
  skip: ["POST tables/{id}/skip"],
  leave: ["POST tables/{id}/leave"],
  presence: ["GET tables/{id}/presence"],
  reportPresence: ["POST tables/{id}/presence"],
  putBotIn: ["PUT tables/{id}/seats/{seat}/bot", "seat", "body"],
  takeBotOut: ["DELETE tables/{id}/seats/{seat}/bot", "seat"],
  makeSeatKey: ["POST tables/{id}/seats/{seat}/key", "seat"],
  withdrawSeatKey: ["DELETE tables/{id}/seats/{seat}/key", "seat"],
  marks: ["GET tables/{id}/marks"],
  changeMarks: ["PATCH tables/{id}/marks", "body"],
  rematch: ["POST tables/{id}/rematch"],
  delete: ["DELETE tables/{id}"],
};

/** @import { RequestOptions } from "whodunit" */
/** @typedef {RequestOptions & { method: string, path: string, query: Record<string, unknown> }} Call */

/**
 * Makes a method for each signature. It turns its arguments into a call, and passes that to `send`.
 * @param {Signatures} signatures
 * @param {(call: Call) => unknown} send
 * @param {Record<string, unknown>} [known] Values for names in the routes.
 * @returns {Record<string, (...args: any[]) => any>}
 */
export function methodsOf(signatures, send, known) {
  const methods = Object.entries(signatures).map(([name, signature]) => [
    name,
    (/** @type {any[]} */ ...args) => send(callOf(signature, args, known)),
  ]);
  return Object.fromEntries(methods);
}

/**
 * @param {Signature} signature
 * @param {any[]} args
 * @param {Record<string, unknown>} [known]
 * @returns {Call}
 */
function callOf([route, ...parameters], args, known) {
  const names = parameters.filter((name) => name !== "...");
  const { body, input, lines, ...named } = Object.fromEntries(names.map((name, at) => [name, args[at]]));
  const { options, ...manner } = splitOptions(args[names.length] ?? {});
  const fill = (/** @type {string} */ _, /** @type {string} */ name) =>
    encodeURIComponent(named[name] ?? known?.[name]);
  const [method, path] = route.replace(/\{(\w+)\}/g, fill).split(" ");
  const call = { method, path, query: options, ...manner };
  if (parameters.includes("...")) {
    const { lang, ...fields } = options;
    return { ...call, query: { lang }, json: { ...fields, ...named } };
  }
  if (parameters.includes("lines")) {
    const text = typeof lines === "string" ? lines : Array.from(lines, (line) => JSON.stringify(line)).join("\n");
    return { ...call, text };
  }
  return typeof input === "string" ? { ...call, text: input } : { ...call, json: body ?? input };
}

/**
 * Separates how a call is made from the operation's own `options`.
 * @param {Record<string, any>} given
 */
export function splitOptions({ signal, timeout, retries, key, revision, ...options }) {
  return { signal, timeout, retries, key, revision, options };
}
