/**
 * The service worker, which keeps one whole version of the static site for use with no network.
 *
 * A new version is installed beside the old, and only if every file of it arrives. It takes over when the last page of
 * the old one has closed, so it never comes into the middle of a game.
 */

/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const TOP = new URL("./", location.href);
/** Several sites may share an origin. */
const CACHES = `parlour ${TOP.pathname} `;
const CACHE = CACHES + SITE.assets;
/** What a proxy says for a server that is down. */
const DOWN = [502, 503, 504];

/** @param {Cache} cache @param {string} path */
async function keep(cache, path) {
  // An asset's address is its version's own, so a good copy in the browser's cache will do.
  const isAsset = path.startsWith(SITE.assets);
  for (const mode of /** @type {RequestCache[]} */ (isAsset ? ["force-cache", "reload"] : ["reload"])) {
    const response = await fetch(new URL(path, TOP), { cache: mode });
    // Some hosts answer for a missing file with the front page. A page names the assets of its version.
    const isRight = isAsset
      ? !response.headers.get("Content-Type")?.startsWith("text/html")
      : (await response.clone().text()).includes(SITE.assets);
    if (response.ok && isRight) return cache.put(new URL(path, TOP), response);
  }
  throw new Error(`${path} is missing, or of another version`);
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(SITE.files.map((path) => keep(cache, path)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function fromCache(request) {
  const [cache, address] = [await caches.open(CACHE), new URL(request.url)];
  const find = (/** @type {string} */ path) => cache.match(path, { ignoreVary: true });
  const found = await find(address.pathname.replace(/index\.html$/, ""));
  if (found) return found;
  address.pathname += "/";
  return request.mode === "navigate" && (await find(address.pathname)) ? Response.redirect(address) : fetch(request);
}

/** A page of the server's, or else the offer to play without it. @param {Request} request */
async function fromServer(request) {
  const response = await fetch(request).catch(() => null);
  if (response && !DOWN.includes(response.status)) return response;
  const { pathname, search } = new URL(request.url);
  return Response.redirect(new URL(`unreachable/?${new URLSearchParams({ from: pathname + search })}`, TOP));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.url.startsWith(TOP.href)) event.respondWith(fromCache(request));
  else if (SITE.isBesideServer && request.mode === "navigate") event.respondWith(fromServer(request));
});
