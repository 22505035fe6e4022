// A simulated user, who enters turns in any order that the pad allows and sometimes double-taps. A tap is `[group,
// name]`: the name of the button's group, if any, and of the button.

import { correct, openPanel } from "../support/notebook.js";
import { doubleTap } from "../support/taps.js";
import { PASS, UNSEEN } from "./game.js";

const KINDS = { accusation: "Accuses", leaves: "Leaves" };
const FACTS = { has: "Has", lacks: "Lacks", has_one_of: "Has one of" };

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

  card(card, index = this.game.categories.findIndex(({ cards }) => cards.includes(card))) {
    const { name } = this.game.categories[index];
    return card === "?" ? [null, `Forgot ${name}`] : [name[0].toUpperCase() + name.slice(1), card];
  }

  who(who) {
    return ["Who", who === "envelope" ? "Envelope" : who];
  }

  /** The taps for a whole turn, except "Log it" or "Save". */
  tapsFor(turn, at, detailed) {
    if (turn.type === "suggestion") return detailed ? this.#detailed(turn, at) : this.#short(turn, at);
    const kind = FACTS[turn.type]
      ? [
          ["Does what", "Glimpse"],
          ["What you learnt", FACTS[turn.type]],
        ]
      : [["Does what", KINDS[turn.type]]];
    const outcome = turn.type === "accusation" ? [["Outcome", turn.correct ? "Right" : "Wrong"]] : [];
    const rest = [this.who(turn.who), ...turn.cards.map((card) => this.card(card)), ...outcome];
    return [...kind, ...this.random.shuffled(rest)];
  }

  /** Who showed a card and, if the pad must ask, which. */
  shortAnswer({ who, cards, answers }) {
    const { me } = this.game;
    const [refuter = "Nobody", answer] = Object.entries(answers).find(([, said]) => said !== PASS) ?? [];
    const isAsked = answer && (who === me || (refuter === me && this.game.hand(me, cards).length > 1));
    return [["Who showed a card", refuter], ...(isAsked ? [["Which card was shown", this.#shown(answer)]] : [])];
  }

  #shown(answer) {
    return answer === UNSEEN ? "Not seen" : this.game.shortNames[answer];
  }

  #asker({ who }, at) {
    return who === this.game.nextAsker(at) && !this.random.oneIn(4) ? [] : [this.who(who)];
  }

  #short(turn, at) {
    const { random, game } = this;
    const [refuter, ...shown] = this.shortAnswer(turn);
    const slip = random.pick(game.deck.filter((card) => !turn.cards.includes(card)));
    const cards = turn.cards.map((card) => [this.card(card)]);
    const taps = random.interleaved([[...this.#asker(turn, at), refuter], ...cards]);
    // A wrong card must be corrected before the last tap, which logs the turn.
    const slips = random.oneIn(2) && taps.at(-1)[0] !== this.card(slip)[0] ? [this.card(slip)] : [];
    return [...slips, ...taps, ...shown];
  }

  #detailed(turn, at) {
    const { random, game } = this;
    const { who, cards, answers } = turn;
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
      if (cards.includes(answer)) seen.push([`Card of ${player}`, this.#shown(answer)]);
    }
    const named = cards.map((card, index) => this.card(card, index));
    const opening = random.shuffled([
      ...this.#asker(turn, at),
      ...(game.everyoneAnswers ? [] : [[null, "More detail"]]),
    ]);
    const needDetail = random.shuffled([...said, ...named.filter(([group]) => !group)]);
    return [
      ...random.interleaved([[...opening, ...needDetail], ...named.filter(([group]) => group).map((tap) => [tap])]),
      ...random.shuffled([...seen, ...(rest.length > 0 ? [[null, "The rest passed"]] : [])]),
    ];
  }

  /** Taps that leave a suggestion unchanged. */
  noOps({ who }, at, detailed) {
    const there = detailed ? "Less detail" : "More detail";
    const back = detailed ? "More detail" : "Less detail";
    const ways = [
      [this.who(who)],
      [["Does what", "Suggests"]],
      ["Accuses", "Suggests"].map((kind) => ["Does what", kind]),
      ...(detailed ? [[this.who(this.random.pick(this.game.present(at))), this.who(who)]] : []),
      ...(this.game.everyoneAnswers ? [] : [[there, back].map((name) => [null, name])]),
    ];
    return this.random.shuffled(ways).slice(0, 2).flat();
  }
}
