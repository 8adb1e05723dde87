// The page's service worker. It answers only for the site's own files, and asks the network first,
// so a redeploy is seen on the next visit.

/* global KEPT, KEPT_ON_USE, VERSION */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share an origin, and so its caches.
const family = `hanoi-in-order ${scope} `;
const name = family + VERSION;

/** A network that neither answers nor fails is given up after this long. */
const PATIENCE = 4000;

worker.addEventListener("install", (event) => {
  const request = (/** @type {string} */ path) =>
    new Request(path, { cache: path.startsWith("assets/") ? "default" : "no-cache" });
  const filled = caches.open(name).then((cache) => cache.addAll(KEPT.map(request)));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const isOutdated = (/** @type {string} */ other) => other.startsWith(family) && other !== name;
  const emptied = caches
    .keys()
    .then((all) => Promise.all(all.filter(isOutdated).map((old) => caches.delete(old))));
  event.waitUntil(emptied.then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.slice(scope.length) || "index.html";
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  if (KEPT.includes(path)) event.respondWith(answer(event.request, path));
  if (KEPT_ON_USE.includes(path)) event.respondWith(keeping(event.request, path));
});

/**
 * @param {Request} request
 * @param {string} path
 */
async function keeping(request, path) {
  const response = await answer(request, path);
  // A full disk is no reason to fail.
  if (response.ok) await (await caches.open(name)).put(path, response.clone()).catch(() => {});
  return response;
}

/**
 * A file in `assets/` is named by its content, so the kept one is always right.
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const kept = await caches.match(path, { cacheName: name, ignoreVary: true });
  if (kept && path.startsWith("assets/")) return kept;
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}
