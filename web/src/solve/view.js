// The view "Solve a board". The text is what counts: editing a cell rewrites it.
import { add } from "#player/dom.js";
import { copy } from "#player/sheet.js";
import { byId, choice, inEachLocale, say } from "../page.js";
import { Answer } from "./answer.js";
import { drawCells } from "./cells.js";
import { linkTo, linked, textOf } from "./link.js";
import { loadSolver, read } from "./solver.js";
import { Game } from "./trying.js";

/** @typedef {import("./solver.js").Board} Board */

const FIRST_BOARD = "4\n2 2 4 0\n0 8 0 4\n16 0 4 8\n2 2 0 16";
const [MAX_TEXT, MAX_SIDE, MAX_LISTED, MAX_NOTES] = [256 << 10, 64, 1000, 3];
/** Typing 32 passes through 3, which need not be called an error. */
const TYPING_MS = 350;

const text = byId("board-text", HTMLTextAreaElement);
const which = byId("which", HTMLSelectElement);
const movesField = byId("moves", HTMLInputElement);
const unlimited = byId("unlimited", HTMLInputElement);
const mode = choice("mode");

/** @type {Board | undefined} The last board that could be read. */
let board;
/** @type {Answer | undefined} */
let answer;
/** @type {Game | undefined} */
let game;
let typing = 0;
/** The cells before a series of changes of size, and the text after it. Going back loses no tile. */
const resized = { rows: [[0]], text: "" };

/** @type {(board: Board) => number[][]} */
const rowsOf = ({ width, cells }) => Array.from({ length: cells.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width));

/** @returns {number} The index of the board to solve, or -1 if the text or K is wrong, which it then says. */
function readAndRemark() {
  const remarks = byId("misread");
  remarks.replaceChildren();
  const isTooLong = text.value.length > MAX_TEXT;
  const { boards, notes, error } = isTooLong || !text.value.trim() ? /** @type {import("./solver.js").Reading} */ ({ boards: [], notes: [], error: null }) : read(text.value);
  if (isTooLong) add(remarks, "p", "warning", say("textTooLong"));
  if (error) add(remarks, "p", "warning", error.line ? `${error.line}: ${error.cause}` : error.cause);
  if (error?.quoted) {
    const line = add(remarks, "pre", "marked quoted");
    error.quoted.forEach((piece, at) => add(line, at === 1 ? "mark" : "span", "", piece));
  }
  if (error?.hint) add(remarks, "p", "", error.hint);
  notes.slice(0, MAX_NOTES).forEach((note) => add(remarks, "p", "note", note));
  text.ariaInvalid = String(Boolean(error) || isTooLong);

  const index = Math.min(Math.max(which.selectedIndex, 0), boards.length - 1);
  const options = boards.slice(0, MAX_LISTED).map(({ line }, at) => new Option(say("boardOnLine", at + 1, boards.length, line)));
  which.replaceChildren(...options);
  [which.selectedIndex, which.hidden] = [index, boards.length < 2];
  board = boards[index] ?? board;

  movesField.disabled = unlimited.checked;
  const hasMoves = unlimited.checked || movesField.validity.valid;
  byId("link-note").replaceChildren();
  if (!hasMoves) add(byId("link-note"), "span", "warning", say("badMoves"));
  return hasMoves ? index : -1;
}

function drawBoard() {
  if (!board) return;
  byId("size").textContent = `${board.cells.length / board.width} × ${board.width}`;
  drawCells(byId("cells"), board, (rows) => {
    text.value = textOf(rows);
    soon(() => solve(false));
  });
}

function drawResult() {
  const isTrying = mode.get() === "try" && game !== undefined;
  [byId("trying").hidden, byId("answer").hidden, byId("replay").hidden] = [!isTrying, isTrying, isTrying];
  ["trying", "answer", "replay"].forEach((id) => byId(id).replaceChildren());
  byId("searching").hidden = true;
  byId("link", HTMLButtonElement).disabled = !answer;
  if (!answer) add(byId("answer"), "p", "faint", say("noBoard"));
  answer?.draw();
  if (isTrying) game?.draw(byId("trying"));
}

/** @param {boolean} withCells Whether to draw the cells anew, which would end typing in them. */
function solve(withCells) {
  clearTimeout(typing);
  answer?.stop();
  answer = game = undefined;
  const index = readAndRemark();
  if (withCells) drawBoard();
  if (index >= 0 && board) {
    const moves = unlimited.checked ? undefined : movesField.valueAsNumber;
    const ownGame = (game = new Game(textOf(rowsOf(board)), moves ?? Infinity));
    answer = new Answer({ text: text.value, index, moves }, (largest) => {
      ownGame.best = largest;
      ownGame.update();
    });
    if (location.hash.startsWith("#solve")) history.replaceState(null, "", linkTo(rowsOf(board), String(moves ?? "unlimited")));
  }
  drawResult();
}

/** @param {() => void} action */
function soon(action) {
  clearTimeout(typing);
  typing = window.setTimeout(action, TYPING_MS);
}

/** @param {(rows: number[][]) => number[][]} change */
function changeBoard(change) {
  readAndRemark();
  text.value = textOf(change(board ? rowsOf(board) : [[0]]));
  solve(true);
}

/** @param {number} by */
function resize(by) {
  changeBoard((rows) => {
    if (text.value !== resized.text) resized.rows = rows;
    const [height, width] = [rows.length, rows[0].length].map((side) => Math.max(1, Math.min(MAX_SIDE, side + by)));
    return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => resized.rows[row]?.[column] ?? 0));
  });
  resized.text = text.value;
}

function listen() {
  text.oninput = () => soon(() => solve(true));
  movesField.oninput = () => soon(() => solve(true));
  which.onchange = unlimited.onchange = () => solve(true);
  byId("smaller").onclick = () => resize(-1);
  byId("larger").onclick = () => resize(1);
  byId("clear").onclick = () => changeBoard((rows) => rows.map((row) => row.map(() => 0)));
  byId("mode").onchange = drawResult;
  // The arrow keys would otherwise go on switching between the two.
  byId("mode").onpointerup = () => setTimeout(() => Object(document.activeElement).blur());
  byId("stop-search").onclick = () => (answer?.stop(), answer?.draw());
  byId("link").onclick = () => copy(byId("link"), location.href, say("copied")).catch(() => (byId("link-note").textContent = say("linkInBar")));
}

/** @returns {() => Promise<void>} Shows the view, with the board that the address holds. */
export function startSolving() {
  const loaded = loadSolver().then(() => {
    listen();
    inEachLocale(() => answer !== undefined || board !== undefined ? (readAndRemark(), drawBoard(), drawResult()) : undefined);
  });
  loaded.catch((error) => add(byId("answer"), "p", "warning", `${say("solverBroken")} ${error}`));
  return async () => {
    await loaded;
    const link = linked();
    text.value = link?.text ?? (text.value || FIRST_BOARD);
    if (link) [unlimited.checked, movesField.value] = link.moves === "unlimited" ? [true, "5"] : [false, link.moves];
    solve(true);
    // On a narrow screen the answer is below the cells, and it is what a link is followed for.
    if (link && byId("result").getBoundingClientRect().top > innerHeight / 2) byId("result").scrollIntoView();
  };
}
