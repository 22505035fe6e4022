// Keeps a half-made set-up until it is used or given up, through reloads and visits to other screens.

import { drop, load, save } from "../device/storage.js";
import { effectUntil, signal, untracked } from "../lib/signals.js";
import { observable } from "./observable.js";

/** @import { SetupForm } from "./form.js" */
/** @typedef {{ address: string, plan: SetupForm }} Stored */

/** A new notebook's form has its own key, so that changing another notebook does not replace it. */
const [NEW, OTHER] = ["setup", "setup.other"];

export class StoredForm {
  #fresh;
  #form;
  #address = location.hash;
  #isUsed = false;

  /**
   * @param {SetupForm} fresh The form before any change.
   * @param {AbortSignal} closed
   */
  constructor(fresh, closed) {
    this.#fresh = JSON.stringify(fresh);
    const [left] = this.#keys().map((key) => /** @type {Stored} */ (load(key)).plan);
    this.#form = signal(copyOf(left ? JSON.stringify(left) : this.#fresh));
    /** Whether the form is one that was left earlier. */
    this.isRestored = signal(Boolean(left));
    effectUntil(closed, () => {
      const text = JSON.stringify(this.value);
      untracked(() => this.#store(text));
    });
  }

  /** Its parts can be changed in place. */
  get value() {
    return this.#form.value;
  }

  set value(form) {
    this.#form.value = copyOf(JSON.stringify(form));
  }

  startOver() {
    this.#form.value = copyOf(this.#fresh);
    this.isRestored.value = false;
  }

  /** Call it once the set-up is saved. */
  forget() {
    this.#isUsed = true;
    this.#keys().forEach((key) => drop(key));
  }

  #keys() {
    return [OTHER, NEW].filter((key) => /** @type {Stored | undefined} */ (load(key))?.address === this.#address);
  }

  /** @param {string} text */
  #store(text) {
    const address = this.#address;
    if (text === this.#fresh || this.#isUsed) this.#keys().forEach((key) => drop(key));
    else save(address === "#/setup" ? NEW : OTHER, { address, plan: JSON.parse(text) });
  }
}

/** @param {string} text */
function copyOf(text) {
  return observable(/** @type {SetupForm} */ (JSON.parse(text)));
}
