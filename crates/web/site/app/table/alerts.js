// The turn timer, and the alerts of a background tab: a flashing title, an icon, a chime and a notification.

import { icon } from "../art/icons.js";
import { preferences, setPreferences } from "../device/preferences.js";
import { classes, h, redraw } from "../lib/dom.js";
import { menuItem } from "../ui/menu.js";
import { headline } from "./play.js";

/** @import { TableClient } from "./moves.js" */

const URGENT_SECONDS = 10;
const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.18;

const tabIcon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const DEFAULT_ICON = tabIcon.href;
const ALERT_ICON = import.meta.resolve("../art/icon-alert.svg");

/** @param {TableClient} client */
export function timer({ table: { prompt, waiting_for: waitingFor }, presence }) {
  const seconds = presence?.secondsLeft;
  if (seconds === undefined) return null;
  const props = {
    role: "timer",
    class: classes({ mine: prompt, urgent: prompt && seconds <= URGENT_SECONDS }),
    "aria-label": `Time left for ${prompt ? "you" : waitingFor[0]}`,
  };
  return h("span.timer", props, icon("clock"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

export class TurnAlerts {
  #client;
  #wasAsked;
  #isAlerting = false;

  /**
   * @param {TableClient} client
   * @param {AbortSignal} closed
   */
  constructor(client, closed) {
    this.#client = client;
    this.#wasAsked = Boolean(client.table.prompt);
    const clock = setInterval(() => (document.hidden ? this.#isAlerting : client.table.deadline_ms) && redraw(), 1000);
    document.addEventListener("visibilitychange", redraw, { signal: closed });
    closed.addEventListener("abort", () => {
      clearInterval(clock);
      this.#setAlerting(false);
    });
  }

  /**
   * Called before each drawing. Returns the start of the tab's title if it is the player's move.
   * @param {boolean} isAsked
   */
  update(isAsked) {
    if (isAsked && !this.#wasAsked && document.hidden && !preferences().quiet) {
      chime();
      notify(headline(this.#client.table));
    }
    this.#wasAsked = isAsked;
    this.#setAlerting(isAsked && document.hidden);
    if (!this.#isAlerting) return isAsked ? "Your move" : undefined;
    return `${Math.floor(Date.now() / 1000) % 2 ? "🔔" : "🔴"} Your move`;
  }

  /** @param {boolean} isAlerting */
  #setAlerting(isAlerting) {
    if (isAlerting === this.#isAlerting) return;
    this.#isAlerting = isAlerting;
    tabIcon.href = isAlerting ? ALERT_ICON : DEFAULT_ICON;
    if (!isAlerting) withdrawNotification();
  }
}

export function alertItems() {
  const { quiet } = preferences();
  const mayAsk = "serviceWorker" in navigator && "Notification" in window && Notification.permission === "default";
  return [
    menuItem("bell", quiet ? "Alert me on my turn" : "Silence turn alerts", () => setPreferences({ quiet: !quiet })),
    !quiet && mayAsk && menuItem("bell", "Allow notifications", () => Notification.requestPermission()),
  ];
}

function chime() {
  // Browsers block audio until the user has interacted with the page.
  if (!navigator.userActivation?.hasBeenActive) return;
  const audio = new AudioContext();
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0.25 })];
    volume.gain.setTargetAtTime(0, start, NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
  });
  setTimeout(() => audio.close(), 2000);
}

/** Phones show notifications only through a service worker, and plain http has none. */
async function notifier() {
  const isAllowed = "Notification" in window && Notification.permission === "granted";
  return isAllowed ? navigator.serviceWorker?.getRegistration() : undefined;
}

/** @param {string} title */
async function notify(title) {
  const options = { tag: "turn", data: location.href, icon: import.meta.resolve("../art/icon-192.png") };
  await (await notifier())?.showNotification(title, options).catch(() => {});
}

async function withdrawNotification() {
  (await (await notifier())?.getNotifications({ tag: "turn" }))?.forEach((notification) => notification.close());
}
