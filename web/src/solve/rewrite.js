// Changing one board in a text, and nothing else. Boards come in many forms, so each change is a try
// that counts only if the reader then finds just what is wanted.
import { textOf } from "./link.js";
import { read } from "./solver.js";

/**
 * @typedef {import("./solver.js").Board} Board
 * @typedef {{text: string, index: number}} Place A text, and which of its boards is meant.
 */

/** Also `4.0e+00`, and the `.` that stands for 0. */
const NUMBER = /\d+(?:\.\d*(?:e[+-]?\d+)?)?|\./g;
/** All that follows a row, from its first mark or word on. */
const COMMENT = /[\d\]})][\s,;]*?(\s*(?:#|\/[/*]|<-|←|--|[=-]>|→|\(\p{L}|(?<=\s)\p{L}).*)/u;
/** Numbers that are not cells, such as a size or those in comments, can come before a cell. */
const MOST_TRIES = 64;

/** @type {(boards: Omit<Board, "line">[]) => string} */
const contentsOf = (boards) => boards.map(({ width, cells }) => `${width}:${cells}`).join(" ");

/**
 * @param {string[]} lines
 * @param {Board} old
 * @param {number[]} cells
 * @returns {Generator<string>} Texts with another number in the place of the one cell that differs.
 */
function* withOneCell(lines, old, cells) {
  const [cell, ...others] = cells.flatMap((value, at) => (value === old.cells[at] ? [] : [at]));
  if (others.length > 0) return;
  const [above, rest] = [lines.slice(0, old.line - 1), lines.slice(old.line - 1).join("\n")];
  const numbers = [...rest.matchAll(NUMBER)].slice(cell).filter(([number]) => (parseFloat(number) || 0) === old.cells[cell]);
  for (const { 0: number, index } of numbers.slice(0, MOST_TRIES)) {
    yield [...above, rest.slice(0, index) + cells[cell] + rest.slice(index + number.length)].join("\n");
  }
}

/**
 * @param {string[]} lines
 * @param {Board} old
 * @param {string} board
 * @param {number} end The line on which the next board starts.
 * @returns {Generator<string>} Texts with the board in the place of ever more of the old one's lines. Their comments stay.
 */
function* withOtherLines(lines, { line }, board, end) {
  for (let last = line; last < Math.min(end, line + 3 * MOST_TRIES); last++) {
    const [rows, comments] = [board.split("\n"), lines.slice(line - 1, last).map((old) => old.match(COMMENT)?.[1] ?? "")];
    const commented = [...rows.map((row, at) => row + (comments[at] ?? "")), ...comments.slice(rows.length).flatMap((comment) => comment.trim() || [])];
    yield [...lines.slice(0, line - 1), ...commented, ...lines.slice(last)].join("\n");
  }
}

/**
 * @param {Place} place Its text can be read, or is blank.
 * @param {number[][]} rows
 * @returns {Place} A board that shares its lines with another is left alone, and the new one is added.
 */
export function rewritten({ text, index }, rows) {
  if (!text.trim()) return { text: textOf(rows), index: 0 };
  const [{ boards }, lines] = [read(text), text.split("\n")];
  const [old, board] = [boards[index], { width: rows[0].length, cells: rows.flat() }];
  const wanted = contentsOf(boards.map((other) => (other === old ? board : other)));
  const isSameSize = old.width === board.width && old.cells.length === board.cells.length;
  if (contentsOf([old]) === contentsOf([board])) return { text, index };
  const end = boards[index + 1]?.line ?? lines.length + 1;
  for (const tries of [isSameSize ? withOneCell(lines, old, board.cells) : [], withOtherLines(lines, old, textOf(rows), end)]) {
    for (const changed of tries) if (contentsOf(read(changed).boards) === wanted) return { text: changed, index };
  }
  // The title keeps a single row from being read as a part of the board above.
  return { text: `${text.trimEnd()}\n\n#${boards.length + 1}\n${textOf(rows)}`, index: boards.length };
}
