// A board whose cells can be typed in.
import { BoardView, paint } from "#player/board.js";
import { add } from "#player/dom.js";
import { say } from "../page.js";
import { playerWords } from "./solver.js";

/** @type {(text: string) => boolean} */
const isTile = (text) => /^\d*$/.test(text) && /^(0|10*)$/.test(BigInt(text).toString(2));

/** @param {HTMLInputElement} input */
function paintInput(input) {
  paint(input, isTile(input.value) ? Number(input.value) : 0);
  input.style.setProperty("--digits", String(input.value.length || 1));
  input.ariaInvalid = String(!isTile(input.value));
}

/**
 * @param {HTMLElement} parent
 * @param {import("./solver.js").Board} board
 * @param {(rows: string[][], cell: number) => void} edited
 */
export function drawCells(parent, { width, cells }, edited) {
  const view = new BoardView(add(parent, "div", "boards"), width, cells, say("editCells"), playerWords());
  const inputs = cells.map((value, index) => {
    const [row, column] = [Math.floor(index / width), index % width];
    const input = add(view.board, "input", "cell");
    Object.assign(input, { value: value || "", inputMode: "numeric", autocomplete: "off", maxLength: 16, tabIndex: index ? -1 : 0 });
    input.ariaLabel = say("cell", row + 1, column + 1);
    input.style.setProperty("--row", String(row));
    input.style.setProperty("--column", String(column));
    paintInput(input);
    return input;
  });

  /** @type {Record<string, number>} */
  const strides = { ArrowUp: -width, ArrowDown: width, ArrowLeft: -1, ArrowRight: 1, Enter: 1, " ": 1 };
  inputs.forEach((input, index) => {
    input.onfocus = () => {
      // The whole board is one stop for the Tab key.
      inputs.forEach((other) => (other.tabIndex = other === input ? 0 : -1));
      input.select();
    };
    input.onkeydown = (event) => {
      if (!(event.key in strides)) return;
      event.preventDefault();
      inputs[index + strides[event.key]]?.focus();
    };
    input.oninput = () => {
      paintInput(input);
      const texts = inputs.map(({ value }) => value.trim() || "0");
      edited(Array.from({ length: cells.length / width }, (_, row) => texts.slice(row * width, (row + 1) * width)), index);
    };
  });
}
