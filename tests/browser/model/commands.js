// The commands of the model-based test. Each makes the same change on the page and in `game.turns`.

import { PASS, UNSEEN } from "./game.js";

const LOG = [null, "Log it"];
const SAVE = [null, "Save"];

/** Logs a turn, with `midway` happening between two of its taps. */
async function log({ game, player, random }, turn, { detailed = game.everyoneAnswers, midway } = {}) {
  const taps = player.tapsFor(turn, game.turns.length, detailed);
  if (detailed || turn.type !== "suggestion") taps.push(LOG);
  const pause = 1 + random.below(taps.length - 1);
  await player.tap(...taps.slice(0, pause));
  await midway?.();
  await player.tap(...taps.slice(pause));
  game.turns.push(turn);
}

function suggest(options = {}) {
  return (table) => log(table, table.game.suggestion(table.random, table.game.turns.length, options), options);
}

/** The index of a turn that no other turn depends on. Logs one first if there is none. */
async function someTurn(table) {
  const { game, random } = table;
  if (game.turns.every(({ type }) => type === "leaves")) await suggest()(table);
  return random.pick([...game.turns.keys()].filter((at) => game.turns[at].type !== "leaves"));
}

/** Logs `wrong`, then corrects it to `right` with the taps in `fix`. */
async function logAndCorrect(table, { wrong, right, fix, detailed = table.game.everyoneAnswers }) {
  const { game, player, random } = table;
  const at = game.turns.length;
  await log(table, wrong, { detailed });
  await player.open(at);
  const noOps = player.noOps(random.oneIn(2) ? right : wrong, at, detailed);
  await player.tap(...noOps, player.who(wrong.who), ...fix, ...player.noOps(right, at, detailed), SAVE);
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
    return logAndCorrect(table, { ...options, wrong, right, fix: slip ? [player.card(right.cards[index])] : [] });
  };
}

/** The turn is first logged for another asker, whom nobody answered. */
function wrongPeople(table) {
  const { game, player, random } = table;
  const at = game.turns.length;
  const right = game.suggestion(random, at);
  const who = random.pick(game.present(at));
  const wrong = { ...right, who, answers: Object.fromEntries(game.after(who, at).map((other) => [other, PASS])) };
  return logAndCorrect(table, { wrong, right, fix: [player.who(right.who), ...player.shortAnswer(right)] });
}

/** One rival's answer is first logged the wrong way round. */
function wrongAnswer(table) {
  const { game, player, random } = table;
  const right = game.suggestion(random, game.turns.length);
  const rival = random.pick(Object.keys(right.answers).filter((other) => other !== game.me));
  const answer = right.answers[rival];
  const wrong = { ...right, answers: { ...right.answers, [rival]: answer === PASS ? UNSEEN : PASS } };
  const fix = [[`Answer of ${rival}`, answer === PASS ? "Passed" : "Showed"]];
  if (right.cards.includes(answer)) fix.push([`Card of ${rival}`, player.game.shortNames[answer]]);
  return logAndCorrect(table, { wrong, right, fix });
}

const fact = (type) => (table) => log(table, table.game.fact(table.random, type));

const COMMANDS = {
  ordinary: suggest(),
  mine: suggest({ mine: true }),
  detailed: suggest({ detailed: true }),
  forgotten: suggest({ detailed: true, forgets: true }),
  skipped: suggest({ detailed: true, skips: true }),
  accusation: (table) => log(table, table.game.accusation(table.random, table.game.turns.length)),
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
    await player.tap([null, "Insert before"], ...player.tapsFor(turn, at, game.everyoneAnswers), SAVE);
    game.turns.splice(at, 0, turn);
  },
  async ignored(table) {
    const at = await someTurn(table);
    await table.player.open(at);
    await table.player.tap([null, "Ignore"]);
    table.game.turns[at] = { ...table.game.turns[at], ignored: true };
  },
  async removed(table) {
    const { game, player, random } = table;
    const at = await someTurn(table);
    await player.open(at);
    const taps = ["Remove", "Undo", "Redo"].slice(0, 1 + random.below(3));
    await player.tap(...taps.map((name) => [null, name]));
    if (taps.at(-1) !== "Undo") game.turns.splice(at, 1);
  },
};

export function commandsFor(edition) {
  return { ...COMMANDS, ...(edition.rules.answering === "everyone" ? { wrongAnswer } : { wrongPeople }) };
}
