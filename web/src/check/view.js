// The view "Check my code".
import { addButton } from "#player/dom.js";
import example from "../../../examples/wrong.py";
import { showWhatIsKept } from "../offline.js";
import { byId, choice, inEachLocale, say, stored } from "../page.js";
import { textOf } from "./decoder.js";
import { areKept, NotFetched, progressOf } from "./downloads.js";
import { Editor, MAX_BYTES } from "./editor.js";
import { addIntroduction, addJavaGuide, showDifferences } from "./guide.js";
import { judge } from "./judging.js";
import { LANGUAGES, languageOfFile, languageOfText } from "./languages.js";
import { megabytes, showProgress } from "./progress.js";
import { drawReport, marksOf } from "./report.js";
import { prepare } from "./tools.js";

/** @typedef {import("./languages.js").Language} Language */

const picker = byId("language", HTMLSelectElement);
const problem = choice("problem");
const language = () => /** @type {Language} */ (picker.value);
const languageName = () => picker.selectedOptions[0].text;
const moves = () => Number(problem.get());

/** @type {Editor} */
let editor;
/** @type {AbortController | undefined} The check that is under way. */
let running;
/** @type {import("./report.js").Check | undefined} */
let latest;

/** @param {string} text Said under the editor, until the next change. */
const note = (text) => (byId("editor-note").textContent = text);

const isStale = () => Boolean(latest) && (latest?.order.text !== editor.text || latest.order.language !== language() || latest.order.moves !== moves());

function drawOutcome() {
  [byId("report"), byId("guide")].forEach((box) => box.replaceChildren());
  const isJava = language() === "java" && !running;
  if (isJava) addJavaGuide(byId("guide"), moves());
  else if (latest) drawReport(latest, showLine);
  else if (!running) addIntroduction(byId("guide"));
  if (latest?.order.text === editor.text) editor.mark(marksOf(latest));
  else editor.mark({ place: null, lines: [] });
  byId("run").textContent = say(running ? "stop" : "check");
  byId("run").classList.toggle("primary", !running);
  drawStale();
}

function drawStale() {
  byId("stale").hidden = !isStale() || language() === "java";
}

async function drawSettings() {
  editor.configure(language());
  showDifferences(language());
  drawOutcome();
  const { runtimes } = LANGUAGES.cpp;
  const { done, total } = progressOf(runtimes);
  const isThere = done === total || (await areKept(runtimes));
  byId("size-note").textContent = ["c", "cpp"].includes(language()) && !isThere ? say("compilerSize", megabytes(progressOf(["clang"]).total)) : "";
}

function settingsChanged() {
  stored.set("language", language());
  stored.set("moves", String(moves()));
  if (["c", "cpp"].includes(language()) && !latest) byId("differences", HTMLDetailsElement).open = true;
  drawSettings();
}

/** @param {number} line */
function showLine(line) {
  editor.showLine(line);
  byId("editor").scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isPasted */
function edited(isPasted) {
  note(stored.set("code", editor.text) ? "" : say("notSaved"));
  const guess = isPasted ? languageOfText(editor.text, language()) : language();
  if (guess !== language()) {
    picker.value = guess;
    settingsChanged();
    note(say("guessed", languageName()));
  }
  drawStale();
  // Python takes seconds to start, which can pass while the code is looked over.
  if (language() === "python" && !running) prepare("python").catch(() => {});
}

/**
 * @param {string} text
 * @param {Language} itsLanguage
 */
function replaceCode(text, itsLanguage) {
  const old = editor.text;
  picker.value = itsLanguage;
  editor.replace(text);
  settingsChanged();
  if (!old.trim() || old === editor.text) return;
  note(`${say("replaced")} `);
  addButton(byId("editor-note"), say("undo"), () => editor.undo());
}

/** @param {File} file */
async function open(file) {
  if (!languageOfFile(file.name) && !/\.txt$/i.test(file.name)) return note(say("unknownFile", file.name));
  if (file.size > MAX_BYTES) return note(say("tooLong"));
  await textOf(file).then(
    (text) => replaceCode(text, languageOfFile(file.name) ?? languageOfText(text, language())),
    (error) => note(say(error instanceof NotFetched ? "notOpenedOffline" : "unreadable", file.name)),
  );
}

/** On a narrow screen the outcome is below the editor. */
function showOutcome() {
  const { top } = byId("outcome").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("outcome").scrollIntoView({ block: "start" });
}

async function check() {
  const chosen = language();
  if (running) return;
  if (chosen === "java") return showOutcome();
  if (!editor.text.trim()) return void note(say("noCode"));
  const order = { language: chosen, text: editor.text, moves: moves() };
  const progress = showProgress(languageName(), LANGUAGES[chosen].runtimes);
  [running, latest] = [new AbortController(), undefined];
  drawOutcome();
  byId("progress").scrollIntoView({ block: "nearest" });
  /** @type {import("./report.js").Check} */
  const done = await judge(order, progress.hear, running.signal).then((result) => ({ order, result }), (error) => ({ order, error }));
  progress.end();
  [running, latest] = [undefined, done];
  drawSettings();
  showWhatIsKept();
  // Someone who has gone on typing is not pulled away.
  if (isStale()) return;
  const { place, lines } = marksOf(done);
  if (lines[0] || place) editor.showLine(lines[0]?.number ?? place?.[0]);
  if (!editor.view.hasFocus) byId("outcome").focus({ preventScroll: true });
  showOutcome();
}

export function startChecking() {
  picker.value = stored.get("language") ?? "";
  picker.value ||= "python";
  problem.set(stored.get("moves"));
  editor = new Editor(byId("editor"), stored.get("code") ?? "", { edited, check, dropped: open, tooLong: () => note(say("tooLong")) });
  inEachLocale(() => {
    note("");
    drawSettings();
  });

  const file = byId("file", HTMLInputElement);
  picker.onchange = byId("problem").onchange = settingsChanged;
  byId("run").onclick = () => (running ? running.abort() : check());
  byId("example").onclick = () => {
    problem.set("5");
    replaceCode(example, "python");
  };
  byId("open").onclick = () => file.click();
  file.onchange = () => {
    if (file.files?.[0]) open(file.files[0]);
    // So that the same file can be opened again once it has changed.
    file.value = "";
  };
}
