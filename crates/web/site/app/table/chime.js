// The chime that tells a player in a background tab that it is their move.

import { preferences } from "../device/preferences.js";

const HERTZ = [660, 880];
const NOTE_SECONDS = 0.18;

/** @type {AudioContext | undefined} */
let audio;

/**
 * Safari plays only through an audio context that was started during a tap. So any tap on this screen starts the one
 * that every later chime uses.
 * @param {AbortSignal} closed
 */
export function prepareChime(closed) {
  for (const type of ["click", "keydown"]) addEventListener(type, start, { signal: closed, capture: true });
  closed.addEventListener("abort", () => audio?.suspend().catch(() => {}));
}

function start() {
  if (preferences().quiet || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function chime() {
  // Other browsers allow sound once the user has interacted with the page at all.
  if (audio || navigator.userActivation?.hasBeenActive) start();
  if (!audio) return;
  for (const [index, frequency] of HERTZ.entries()) {
    const begin = audio.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0.25 })];
    volume.gain.setTargetAtTime(0, begin, NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(begin);
    note.stop(begin + 10 * NOTE_SECONDS);
  }
}
