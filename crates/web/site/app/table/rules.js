// Lists a table's rules.

import { h } from "../lib/dom.js";
import { pluralize } from "../lib/format.js";

/** @import { Edition, Table } from "../game/types.js" */

/**
 * @param {Table["options"]} options
 * @param {Edition[]} [editions]
 */
export function rulesList(options, editions = []) {
  const { deck, board, dice, rules, leftovers, face_down: faceDown, assistance, turn_seconds: seconds } = options;
  const cards =
    typeof deck === "string"
      ? `Edition: ${editions.find(({ id }) => id === deck)?.title ?? deck}.`
      : `The deck is the host's own, with ${pluralize(deck.categories.flatMap(({ cards }) => cards).length, "card")}.`;
  const lines = [
    cards,
    board
      ? `Pawns move on the board, with ${dice === 1 ? "one die" : "two dice"}.`
      : "There is no board: name any cards.",
    rules.answering === "everyone" ? "Everyone who can shows a card." : "The first player who can shows a card.",
    rules.direction === "counterclockwise" && "Turns and answers go counterclockwise: up the list of seats.",
    leftovers === "face_up" && "Cards that cannot be dealt evenly lie face up.",
    faceDown > 0 && `${pluralize(faceDown, "card")} ${faceDown === 1 ? "is" : "are"} set aside face down.`,
    assistance ? "Everyone gets deductions and advice." : "Nobody gets deductions or advice: pencil only.",
    seconds ? `A bot steps in if a move takes more than ${duration(seconds)}.` : "There is no timer.",
    "A wrong accuser is out. By our house rule, the last player left wins without accusing.",
  ];
  return h(
    "ul.rules",
    { "aria-label": "Rules" },
    lines.map((line) => line && h("li", null, line)),
  );
}

/** @param {number} seconds */
function duration(seconds) {
  return seconds % 60 === 0 ? pluralize(seconds / 60, "minute") : pluralize(seconds, "second");
}
