// The games that the engine serves but that the app cannot show or edit. It refuses them rather than lose a part.

/** @import { Edition, Game, Setup } from "./types.js" */

/**
 * Why the app cannot open `game`, if it cannot.
 * @param {Game} game
 * @param {Edition[]} editions
 */
export function whyUnsupported(game, editions) {
  const edition = editions.find(({ id }) => id === game.deck);
  const cause =
    (edition && !edition.playable && `This is a game of ${edition.title}.`) ||
    unsupportedSetup(game) ||
    (game.events?.some(({ type }) => type === "count") && "This game has an answer that counts cards.");
  return cause ? `${cause} The app cannot show such a game, but the command line and the API can.` : undefined;
}

/**
 * The part of a set-up that the app has no field for, if there is one.
 * @param {Setup} setup
 */
export function unsupportedSetup({ deck, players, rules }) {
  if (typeof deck !== "string") {
    if (deck.categories.some(({ hidden = 1 }) => hidden > 1)) return "This game hides several cards of one category.";
    if (deck.groups) return "This game's deck has groups of cards.";
  }
  if (players.some((player) => player.hand_sizes)) return "This game does not say how many cards each player has.";
  if (rules?.direction === "counterclockwise") return "This game is played counterclockwise.";
  if (rules?.asking === "anyone") return "In this game a suggestion may be put to anyone.";
  if (rules?.question === "any_two") return "In this game a suggestion names any two cards.";
  return undefined;
}
