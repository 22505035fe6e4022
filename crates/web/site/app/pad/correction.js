// The bar above a turn that is being corrected or inserted.

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";

/** @import { GameEvent } from "../game/types.js" */
/** @import { Pad } from "./pad.js" */

/** @param {{ pad: Pad }} props */
export function CorrectionBar({ pad }) {
  const { at = 0, was } = pad.draft.target ?? {};
  const number = at + 1;
  return h(
    "div.entry-title",
    null,
    h("h2", null, was ? t("app-pad-correct", { number }) : t("app-pad-insert", { number })),
    was && [
      button(t("app-pad-delete"), () => pad.commit(null), { class: "danger" }),
      button(t("app-pad-more"), () => openOptions(pad, was, number)),
    ],
  );
}

/**
 * @param {Pad} pad
 * @param {GameEvent} was
 * @param {number} number
 */
function openOptions(pad, was, number) {
  /** @type {(label: string, explanation: string, act: () => void) => import("../lib/dom.js").Child} */
  const option = (label, explanation, act) => {
    const onclick = () => {
      closeDialog();
      act();
    };
    return h("div.option", null, button(label, onclick), h("p.note", null, explanation));
  };
  const toggle = () => pad.commit({ ...was, ignored: was.ignored ? undefined : true });
  openDialog(t("app-pad-turn", { number }), () =>
    h(
      "div.stack",
      null,
      option(t("app-pad-insert-before"), t("app-pad-insert-before-why"), () => pad.insertBefore()),
      was.ignored
        ? option(t("app-pad-use-again"), t("app-pad-use-again-why"), toggle)
        : option(t("app-pad-leave-out"), t("app-pad-leave-out-why"), toggle),
    ),
  );
}
