// Serves the site when there is no network. A version takes over only once all of it is stored.
// Its page is a part of this script, so no cache on the way can pair it with another version's files.

const worker = /** @type {any} */ (globalThis);
const PATIENCE_MS = 3000;

/** @type {(address: string) => string} */
const absolute = (address) => new URL(address, location.href).href;
/** @type {(address: string) => Promise<Response | undefined>} */
const kept = (address) => caches.match(address, { ignoreVary: true });

/**
 * Every file has its contents in its name, so one that is there already is right.
 * @param {SiteFile[]} files
 */
async function keep(files) {
  const cache = await caches.open(SHELL.cache);
  await Promise.all(files.map(async ({ address, integrity }) => {
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(new Request(address, { integrity, cache: "no-cache" }));
  }));
}

/** Whatever worked offline before must do so afterwards. A first visit leaves the runtimes to the page. */
async function install() {
  const stored = worker.registration.active ? await (await caches.open(SHELL.cache)).keys() : [];
  const wasUsed = (/** @type {string} */ runtime) => stored.some(({ url }) => url.startsWith(absolute(`runtimes/${runtime}/`)));
  await keep([...SHELL.files, ...Object.entries(SHELL.runtimes).flatMap(([runtime, files]) => (wasUsed(runtime) ? files : []))]);
  await worker.skipWaiting();
}
worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());

/** Other sites on this host share the caches, so only files of this folder are deleted. */
async function forgetOtherVersions() {
  const wanted = [SHELL.files, ...Object.values(SHELL.runtimes)].flat().map(({ address }) => absolute(address));
  for (const name of (await caches.keys()).filter((name) => name.startsWith("slide2048-"))) {
    const cache = await caches.open(name);
    const isOwn = (/** @type {string} */ url) => url.startsWith(absolute("./")) && /^(runtimes\/.*|[^/]*)$/.test(url.slice(absolute("./").length));
    const old = (await cache.keys()).filter(({ url }) => isOwn(url) && (name !== SHELL.cache || !wanted.includes(url)));
    await Promise.all(old.map((request) => cache.delete(request)));
  }
}

/**
 * Answers a page that asks which runtimes a visit with no network would have. It gets no answer
 * unless the page itself would load.
 * @param {MessageEvent<string>} event The address of that page's script.
 */
async function tellWhatIsKept({ data: script, ports: [port] }) {
  await keep(SHELL.files);
  const runtimes = [];
  for (const [runtime, files] of Object.entries(SHELL.runtimes)) {
    if ((await Promise.all(files.map(({ address }) => kept(address)))).every(Boolean)) runtimes.push(runtime);
  }
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter((/** @type {{url: string}} */ { url }) => url.startsWith(absolute("./"))).length === 1;
  if (isAlone && !worker.registration.installing && SHELL.files.some(({ address }) => absolute(address) === script)) await forgetOtherVersions();
  port.postMessage(runtimes);
}
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(tellWhatIsKept(event).catch(() => {}));

/**
 * @param {string} address
 * @returns {Promise<Response>} Rejected unless the files that the page starts with can be had too.
 */
async function newestPage(address) {
  const response = await fetch(address, { cache: "no-cache", redirect: "manual" });
  if (response.status >= 500) throw new Error("the host is down");
  const named = (await response.clone().text()).match(/\bsite\.\w+\.(?:js|css)\b/g) ?? [];
  await Promise.all(named.map(async (file) => {
    const found = (await kept(file)) ?? (await fetch(file));
    if (!found.ok) throw new Error(`no ${file}`);
    await found.blob();
  }));
  return response;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const isPage = request.mode === "navigate" && request.url.replace(/(index\.html)?([?#].*)?$/, "") === absolute("./");
  if (!isPage) return (await kept(request.url)) ?? fetch(request);
  const own = new Response(SHELL.page, { headers: { "Content-Type": "text/html" } });
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(() => resolve(own), PATIENCE_MS));
  return Promise.race([newestPage(request.url).catch(() => own), tooSlow]);
}
// The page fetches and keeps runtimes itself, so that it can show their progress and stop them.
worker.onfetch = (/** @type {any} */ event) => {
  if (!/\.(bin|zip)$/.test(event.request.url)) event.respondWith(respond(event.request));
};
