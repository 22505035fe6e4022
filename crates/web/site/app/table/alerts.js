// The turn timer, and the alerts of a background tab: a flashing title, an icon, a chime and a notification.

import { icon } from "../art/icons.js";
import { preferences, setPreferences } from "../device/preferences.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { computed, effectUntil, signal, untracked, useEffect, useSignal } from "../lib/signals.js";
import { menuItem } from "../ui/menu.js";
import { closeDialog } from "../ui/overlay.js";
import { chime, prepareChime } from "./chime.js";
import { headline } from "./headline.js";

/** @import { Table } from "../game/types.js" */
/** @import { Client } from "./client.js" */

const URGENT_SECONDS = 10;
const ALERT_ICON = import.meta.resolve("../art/icon-alert.svg");

/** @param {{ client: Client }} props */
export function Timer({ client }) {
  const deadline = client.presence?.deadline;
  const ticks = useSignal(0);
  useEffect(() => {
    const clock = deadline && setInterval(() => ticks.value++, 1000);
    return () => clearInterval(clock);
  }, [Boolean(deadline)]);
  if (!deadline) return null;
  void ticks.value;
  const { prompt, waiting_for: waitingFor } = client.table;
  const seconds = Math.max(0, Math.round((deadline - Date.now()) / 1000));
  const props = {
    role: "timer",
    class: classes({ mine: prompt, urgent: prompt && seconds <= URGENT_SECONDS }),
    "aria-label": prompt ? t("app-table-your-time") : t("app-table-time-of", { player: waitingFor[0] }),
  };
  return h("span.timer", props, icon("clock"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

/**
 * Alerts the player when a table waits for them while the tab is hidden. Returns the start of the tab's title, which is
 * set whenever it is their move.
 * @param {() => Table | undefined} asking The table that waits for the player.
 * @param {AbortSignal} closed
 */
export function alertOnTurn(asking, closed) {
  const isAsked = computed(() => Boolean(asking()));
  const isHidden = signal(document.hidden);
  /** How many seconds the alert has lasted. */
  const flashes = signal(/** @type {number | undefined} */ (undefined));
  document.addEventListener("visibilitychange", () => (isHidden.value = document.hidden), { signal: closed });
  prepareChime(closed);

  let wasAsked = isAsked.peek();
  effectUntil(closed, () => {
    const table = isAsked.value && untracked(asking);
    if (table && !wasAsked && document.hidden) untracked(() => ring(table));
    wasAsked = Boolean(table);
  });
  effectUntil(closed, () => {
    if (!isAsked.value || !isHidden.value) return;
    const tabIcon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
    const usualIcon = tabIcon.href;
    const clock = setInterval(() => (flashes.value = (flashes.value ?? 0) + 1), 1000);
    [tabIcon.href, flashes.value] = [ALERT_ICON, 0];
    return () => {
      clearInterval(clock);
      [tabIcon.href, flashes.value] = [usualIcon, undefined];
      withdrawNotification();
    };
  });
  return computed(() => {
    if (!isAsked.value) return undefined;
    const title = t("app-table-your-move");
    return flashes.value === undefined ? title : `${flashes.value % 2 ? "🔴" : "🔔"} ${title}`;
  });
}

export function alertItems() {
  const { quiet } = preferences();
  const mayAsk = "serviceWorker" in navigator && "Notification" in window && Notification.permission === "default";
  const toggle = () => setPreferences({ quiet: !quiet });
  const allow = () => Notification.requestPermission().then(closeDialog);
  return [
    menuItem("bell", quiet ? t("app-table-alerts-on") : t("app-table-alerts-off"), toggle),
    !quiet && mayAsk && menuItem("bell", t("app-table-allow-notifications"), allow),
  ];
}

/** @param {Table} table */
async function ring(table) {
  if (preferences().quiet) return;
  chime();
  const options = { tag: "turn", data: location.href, icon: import.meta.resolve("../art/icon-192.png") };
  await (await notifier())?.showNotification(headline(table), options).catch(() => {});
}

/** Phones show notifications only through a service worker, and plain http has none. */
async function notifier() {
  const isAllowed = "Notification" in window && Notification.permission === "granted";
  return isAllowed ? navigator.serviceWorker?.getRegistration() : undefined;
}

async function withdrawNotification() {
  (await (await notifier())?.getNotifications({ tag: "turn" }))?.forEach((notification) => notification.close());
}
