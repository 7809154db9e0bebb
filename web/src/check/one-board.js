// "Run on one board": one run of the learner's code, and the moves that it makes there.
import { add, addButton } from "#player/dom.js";
import { ARROWS } from "#player/frames.js";
import { byId, say, storedInTab } from "../page.js";
import { readAndRemark } from "../solve/reading.js";
import { isSolverLoaded } from "../solve/solver.js";
import { drawReport } from "./report.js";

/**
 * @typedef {import("./judging.js").Check} Check
 * @typedef {NonNullable<Check["order"]["once"]>} Once
 *
 * @typedef {object} Host The view that has the editor.
 * @property {(once: Once) => Promise<Check | string | undefined>} run A string says why it did not start.
 * @property {(order: Check["order"]) => boolean} isOutdated
 * @property {import("./report.js").Actions} actions
 */

/** As `OneBoard::MOST_MOVES` in the judge. */
const MOST_MOVES = 20;
/** @type {Record<string, string>} */
const SPELLINGS = { L: "Ll←좌", U: "Uu↑상", D: "Dd↓하", R: "Rr→우" };

const card = byId("one-board", HTMLDetailsElement);
const text = byId("one-text", HTMLTextAreaElement);
const moves = byId("one-moves", HTMLInputElement);
const remarks = byId("one-misread");
const typed = () => JSON.stringify([text.value, moves.value]);

/** @type {Host} */
let host;
/** @type {{check: Check, typed: string} | undefined} */
let latest;

/** @param {boolean} isOwn Whether the board is the learner's, and not one that a report gave. */
function changed(isOwn) {
  storedInTab.set("oneBoard", JSON.stringify({ board: text.value, moves: moves.value, isOwn }));
  text.dataset.own = String(isOwn);
  remarks.replaceChildren();
  drawOneStale();
}

const isOwn = () => text.dataset.own === "true" && text.value.trim() !== "";

/** @type {(words: string) => undefined} */
const refuse = (words) => void add(remarks, "p", "warning", words);

/** @returns {Once | undefined} Nothing if a remark says what is wrong with it. */
function readFields() {
  remarks.replaceChildren();
  if (!isSolverLoaded()) return refuse(say("readerNotLoaded"));
  const boards = readAndRemark(text.value, remarks);
  if (!boards) return;
  if (boards.length !== 1) return refuse(say("giveOneBoard"));
  const [{ cells, width, isOfTheProblem }] = boards;
  if (!isOfTheProblem) return refuse(say("notOfTheProblem"));

  let play = "";
  for (const character of moves.value.replace(/[\s,]|\ufe0f/gu, "")) {
    const letter = Object.keys(SPELLINGS).find((letter) => SPELLINGS[letter].includes(character));
    if (!letter) return refuse(say("notAMove", character));
    play += letter;
  }
  if (play.length > MOST_MOVES) return refuse(say("tooManyMoves", MOST_MOVES));
  return { rows: Array.from({ length: width }, (_, row) => cells.slice(row * width, (row + 1) * width)), play };
}

async function run() {
  const [once, asked] = [readFields(), typed()];
  const check = once && (await host.run(once));
  if (typeof check === "string") return refuse(check);
  if (!check) return;
  latest = { check, typed: asked };
  drawOneBoard();
  // Someone who has gone on typing is not pulled away.
  if (byId("one-stale").hidden) byId("one-run").scrollIntoView({ block: "start" });
}

export function drawOneBoard() {
  byId("one-report").replaceChildren();
  if (latest) drawReport(byId("one-report"), latest.check, false, host.actions);
  for (const button of byId("one-pad").querySelectorAll("button")) button.ariaLabel = say(/** @type {"L"} */ (button.value));
  drawOneStale();
}

export function drawOneStale() {
  const isOutdated = latest !== undefined && host.isOutdated(latest.check.order);
  byId("one-stale").hidden = !latest || (!isOutdated && latest.typed === typed());
  for (const button of byId("one-report").querySelectorAll(".show-lines")) button.toggleAttribute("hidden", isOutdated);
}

/** @param {string} board The latest counterexample, or nothing. It never takes the place of the learner's own board. */
export function offerBoard(board) {
  if (!board || isOwn()) return;
  text.value = board;
  changed(false);
}

/** @type {(board: string, letters: string) => void} */
export function runOn(board, letters) {
  const own = isOwn() && text.value !== board && { board: text.value, moves: moves.value };
  [text.value, moves.value, card.open] = [board, letters, true];
  changed(false);
  card.scrollIntoView({ block: "start" });
  byId("one-run").focus({ preventScroll: true });
  run();
  if (!own) return;
  const note = add(remarks, "p", "note");
  add(note, "span", "", say("boardReplaced")).dataset.word = "boardReplaced";
  note.append(" ");
  const undo = addButton(note, say("undo"), () => {
    [text.value, moves.value] = [own.board, own.moves];
    changed(true);
    text.focus();
  });
  undo.dataset.word = "undo";
}

/**
 * @param {Host} view
 * @returns {() => void} Starts a run.
 */
export function startOneBoard(view) {
  host = view;
  const kept = JSON.parse(storedInTab.get("oneBoard") ?? "{}");
  [text.value, moves.value, text.dataset.own] = [kept.board ?? "", kept.moves ?? "", String(kept.isOwn)];
  card.open = isOwn();
  text.oninput = () => changed(true);
  moves.oninput = () => changed(isOwn());
  moves.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && run());
  for (const letter of Object.keys(SPELLINGS)) {
    const button = addButton(byId("one-pad"), ARROWS[letter], () => {
      moves.value += letter;
      changed(isOwn());
    });
    button.setAttribute("value", letter);
  }
  return run;
}
