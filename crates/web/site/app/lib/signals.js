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
