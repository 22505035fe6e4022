// Lets a form's state be changed in place, and still redraw what shows it.

import { signal } from "../lib/signals.js";

/**
 * Wraps plain data. Reading any part of it subscribes to the whole, and assigning to any part notifies.
 * @template {object} T
 * @param {T} state
 * @returns {T}
 */
export function observable(state) {
  const version = signal(0);
  /** @type {WeakMap<object, object>} Each object has one proxy, so that comparisons by identity work. */
  const proxies = new WeakMap();
  /** @type {ProxyHandler<Record<PropertyKey, unknown>>} */
  const handler = {
    get(target, key) {
      void version.value;
      return wrap(target[key]);
    },
    set(target, key, value) {
      if (wrap(target[key]) === wrap(value) && key in target) return true;
      target[key] = value;
      version.value = version.peek() + 1;
      return true;
    },
  };
  const wrap = (/** @type {unknown} */ value) => {
    if (typeof value !== "object" || value === null) return value;
    if (!proxies.has(value)) {
      const proxy = new Proxy(value, handler);
      proxies.set(value, proxy).set(proxy, proxy);
    }
    return proxies.get(value);
  };
  return /** @type {T} */ (wrap(state));
}
