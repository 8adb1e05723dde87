// The page's service worker. It answers only for the site's own files, and asks the network first,
// so a redeploy is seen on the next visit. It keeps nothing but sound copies, and gives one
// whenever the network gives anything else.

/* global KEPT, KEPT_ON_USE, VERSION */

import { LINE_LOCK } from "../shim/line-lock.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share an origin, and so its caches.
const family = `hanoi-in-order ${scope} `;
const name = family + VERSION;

/** A host that neither answers nor fails is given up after this long, and then not waited for again for a while. */
const [PATIENCE, RESPITE] = [3000, 30_000];
let stalledAt = -Infinity;

const isAsset = (/** @type {string} */ path) => path.startsWith("assets/");
const fileName = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);
const olderCaches = async () =>
  (await caches.keys()).filter((other) => other.startsWith(family) && other !== name);

/**
 * The whole answer, if it is the file. A browser refuses to show a page that remembers a redirect, so this is a new one.
 * @param {Response} response
 * @param {string} path
 */
async function sound(response, path) {
  const isPage = Boolean(response.headers.get("content-type")?.includes("html"));
  if (!response.ok || isPage !== path.endsWith(".html")) throw new Error(`${path} was not given.`);
  return new Response(await response.blob(), { headers: response.headers });
}

/** @param {string[]} paths */
async function keep(paths) {
  const cache = await caches.open(name);
  const get = (/** @type {string} */ path, /** @type {RequestCache} */ cache) =>
    fetch(path, { cache }).then((response) => sound(response, path));
  // One at a time, and none while the reader waits for a file.
  for (const path of paths) {
    if (await cache.match(path, { ignoreVary: true })) continue;
    await navigator.locks.request(LINE_LOCK, () => {});
    await cache.put(
      path,
      await get(path, isAsset(path) ? "default" : "no-cache").catch(() => get(path, "reload")),
    );
  }
}

/** The last release's grammars are kept for this one too. */
async function install() {
  if (/** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData)
    throw new Error("The reader saves data.");
  const requests = await Promise.all(
    (await olderCaches()).map(async (old) => (await caches.open(old)).keys()),
  );
  const used = requests.flat().map(({ url }) => fileName(url));
  await keep([...KEPT, ...KEPT_ON_USE.filter((path) => used.includes(fileName(path)))]);
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  const emptied = olderCaches().then((all) => Promise.all(all.map((old) => caches.delete(old))));
  event.waitUntil(emptied.then(() => worker.clients.claim()));
});

// The page sends the addresses that it has used, or "all" once it is installed.
worker.addEventListener("message", (event) =>
  event.waitUntil(
    keep(KEPT_ON_USE.filter((path) => event.data === "all" || event.data.includes(scope + path))),
  ),
);

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const asked = address.slice(scope.length) || "index.html";
  // Some hosts drop a page's ending.
  const path = [...KEPT, ...KEPT_ON_USE].find((kept) => kept === asked || kept === `${asked}.html`);
  if (path && event.request.method === "GET" && address.startsWith(scope))
    event.respondWith(answer(event, path));
});

/**
 * A file in `assets/` is named by its content, so the kept one is always right.
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function answer(event, path) {
  const kept = await caches.match(path, { cacheName: name, ignoreVary: true });
  if (!kept) {
    const response = await fetch(event.request);
    const keeping =
      isAsset(path) &&
      sound(response.clone(), path).then(async (copy) => (await caches.open(name)).put(path, copy));
    // A full disk is no reason to fail.
    if (keeping) event.waitUntil(keeping.catch(() => {}));
    return response;
  }
  if (isAsset(path) || performance.now() - stalledAt < RESPITE) return kept;
  const fresh = fetch(event.request, { cache: "no-cache" }).then((response) =>
    response.type === "opaqueredirect" ? response : sound(response, path),
  );
  return new Promise((resolve) => {
    const timer = setTimeout(() => ((stalledAt = performance.now()), resolve(kept)), PATIENCE);
    fresh.then(resolve, () => resolve(kept)).finally(() => clearTimeout(timer));
  });
}
