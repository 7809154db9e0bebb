// Starts the site, and shows the view that the address names.
import { add } from "#player/dom.js";
import { startChecking } from "./check/view.js";
import { keepForOffline, startOffline } from "./offline.js";
import { byId, inEachLocale, locale, say, switchLocale } from "./page.js";
import { startSolving } from "./solve/view.js";

/** A module with one SIMD instruction. */
const SIMD = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** @type {(element: Element, name: string) => string} */
const wordOf = (element, name) => say(/** @type {import("./page.js").Word} */ (element.getAttribute(name)));
const viewName = () => (location.hash.startsWith("#solve") ? "solve" : "check");
const setTitle = () => (document.title = `${say(viewName() === "solve" ? "solveTab" : "checkTab")} · slide2048`);

inEachLocale(() => {
  document.documentElement.lang = locale;
  byId("locale").lang = locale === "ko" ? "en" : "ko";
  document.querySelectorAll("[data-word]").forEach((element) => (element.textContent = wordOf(element, "data-word")));
  document.querySelectorAll("[data-label]").forEach((element) => element.setAttribute("aria-label", wordOf(element, "data-label")));
  setTitle();
});
byId("locale").onclick = switchLocale;

function start() {
  const solver = startSolving();
  startChecking();
  startOffline();
  const route = () => {
    for (const name of ["check", "solve"]) {
      byId(name).hidden = name !== viewName();
      byId(`to-${name}`).ariaCurrent = name === viewName() ? "page" : null;
    }
    setTitle();
    if (viewName() === "solve") return solver.show();
    solver.leave();
    keepForOffline();
  };
  addEventListener("hashchange", () => {
    route();
    scrollTo(0, 0);
  });
  route();
}

if ("DecompressionStream" in globalThis && globalThis.WebAssembly?.validate(Uint8Array.from(atob(SIMD), (byte) => byte.charCodeAt(0)))) {
  start();
} else {
  const warning = add(document.querySelector("main") ?? document.body, "p", "warning");
  inEachLocale(() => (warning.textContent = say("tooOld")));
}
