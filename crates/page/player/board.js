// One board on a page.
import { add, filled, reveal } from "./dom.js";

/**
 * @typedef {import("./frames.js").Frame} Frame
 * @typedef {{differs?: (index: number) => boolean, largest?: boolean}} Marks
 */

const SLIDE_MS = 180;
const FILLS = ["#f1e9df", "#eee0c4", "#f6b97f", "#f79c68", "#f88668", "#f9734f", "#efd574",
  "#cfdc6a", "#94d68a", "#72d0c4", "#82bdf5", "#b4a5f7", "#e29cea", "#f7a3c0"];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Gives an element the colour of a tile, and a size of text that fits it.
 * @param {HTMLElement} cell
 * @param {number} value 0 for an empty cell.
 */
export function paint(cell, value) {
  cell.classList.toggle("tile", value !== 0);
  cell.style.setProperty("--digits", String(String(value).length));
  cell.style.setProperty("--fill", FILLS[(value.toString(2).length + FILLS.length - 2) % FILLS.length]);
}

export class BoardView {
  #timer = 0;

  /**
   * @param {Element} parent
   * @param {number} width
   * @param {number[]} widest The cells with the longest number that it will show.
   * @param {string} name What a screen reader calls it.
   * @param {import("./dom.js").Words} words
   */
  constructor(parent, width, widest, name, words) {
    this.width = width;
    this.figure = add(parent, "figure");
    this.figure.style.setProperty("--columns", String(width));
    this.figure.style.setProperty("--rows", String(widest.length / width));
    this.figure.style.setProperty("--widest", String(Math.max(...widest.map((tile) => String(tile).length))));
    this.caption = add(this.figure, "figcaption");
    const shown = add(this.figure, "p", "columns-shown");
    this.window = add(this.figure, "div", "window");
    this.window.role = "group";
    this.window.ariaLabel = name;
    this.board = add(this.window, "div", "board");
    this.window.onscroll = () => this.#showColumns(shown, words);
    // A change of size inside this callback would be reported as an error.
    new ResizeObserver(() => requestAnimationFrame(() => this.#showColumns(shown, words))).observe(this.window);
  }

  /**
   * A board that is cut off must not look whole.
   * @param {HTMLElement} label
   * @param {import("./dom.js").Words} words
   */
  #showColumns(label, words) {
    const { scrollLeft, scrollWidth, clientWidth, classList } = this.window;
    const scrolls = scrollWidth > clientWidth + 1;
    const [before, last] = [scrollLeft, scrollLeft + clientWidth].map((edge) => Math.round((edge * this.width) / scrollWidth));
    label.textContent = scrolls ? filled(words.columns, before + 1, last, this.width) : "";
    classList.toggle("scrolls", scrolls);
    classList.toggle("more-left", scrollLeft > 1);
    classList.toggle("more-right", scrollLeft + clientWidth < scrollWidth - 1);
    // Only a board that scrolls is a stop for the Tab key.
    this.window.tabIndex = scrolls ? 0 : -1;
  }

  /**
   * @param {Frame} frame
   * @param {Marks} marks
   * @param {number[]} [before] The cells that its tiles slide from.
   */
  show(frame, marks, before) {
    clearTimeout(this.#timer);
    if (!before || frame.slides.length === 0 || reducedMotion.matches) return this.#draw(frame, marks, false);
    this.#slide(before, frame);
    this.#timer = window.setTimeout(() => this.#draw(frame, marks, true), SLIDE_MS);
  }

  /**
   * @param {number} index
   * @param {number} value
   * @returns {HTMLElement}
   */
  #addCell(index, value) {
    const cell = add(this.board, "div", "cell", value ? String(value) : "");
    cell.style.setProperty("--row", String(Math.floor(index / this.width)));
    cell.style.setProperty("--column", String(index % this.width));
    if (value) paint(cell, value);
    return cell;
  }

  /**
   * @param {Frame} frame
   * @param {Marks} marks
   * @param {boolean} pop
   */
  #draw({ cells, slides }, marks, pop) {
    const arrivals = cells.map(() => 0);
    slides.forEach(([, to]) => arrivals[to]++);
    const largest = marks.largest ? Math.max(1, ...cells) : NaN;
    this.board.replaceChildren();
    cells.forEach((value, index) => {
      const cell = this.#addCell(index, value);
      cell.classList.toggle("merged", arrivals[index] > 1);
      cell.classList.toggle("differs", marks.differs?.(index) ?? false);
      cell.classList.toggle("largest", value === largest);
      if (pop && arrivals[index] > 1) cell.animate({ scale: [1, 1.1, 1] }, SLIDE_MS);
    });
    const point = this.board.querySelector(".differs") ?? this.board.querySelector(".largest.merged");
    if (point && this.window.classList.contains("scrolls")) reveal(this.window, point);
  }

  /**
   * Starts the tiles of `before` on their way to their places in `after`.
   * @param {number[]} before
   * @param {Frame} after
   */
  #slide(before, after) {
    const { width } = this;
    const pitch = this.board.clientWidth / width;
    this.board.replaceChildren();
    before.forEach((_, index) => this.#addCell(index, 0));
    for (const [from, to] of after.slides) {
      const x = pitch * ((to % width) - (from % width));
      const y = pitch * (Math.floor(to / width) - Math.floor(from / width));
      this.#addCell(from, before[from]).animate(
        { translate: ["0 0", `${x}px ${y}px`] },
        { duration: SLIDE_MS, easing: "ease-in-out", fill: "forwards" },
      );
    }
  }
}

/**
 * Says what the marks on the boards above mean.
 * @param {Element} parent
 * @param {("merged" | "differs" | "largest")[]} marks
 * @param {import("./dom.js").Words} words
 * @returns {HTMLElement}
 */
export function addLegend(parent, marks, words) {
  const legend = add(parent, "p", "legend");
  for (const mark of marks) {
    const entry = add(legend, "span");
    add(entry, "span", `sample as-${mark}`);
    entry.append(words[mark]);
  }
  return legend;
}
