// A simulated user, who enters turns in any order that the pad allows and sometimes double-taps. A tap is `[group,
// name]`: the name of the button's group, if any, and of the button.

import { correct, openPanel } from "../support/notebook.js";
import { doubleTap } from "../support/taps.js";
import { PASS, UNSEEN } from "./game.js";

const KINDS = { accusation: "Accuses", leaves: "Leaves" };
const FACTS = { has: "Has", lacks: "Lacks", has_one_of: "Has one of", count: "Has so many" };

export const LOG = [null, "Log it"];

export class Player {
  /** Every tap so far, printed if the test fails. */
  history = [];
  random;

  constructor(page, game) {
    this.page = page;
    this.game = game;
  }

  async tap(...taps) {
    for (const [group, name] of taps) {
      const within = group ? this.page.locator(`[role=group][aria-label="${group}"]`) : this.page;
      // Looking buttons up by role takes several times as long.
      const labelled = within.locator(`button[aria-label="${name}"]`);
      const button = labelled.or(within.locator("button", { hasText: new RegExp(`^${name}$`) }));
      const isDouble = !["Undo", "Redo"].includes(name) && this.random.oneIn(4);
      this.history.push(`${group ? `${group}: ` : ""}${name}${isDouble ? " (twice)" : ""}`);
      await (isDouble ? doubleTap(button) : button.click());
    }
  }

  async open(at) {
    this.history.push(`open turn ${at + 1}`);
    await correct(this.page, at + 1);
  }

  async backToPad() {
    await openPanel(this.page, "Log");
  }

  card(card) {
    if (card === "?") return [null, "Forgot one"];
    const { name } = this.game.categories.find(({ cards }) => cards.includes(card));
    return [name[0].toUpperCase() + name.slice(1), card];
  }

  /** Takes back a named card. */
  change(card) {
    return [null, `Change ${this.game.shortNames[card]}`];
  }

  who(who) {
    return ["Who", who === "envelope" ? "Envelope" : who];
  }

  /** The taps for a whole turn. Unless `detailed`, the last tap of a question logs it. */
  tapsFor(turn, at, detailed) {
    const { random } = this;
    const cards = turn.cards.map((card) => this.card(card));
    if (turn.type === "suggestion") {
      const answers = detailed
        ? [[null, "More detail"], ...this.#detailedAnswer(turn, at)]
        : this.shortAnswer(turn, at);
      return [...this.#question(turn, at), ...answers];
    }
    const number = turn.type === "count" ? [["How many?", String(turn.number)]] : [];
    if (turn.asked) {
      const whom = [...this.#asker(turn, at), ["Who is asked?", turn.asked]];
      return [...random.interleaved([whom, ...cards.map((tap) => [tap])]), ...number];
    }
    const kind = FACTS[turn.type]
      ? [
          ["Does what", "Glimpse"],
          ["What you learnt", FACTS[turn.type]],
        ]
      : [["Does what", KINDS[turn.type]]];
    const outcome = turn.type === "accusation" ? [["Outcome", turn.correct ? "Right" : "Wrong"]] : [];
    return [...kind, ...random.interleaved([[this.who(turn.who)], [...random.shuffled(cards), ...outcome, ...number]])];
  }

  /** Who showed a card and, where the pad must ask, which. */
  shortAnswer({ who, cards, answers }, at) {
    const { me, everyoneAnswers } = this.game;
    const showers = Object.entries(answers).filter(([, said]) => said !== PASS);
    const hasChoice = this.game.hand(me, cards).length > 1 || cards.includes("?");
    const isAsked = (player) => who === me || (player === me && hasChoice);
    if (!everyoneAnswers) {
      const [refuter = "Nobody", answer] = showers[0] ?? [];
      const which = answer && isAsked(refuter) ? [["Which card was shown", this.#shown(answer)]] : [];
      return [["Who showed a card", refuter], ...which];
    }
    const taps = showers.flatMap(([player, answer]) => {
      if (isAsked(player)) return [[`Card of ${player}`, this.#shown(answer)]];
      return player === me ? [] : [["Who showed a card", player]];
    });
    const rivals = this.game.after(who, at).filter((player) => player !== me);
    const isSettled = showers.length === cards.length || rivals.every((player) => answers[player] !== PASS);
    const rest = isSettled ? [] : [[null, showers.length > 0 ? "The rest passed" : "Nobody showed"]];
    return [...this.random.shuffled(taps), ...rest];
  }

  #shown(answer) {
    return answer === UNSEEN ? "Not seen" : this.game.shortNames[answer];
  }

  #asker({ who }, at) {
    return who === this.game.nextAsker(at) && !this.random.oneIn(4) ? [] : [this.who(who)];
  }

  /** The asker and the cards. A wrong card may be tapped first, and is replaced before the last one. */
  #question(turn, at) {
    const { random, game } = this;
    const [first, ...others] = random.shuffled(turn.cards);
    const alike = game.categories.find(({ cards }) => cards.includes(first))?.cards.filter((card) => card !== first);
    const cards = [...(alike && random.oneIn(2) ? [random.pick(alike)] : []), first, ...others];
    return random.interleaved([this.#asker(turn, at), cards.map((card) => this.card(card))]);
  }

  #detailedAnswer({ who, cards, answers }, at) {
    const { random, game } = this;
    const players = game.after(who, at);
    const shower = game.everyoneAnswers ? -1 : players.findIndex((player) => (answers[player] ?? PASS) !== PASS);
    const followsFromHand = (player) =>
      game.everyoneAnswers && player === game.me && (game.hand(player, cards).length > 0 || !cards.includes("?"));
    const [said, seen, rest] = [[], [], []];
    for (const player of shower < 0 ? players : players.slice(0, shower + 1)) {
      const answer = answers[player];
      const word = !answer ? "Not asked" : answer === PASS ? "Passed" : "Showed";
      const isImplied = answer && (followsFromHand(player) || (answer === PASS && shower >= 0));
      if (answer === PASS && !isImplied && random.oneIn(2)) rest.push(player);
      else if (!isImplied || random.oneIn(4)) said.push([`Answer of ${player}`, word]);
      if (word === "Showed" && [who, player].includes(game.me)) seen.push([`Card of ${player}`, this.#shown(answer)]);
    }
    return [
      ...random.shuffled(said),
      ...random.shuffled([...seen, ...(rest.length > 0 ? [[null, "The rest passed"]] : [])]),
    ];
  }

  /** Taps that leave a suggestion unchanged. */
  noOps({ who, cards }, at) {
    const card = this.random.pick(cards.filter((card) => card !== "?"));
    const other = this.random.pick(this.game.categories[cards.indexOf(card)].cards.filter((it) => it !== card));
    const ways = [
      [this.who(who)],
      [["Does what", "Suggests"]],
      ["Accuses", "Suggests"].map((kind) => ["Does what", kind]),
      [this.who(this.random.pick(this.game.present(at))), this.who(who)],
      [this.change(card), this.card(other), this.change(other), this.card(card)],
    ];
    return this.random.shuffled(ways).slice(0, 2).flat();
  }
}
