// The editor.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { say } from "../page.js";
import { newLine, ownIndentUnit } from "./indentation.js";
import { indentWidth, marksField, setMarks, startOfCode } from "./marks.js";

/**
 * @typedef {import("./languages.js").Language} Language
 * @typedef {{isAnother: boolean, isPasted: boolean}} Edit
 * Whether most of the old text is gone, and whether the user put in most of the new text at once.
 */

export const MAX_BYTES = 1 << 20;
/** What a report calls a special space or an invisible character can be seen, and so deleted. */
const LOOKS_BLANK = /[\u00a0\u1680\u2000-\u200c\u202a-\u202f\u205f-\u2069\u3000\u3164]/;
/** Java is only shown, and looks enough like C++. */
const GRAMMARS = { python: pythonLanguage, cpp: cppLanguage, c: cppLanguage, java: cppLanguage, javascript: javascriptLanguage };

/** Less than this is a key or a word, and not a program. */
const SHORTEST_PROGRAM = 8;

/**
 * A phone's keyboard pastes by typing, so the size of a change tells more than its kind.
 * @param {import("@codemirror/view").ViewUpdate} update
 * @returns {Edit}
 */
function editOf({ changes, startState, state, transactions }) {
  let [removed, added] = [0, 0];
  changes.iterChangedRanges((from, to, newFrom, newTo) => ([removed, added] = [removed + to - from, added + newTo - newFrom]));
  /** @type {(count: number, all: number) => boolean} */
  const isMost = (count, all) => count >= SHORTEST_PROGRAM && count > all / 2;
  const isByUser = transactions.some((change) => change.annotation(Transaction.userEvent));
  return { isAnother: isMost(removed, startState.doc.length), isPasted: isByUser && isMost(added, state.doc.length) };
}

export class Editor {
  #settings = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {{edited: (edit: Edit) => void, tooLong: () => void, check: () => void, dropped: (file: File) => void}} on
   */
  constructor(parent, text, on) {
    const extensions = [
      this.#settings.of([]),
      lineNumbers(),
      history(),
      highlightSpecialChars({ addSpecialChars: LOOKS_BLANK }),
      ownIndentUnit,
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      marksField,
      keymap.of([
        ...["Mod-Enter", "Ctrl-Enter"].map((key) => ({ key, run: () => (on.check(), true) })),
        { key: "Enter", run: newLine, shift: newLine },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorState.transactionFilter.of((change) => {
        if (!change.docChanged || new Blob([change.newDoc.toString()]).size <= MAX_BYTES) return change;
        on.tooLong();
        return [];
      }),
      EditorView.updateListener.of((update) => update.docChanged && on.edited(editOf(update))),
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

  /** @param {string} changed The same program with a few changes. One Undo takes all of them back. */
  change(changed) {
    const old = this.text;
    const shortest = Math.min(old.length, changed.length);
    let [from, kept] = [0, 0];
    while (from < shortest && old[from] === changed[from]) from++;
    while (from + kept < shortest && old.at(-1 - kept) === changed.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: changed.slice(from, changed.length - kept) };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo() {
    undo(this.view);
  }

  /** @param {Language} language */
  configure(language) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": say("code"), tabindex: "0" });
    // In Python, to move a line that is being typed would change what it means.
    const indenting = language === "python" ? [] : indentOnInput();
    this.view.dispatch({ effects: this.#settings.reconfigure([GRAMMARS[language], indenting, placeholder(say("placeholder")), attributes]) });
  }

  /** @param {import("./marks.js").Mark[]} marks */
  mark(marks) {
    this.view.dispatch({ effects: setMarks.of(marks) });
  }

  /**
   * Scrolls the editor, and not the page, to a line of the text that was marked.
   * @param {number} number
   * @returns {number} Where its code starts now.
   */
  showLine(number) {
    const { state, scrollDOM, defaultCharacterWidth } = this.view;
    const followed = state.field(marksField).find((mark) => mark.number === number);
    const line = followed ? state.doc.lineAt(followed.position) : state.doc.line(Math.max(1, Math.min(number, state.doc.lines)));
    const indent = indentWidth(line, state.tabSize) * defaultCharacterWidth;
    scrollDOM.scrollTo(indent - scrollDOM.clientWidth / 4, this.view.lineBlockAt(line.from).top - scrollDOM.clientHeight / 2);
    return startOfCode(line);
  }

  /** @param {number} number */
  goToLine(number) {
    this.view.dispatch({ selection: { anchor: this.showLine(number) } });
    this.view.focus();
  }
}
