// Keeps one whole version of the site for offline use. The build fills in these two.
const VERSION = "__VERSION__";
const FILES = "__FILES__"; // path: integrity

const SCOPE = self.registration.scope;
// Other sites share a GitHub Pages origin, and so may a second copy of this one.
const PREFIX = `word-nudge:${new URL(SCOPE).pathname}:`;
const CACHE = PREFIX + VERSION;
const HASH_HEADER = "x-integrity";

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Fails unless every file is in, whole. What an earlier version holds is not fetched again. */
async function fill() {
  const held = new Map();
  for (const name of await ownCaches()) {
    for (const response of await (await caches.open(name)).matchAll()) {
      held.set(response.headers.get(HASH_HEADER), response);
    }
  }
  const cache = await caches.open(CACHE);
  const add = async ([path, integrity]) => {
    if (await cache.match(SCOPE + path)) return;
    const source =
      held.get(integrity)?.clone() ?? (await fetch(SCOPE + path, { cache: "no-cache", integrity }));
    if (!source.ok) throw new Error(`${path}: ${source.status}`);
    // A new Response has no address, so relative imports resolve within this version.
    const headers = {
      "content-type": source.headers.get("content-type"),
      [HASH_HEADER]: integrity,
    };
    await cache.put(SCOPE + path, new Response(await source.blob(), { headers }));
  };
  await Promise.all(Object.entries(FILES).map(add));
}

async function takeOver() {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(path, request) {
  const cached = await caches.match(SCOPE + path, { cacheName: CACHE }).catch(() => null);
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("message", (event) => {
  if (event.data === "update") self.skipWaiting();
  if (event.data === "check") {
    const reply = (complete) => () => event.ports[0].postMessage(complete);
    event.waitUntil(fill().then(reply(true), reply(false)));
  }
});

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || "index.html";
  if (Object.hasOwn(FILES, path)) event.respondWith(respond(path, event.request));
});
