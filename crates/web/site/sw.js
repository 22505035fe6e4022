// The service worker. It caches one complete version of the app, and serves it cache-first. The API is never cached.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** crates/web adds the version to this name, so every upgrade changes this script and the browser installs it again. */
const FOLDER = "app/";
/** Other sites on this origin have caches too. */
const PREFIX = `whodunit ${scope} `;
const CACHE = PREFIX + FOLDER;
const FIRST_RELEASE_CACHE = "whodunit-app";
const PAGE = "./";
const MANIFEST = "manifest.webmanifest";

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url
    .split(/[?#]/)[0]
    .slice(scope.length)
    .replace(/^(index\.html)?$/, PAGE);
  if (path === PAGE || path === MANIFEST) event.respondWith(cacheFirst(request, path, CACHE));
  // Search all caches: a page that was open during an upgrade needs its own version's files.
  else if (/^app[-/]/.test(path)) event.respondWith(cacheFirst(request, path));
});
worker.addEventListener("notificationclick", (event) => event.waitUntil(focusTable(event.notification)));

/** @param {Notification} notification Its `data` is the URL of the table. */
async function focusTable(notification) {
  notification.close();
  const tabs = await worker.clients.matchAll({ type: "window" });
  await (tabs.find(({ url }) => url === notification.data)?.focus() ?? worker.clients.openWindow(notification.data));
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} [cacheName]
 */
async function cacheFirst(request, path, cacheName) {
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** If the host is in the middle of an upgrade, the installation fails and the browser retries later. */
async function precache() {
  const cache = await caches.open(CACHE);
  try {
    await cache.put(PAGE, await fetchPage());
    await cache.add(new Request(MANIFEST, { cache: "no-cache" }));
    await cache.addAll(await (await fetch(`${FOLDER}files.json`)).json());
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** Some hosts have no directory index, and a Whodunit server has only that. */
async function fetchPage() {
  for (const path of [PAGE, "index.html"]) {
    const response = await fetch(path, { cache: "no-cache" }).catch(() => {});
    const text = response?.ok ? await response.text() : "";
    // A response that was redirected may not answer a navigation, but a copy of it may.
    if (text.includes(`${FOLDER}main.js`)) return new Response(text, { headers: response?.headers });
  }
  throw new Error("The host's page is of another version.");
}

/** Deletes old caches except the most recent, which open pages may still need. Caches are listed oldest first. */
async function activate() {
  const earlier = (await caches.keys()).filter(
    (name) => name === FIRST_RELEASE_CACHE || (name.startsWith(PREFIX) && name !== CACHE),
  );
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}
