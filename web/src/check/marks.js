// The marks that a report puts in the editor. They follow their lines while a fault is mended.
// A label is drawn by the style sheet: an element among the lines would be taken for typed text.
import { countColumn, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/**
 * @typedef {{number: number, kind: "place" | "fault" | "change" | "warning", label?: string}} Mark
 * A line to look through, one that the report points at, one that a proved fix changes, or one that the compiler or the site warns of.
 * @typedef {Mark & {position: number}} Placed It holds on to the first thing in its line.
 */

const CLASSES = { place: "cm-place", fault: "cm-fault", change: "cm-fault cm-change", warning: "cm-fault cm-warning" };

/** @type {(line: import("@codemirror/state").Line) => number} */
export const startOfCode = ({ from, text }) => from + text.search(/[^ \t]|$/);

/** @type {(line: import("@codemirror/state").Line, tabSize: number) => number} In columns. */
export const indentWidth = (line, tabSize) => countColumn(line.text, tabSize, startOfCode(line) - line.from);

/** @type {import("@codemirror/state").StateEffectType<Mark[]>} */
export const setMarks = StateEffect.define();

/**
 * @param {Placed[]} marks
 * @param {import("@codemirror/state").Transaction} transaction
 * @returns {Placed[]}
 */
function update(marks, { effects, changes, startState, newDoc }) {
  const given = effects.find((effect) => effect.is(setMarks))?.value;
  if (given) {
    return /** @type {Mark[]} */ (given).filter(({ number }) => number >= 1 && number <= newDoc.lines).map((mark) => ({ ...mark, position: startOfCode(newDoc.line(mark.number)) }));
  }
  return marks.flatMap((mark) => {
    const line = startState.doc.lineAt(mark.position);
    let isGone = false;
    changes.iterChangedRanges((from, to) => (isGone ||= from < to && from <= startOfCode(line) && to >= line.to));
    return isGone ? [] : [{ ...mark, position: changes.mapPos(mark.position, 1) }];
  });
}

/**
 * @param {import("@codemirror/state").EditorState} state
 * @returns {import("@codemirror/view").DecorationSet}
 */
function decorate(state) {
  /** @type {Map<number, Placed[]>} */
  const byLine = new Map();
  for (const mark of state.field(marksField)) {
    const { number } = state.doc.lineAt(mark.position);
    byLine.set(number, [...(byLine.get(number) ?? []), mark]);
  }
  return Decoration.set([...byLine].map(([number, marks]) => {
    const line = state.doc.line(number);
    const kind = /** @type {const} */ (["change", "fault", "warning"]).find((kind) => marks.some((mark) => mark.kind === kind)) ?? "place";
    const labels = marks.flatMap(({ label }) => (label ? [`↑ ${label}`] : [])).join("\n");
    const indent = indentWidth(line, state.tabSize);
    const attributes = { "data-number": String(number), ...(labels && { "data-note": labels, style: `--indent: ${indent}` }) };
    return Decoration.line({ class: CLASSES[kind], attributes }).range(line.from);
  }), true);
}

/** @type {StateField<Placed[]>} */
export const marksField = StateField.define({
  create: () => /** @type {Placed[]} */ ([]),
  update,
  provide: (field) => EditorView.decorations.compute([field], decorate),
});
