// Keeps a copy of the app's own files, so that it opens without a connection. The API is never cached.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "whodunit-app";
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepEveryFile()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  if (event.request.method === "GET" && (path === "" || path.startsWith("app/"))) {
    event.respondWith(freshOrKept(event.request));
  }
});

async function keepEveryFile() {
  /** @type {string[]} */
  const files = await (await fetch("app/files.json")).json();
  await (await caches.open(CACHE)).addAll(["./", ...files]);
  await worker.skipWaiting();
}

/**
 * The server comes first, so that an upgrade shows at the next load.
 * @param {Request} request
 */
async function freshOrKept(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreSearch: true, ignoreVary: true });
  const fresh = fetch(request).then(async (response) => {
    if (!response.ok) return kept ?? response;
    await cache.put(request, response.clone());
    return response;
  });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}
