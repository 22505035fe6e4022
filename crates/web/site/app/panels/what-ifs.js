// What-ifs: facts that the player supposes, which change the sheet but not the record.

import { callEngine } from "../engine/client.js";
import { deduce } from "../game/deduce.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button, iconButton } from "../ui/controls.js";

/** @import { GameInfo } from "../game/info.js" */
/** @import { Game, Report } from "../game/types.js" */
/** @import { ViewModel } from "./view-model.js" */

/**
 * @typedef {{ type: "has", player: string, card: string } | { type: "lacks", player: string, cards: string[] }} WhatIf
 * @typedef {{ facts: WhatIf[], turns: number[] }} Clash What-ifs and turns that cannot all hold. The last of the
 *   `facts` is left out of the sheet.
 * @typedef {{ game: Game, report: Report, supposed: WhatIf[], clashes: Clash[] }} Supposition
 */

/**
 * Deduces with as many of the what-ifs as fit. Of those that clash, the newest is left out.
 * @param {{ game: Game, facts: WhatIf[] }} question
 * @returns {Promise<Supposition>}
 */
export async function deduceWhatIfs({ game, facts }) {
  const logged = game.events.length;
  /** @type {Clash[]} */
  const clashes = [];
  let supposed = facts;
  while (supposed.length > 0) {
    /** @type {{ game: Game, report: Report }} */
    const answer = await callEngine("what-if", { game, what_if: { events: supposed } }, { odds: true });
    if (answer.report.status !== "contradictory") return { ...answer, supposed, clashes };
    const events = answer.report.conflict?.events ?? [];
    const named = supposed.filter((_, index) => events.includes(logged + index + 1));
    const clashing = named.length > 0 ? named : supposed;
    clashes.push({ facts: clashing, turns: events.filter((number) => number <= logged) });
    supposed = supposed.filter((fact) => fact !== clashing.at(-1));
  }
  return { game, report: await deduce(game), supposed, clashes };
}

/** @param {WhatIf} fact */
export function cardOf(fact) {
  return fact.type === "has" ? fact.card : fact.cards[0];
}

/**
 * @param {GameInfo} info
 * @param {WhatIf} fact
 */
export function describeFact(info, fact) {
  const holder = fact.player;
  if (fact.type === "has") return t("app-fact-has", { holder, card: info.short(fact.card) });
  return t("app-fact-lacks", { holder, cards: fact.cards.map((card) => info.short(card)) });
}

/**
 * @param {GameInfo} info
 * @param {Clash} clash
 */
function describeClash(info, { facts, turns }) {
  const named = facts.map((fact) => describeFact(info, fact));
  return [t("app-what-if-clash", { facts: named }), turns.length > 0 && ` ${t("app-what-if-see-turns", { turns })}`];
}

/**
 * The buttons that suppose something of one cell, in place of any earlier what-if about it.
 * @param {ViewModel} model
 * @param {string} player
 * @param {string} card
 */
export function whatIfButtons({ ui }, player, card) {
  const current = ui.supposed.find((fact) => fact.player === player && cardOf(fact) === card);
  const replace = (/** @type {WhatIf[]} */ ...facts) => {
    ui.supposed = [...ui.supposed.filter((fact) => fact !== current), ...facts];
    ui.why = undefined;
  };
  return h(
    "div.actions",
    null,
    current?.type !== "has" && button(t("app-what-if-so"), () => replace({ type: "has", player, card })),
    current?.type !== "lacks" && button(t("app-what-if-not"), () => replace({ type: "lacks", player, cards: [card] })),
    current && button(t("app-what-if-drop-this"), () => replace()),
  );
}

/** @param {ViewModel} model */
export function whatIfList({ ui, info, shown: { clashes = [] } }) {
  const described = (/** @type {WhatIf} */ fact) => describeFact(info, fact);
  const clashing = clashes.flatMap(({ facts }) => facts.map(described));
  const leftOut = clashes.flatMap(({ facts }) => facts.slice(-1).map(described));
  const item = (/** @type {WhatIf} */ fact) => {
    const text = described(fact);
    const drop = () => {
      ui.supposed = ui.supposed.filter((other) => other !== fact);
      if (ui.supposed.length === 0) ui.why = undefined;
    };
    const tag = leftOut.includes(text)
      ? t("app-what-if-left-out")
      : clashing.includes(text) && t("app-what-if-clashes");
    return h(
      "li.heading",
      { key: text, class: tag && "clashes" },
      h("span.grow", null, text),
      tag && h("span.tag", null, tag),
      iconButton("bin", t("app-what-if-drop", { fact: text }), drop),
    );
  };
  return [
    h("ul.what-ifs", null, ui.supposed.map(item)),
    clashes.map((clash) => h("p", null, describeClash(info, clash))),
  ];
}
