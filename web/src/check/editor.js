// The editor, and the marks that a report puts in it.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { fillLabel } from "#player/sheet.js";
import { say } from "../page.js";

/**
 * @typedef {import("./languages.js").Language} Language
 * @typedef {import("@codemirror/view").DecorationSet} DecorationSet
 * @typedef {{place: [number, number] | null, lines: {number: number, labels: string[]}[]}} Marks
 * The lines to look through, and the lines that the report points at.
 */

export const MAX_BYTES = 1 << 20;
/** What a report calls a special space or an invisible character can be seen, and so deleted. */
const LOOKS_BLANK = /[\u00a0\u1680\u2000-\u200c\u202a-\u202f\u205f-\u2069\u3000\u3164]/;
/** Java is only shown, and looks enough like C++. */
const GRAMMARS = { python: pythonLanguage, cpp: cppLanguage, c: cppLanguage, java: cppLanguage, javascript: javascriptLanguage };

class Label extends WidgetType {
  /**
   * @param {string} code
   * @param {string} text
   */
  constructor(code, text) {
    super();
    this.code = code;
    this.text = text;
  }

  toDOM() {
    const element = Object.assign(document.createElement("div"), { className: "cm-label" });
    fillLabel(element, this.code, this.text);
    return element;
  }
}

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
/** They follow the text as it is edited, so that they are still there while a fault is mended. */
const marksField = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, startState }) {
    let isReplaced = false;
    changes.iterChangedRanges((from, to) => (isReplaced ||= to - from > startState.doc.length / 2));
    return effects.find((effect) => effect.is(setMarks))?.value ?? (isReplaced ? Decoration.none : marks.map(changes));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #settings = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {{edited: (isPasted: boolean) => void, tooLong: () => void, check: () => void, dropped: (file: File) => void}} on
   */
  constructor(parent, text, on) {
    const extensions = [
      this.#settings.of([]),
      lineNumbers(),
      history(),
      highlightSpecialChars({ addSpecialChars: LOOKS_BLANK }),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      marksField,
      keymap.of([{ key: "Mod-Enter", run: () => (on.check(), true) }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorState.transactionFilter.of((change) => {
        if (!change.docChanged || new Blob([change.newDoc.toString()]).size <= MAX_BYTES) return change;
        on.tooLong();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) on.edited(transactions.some((change) => change.isUserEvent("input.paste") || change.isUserEvent("undo")));
      }),
      EditorView.domEventHandlers({
        drop({ dataTransfer }) {
          const file = dataTransfer?.files[0];
          if (file) on.dropped(file);
          return Boolean(file);
        },
      }),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** @param {string} insert Undo brings the old text back. */
  replace(insert) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, annotations: isolateHistory.of("full") });
  }

  undo() {
    undo(this.view);
  }

  /** @param {Language} language */
  configure(language) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": say("code"), tabindex: "0" });
    this.view.dispatch({ effects: this.#settings.reconfigure([GRAMMARS[language], placeholder(say("placeholder")), attributes]) });
  }

  /** @param {Marks} marks */
  mark({ place, lines }) {
    const { doc } = this.view.state;
    const ranges = [];
    for (let number = place?.[0] ?? Infinity; number <= Math.min(place?.[1] ?? 0, doc.lines); number++) {
      ranges.push(Decoration.line({ class: "cm-place" }).range(doc.line(number).from));
    }
    for (const { number, labels } of lines.filter(({ number }) => number >= 1 && number <= doc.lines)) {
      const line = doc.line(number);
      ranges.push(Decoration.line({ class: "cm-fault", attributes: { "data-number": String(number) } }).range(line.from));
      labels.forEach((label) => ranges.push(Decoration.widget({ widget: new Label(line.text, label), block: true, side: 1 }).range(line.to)));
    }
    this.view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  }

  /**
   * Scrolls the editor, and not the page, to a line.
   * @param {number} number
   */
  showLine(number) {
    const { view } = this;
    const { top } = view.lineBlockAt(view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines))).from);
    view.scrollDOM.scrollTo(0, top - view.scrollDOM.clientHeight / 2);
  }
}
