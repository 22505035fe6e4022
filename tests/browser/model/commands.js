// The commands of the model-based test. Each makes the same change on the page and in `game.turns`.

import { PASS, UNSEEN } from "./game.js";
import { LOG } from "./player.js";

const SAVE = [null, "Save"];
const MORE = [null, "More"];

/** Logs a turn, with `midway` happening between two of its taps. */
async function log({ game, player, random }, turn, { detailed, midway } = {}) {
  const taps = player.tapsFor(turn, game.turns.length, detailed);
  const logsItself = (turn.type === "suggestion" && !detailed) || turn.asked;
  if (!logsItself) taps.push(LOG);
  const pause = 1 + random.below(taps.length - 1);
  await player.tap(...taps.slice(0, pause));
  await midway?.();
  await player.tap(...taps.slice(pause));
  game.turns.push(turn);
}

function suggest(options = {}) {
  return (table) => log(table, table.game.suggestion(table.random, table.game.turns.length, options), options);
}

const isPlain = ({ type, ignored }) => type !== "leaves" && !ignored;

/** The index of a turn that no other turn depends on. Logs one first if there is none. */
async function someTurn(table) {
  const { game, random } = table;
  if (!game.turns.some(isPlain)) await suggest()(table);
  return random.pick([...game.turns.keys()].filter((at) => isPlain(game.turns[at])));
}

/** Logs `wrong`, then corrects it to `right` with the taps in `fix`. */
async function logAndCorrect(table, { wrong, right, fix, detailed }) {
  const { game, player } = table;
  const at = game.turns.length;
  await log(table, wrong, { detailed });
  await player.open(at);
  const noOps = player.noOps(wrong, at);
  await player.tap(...noOps, player.who(wrong.who), ...fix, ...player.noOps(right, at), SAVE);
  game.turns[at] = right;
}

function wrongCard(options) {
  return (table) => {
    const { game, player, random } = table;
    const right = game.suggestion(random, game.turns.length, options);
    const isIdle = (card) => game.holderOf(card) !== game.me && !Object.values(right.answers).includes(card);
    const index = right.cards.findIndex(isIdle);
    if (index < 0) return logAndCorrect(table, { ...options, wrong: right, right, fix: [] });
    const slip = random.pick(
      game.categories[index].cards.filter((card) => isIdle(card) && card !== right.cards[index]),
    );
    const wrong = { ...right, cards: right.cards.with(index, slip ?? right.cards[index]) };
    return logAndCorrect(table, {
      ...options,
      wrong,
      right,
      fix: slip ? [player.change(slip), player.card(right.cards[index])] : [],
    });
  };
}

/** The turn is first logged for another asker, whom nobody answered. */
function wrongPeople(table) {
  const { game, player, random } = table;
  const at = game.turns.length;
  const right = game.suggestion(random, at);
  const who = random.pick(game.present(at));
  const wrong = { ...right, who, answers: Object.fromEntries(game.after(who, at).map((other) => [other, PASS])) };
  return logAndCorrect(table, { wrong, right, fix: [player.who(right.who), ...player.shortAnswer(right, at)] });
}

/** One rival's answer is first logged the wrong way round. */
function wrongAnswer(table) {
  const { game, random } = table;
  const right = game.suggestion(random, game.turns.length);
  const rival = random.pick(Object.keys(right.answers).filter((other) => other !== game.me));
  const answer = right.answers[rival];
  const wrong = { ...right, answers: { ...right.answers, [rival]: answer === PASS ? UNSEEN : PASS } };
  const fix = [[`Answer of ${rival}`, answer === PASS ? "Passed" : "Showed"]];
  if (answer !== PASS && right.who === game.me) fix.push([`Card of ${rival}`, game.shortNames[answer] ?? "Not seen"]);
  return logAndCorrect(table, { wrong, right, fix: [[null, "More detail"], ...fix], detailed: true });
}

const fact = (type) => (table) => log(table, table.game.fact(table.random, type));

/** A rival accuses straight after their own question, when the pad has moved on to the next player. */
async function accusationAfterQuestion(table) {
  const { game, random } = table;
  await suggest()(table);
  await log(table, { ...game.accusation(random, game.turns.length), who: game.turns.at(-1).who });
}

/** My question is begun, up to any tap but the last, and then given up for the next player's. */
async function abandoned(table) {
  const { game, player, random } = table;
  const at = game.turns.length;
  const taps = player.tapsFor(game.suggestion(random, at, { mine: true }), at);
  await player.tap(...taps.slice(0, -1 - random.below(2)), [null, "Clear this turn"]);
  await suggest()(table);
}

/** The next player asks nothing, so the pad must offer the one after. */
async function noQuestion({ game, player, random }) {
  const at = game.turns.length;
  const idle = random.pick(game.present(at).filter((name) => !game.isOut(name)));
  const who = game.after(idle, at).find((name) => !game.isOut(name)) ?? idle;
  const turn = game.suggestion(random, at, { who });
  const taps = player.tapsFor(turn, at).filter(([group]) => group !== "Who");
  await player.tap(player.who(idle), ["Does what", "No question"], ...taps);
  game.turns.push(turn);
}

const count = (options) => (table) =>
  log(table, table.game.count(table.random, table.game.turns.length, options), options);

/** A count is first logged with another number. */
async function wrongNumber(table) {
  const { game, player, random } = table;
  const at = game.turns.length;
  const right = game.count(random, at, { isAsked: true });
  await log(table, { ...right, number: (right.number + 1) % 4 });
  await player.open(at);
  await player.tap(["How many?", String(right.number)], SAVE);
  game.turns[at] = right;
}

const COMMANDS = {
  ordinary: suggest(),
  mine: suggest({ mine: true }),
  detailed: suggest({ detailed: true }),
  forgotten: suggest({ detailed: true, forgets: true }),
  skipped: suggest({ detailed: true, skips: true }),
  accusation: (table) => log(table, table.game.accusation(table.random, table.game.turns.length)),
  accusationAfterQuestion,
  abandoned,
  noQuestion,
  glimpsedCount: count(),
  has: fact("has"),
  lacks: fact("lacks"),
  hasOneOf: fact("has_one_of"),
  leaves: (table) => log(table, table.game.departure(table.random, table.game.turns.length)),
  wrongCard: wrongCard({ detailed: true, skips: true }),
  reloaded: (table) => suggest({ midway: () => table.player.page.reload() })(table),
  async interrupted(table) {
    const { game, player, random } = table;
    const at = await someTurn(table);
    const midway = async () => {
      await player.open(at);
      await player.tap(random.pick([SAVE, [null, "Cancel"]]));
      await player.backToPad();
    };
    await log(table, game.suggestion(random, game.turns.length), { midway });
  },
  async inserted(table) {
    const { game, player, random } = table;
    const at = await someTurn(table);
    const turn = game.suggestion(random, at);
    await player.open(at);
    await player.tap(MORE, [null, "Insert a turn before it"], ...player.tapsFor(turn, at, true), SAVE);
    game.turns.splice(at, 0, turn);
  },
  async ignored(table) {
    const at = await someTurn(table);
    await table.player.open(at);
    await table.player.tap(MORE, [null, "Leave it out for now"]);
    table.game.turns[at] = { ...table.game.turns[at], ignored: true };
  },
  async removed(table) {
    const { game, player, random } = table;
    const at = await someTurn(table);
    await player.open(at);
    const taps = ["Delete turn", "Undo", "Redo"].slice(0, 1 + random.below(3));
    await player.tap(...taps.map((name) => [null, name]));
    if (taps.at(-1) !== "Undo") game.turns.splice(at, 1);
  },
};

export function commandsFor(edition) {
  if (!edition.playable) {
    const { accusation, glimpsedCount, has, leaves } = COMMANDS;
    return { asked: count({ isAsked: true }), wrongNumber, accusation, glimpsedCount, has, leaves };
  }
  return { ...COMMANDS, ...(edition.rules.answering === "everyone" ? { wrongAnswer } : { wrongPeople }) };
}
