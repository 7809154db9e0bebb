// Draws the table that `group.rs` writes. The address says which report is open, so Back works.
import { add } from "./dom.js";
import { addSheet } from "./sheet.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {{file: string, tone: string, verdict: string, time: string, memory: string, trouble: string,
 *   sheet: Sheet | null}} Row
 * @typedef {{headings: string[], rows: Row[], back: string}} Group
 */

/** @param {Row} row */
const addressOf = (row) => `#${encodeURIComponent(row.file)}`;

/**
 * @param {HTMLElement} parent
 * @param {Group} group
 * @param {Row} [left] The row whose report was open just now.
 */
function addTable(parent, { headings, rows }, left) {
  const table = add(add(parent, "section", "card"), "table", "results");
  const top = add(add(table, "thead"), "tr");
  headings.forEach((heading) => (add(top, "th", "", heading).scope = "col"));
  const body = add(table, "tbody");
  let leftLink;
  for (const row of rows) {
    const line = add(body, "tr");
    const name = add(line, "th", "", row.sheet ? "" : row.file);
    name.scope = "row";
    if (row.sheet) {
      const link = add(name, "a", "", row.file);
      link.href = addressOf(row);
      if (row === left) leftLink = link;
    }
    add(line, "td", row.tone, row.verdict);
    [row.time, row.memory, row.trouble].forEach((text) => add(line, "td", "", text));
  }
  leftLink?.focus();
}

/**
 * Fills an element with the table, or with the report that the address names.
 * @param {HTMLElement} parent
 * @param {Sheet} sheet
 * @param {Group} group
 */
export function showGroup(parent, sheet, group) {
  /** @type {Row | undefined} */
  let open;
  const show = () => {
    const left = open;
    open = group.rows.find((row) => addressOf(row) === location.hash);
    parent.replaceChildren();
    document.title = `${open?.sheet ? open.file : sheet.title} · slide2048`;
    if (open?.sheet) {
      const back = add(parent, "a", "to-results", `← ${group.back}`);
      back.href = "#";
      addSheet(parent, open.sheet, ["h1", "h2"]);
      scrollTo(0, 0);
    } else {
      addSheet(parent, sheet, ["h1", "h2"]);
      addTable(parent, group, left);
    }
  };
  addEventListener("hashchange", show);
  show();
}
