// Keeps one whole version of the site, so that the game plays offline. `SITE` is put above this.
/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several games may share a host, and with it the names of caches.
const PREFIX = `follet ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const VERSION = new URL("version.txt", worker.registration.scope).href;
/** On a worse connection, the game that is here beats the one that might be there. */
const PATIENCE_MS = 2000;

/** Fails, and so leaves the last version in use, unless every file is of this one. */
async function store() {
  const page = await fetch("index.html", { cache: "no-cache" });
  // A host may add to the page, so it has no digest.
  const text = await page.text();
  if (!text.includes(SITE.version)) throw new Error("the site is being updated");
  const requests = Object.entries(SITE.digests).map(([name, integrity]) => {
    const address = name.split("/").map(encodeURIComponent).join("/");
    return new Request(address, { cache: "no-cache", integrity });
  });
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  await cache.put("index.html", new Response(text, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOthers() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  if (request.url === VERSION) {
    const asked = fetch(VERSION, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    return asked.catch(() => new Response(SITE.version));
  }
  const isPage = request.url.split(/[?#]/)[0] === worker.registration.scope;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(isPage ? "index.html" : request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
