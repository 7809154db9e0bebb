// Keeping the site for use with no network, and saying how much of it is kept.
import { areKept, download } from "./check/downloads.js";
import { LANGUAGES } from "./check/languages.js";
import { byId, inEachLocale, say } from "./page.js";

/** The page has come to rest by then, and someone who only passes by has left. */
const IDLE_MS = 3000;
const NAMES = /** @type {const} */ ([["python", "Python"], ["javascript", "JavaScript"], ["cpp", "C, C++"]]);
const ownScript = Object(document.currentScript).src;

/** Asks the service worker, since its version is the one that a visit with no network gets. */
export async function showWhatIsKept() {
  const { port1, port2 } = new MessageChannel();
  (await navigator.serviceWorker?.ready)?.active?.postMessage(ownScript, [port2]);
  /** @type {string[]} */
  const ofThatVersion = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  const kept = [say("solveTab")];
  for (const [language, name] of NAMES) {
    const { runtimes } = LANGUAGES[language];
    if (runtimes.every((runtime) => ofThatVersion.includes(runtime)) && (await areKept(runtimes))) kept.push(name);
  }
  byId("offline").textContent = `${say("offline", kept.join(", "))} ${say("mayBeDeleted")}`;
}

export function startOffline() {
  inEachLocale(showWhatIsKept);
  // It is missing on an address that is not secure, and refused in some private windows.
  navigator.serviceWorker?.addEventListener("controllerchange", showWhatIsKept);
  navigator.serviceWorker?.register("service-worker.js").then((registration) => registration.update()).catch(() => {});
}

/** Fetches what Python and JavaScript need, unless the user saves data. A compiler is never fetched unasked. */
export function keepForOffline() {
  if (Object(navigator).connection?.saveData) return;
  setTimeout(() => download(LANGUAGES.python.runtimes).then(showWhatIsKept, () => {}), IDLE_MS);
}

let hasAsked = false;

/** Firefox puts this to the user, so it waits until there is something worth keeping. */
export function askToKeepStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
