// Reading the text, and showing what came of that: an error, notes, and the menu of its boards.
import { add } from "#player/dom.js";
import { byId, locale, say } from "../page.js";
import { read } from "./solver.js";

/** @typedef {import("./solver.js").Board} Board */

const [MAX_TEXT, MAX_NOTES] = [256 << 10, 3];

/** What the menu was last made from. A long one takes time to make. */
let listed = "";

/**
 * @param {string} text
 * @param {HTMLElement} [remarks]
 * @returns {Board[] | undefined} Nothing if the text is refused.
 */
export function readAndRemark(text, remarks = byId("misread")) {
  remarks.replaceChildren();
  if (text.length > MAX_TEXT) return void add(remarks, "p", "warning", say("textTooLong"));
  if (!text.trim()) return [];
  const { boards, notes, error } = read(text);
  if (error) add(remarks, "p", "warning", error.line ? `${error.line}: ${error.cause}` : error.cause);
  if (error?.quoted) {
    const line = add(remarks, "pre", "marked quoted");
    error.quoted.forEach((piece, at) => add(line, at === 1 ? "mark" : "span", "", piece));
  }
  if (error?.hint) add(remarks, "p", "", error.hint);
  notes.slice(0, MAX_NOTES).forEach((note) => add(remarks, "p", "note", note));
  return error ? undefined : boards;
}

/**
 * @param {Board[]} boards
 * @param {number} index
 */
export function drawMenu(boards, index) {
  const menu = byId("which", HTMLSelectElement);
  const wanted = `${locale} ${boards.map(({ line }) => line)}`;
  if (wanted !== listed) {
    const options = new DocumentFragment();
    boards.forEach(({ line }, at) => options.append(new Option(say("boardOnLine", at + 1, boards.length, line), String(at))));
    menu.replaceChildren(options);
  }
  [listed, menu.selectedIndex, menu.hidden] = [wanted, index, boards.length < 2];
}
