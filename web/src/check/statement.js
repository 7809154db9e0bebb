// The problem's statement, which stands above the report and folds away.
import { add } from "#player/dom.js";
import { byId, locale, say } from "../page.js";

/** Where the statement is beside the editor. It must agree with statement.css. */
const WIDE = "(width >= 58rem)";

const box = byId("statement", HTMLDetailsElement);

/** @param {number} moves */
export function drawStatement(moves) {
  const { title, rules, input, output, limits, limitTable, samples } = BUILT.problem[locale].statements[moves];
  byId("statement-title").textContent = say("statementTitle", title);
  const body = byId("statement-body");
  body.replaceChildren();
  rules.forEach((text) => add(body, "p", "", text));
  for (const { heading, text } of [input, output, limits]) {
    add(body, "h2", "heading small", heading);
    add(body, "p", "", text);
  }
  addTable(body, limitTable);
  add(body, "p", "note", say("limitsHere"));
  for (const sample of samples) {
    const row = add(body, "div", "sample-pair");
    for (const { heading, text } of sample) {
      const side = add(row, "div");
      add(side, "h2", "heading small", heading);
      // So that keys can scroll it on a narrow screen.
      add(side, "pre", "", text).tabIndex = 0;
    }
  }
}

/** @type {(parent: HTMLElement, rows: string[][]) => void} The first row has the headings. */
function addTable(parent, rows) {
  const table = add(parent, "table");
  rows.forEach((cells, at) => {
    const row = add(table, "tr");
    cells.forEach((text) => add(row, at === 0 ? "th" : "td", "", text));
  });
}

/** On a narrow screen it is above the editor, and would push that out of sight. */
export function unfoldStatementIfWide() {
  box.open = matchMedia(WIDE).matches;
}

export function foldStatement() {
  box.open = false;
}

/** @type {(language: import("./languages.js").Language) => string} */
export const starterOf = (language) => BUILT.problem[locale].starters[language];
