// Keeps one whole version of the app, and serves it without asking the network. The API is never cached.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** crates/web adds the version to this name. So any upgrade changes this script, which is how browsers learn of it. */
const FOLDER = "app/";
/** Other sites on this origin have caches too. */
const PREFIX = `whodunit ${scope} `;
const CACHE = PREFIX + FOLDER;
const FIRST_RELEASE = "whodunit-app";
const ENTRANCES = ["./", "manifest.webmanifest"];

worker.addEventListener("install", (event) => event.waitUntil(keepEveryFile()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url
    .split(/[?#]/)[0]
    .slice(scope.length)
    .replace(/^(index\.html)?$/, "./");
  if (ENTRANCES.includes(path)) event.respondWith(keptOrFresh(request, path, CACHE));
  // A page that was open during an upgrade finds its own version's files in the earlier cache.
  else if (/^app[-/]/.test(path)) event.respondWith(keptOrFresh(request, path));
});
worker.addEventListener("notificationclick", (event) => event.waitUntil(returnTo(event.notification)));

/** @param {Notification} notification Its `data` is the address of the table that calls. */
async function returnTo(notification) {
  notification.close();
  const tabs = await worker.clients.matchAll({ type: "window" });
  await (tabs.find(({ url }) => url === notification.data)?.focus() ?? worker.clients.openWindow(notification.data));
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} [cacheName]
 */
async function keptOrFresh(request, path, cacheName) {
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** A host that is half-way through an upgrade fails the installation, which the browser tries again later. */
async function keepEveryFile() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(ENTRANCES.map((path) => new Request(path, { cache: "no-cache" })));
    const page = await (await cache.match("./", { ignoreVary: true }))?.text();
    if (!page?.includes(FOLDER)) throw new Error("The host's page is of another version.");
    await cache.addAll(await (await fetch(`${FOLDER}files.json`)).json());
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** Caches are listed oldest first, and the last before this one stays. */
async function takeOver() {
  const earlier = (await caches.keys()).filter(
    (name) => name === FIRST_RELEASE || (name.startsWith(PREFIX) && name !== CACHE),
  );
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}
