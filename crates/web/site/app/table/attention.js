// Calling a player whose move it is: the timer, and in a background tab its title, its icon, a chime and a notification.

import { icon } from "../art/icons.js";
import { prefer, preferences } from "../device/preferences.js";
import { classes, h, redraw } from "../lib/dom.js";
import { menuItem } from "../ui/menu.js";
import { headline } from "./play.js";

/** @import { TableLine } from "./moves.js" */

const URGENT_SECONDS = 10;
const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.18;

const tabIcon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const USUAL_ICON = tabIcon.href;
const CALLING_ICON = import.meta.resolve("../art/icon-calling.svg");

/** @param {TableLine} line */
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

export class Attention {
  #line;
  #wasAsked;
  #isCalling = false;

  /**
   * @param {TableLine} line
   * @param {AbortSignal} closed
   */
  constructor(line, closed) {
    this.#line = line;
    this.#wasAsked = Boolean(line.table.prompt);
    const clock = setInterval(() => (document.hidden ? this.#isCalling : line.table.deadline_ms) && redraw(), 1000);
    document.addEventListener("visibilitychange", redraw, { signal: closed });
    closed.addEventListener("abort", () => {
      clearInterval(clock);
      this.#call(false);
    });
  }

  /**
   * Called before each drawing. Gives what leads the tab's title, if it is the player's move.
   * @param {boolean} isAsked
   */
  update(isAsked) {
    if (isAsked && !this.#wasAsked && document.hidden && !preferences().quiet) {
      chime();
      notify(headline(this.#line.table));
    }
    this.#wasAsked = isAsked;
    this.#call(isAsked && document.hidden);
    if (!this.#isCalling) return isAsked ? "Your move" : undefined;
    return `${Math.floor(Date.now() / 1000) % 2 ? "🔔" : "🔴"} Your move`;
  }

  /** @param {boolean} isCalling */
  #call(isCalling) {
    if (isCalling === this.#isCalling) return;
    this.#isCalling = isCalling;
    tabIcon.href = isCalling ? CALLING_ICON : USUAL_ICON;
    if (!isCalling) withdrawNotification();
  }
}

export function alertItems() {
  const { quiet } = preferences();
  const mayAsk = "serviceWorker" in navigator && "Notification" in window && Notification.permission === "default";
  return [
    menuItem("bell", quiet ? "Alert me on my turn" : "Silence turn alerts", () => prefer({ quiet: !quiet })),
    !quiet && mayAsk && menuItem("bell", "Allow notifications", () => Notification.requestPermission()),
  ];
}

function chime() {
  // A page may make no sound until it has been touched.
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

/** Phones show only a service worker's notifications, and there is none on plain http. */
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
