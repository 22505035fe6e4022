// Preact's signals and hooks, with their types.

import * as vendored from "../vendor/preact/index.js";

/**
 * @template T
 * @typedef {import("@preact/signals").Signal<T>} Signal
 */

/**
 * @template T
 * @typedef {import("@preact/signals").ReadonlySignal<T>} ReadonlySignal
 */

export const { batch, computed, effect, signal, untracked, useComputed, useSignal, useSignalEffect } =
  /** @type {typeof import("@preact/signals")} */ (/** @type {unknown} */ (vendored));

export const { useEffect, useLayoutEffect, useMemo, useRef } = /** @type {typeof import("preact/hooks")} */ (
  /** @type {unknown} */ (vendored)
);

/**
 * An effect that ends when `closed` is aborted.
 * @param {AbortSignal} closed
 * @param {Parameters<typeof effect>[0]} run
 */
export function effectUntil(closed, run) {
  if (!closed.aborted) closed.addEventListener("abort", effect(run), { once: true });
}

/**
 * Like `computed`, but a result with the same JSON as the last one is no change.
 * @template T
 * @param {() => T} compute
 * @returns {ReadonlySignal<T>}
 */
export function computedJson(compute) {
  /** @type {{ json: string, value: T } | undefined} */
  let last;
  return computed(() => {
    const value = compute();
    const json = JSON.stringify(value);
    if (!last || last.json !== json) last = { json, value };
    return last.value;
  });
}

/**
 * Whether a media query matches. Call it once, at module level.
 * @param {string} query
 * @returns {ReadonlySignal<boolean>}
 */
export function mediaQuery(query) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}
