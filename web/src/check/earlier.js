// The menu of programs that were in another tab, or that something took the place of.
import { byId, locale, say } from "../page.js";
import { earlierDrafts, forgetEarlierDrafts } from "./drafts.js";

const menu = byId("earlier", HTMLSelectElement);

/**
 * @param {string} shown The code in the editor.
 * @param {(draft: import("./drafts.js").Draft) => void} open
 */
export function drawEarlier(shown, open) {
  const drafts = earlierDrafts().filter(({ code }) => code !== shown);
  const titles = drafts.map(({ code, language, time }) => {
    const name = [...byId("language", HTMLSelectElement).options].find(({ value }) => value === language)?.text;
    const when = time && new Date(time).toLocaleString(locale, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit", second: "2-digit" });
    return [when, name, say("lineCount", code.trimEnd().split("\n").length)].filter(Boolean).join(" · ");
  });
  menu.replaceChildren(...[say("earlier"), ...titles, say("forgetEarlier")].map((title) => new Option(title)));
  menu.hidden = drafts.length === 0;
  menu.onchange = () => {
    const draft = drafts[menu.selectedIndex - 1];
    if (draft) return open(draft);
    if (confirm(say("reallyForget"))) forgetEarlierDrafts();
    drawEarlier(shown, open);
  };
}
