// Blank detective's sheets, several to a page, and the form that chooses them.

import { defaultEdition, editionTitle } from "../device/editions.js";
import { Cards } from "../game/cards.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { useSignal } from "../lib/signals.js";
import { field, onText, select } from "../ui/controls.js";
import { paperGrid } from "./grid.js";

/** @import { Edition } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */

const PLAYER_COUNTS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
/** A sheet with more rows than this takes the whole height of the page. */
const ROWS_IN_HALF_A_PAGE = 26;

/** @param {{ editions: Edition[], print: Child }} props */
export function BlankSheets({ editions, print }) {
  const [edition, count] = [useSignal(defaultEdition(editions)), useSignal(4)];
  const names = useSignal(Array.from({ length: Math.max(...PLAYER_COUNTS) }, () => ""));
  const deck = new Cards(edition.value, editions);
  const players = names.value.slice(0, count.value);
  const rows = deck.categories.reduce((sum, { cards }) => sum + 1 + cards.length, 0);
  const copies = rows > ROWS_IN_HALF_A_PAGE ? 2 : 4;
  const nameInput = (/** @type {string} */ value, /** @type {number} */ seat) => {
    const label = t("app-print-player", { number: seat + 1 });
    const oninput = onText((name) => (names.value = names.value.with(seat, name)));
    return h("input", { value, oninput, placeholder: label, "aria-label": label, maxlength: 24, autocomplete: "off" });
  };
  const sheet = () =>
    h(
      "div",
      null,
      paperGrid(
        deck,
        players.map((name) => name.trim()),
      ),
    );
  return [
    h(
      "div.print-tools.stack",
      null,
      field(
        t("app-puzzles-edition"),
        select(
          editions.map((edition) => [edition.id, editionTitle(edition)]),
          edition.value,
          (id) => (edition.value = id),
        ),
      ),
      field(
        t("app-print-players"),
        select(
          PLAYER_COUNTS.map((number) => [number, String(number)]),
          count.value,
          (number) => (count.value = number),
        ),
      ),
      h("div.print-names", null, players.map(nameInput)),
      h("p.note", null, t("app-print-sheets-note", { copies })),
      print,
    ),
    h("section.paper", null, h("div.sheets-page", null, Array.from({ length: copies }, sheet))),
  ];
}
