// The view "Solve a board". The text is what counts: editing a cell changes that cell in it.
import { add, addButton } from "#player/dom.js";
import { copy } from "#player/sheet.js";
import { NotFetched } from "../network.js";
import { byId, choice, inEachLocale, say } from "../page.js";
import { Answer } from "./answer.js";
import { drawCells } from "./cells.js";
import { linkTo, textOf } from "./link.js";
import { Question } from "./question.js";
import { drawMenu, readAndRemark } from "./reading.js";
import { rewritten } from "./rewrite.js";
import { isSolverLoaded, loadSolver, read } from "./solver.js";
import { Game } from "./trying.js";

/** @typedef {import("./solver.js").Board} Board */

const MAX_SIDE = 64;
const EMPTY = { line: 1, width: 4, cells: Array(16).fill(0) };
/** Typing 32 passes through 3, which need not be called an error. */
const TYPING_MS = 350;

const text = byId("board-text", HTMLTextAreaElement);
const which = byId("which", HTMLSelectElement);
const movesField = byId("moves", HTMLInputElement);
const unlimited = byId("unlimited", HTMLInputElement);
const mode = choice("mode");
const question = new Question();

/** @type {Board | undefined} The board in the cells. There is none while the text has an error. */
let board;
/** @type {Answer | undefined} */
let answer;
/** @type {Game | undefined} */
let game;
/** @type {{timer: number, action: () => void} | undefined} What waits for a pause in typing. */
let pending;
let isShown = false;
/** The cells before a series of changes of size, and the text and board after it. Going back loses no tile. */
const resized = { rows: [[0]], text: "", index: -1 };

/** @type {(board: Board) => number[][]} */
const rowsOf = ({ width, cells }) => Array.from({ length: cells.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width));
const hasMoves = () => unlimited.checked || movesField.validity.valid;

/** @returns {number} The index of the board to solve, or -1 if there is none. */
function drawInput() {
  const boards = readAndRemark(question.now.text);
  const index = Math.min(question.now.index, (boards?.length ?? 0) - 1);
  if (index >= 0) question.change({ index });
  drawMenu(boards ?? [], index);
  board = boards && (boards[index] ?? EMPTY);
  text.ariaInvalid = String(!boards);
  movesField.disabled = unlimited.checked;
  byId("link-note").replaceChildren();
  if (!hasMoves()) add(byId("link-note"), "span", "warning", say("badMoves"));
  byId("undo", HTMLButtonElement).disabled = !question.canUndo;
  return index;
}

function drawBoard() {
  for (const id of ["smaller", "larger", "clear"]) byId(id, HTMLButtonElement).disabled = !board;
  byId("size").textContent = board ? `${board.cells.length / board.width} × ${board.width}` : "";
  byId("cells").replaceChildren();
  byId("cell-note").textContent = "";
  if (board) drawCells(byId("cells"), board, cellEdited);
  else add(byId("cells"), "p", "faint", say("noCells"));
}

function drawResult() {
  const isTrying = mode.get() === "try" && game !== undefined;
  [byId("trying").hidden, byId("replay").hidden] = [!isTrying, isTrying];
  ["trying", "answer", "replay"].forEach((id) => byId(id).replaceChildren());
  byId("searching").hidden = true;
  byId("result").hidden = byId("link", HTMLButtonElement).disabled = !answer;
  if (!answer) add(byId("answer"), "p", "faint", say("noBoard"));
  answer?.draw();
  if (isTrying) game?.draw(byId("trying"));
}

/** @param {number} index Of the board to solve, or -1. */
function solve(index) {
  answer?.stop();
  answer = game = undefined;
  if (index >= 0 && board && hasMoves()) {
    const moves = unlimited.checked ? undefined : movesField.valueAsNumber;
    const ownGame = (game = new Game(textOf(rowsOf(board)), moves ?? Infinity));
    answer = new Answer({ text: question.now.text, index, moves }, (largest) => {
      ownGame.best = largest;
      ownGame.update();
    });
  }
  if (isShown) goOn();
  drawResult();
}

/** Searches, and puts the board in the address. */
function goOn() {
  answer?.resume();
  history.replaceState(history.state, "", answer && board ? linkTo(rowsOf(board), String(answer.question.moves ?? "unlimited")) : "#solve");
}

function showAll() {
  cancelPending();
  if (!isSolverLoaded()) return;
  const index = drawInput();
  drawBoard();
  solve(index);
}

/** Puts the question in the fields, when something other than typing has changed it. */
function fillFields() {
  const { text: now, moves } = question.now;
  if (text.value !== now) {
    const [old, top] = [text.value, text.scrollTop];
    let same = 0;
    while (same < now.length && old.at(-1 - same) === now.at(-1 - same)) same++;
    text.value = now;
    text.selectionEnd = now.length - same;
    text.scrollTop = top;
  }
  unlimited.checked = moves === "unlimited";
  if (!unlimited.checked) movesField.value = moves;
}

function cancelPending() {
  clearTimeout(pending?.timer);
  pending = undefined;
}

/** @param {() => void} action */
function soon(action) {
  cancelPending();
  pending = { action, timer: window.setTimeout(catchUp, TYPING_MS) };
}

function catchUp() {
  const action = pending?.action;
  cancelPending();
  action?.();
}

/**
 * Only tiles go into the text, so that it can always be read after an edit here.
 * @param {string[][]} rows
 * @param {number} cell
 */
function cellEdited(rows, cell) {
  const { boards, error } = read(textOf(rows));
  const isBoard = boards[0]?.cells.length === rows.flat().length && rows.flat().every((typed) => /^\d+$/.test(typed));
  if (isBoard) question.change(rewritten(question.now, rowsOf(boards[0])), `cell ${cell}`);
  fillFields();
  soon(() => {
    const index = drawInput();
    byId("cell-note").textContent = isBoard ? "" : (error?.cause ?? say("badCell"));
    solve(isBoard ? index : -1);
  });
}

/** @param {(rows: number[][]) => number[][]} change */
function changeBoard(change) {
  catchUp();
  if (!board) return;
  question.change(rewritten(question.now, change(rowsOf(board))));
  fillFields();
  showAll();
}

/** @param {number} by */
function resize(by) {
  changeBoard((rows) => {
    if (question.now.text !== resized.text || question.now.index !== resized.index) resized.rows = rows;
    const [height, width] = [rows.length, rows[0].length].map((side) => Math.max(1, Math.min(MAX_SIDE, side + by)));
    return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => resized.rows[row]?.[column] ?? 0));
  });
  [resized.text, resized.index] = [question.now.text, question.now.index];
}

/** @param {"undo" | "redo"} step */
function take(step) {
  const cell = [...byId("cells").querySelectorAll("input")].findIndex((input) => input === document.activeElement);
  question[step]();
  fillFields();
  showAll();
  byId("cells").querySelectorAll("input")[cell]?.focus();
}

function listen() {
  text.oninput = (event) => {
    const { inputType } = /** @type {InputEvent} */ (event);
    const isKey = /^(insert(Composition)?Text|deleteContent)/.test(inputType) && Math.abs(text.value.length - question.now.text.length) <= 1;
    question.change({ text: text.value }, isKey ? inputType : undefined);
    soon(showAll);
  };
  text.onblur = catchUp;
  movesField.oninput = unlimited.oninput = () => {
    question.change({ moves: unlimited.checked ? "unlimited" : movesField.value });
    soon(showAll);
  };
  which.onchange = () => (question.change({ index: which.selectedIndex }), showAll());
  byId("smaller").onclick = () => resize(-1);
  byId("larger").onclick = () => resize(1);
  byId("clear").onclick = () => changeBoard((rows) => rows.map((row) => row.map(() => 0)));
  byId("undo").onclick = () => take("undo");
  // The browser's own undo knows only of typing.
  document.addEventListener("keydown", (event) => {
    const key = isShown && (event.ctrlKey || event.metaKey) && event.target !== movesField && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    take(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  byId("mode").onchange = drawResult;
  // The arrow keys would otherwise go on switching between the two.
  byId("mode").onpointerup = () => setTimeout(() => Object(document.activeElement).blur());
  byId("stop-search").onclick = () => (answer?.stop(), answer?.draw());
  byId("link").onclick = () => {
    catchUp();
    if (answer) copy(byId("link"), location.href, say("copied")).catch(() => (byId("link-note").textContent = say("linkInBar")));
  };
}

async function load() {
  try {
    await loadSolver();
    showAll();
  } catch (error) {
    byId("answer").replaceChildren();
    add(byId("answer"), "p", "warning", error instanceof NotFetched ? say("solverNotFetched") : `${say("solverBroken")} ${error}`);
    addButton(byId("answer"), say("tryAgain"), load);
  }
}

/** @returns {{show: () => void, leave: () => void}} */
export function startSolving() {
  listen();
  fillFields();
  inEachLocale(() => isSolverLoaded() && (drawInput(), drawBoard(), drawResult()));
  load();
  return {
    show() {
      const asked = question.now;
      isShown = true;
      const hasReplaced = question.followAddress();
      fillFields();
      if (question.now !== asked) showAll();
      else if (isSolverLoaded()) goOn();
      if (hasReplaced) add(byId("misread"), "p", "note", say("linkReplaced"));
    },
    leave() {
      isShown = false;
      answer?.pause();
    },
  };
}
