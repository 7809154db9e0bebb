// Serves the page when there is no network. The page keeps the runtimes itself.

const worker = /** @type {any} */ (globalThis);

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(caches.open(SHELL.cache).then((cache) => cache.addAll(SHELL.files)));

/** This runs only once no page of an older version is open. */
async function forgetOlderVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith("slide2048-shell-") && name !== SHELL.cache);
  await Promise.all(names.map((name) => caches.delete(name)));
  const runtimes = await caches.open(SHELL.runtimeCache);
  const old = (await runtimes.keys()).filter(({ url }) => !SHELL.runtimes.some((address) => url.endsWith(address)));
  await Promise.all(old.map((request) => runtimes.delete(request)));
  await worker.clients.claim();
}
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(forgetOlderVersions());

/**
 * The page itself is fetched anew if it can be. Every other file has its contents in its name.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const cache = await caches.open(SHELL.cache);
  const kept = await cache.match(request.url.replace(/\/index\.html([?#].*)?$/, "/"), { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(() => resolve(kept), 3000));
  return Promise.race([fetch(request).then((fresh) => (fresh.status < 500 ? fresh : kept), () => kept), tooSlow]);
}
worker.onfetch = (/** @type {any} */ event) => {
  if (!event.request.url.includes("/runtimes/")) event.respondWith(respond(event.request));
};
