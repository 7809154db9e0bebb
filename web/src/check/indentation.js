// Enter and Tab indent as the code does already, be it with tabs or with any number of spaces.
import { indentUnit } from "@codemirror/language";
import { EditorSelection } from "@codemirror/state";

/** @typedef {import("@codemirror/state").EditorState} State */

const LINES_LOOKED_AT = 500;

/** @type {(line: string) => string} */
const indentOf = (line) => line.slice(0, line.search(/[^ \t]|$/));

/** @type {(line: string, comment: string) => boolean} */
const opensBlock = (line, comment) => /[:{[(]$/.test(line.split(comment)[0].trimEnd());

/**
 * @param {State} state
 * @returns {string} What the code most often adds after a line that opens a block.
 */
function usualStep({ doc }) {
  const lines = [...doc.iterLines(1, Math.min(doc.lines, LINES_LOOKED_AT) + 1)].filter((line) => line.trim());
  /** @type {Map<string, number>} */
  const counts = new Map([["    ", 0]]);
  lines.slice(1).forEach((line, before) => {
    const [outer, inner] = [indentOf(lines[before]), indentOf(line)];
    const step = inner.startsWith(outer) ? inner.slice(outer.length) : "";
    if (/^(\t+| +)$/.test(step) && !/,\s*$/.test(lines[before])) counts.set(step, (counts.get(step) ?? 0) + 1);
  });
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

export const ownIndentUnit = indentUnit.compute(["doc"], usualStep);

/**
 * @param {State} state
 * @param {number} position
 * @returns {string} The indentation of a line that starts there.
 */
function indentAt(state, position) {
  const line = state.doc.lineAt(position);
  const before = line.text.slice(0, position - line.from);
  const own = indentOf(before);
  const comment = Object(state.languageDataAt("commentTokens", position)[0]).line ?? "//";
  if (!opensBlock(before, comment)) return own;
  // A block that has lines already decides its own depth.
  const next = state.sliceDoc(line.to).match(/^[ \t]*(?=\S)/m)?.[0] ?? "";
  return next.startsWith(own) && next !== own ? next : own + state.facet(indentUnit);
}

/** @type {import("@codemirror/state").StateCommand} */
export function newLine({ state, dispatch }) {
  const change = state.changeByRange(({ from, to }) => {
    const [first, last] = [state.doc.lineAt(from), state.doc.lineAt(to)];
    // Spaces after the caret are the line's own indentation only if no code is before it.
    const spaces = state.sliceDoc(first.from, from).trim() ? indentOf(state.sliceDoc(to, last.to)).length : 0;
    const insert = `\n${indentAt(state, from)}`;
    return { changes: { from, to: to + spaces, insert }, range: EditorSelection.cursor(from + insert.length) };
  });
  dispatch(state.update(change, { scrollIntoView: true, userEvent: "input" }));
  return true;
}
