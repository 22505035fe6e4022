// A puzzle, which is solved on a sheet that is kept by hand, with the coach.

import { editions } from "../device/editions.js";
import { component, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { batch, computed, effectUntil, untracked } from "../lib/signals.js";
import { gameLayout } from "../panels/layout.js";
import { someTurns } from "../panels/turns.js";
import { ViewModel } from "../panels/view-model.js";
import { ClueStrip, OpenCase, SolvedCase, accused } from "../puzzle/case.js";
import {
  daily,
  idOf,
  makePuzzle,
  progressOf,
  saveProgress,
  solutionOf,
  startOver,
  titleOf,
} from "../puzzle/catalog.js";
import { languageItem, menuItem, themeItem } from "../ui/menu.js";
import { confirmFirst, openDialog, toast } from "../ui/overlay.js";
import { linkField } from "../ui/share.js";

/** @import { Game } from "../game/types.js" */
/** @import { Source } from "../panels/view-model.js" */
/** @import { Puzzle } from "../puzzle/catalog.js" */

/** @type {import("../main.js").Opener} */
export async function open(path, closed) {
  if (path[0] === "today") return `#/puzzle/${daily().path}`;
  const [{ puzzle, mystery }, decks] = await Promise.all([makePuzzle(path), editions()]);
  const [game, solution] = [/** @type {Game} */ (mystery.game), solutionOf(mystery)];
  const isSolved = computed(() => Boolean(progressOf(puzzle)?.solved));
  const source = computed(() => /** @type {Source} */ ({ game, report: null, help: "coach", over: isSolved.value }));
  const model = new ViewModel(idOf(puzzle), decks, source, closed);
  effectUntil(closed, () => {
    if (model.marks.list.value.length > 0) untracked(() => progressOf(puzzle) ?? saveProgress(puzzle, false));
  });

  const accuse = () => {
    if (!accused(model).every((card) => solution.includes(card))) return toast(t("app-puzzle-wrong"));
    return batch(() => {
      saveProgress(puzzle, true);
      model.show("act");
    });
  };
  const share = () => openShare(puzzle);
  const act = () =>
    isSolved.value
      ? component(SolvedCase, { model, puzzle, solution, share })
      : component(OpenCase, { model, puzzle, accuse });
  const numbers = game.events.map((_, index) => index + 1);
  const turns = () => someTurns(model, numbers, { cited: model.explanation.value?.events });
  const notices = () => component(ClueStrip, { model, accuse, isShown: !isSolved.value && model.ui.tab === "sheet" });
  const openMenu = () => openDialog(titleOf(puzzle), () => menu(model, puzzle));
  return {
    title: () => titleOf(puzzle),
    view: () =>
      gameLayout(model, {
        title: titleOf(puzzle),
        act: { label: t("app-puzzle-case"), icon: "envelope", view: act },
        turns,
        notices,
        openMenu,
      }),
  };
}

/**
 * @param {ViewModel} model
 * @param {Puzzle} puzzle
 */
function menu(model, puzzle) {
  const reset = () =>
    batch(() => {
      startOver(puzzle);
      model.returnToPresent();
      model.show("act");
    });
  const confirm = () =>
    confirmFirst(t("app-puzzle-restart-question"), t("app-puzzle-restart-erases"), t("app-puzzle-restart"), reset);
  return h(
    "div",
    null,
    menuItem("share", t("app-puzzle-share"), () => openShare(puzzle)),
    menuItem("print", t("app-print-puzzle"), `#/print/${puzzle.path}`),
    progressOf(puzzle) && menuItem("undo", t("app-puzzle-restart"), confirm),
    menuItem("bulb", t("app-puzzle-all"), "#/puzzles"),
    themeItem(),
    languageItem(),
  );
}

/** @param {Puzzle} puzzle */
function openShare({ path }) {
  openDialog(t("app-puzzle-share"), () =>
    h("div.stack", null, h("p", null, t("app-puzzle-share-note")), linkField(`#/puzzle/${path}`)),
  );
}
