// The view "Check my code".
import { addButton } from "#player/dom.js";
import example from "../../../examples/wrong.py";
import { NotFetched } from "../network.js";
import { askToKeepStorage, showWhatIsKept } from "../offline.js";
import { byId, choice, inEachLocale, say, stored } from "../page.js";
import { textOf } from "./decoder.js";
import { areKept, progressOf } from "./downloads.js";
import { openDraft, saveDraft } from "./drafts.js";
import { drawEarlier } from "./earlier.js";
import { Editor, MAX_BYTES } from "./editor.js";
import { addIntroduction, addJavaGuide, showDifferences } from "./guide.js";
import { checkProgram } from "./judging.js";
import { LANGUAGES, languageOfFile, languageOfText } from "./languages.js";
import { drawOneBoard, drawOneStale, offerBoard, runOn, startOneBoard } from "./one-board.js";
import { megabytes, showProgress } from "./progress.js";
import { drawReport, drawSoFar, headsOf, isInDoubt, marksOf } from "./report.js";
import { drawStatement, foldStatement, starterOf, unfoldStatementIfWide } from "./statement.js";
import { preparePython } from "./tools.js";

/**
 * @typedef {import("./languages.js").Language} Language
 * @typedef {import("./judging.js").Level} Level
 */

/** A second click that comes sooner is one half of a double click. */
const DOUBLE_CLICK_MS = 500;

const picker = byId("language", HTMLSelectElement);
const problem = choice("problem");
const language = () => /** @type {Language} */ (picker.value);
const languageName = () => picker.selectedOptions[0].text;
const moves = () => Number(problem.get());
const levels = byId("show", HTMLSelectElement);
const chosenLevel = () => /** @type {Level} */ (levels.value);

/** @type {Editor} */
let editor;
/** @type {AbortController | undefined} The check that is under way. */
let running;
/** @type {import("./judging.js").Check | undefined} */
let latest;
/** @type {import("./judging.js").Result["sheets"] | undefined} What is sure of the check that is under way. */
let soFar;
/** Whether the latest report may give the change away. */
let isFixShown = false;
/** Whether the editor can tell where the lines of the latest report are now. */
let areLinesKnown = false;
/** Whether the language may be wrong, since neither the learner nor a file's ending chose it for this code. */
let isGuess = true;
/** A choice holds for the next paste too. */
let wasPickedByHand = false;
let startedAt = 0;

/** @param {string} text Said under the editor, until the next change. */
const note = (text) => (byId("editor-note").textContent = text);

/** @type {(order: import("./judging.js").Order) => boolean} */
const isOutdated = (order) => order.text !== editor.text || order.language !== language() || order.moves !== moves();
const isStale = () => latest !== undefined && isOutdated(latest.order);

function drawOutcome() {
  [byId("report"), byId("guide")].forEach((box) => box.replaceChildren());
  const isJava = language() === "java" && !running;
  if (isJava) addJavaGuide(byId("guide"), moves());
  else if (latest) drawReport(byId("report"), latest, isFixShown, { showLine, showLevel, apply, runOn });
  else if (soFar) drawSoFar(soFar);
  else if (!running) addIntroduction(byId("guide"));
  drawMarks();
  byId("one-board").hidden = isJava;
  drawButtons();
  drawStale();
}

function drawButtons() {
  for (const [id, word] of /** @type {const} */ ([["run", "check"], ["one-run", "runOnce"]])) {
    byId(id).textContent = say(running ? "stop" : word);
    byId(id).classList.toggle("primary", !running);
  }
}

/** After any other edit, the marks that have followed it stay. */
function drawMarks() {
  const isChecked = latest?.order.text === editor.text;
  if (latest && !isChecked && latest.result?.fix?.changed !== editor.text) return;
  editor.mark(latest && isChecked ? marksOf(latest) : []);
  areLinesKnown = isChecked;
}

function drawStale() {
  drawOneStale();
  byId("stale").hidden = !isStale() || language() === "java";
  // The fix was proved for that text alone.
  const isChecked = latest?.order.text === editor.text;
  document.getElementById("apply")?.toggleAttribute("hidden", !isChecked);
  document.getElementById("no-apply")?.toggleAttribute("hidden", isChecked);
  for (const button of byId("report").querySelectorAll(".show-lines")) button.toggleAttribute("hidden", !areLinesKnown);
}

async function drawSettings() {
  editor.configure(language());
  drawStatement(moves());
  showDifferences(language());
  drawOutcome();
  const { runtimes } = LANGUAGES.cpp;
  const { done, total } = progressOf(runtimes);
  const isThere = done === total || (await areKept(runtimes));
  const size = ["c", "cpp"].includes(language()) && !isThere ? say("compilerSize", megabytes(progressOf(["clang"]).total)) : "";
  // The guide for Java may be out of sight, below the statement.
  byId("size-note").textContent = language() === "java" ? say("javaElsewhere") : size;
}

function drawEarlierDrafts() {
  drawEarlier(editor.text, (draft) => {
    problem.set(draft.moves);
    replaceCode(draft.code, /** @type {Language} */ (draft.language || language()), draft.isGuess);
  });
}

/** @param {boolean} [isAnother] */
function save(isAnother) {
  if (!saveDraft({ code: editor.text, language: language(), moves: String(moves()), isGuess }, isAnother)) note(say("notSaved"));
  drawEarlierDrafts();
}

function settingsChanged() {
  save();
  if (["c", "cpp"].includes(language()) && !latest) byId("differences", HTMLDetailsElement).open = true;
  drawSettings();
}

/** @param {number} line */
function showLine(line) {
  editor.goToLine(line);
  byId("editor").scrollIntoView({ block: "nearest" });
}

/** @param {Level} level For this report only, so that the next check gives no more away than was chosen. */
function showLevel(level) {
  if (level !== "fix" || !latest?.result?.sheetsWithFix) return void check(level);
  isFixShown = true;
  drawOutcome();
  // The button that had the focus is gone.
  const shown = byId("report").querySelector(".diff")?.parentElement ?? byId("outcome");
  shown.tabIndex = -1;
  shown.focus();
}

function apply() {
  const changed = latest?.result?.fix?.changed;
  if (!changed || latest?.order.text !== editor.text) return;
  const [first] = marksOf(latest);
  editor.change(changed);
  showLine(first.number);
  offerUndo("applied");
}

/** @param {import("../page.js").Word} what */
function offerUndo(what) {
  note(`${say(what)} `);
  addButton(byId("editor-note"), say("undo"), () => editor.undo());
}

/** @param {import("./editor.js").Edit} edit */
function edited({ isAnother, isPasted }) {
  note("");
  save(isAnother);
  if (isPasted) {
    const guess = languageOfText(editor.text, language());
    [isGuess, wasPickedByHand] = [!wasPickedByHand || guess !== language(), false];
    if (guess === language()) save();
    else changeLanguage(guess, "guessed");
  }
  if (latest) drawMarks();
  drawStale();
  if (language() === "python" && !running) preparePython(() => !running).catch(() => {});
}

/**
 * @param {Language} chosen
 * @param {import("../page.js").Word} why
 */
function changeLanguage(chosen, why) {
  picker.value = chosen;
  note(say(why, languageName()));
  settingsChanged();
}

/**
 * @param {string} text
 * @param {Language} itsLanguage
 * @param {boolean} [isItsLanguageAGuess]
 */
function replaceCode(text, itsLanguage, isItsLanguageAGuess = false) {
  const old = editor.text;
  [picker.value, isGuess, wasPickedByHand] = [itsLanguage, isItsLanguageAGuess, false];
  editor.replace(text);
  settingsChanged();
  if (old.trim() && old !== editor.text) offerUndo("replaced");
}

/** @param {File} file */
async function open(file) {
  if (!languageOfFile(file.name) && !/\.txt$/i.test(file.name)) return note(say("unknownFile", file.name));
  if (file.size > MAX_BYTES) return note(say("tooLong"));
  await textOf(file).then(
    (text) => replaceCode(text, languageOfFile(file.name) ?? languageOfText(text, language()), !languageOfFile(file.name)),
    (error) => note(say(error instanceof NotFetched ? "notOpenedOffline" : "unreadable", file.name)),
  );
}

/** On a narrow screen the outcome is below the editor. */
function showOutcome() {
  const { top } = byId("outcome").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("outcome").scrollIntoView({ block: "start" });
}

async function check(show = chosenLevel()) {
  const chosen = language();
  if (running) return;
  if (chosen === "java") return showOutcome();
  if (!editor.text.trim()) return void note(say("noCode"));
  const order = { language: chosen, text: editor.text, moves: moves(), show };
  const progress = showProgress(languageName(), LANGUAGES[chosen].runtimes, byId("stale"));
  [running, latest, startedAt] = [new AbortController(), undefined, performance.now()];
  isFixShown = show === "fix";
  askToKeepStorage();
  foldStatement();
  drawOutcome();
  byId("progress").scrollIntoView({ block: "nearest" });
  /** @type {import("./judging.js").Tell} */
  const tell = (news) => {
    if ("stage" in news) return progress.hear(news);
    if ("soFar" in news) soFar = news.soFar;
    else if (!isInDoubt(news.accepted)) soFar = headsOf(news.accepted.sheets);
    drawOutcome();
  };
  const done = await checkProgram(order, isGuess, tell, running.signal);
  progress.end();
  [running, latest, soFar] = [undefined, done, undefined];
  if (done.order.language !== chosen && language() === chosen && editor.text === order.text) changeLanguage(done.order.language, "compiledAsOther");
  else drawSettings();
  showWhatIsKept();
  offerBoard(byId("report").querySelector(".copy pre")?.textContent ?? "");
  // Someone who has gone on typing is not pulled away.
  if (isStale()) return;
  const [first] = marksOf(done);
  if (first) editor.showLine(first.number);
  if (!editor.view.hasFocus) byId("outcome").focus({ preventScroll: true });
  showOutcome();
}

/** @type {import("./one-board.js").Host["run"]} */
async function runOnce(once) {
  const chosen = language();
  if (running || chosen === "java") return;
  if (!editor.text.trim()) return say("noCode");
  const progress = showProgress(languageName(), LANGUAGES[chosen].runtimes, byId("one-stale"));
  [running, startedAt] = [new AbortController(), performance.now()];
  drawButtons();
  const order = { language: chosen, text: editor.text, moves: moves(), show: /** @type {Level} */ ("board"), once };
  /** @type {import("./judging.js").Tell} */
  const tell = (news) => "stage" in news && progress.hear(news.stage === "testing" ? { stage: "running" } : news);
  const done = await checkProgram(order, isGuess, tell, running.signal);
  progress.end();
  running = undefined;
  if (done.order.language !== chosen && language() === chosen && editor.text === order.text) changeLanguage(done.order.language, "compiledAsOther");
  // The report of a check stays as it is, with its players where they were.
  if (latest) drawButtons();
  else drawOutcome();
  showWhatIsKept();
  return done;
}

/**
 * A button that starts something, and then stops it.
 * @param {string} id
 * @param {() => void} start
 */
function startsAndStops(id, start) {
  byId(id).onclick = ({ detail }) => {
    // An iPhone does not count taps.
    if (detail > 1 || (running && performance.now() < startedAt + DOUBLE_CLICK_MS)) return;
    if (running) running.abort();
    else start();
  };
}

export function startChecking() {
  const draft = openDraft();
  [picker.value, isGuess] = [draft.language, draft.isGuess ?? true];
  picker.value ||= "python";
  problem.set(draft.moves);
  levels.value = stored.get("show") ?? "";
  levels.value ||= "line";
  editor = new Editor(byId("editor"), draft.code, { edited, check, dropped: open, tooLong: () => note(say("tooLong")) });
  startsAndStops("one-run", startOneBoard({ run: runOnce, isOutdated, actions: { showLine, showLevel, apply } }));
  inEachLocale(() => {
    note("");
    drawOneBoard();
    byId("editor-keys").textContent = say("editorKeys", /Mac/.test(navigator.userAgent) ? "⌘" : "Ctrl");
    drawEarlierDrafts();
    drawSettings();
  });
  unfoldStatementIfWide();
  addEventListener("storage", drawEarlierDrafts);

  const file = byId("file", HTMLInputElement);
  byId("problem").onchange = settingsChanged;
  levels.onchange = () => {
    stored.set("show", chosenLevel());
    isFixShown ||= chosenLevel() === "fix";
    drawOutcome();
  };
  picker.onchange = () => {
    [isGuess, wasPickedByHand] = [false, true];
    settingsChanged();
  };
  startsAndStops("run", check);
  byId("example").onclick = () => {
    problem.set("5");
    replaceCode(example, "python");
    // Ctrl+Z would otherwise go to the last field that was typed in. A phone would open its keyboard.
    if (matchMedia("(pointer: fine)").matches) editor.view.focus();
  };
  byId("starter").onclick = () => {
    replaceCode(starterOf(language()), language());
    editor.view.focus();
  };
  byId("open").onclick = () => file.click();
  file.onchange = () => {
    if (file.files?.[0]) open(file.files[0]);
    // So that the same file can be opened again once it has changed.
    file.value = "";
  };
}
