// Keeps one whole version of the app, and serves it without asking the network. The API is never cached.
// `FILES`, each path with its hash, and `VERSION` are put before this script by crates/web.

/* global FILES, VERSION */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites on this origin have caches too. */
const PREFIX = `whodunit ${scope} `;
const CACHE = PREFIX + VERSION;
/** The cache of a worker that took each file from the network when it could, and so could mix versions. */
const UNVERSIONED = "whodunit-app";

worker.addEventListener("install", (event) => event.waitUntil(keepEveryFile()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(stopWaitingIfAlone()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  if (request.method === "GET" && request.url.startsWith(scope) && Object.hasOwn(FILES, path))
    event.respondWith(
      caches.match(path, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
});

async function keepEveryFile() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(FILES).map(async ([path, hash]) => cache.put(path, await fetchExactly(path, hash))));
  if (await caches.has(UNVERSIONED)) await worker.skipWaiting();
}

/**
 * A host that is half-way through an upgrade fails the installation, which the browser tries again later.
 * @param {string} path
 * @param {string} hash
 */
async function fetchExactly(path, hash) {
  const response = await fetch(path === "index.html" ? "./" : path, { cache: "no-cache" });
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const digits = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!digits.startsWith(hash)) throw new Error(`${path} belongs to another version of the app.`);
  return response;
}

/** A page that has just started asks for this. Any other open page still needs the version that it has. */
async function stopWaitingIfAlone() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

async function takeOver() {
  const old = (await caches.keys()).filter(
    (name) => name === UNVERSIONED || (name.startsWith(PREFIX) && name !== CACHE),
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}
