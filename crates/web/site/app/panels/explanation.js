// The drawer that explains a cell of the sheet or the solution, or lists the what-ifs.

import { chanceOf, markOf } from "../game/report.js";
import { afterRedraw, h } from "../lib/dom.js";
import { t, word, wording } from "../lib/messages.js";
import { placeholder } from "../ui/controls.js";
import { drawer, stepList } from "./drawer.js";
import { someTurns } from "./turns.js";
import { describeFact, whatIfButtons, whatIfList } from "./what-ifs.js";

/** @import { Report, Step } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Position, ViewModel } from "./view-model.js" */

/** @param {{ model: ViewModel, isNotebook?: boolean }} props */
export function Explanation({ model, isNotebook }) {
  const { why } = model.ui;
  if (!why || !model.deduces || (why === "solution" && !model.solution)) return null;
  const close = () => {
    const cell = document.querySelector(".cell.open");
    model.ui.why = undefined;
    afterRedraw(() => cell instanceof HTMLElement && cell.focus());
  };
  const label = t("app-why-label");
  if (why === "solution") {
    const title = wording.value.list(model.solution ?? []);
    return drawer({ subject: why, label, title, body: aboutSolution(model, isNotebook), close });
  }
  if (why === "what-ifs") {
    if (model.ui.supposed.length === 0) return null;
    const title = t("app-what-if-title");
    return drawer({ subject: why, label: title, title, body: whatIfList(model), close });
  }
  return drawer({ subject: `${why.holder} ${why.card}`, label, ...aboutCell(model, why.holder, why.card), close });
}

/**
 * @param {ViewModel} model
 * @param {boolean | undefined} isNotebook
 */
function aboutSolution(model, isNotebook) {
  const answer = model.explanation;
  if (answer.value && !answer.value.steps && answer.value.complete) return h("p", null, t("app-why-guessed"));
  // At a table or in a puzzle nobody can overlook a card, and after the game it no longer matters.
  const report = isNotebook && !model.info.isOver ? model.overlooked : undefined;
  const risks = report?.overlooked ?? [];
  return [
    risks.length > 0 && [
      h("h3.caption", null, t("app-why-overlooked")),
      h(
        "ul.risks",
        null,
        risks.map(({ message }) => h("li", null, word(message))),
      ),
      h("h3.caption", null, t("app-why-reasoning")),
    ],
    reasoning(model, model.present),
  ];
}

/**
 * @param {ViewModel} model
 * @param {string} holder
 * @param {string} card
 * @returns {{ title: string, body: Child }}
 */
function aboutCell(model, holder, card) {
  const { shown } = model;
  const mark = markOf(shown.report, holder, card);
  const isOpen = markOf(model.withoutWhatIfs.report, holder, card) === "maybe";
  const buttons = isOpen && whatIfButtons(model, holder, card);
  if (mark === "maybe") {
    const body = [h("p", null, describeChance(model, holder, card)), buttons];
    return { title: t("app-fact-may-have", { holder, card }), body };
  }
  const title = mark === "yes" ? t("app-fact-has", { holder, card }) : t("app-fact-lacks", { holder, cards: [card] });
  return { title, body: [reasoning(model, shown), buttons] };
}

/**
 * Words only the kind of chance that the sheet shows.
 * @param {ViewModel} model
 * @param {string} holder
 * @param {string} card
 */
function describeChance({ odds: { report, reading } }, holder, card) {
  const share = chanceOf(report, holder, card);
  if (share === undefined) return t("app-why-unsettled");
  const chance = wording.value.percent(share);
  if (reading) {
    const hunch = reading.hunches.find((hunch) => hunch.card === card);
    return [t("app-why-hunch", { chance }), hunch && ` ${word(hunch.message)}`];
  }
  const deals = countOfDeals(report);
  return deals ? t("app-why-chance", { chance, deals }) : t("app-why-estimated-chance", { chance });
}

/** @param {Report | undefined} report */
function countOfDeals(report) {
  const deals = report?.odds?.deals;
  return deals && BigInt(deals).toLocaleString(wording.value.lang);
}

/**
 * @param {ViewModel} model
 * @param {Position} position
 */
function reasoning(model, position) {
  const answer = model.explanation;
  if (!answer.value) return placeholder(answer);
  const { events = [], steps = [], complete } = answer.value;
  const logged = events.filter((number) => number <= position.turns);
  return [
    steps.length > 0
      ? stepList(steps, (step) => describeStep(model, position, step))
      : complete && h("p", null, t("app-why-from-setup")),
    logged.length > 0 && !model.isPending && [h("h3.caption", null, t("app-why-turns")), someTurns(model, logged)],
    !complete && h("p.note", null, t("app-why-cut-short")),
  ];
}

/**
 * The engine takes what-ifs and a provisional sheet's added facts for turns, but the player has no such turns.
 * @param {ViewModel} model
 * @param {Position} position
 * @param {Step} step
 */
function describeStep({ info }, { game, turns, supposed = [] }, { events, concludes, message }) {
  const number = events.find((number) => number > turns);
  const [claim] = concludes;
  if (!number || !(claim?.type === "has" || claim?.type === "lacks")) return word(message);
  const fact = describeFact(info, claim);
  const isSupposed = number > game.events.length - supposed.length;
  return isSupposed ? t("app-why-supposed", { fact }) : t("app-why-any-correction", { fact });
}
