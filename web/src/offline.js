// Keeping the site for use with no network, and saying how much of it is kept.
import { areKept, download } from "./check/downloads.js";
import { LANGUAGES } from "./check/languages.js";
import { byId, inEachLocale, say } from "./page.js";

/** The page has come to rest by then, and someone who only passes by has left. */
const IDLE_MS = 3000;

let isShellKept = false;

export async function showWhatIsKept() {
  const names = { python: "Python", javascript: "JavaScript", cpp: "C, C++" };
  const kept = [];
  for (const language of /** @type {const} */ (["python", "javascript", "cpp"])) {
    if (await areKept(LANGUAGES[language].runtimes)) kept.push(names[language]);
  }
  byId("offline").textContent = isShellKept ? say("offline", [say("solveTab"), ...kept].join(", ")) : "";
}

export function startOffline() {
  inEachLocale(showWhatIsKept);
  // It is missing on an address that is not secure, and refused in some private windows.
  navigator.serviceWorker?.register("service-worker.js").then(async () => {
    await navigator.serviceWorker.ready;
    isShellKept = true;
    showWhatIsKept();
  }, () => {});
}

/** Fetches what Python and JavaScript need, unless the user saves data. A compiler is never fetched unasked. */
export function keepForOffline() {
  if (Object(navigator).connection?.saveData) return;
  setTimeout(() => download(LANGUAGES.python.runtimes).then(showWhatIsKept, () => {}), IDLE_MS);
}
