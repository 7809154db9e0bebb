// Playing moves by keys, buttons or swipes.
import { BoardView, addLegend } from "#player/board.js";
import { add, addButton } from "#player/dom.js";
import { ARROWS, frameAt } from "#player/frames.js";
import { isTaken } from "#player/player.js";
import { addBlock } from "#player/sheet.js";
import { byId, say } from "../page.js";
import { play } from "./solver.js";

/** @typedef {"U" | "D" | "L" | "R"} Letter */

const SWIPE_PIXELS = 24;
/** @type {Record<string, Letter>} */
const KEYS = { ArrowLeft: "L", ArrowUp: "U", ArrowDown: "D", ArrowRight: "R" };

/** @type {((letter: Letter) => void) | undefined} */
let move;

document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || !byId("trying").offsetParent || isTaken(event)) return;
  event.preventDefault();
  move?.(KEYS[event.key]);
});

/**
 * A board that scrolls keeps its swipes for that.
 * @param {HTMLElement} area
 */
function listenForSwipes(area) {
  /** @type {PointerEvent | undefined} */
  let start;
  area.onpointerdown = (event) => {
    start = area.classList.contains("scrolls") ? undefined : event;
    if (start) area.setPointerCapture(event.pointerId);
  };
  area.onpointerup = ({ clientX, clientY }) => {
    const [x, y] = [clientX - (start?.clientX ?? clientX), clientY - (start?.clientY ?? clientY)];
    start = undefined;
    if (Math.hypot(x, y) >= SWIPE_PIXELS) move?.(Math.abs(x) > Math.abs(y) ? (x < 0 ? "L" : "R") : y < 0 ? "U" : "D");
  };
}

export class Game {
  #moves = "";
  /** @type {number | undefined} The answer, once it is proven. */
  best;
  /** Shows the figures anew. */
  update = () => {};

  /**
   * @param {string} board
   * @param {number} allowed
   */
  constructor(board, allowed) {
    this.board = board;
    this.allowed = allowed;
  }

  /** @param {string} moves */
  #frame(moves) {
    const { sections, words } = play(this.board, moves);
    const replay = sections[0].blocks.find((block) => block.replay)?.replay;
    if (!replay) throw new Error("a sheet of moves has no replay");
    return { ...frameAt(replay, replay.tracks[0], Infinity), width: replay.width, words };
  }

  /** @param {HTMLElement} parent */
  draw(parent) {
    let frame = this.#frame(this.#moves);
    const figures = add(parent, "div");
    const pad = add(parent, "div", "row pad");
    for (const letter of Object.values(KEYS)) addButton(pad, ARROWS[letter], () => move?.(letter)).ariaLabel = say(letter);
    const others = add(parent, "div", "row");
    addButton(others, say("undo"), () => show(this.#moves.slice(0, -1)));
    addButton(others, say("restart"), () => show(""));
    const status = add(parent, "p", "status");
    status.role = "status";
    const view = new BoardView(add(parent, "div", "boards"), frame.width, frame.cells, frame.words.board, frame.words);
    const help = add(addLegend(parent, ["merged", "largest"], frame.words), "span");
    const showHelp = () => (help.textContent = say(view.window.matches(".scrolls") ? "howToPlayLarge" : "howToPlay"));
    new MutationObserver(showHelp).observe(view.window, { attributeFilter: ["class"] });
    showHelp();
    listenForSwipes(view.window);

    this.update = () => {
      const [largest, made] = [Math.max(...frame.cells), this.#moves.length];
      /** @type {[string, string][]} */
      const facts = [[say("yourLargest"), String(largest)], [say("movesMade"), this.allowed < Infinity ? `${made} / ${this.allowed}` : String(made)]];
      figures.replaceChildren();
      addBlock(figures, { figures: facts }, frame.words);
      const hasWon = made > 0 && largest === this.best && largest > Math.max(...this.#frame("").cells);
      const remark = hasWon ? say("reached") : made === this.allowed ? say("noMovesLeft") : "";
      status.textContent = [Array.from(this.#moves.slice(-12), (letter) => ARROWS[letter]).join(" "), remark].filter(Boolean).join(" · ");
      status.classList.toggle("good", hasWon);
    };
    /** @type {(moves: string) => void} */
    const show = (moves) => {
      const before = moves.length > this.#moves.length ? frame.cells : undefined;
      [this.#moves, frame] = [moves, this.#frame(moves)];
      view.show(frame, { largest: true }, before);
      this.update();
    };
    move = (letter) => {
      if (this.#moves.length >= this.allowed) return;
      if (String(this.#frame(this.#moves + letter).cells) !== String(frame.cells)) return show(this.#moves + letter);
      status.textContent = say("noChange");
      status.classList.remove("good");
    };
    show(this.#moves);
  }
}
