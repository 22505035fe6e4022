// Words messages from Fluent files, with the same functions and results as crates/messages.

import * as vendored from "../vendor/fluent/index.js";

const { FluentBundle, FluentNumber, FluentResource, FluentType } = /** @type {typeof import("@fluent/bundle")} */ (
  /** @type {unknown} */ (vendored)
);

/**
 * @typedef {{ id: string, args?: Record<string, unknown> }} Message
 * @typedef {import("@fluent/bundle").FluentValue} FluentValue
 */

/** A chance this near to 1 is a sum of shares that misses it only by rounding. */
const CERTAIN = 1 - 1e-9;

/** @extends {FluentType<string[]>} A list argument, with its items already worded. */
class List extends FluentType {
  toString() {
    return this.value.join(", ");
  }
}

/** A number that has no separators unless it is passed to `NUMBER`. */
class PlainNumber extends FluentNumber {
  toString() {
    return String(this.value);
  }
}

/** Words messages in one language. */
export class Wording {
  /** @type {string[]} The Fluent files, from which a worker can make the same wording. */
  sources = [];
  #bundle;
  /** @type {Map<string, Intl.ListFormat | Intl.NumberFormat>} */
  #formatters = new Map();

  /**
   * @param {string} lang The language's tag, which selects the plural rules.
   * @param {...string} sources Fluent files. A later file overrides the messages of an earlier one.
   */
  constructor(lang, ...sources) {
    this.lang = lang;
    this.#bundle = new FluentBundle(lang, { useIsolating: false, functions: this.#functions() });
    for (const source of sources) this.add(source);
  }

  /** @param {string} source A Fluent file, whose messages override those with the same id. */
  add(source) {
    this.sources = [...this.sources, source];
    this.#bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }

  /**
   * The sentence for a message. It throws if the message is unknown or lacks an argument.
   * @param {Message} message
   * @returns {string}
   */
  word({ id, args = {} }) {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) throw new RangeError(`No Fluent file has the message "${id}".`);
    if (typeof pattern === "string") return pattern;
    const values = Object.entries(args).map(([name, arg]) => [name, this.#value(arg)]);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(values));
  }

  /**
   * Like `word`, but it gives the id of a message that it cannot word.
   * @param {Message} message
   */
  wordOrId(message) {
    try {
      return this.word(message);
    } catch {
      return message.id;
    }
  }

  /**
   * "A, B and C", or "A, B or C".
   * @param {string[]} items
   * @param {"conjunction" | "disjunction"} [type]
   */
  list(items, type = "conjunction") {
    return this.#formatter(type, (locale) => new Intl.ListFormat(locale, { type })).format(items);
  }

  /**
   * @param {number} number
   * @param {number} [places] The exact number of decimal places.
   */
  number(number, places = 0) {
    const options = { minimumFractionDigits: places, maximumFractionDigits: places };
    return this.#formatter(`number ${places}`, (locale) => new Intl.NumberFormat(locale, options)).format(number);
  }

  /**
   * A chance from "<1%" to ">99%", so that rounding never suggests certainty.
   * @param {number} chance
   */
  percent(chance) {
    const whole = Math.round(chance * 100);
    return this.#percentage(whole < 1 ? "<1" : whole > 99 ? ">99" : String(whole));
  }

  /**
   * Like `percent`, for something that may be settled.
   * @param {number} chance
   */
  percentOrCertain(chance) {
    return chance <= 0 ? this.#percentage("0") : chance > CERTAIN ? this.#percentage("100") : this.percent(chance);
  }

  /** @param {string} number */
  #percentage(number) {
    return this.word({ id: "locale-percent", args: { number } });
  }

  /**
   * @template {Intl.ListFormat | Intl.NumberFormat} T
   * @param {string} key
   * @param {(locale: string) => T} create
   */
  #formatter(key, create) {
    if (!this.#formatters.has(key)) this.#formatters.set(key, create(this.word({ id: "locale-formats" })));
    return /** @type {T} */ (this.#formatters.get(key));
  }

  /**
   * @param {unknown} arg
   * @returns {FluentValue | Date}
   */
  #value(arg) {
    if (typeof arg === "number") return new PlainNumber(arg);
    if (Array.isArray(arg)) return new List(arg.map((item) => String(this.#value(item))));
    if (arg instanceof Date) return arg;
    return arg instanceof Object ? this.word(/** @type {Message} */ (arg)) : String(arg);
  }

  /** @returns {Record<string, import("@fluent/bundle").FluentFunction>} */
  #functions() {
    /** @type {(call: (items: string[]) => FluentValue) => import("@fluent/bundle").FluentFunction} */
    const onList =
      (call) =>
      ([list]) =>
        call(/** @type {List} */ (list).value);
    const nor = (/** @type {string} */ first, /** @type {string} */ second) =>
      this.word({ id: "locale-nor", args: { first, second } });
    return {
      AND: onList((items) => this.list(items)),
      OR: onList((items) => this.list(items, "disjunction")),
      NOR: onList((items) => items.reduce(nor)),
      LIST: onList((items) => items.join(", ")),
      SENTENCES: onList((items) => items.join(" ")),
      COUNT: onList((items) => new PlainNumber(items.length)),
      QUOTED: onList((items) => new List(items.map((text) => this.word({ id: "locale-quoted", args: { text } })))),
      NUMBER: ([number], { maximumFractionDigits, minimumFractionDigits }) =>
        this.number(Number(number), Number(maximumFractionDigits ?? minimumFractionDigits ?? 0)),
      PERCENT: ([chance]) => this.percentOrCertain(Number(chance)),
    };
  }
}
