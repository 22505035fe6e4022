// A short status under the title of the top bar. It takes no room of its own, so nothing moves when it comes or goes.

import { icon } from "../art/icons.js";
import { isFailing } from "../device/persistence.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { signal, useLayoutEffect, useRef } from "../lib/signals.js";
import { openDialog } from "./overlay.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Status
 * @property {"alarm" | "caution" | "calm"} tone The most urgent status is the one that is shown.
 * @property {import("../art/icons.js").IconName} icon
 * @property {string} label About 20 letters fit.
 * @property {() => Child} details A tap shows these in a dialog.
 */

const TONES = ["alarm", "caution", "calm"];

const statuses = signal(/** @type {Status[]} */ ([]));

/**
 * Shows a status for as long as the calling component is drawn with one.
 * @param {Status | false | null | undefined} status
 */
export function useStatus(status) {
  const latest = useRef(status);
  latest.current = status;
  const { tone, label } = status || {};
  useLayoutEffect(() => {
    if (!status) return;
    const shown = { ...status, details: () => latest.current && latest.current.details() };
    statuses.value = [...statuses.peek(), shown];
    return () => void (statuses.value = statuses.peek().filter((other) => other !== shown));
  }, [tone, label]);
}

/**
 * @param {boolean} isDisconnected
 * @param {string} sentence What that means for the player.
 */
export function useConnectionStatus(isDisconnected, sentence) {
  const details = () => h("p", null, sentence);
  useStatus(isDisconnected && { tone: "calm", icon: "offline", label: t("app-no-connection"), details });
}

export function StatusLabel() {
  const [first] = current();
  const props = { type: "button", class: first?.tone, onclick: () => openDialog(first.label, Details) };
  return h(
    "div",
    { role: "status" },
    first && h("button.bar-status", props, h("span", null, icon(first.icon), h("span.clip", null, first.label))),
  );
}

function Details() {
  const all = current();
  if (all.length === 0) return h("p", null, t("app-status-over"));
  return all.map(({ label, details }, index) => [
    index > 0 && label !== all[index - 1].label && h("h3", null, label),
    details(),
  ]);
}

/** Most urgent first. */
function current() {
  const details = () => [h("p", null, t("app-not-stored-why")), h("p", null, t("app-not-stored-remedy"))];
  /** @type {Status[]} */
  const storage = isFailing.value ? [{ tone: "alarm", icon: "warning", label: t("app-not-stored"), details }] : [];
  return [...storage, ...statuses.value].sort((one, other) => TONES.indexOf(one.tone) - TONES.indexOf(other.tone));
}
