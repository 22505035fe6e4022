// The model: a dealt game that generates true turns. It shares no code with the app.
//
// A turn is `{ type, who, cards }`. A suggestion also has `answers`: for each player who was asked, PASS, UNSEEN or the
// card. In `cards`, "?" is one that the player forgot. A count has its `number`, and `asked` if `who` only asked for it.

import fc from "fast-check";

export const PASS = "(pass)";
export const UNSEEN = "(a card)";

/** A seeded source of random choices. */
export class Random {
  constructor(seed) {
    const numbers = fc.sample(fc.nat(), { seed, numRuns: 500, unbiased: true }).values();
    this.below = (limit) => numbers.next().value % limit;
  }

  oneIn(odds) {
    return this.below(odds) === 0;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  shuffled(items) {
    return this.interleaved(items.map((item) => [item]));
  }

  /** Merges the lists at random, keeping the order within each. */
  interleaved(chains) {
    const left = chains.map((chain) => [...chain]);
    return chains.flat().map(() => this.pick(left.filter((chain) => chain.length > 0)).shift());
  }
}

export class Game {
  /** What the record should say. */
  turns = [];

  constructor(edition, players, random) {
    this.edition = edition;
    this.players = players;
    this.me = random.pick(players);
    this.everyoneAnswers = edition.rules.answering === "everyone";
    this.categories = edition.categories;
    this.deck = edition.categories.flatMap(({ cards }) => cards);
    this.shortNames = Object.fromEntries(edition.cards.map(({ name, short }) => [name, short]));
    this.envelope = this.#guess(random);
    this.dealt = random.shuffled(this.deck.filter((card) => !this.envelope.includes(card)));
  }

  /** Cards that the envelope could hold, in the deck's order. */
  #guess(random) {
    const cards = this.categories.flatMap(({ cards, hidden = 1 }) => random.shuffled(cards).slice(0, hidden));
    return this.deck.filter((card) => cards.includes(card));
  }

  get setup() {
    const players = this.players.map((name) => ({ name, hand_size: this.hand(name).length }));
    return { deck: this.edition.id, players, me: this.me, hand: this.hand(this.me) };
  }

  holderOf(card) {
    return this.envelope.includes(card) ? "envelope" : this.players[this.dealt.indexOf(card) % this.players.length];
  }

  hand(holder, among = this.deck) {
    return among.filter((card) => card !== "?" && this.holderOf(card) === holder);
  }

  present(at) {
    const gone = this.turns.slice(0, at).filter(({ type }) => type === "leaves");
    return this.players.filter((player) => !gone.some(({ who }) => who === player));
  }

  after(asker, at) {
    const seat = this.players.indexOf(asker);
    const round = [...this.players.slice(seat + 1), ...this.players.slice(0, seat)];
    return round.filter((player) => this.present(at).includes(player));
  }

  isOut(player) {
    return this.turns.some(
      ({ type, who, correct, ignored }) => type === "accusation" && who === player && !correct && !ignored,
    );
  }

  /** Whom the pad should offer, unless someone is out of the game or counts are asked for. */
  nextAsker(at) {
    if (this.turns.some(({ type, asked }) => type === "accusation" || asked)) return undefined;
    const last = this.turns.slice(0, at).findLast(({ type }) => type === "suggestion");
    return last ? this.after(last.who, at)[0] : this.present(at)[0];
  }

  suggestion(random, at, { mine, forgets, skips, who: asker = mine && this.me } = {}) {
    const who = asker || (random.oneIn(2) && this.nextAsker(at)) || random.pick(this.present(at));
    // The owner's cards are named more often, because the pad fills in answers for them.
    const named = this.categories.map(
      ({ cards }) => (random.oneIn(4) && random.pick(this.hand(this.me, cards))) || random.pick(cards),
    );
    const cards = forgets ? named.with(random.below(named.length), "?") : named;
    const others = this.after(who, at);
    const skipped = skips && random.pick(others.slice(0, 2));
    const answers = {};
    for (const player of others.filter((other) => other !== skipped)) {
      const card = random.pick(this.hand(player, named));
      const isSeen = cards.includes(card) && (player === this.me || (who === this.me && !random.oneIn(5)));
      answers[player] = !card ? PASS : isSeen ? card : UNSEEN;
      if (card && !this.everyoneAnswers) break;
    }
    return { type: "suggestion", who, cards, answers };
  }

  accusation(random, at) {
    const cards = random.oneIn(3) ? this.envelope : this.#guess(random);
    const correct = this.hand("envelope", cards).length === cards.length;
    return { type: "accusation", who: random.pick(this.present(at)), cards, correct };
  }

  fact(random, type) {
    const who = random.pick([...this.players, "envelope"]);
    const held = random.pick(this.hand(who));
    const others = random.shuffled(this.deck.filter((card) => this.holderOf(card) !== who)).slice(0, 2);
    const cards = { has: [held], lacks: others, has_one_of: [held, others[0]] }[type];
    return { type, who, cards: this.deck.filter((card) => cards.includes(card)) };
  }

  count(random, at, { isAsked } = {}) {
    const three = random.shuffled(this.deck).slice(0, 3);
    const cards = this.deck.filter((card) => three.includes(card));
    const who = random.pick(this.present(at));
    const asked = isAsked && random.pick(this.after(who, at));
    return { type: "count", who, cards, number: this.hand(asked || who, cards).length, ...(asked && { asked }) };
  }

  departure(random, at) {
    const who = random.pick(this.after(this.me, at));
    return { type: "leaves", who, cards: this.hand(who) };
  }

  /** Converts a stored event to a turn, by the rules in docs/game-format.md. */
  read(event, at) {
    const { type, by, player, card, cards = [card], correct, ignored } = event;
    const turn = { type, who: by ?? player, cards, ...(ignored && { ignored }) };
    if (type === "accusation") return { ...turn, correct };
    if (type === "count")
      return { ...turn, number: event.min === event.max ? event.min : NaN, ...(by && { asked: player }) };
    if (type !== "suggestion") return turn;
    const answers = {};
    for (const given of event.responses ?? []) answers[given.player] = given.showed ? (given.card ?? UNSEEN) : PASS;
    for (const other of event.responses ? [] : this.after(by, at)) {
      if (!event.skipped?.includes(other)) answers[other] = other === event.refuted_by ? (event.shown ?? UNSEEN) : PASS;
      if (other === event.refuted_by) break;
    }
    return { ...turn, answers };
  }

  isTrue({ type, who, cards, answers, correct, asked, number }) {
    const held = (holder, among = cards) => this.hand(holder, among).length;
    if (type === "accusation") return correct === (held("envelope") === cards.length);
    if (type === "count") return held(asked ?? who) === number;
    if (type === "lacks") return held(who) === 0;
    if (type === "has_one_of") return held(who) > 0;
    if (type !== "suggestion") return held(who) === cards.length;
    const possible = cards.flatMap((card, index) => (card === "?" ? this.categories[index].cards : card));
    return Object.entries(answers).every(([player, answer]) =>
      answer === PASS ? held(player) === 0 : held(player, answer === UNSEEN ? possible : [answer]) > 0,
    );
  }
}
