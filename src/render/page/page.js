// Draws the data that is embedded in the page. All text is set as text, never as markup.
"use strict";

/**
 * @typedef {{width: number, cells: number[], slides: [number, number][]}} Frame
 * @typedef {{label?: string, ended?: string, frames: Frame[]}} Track
 * @typedef {{moves: {short: string, long: string}[], tracks: Track[], partsAt?: number | null}} Replay
 * @typedef {{label: string, width: number, cells: number[], wrong: number[]}} Picture
 * @typedef {{file: string, lines: {number: number, pieces: string[], labels: string[]}[]}} Listing
 * @typedef {{facts?: [string, string][], paragraph?: string, list?: string[], quotation?: string,
 *   replay?: Replay, board?: string, pictures?: Picture[], listing?: Listing}} Block
 * @typedef {{heading?: string | null, blocks: Block[]}} Section
 * @typedef {{title: string, subtitle: string, tone: string, sections: Section[],
 *   words: Record<string, string>}} Data
 * @typedef {{element: HTMLElement, compares: boolean, press: (key: string) => boolean}} Player
 */

const SLIDE_MS = 200;
const STEP_MS = 900;
const FILLS = ["#f1e9df", "#eee0c4", "#f6b97f", "#f79c68", "#f88668", "#f9734f", "#efd574",
  "#cfdc6a", "#94d68a", "#72d0c4", "#82bdf5", "#b4a5f7", "#e29cea", "#f7a3c0"];

/** @type {Data} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const words = data.words;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Appends a new element.
 * @param {Element} parent
 * @param {string} tag
 * @param {string} [className]
 * @param {string} [text]
 * @returns {HTMLElement}
 */
function add(parent, tag, className = "", text = "") {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * @param {Element} parent
 * @param {string} text
 * @param {() => void} action
 * @returns {HTMLElement}
 */
function addButton(parent, text, action) {
  const button = add(parent, "button", "", text);
  button.addEventListener("click", action);
  return button;
}

/**
 * @param {HTMLElement} board
 * @param {number} width
 * @param {number} index
 * @param {number} value 0 for an empty cell.
 * @returns {HTMLElement}
 */
function addCell(board, width, index, value) {
  const cell = add(board, "div", value ? "cell tile" : "cell", value ? String(value) : "");
  cell.style.setProperty("--row", String(Math.floor(index / width)));
  cell.style.setProperty("--column", String(index % width));
  if (value) {
    cell.style.setProperty("--digits", String(String(value).length));
    cell.style.setProperty("--fill", FILLS[(value.toString(2).length + FILLS.length - 2) % FILLS.length]);
  }
  return cell;
}

/**
 * Shows a frame, marking merged tiles and the cells that differ from `other`.
 * @param {HTMLElement} board
 * @param {Frame} frame
 * @param {Frame | undefined} other
 * @param {boolean} pop
 */
function draw(board, frame, other, pop) {
  const arrivals = frame.cells.map(() => 0);
  frame.slides.forEach(([, to]) => arrivals[to]++);
  board.replaceChildren();
  frame.cells.forEach((value, index) => {
    const cell = addCell(board, frame.width, index, value);
    cell.classList.toggle("merged", arrivals[index] > 1);
    cell.classList.toggle("differs", other !== undefined && other.cells[index] !== value);
    if (pop && arrivals[index] > 1) cell.animate({ scale: [1, 1.18, 1] }, SLIDE_MS);
  });
}

/**
 * Starts the tiles of `before` on their way to their places in `after`.
 * @param {HTMLElement} board
 * @param {Frame} before
 * @param {Frame} after
 */
function slide(board, before, after) {
  const width = before.width;
  board.replaceChildren();
  before.cells.forEach((_, index) => addCell(board, width, index, 0));
  const pitch = board.clientWidth / width;
  for (const [from, to] of after.slides) {
    const x = pitch * ((to % width) - (from % width));
    const y = pitch * (Math.floor(to / width) - Math.floor(from / width));
    addCell(board, width, from, before.cells[from]).animate(
      { translate: ["0 0", `${x}px ${y}px`] },
      { duration: SLIDE_MS, easing: "ease-in-out", fill: "forwards" },
    );
  }
}

/**
 * @param {HTMLElement} parent
 * @param {Track} track
 * @param {Track | undefined} other The track to compare with.
 * @returns {(step: number, animate: boolean) => void} Shows a step.
 */
function addTrack(parent, track, other) {
  const figure = add(parent, "figure");
  const { width, cells } = track.frames[0];
  figure.style.setProperty("--columns", String(width));
  figure.style.setProperty("--rows", String(cells.length / width));
  const caption = add(figure, "figcaption");
  const board = add(figure, "div", "board");
  let timer = 0;
  return (step, animate) => {
    clearTimeout(timer);
    const ended = step >= track.frames.length;
    const frame = track.frames[Math.min(step, track.frames.length - 1)];
    const compared = ended ? undefined : other?.frames[step];
    figure.classList.toggle("ended", ended);
    caption.textContent = ended ? `${track.label}: ${track.ended}` : (track.label ?? "");
    if (animate && !ended && frame.slides.length > 0) {
      slide(board, track.frames[step - 1], frame);
      timer = window.setTimeout(() => draw(board, frame, compared, true), SLIDE_MS);
    } else {
      draw(board, frame, compared, false);
    }
  };
}

/**
 * @param {HTMLElement} section
 * @param {Replay} replay
 * @returns {Player}
 */
function addPlayer(section, replay) {
  const element = add(section, "div", "player");
  const trackRow = add(element, "div", "row tracks");
  const tracks = replay.tracks.map((track, index) => addTrack(trackRow, track, replay.tracks[1 - index]));
  const status = add(element, "p", "status");
  status.setAttribute("aria-live", "polite");
  const last = replay.moves.length;
  let step = 0;
  let playing = 0;

  const controls = add(element, "div", "row");
  const first = addButton(controls, words.first, () => jump(0));
  const back = addButton(controls, words.back, () => jump(step - 1));
  const play = addButton(controls, words.play, toggle);
  const next = addButton(controls, words.next, () => jump(step + 1));
  const moveRow = add(element, "div", "row moves");
  const chips = replay.moves.map((move, index) => {
    const chip = addButton(moveRow, move.short, () => jump(index + 1));
    chip.setAttribute("aria-label", move.long);
    chip.classList.toggle("parts", index + 1 === replay.partsAt);
    return chip;
  });
  if (last === 0) controls.remove();

  /** @param {number} target */
  function show(target) {
    const animate = target === step + 1 && !reducedMotion.matches;
    step = target;
    tracks.forEach((showStep) => showStep(step, animate));
    const parts = step === replay.partsAt;
    status.textContent = (replay.moves[step - 1]?.long ?? words.start) + (parts ? ` · ${words.parts}` : "");
    status.classList.toggle("parts", parts);
    chips.forEach((chip, index) => chip.setAttribute("aria-current", String(index + 1 === step)));
    [first, back].forEach((button) => button.setAttribute("aria-disabled", String(step === 0)));
    next.setAttribute("aria-disabled", String(step === last));
    if (step === last) pause();
  }

  function pause() {
    clearInterval(playing);
    playing = 0;
    play.textContent = words.play;
  }

  /** @param {number} target */
  function jump(target) {
    pause();
    show(Math.max(0, Math.min(last, target)));
  }

  function toggle() {
    if (playing || last === 0) return pause();
    playing = window.setInterval(() => show(step + 1), STEP_MS);
    play.textContent = words.pause;
    show(step === last ? 0 : step + 1);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => jump(step - 1),
    ArrowRight: () => jump(step + 1),
    Home: () => jump(0),
    End: () => jump(last),
    " ": toggle,
  };
  // A comparison opens on the move that matters.
  step = replay.partsAt ?? (tracks.length > 1 ? last : 0);
  show(step);
  return {
    element,
    compares: tracks.length > 1,
    press(key) {
      keys[key]?.();
      return key in keys;
    },
  };
}

/**
 * @param {HTMLElement} section
 * @param {string} text
 */
function addCopy(section, text) {
  const row = add(section, "div", "copy");
  const block = add(row, "pre", "", text);
  const button = addButton(row, words.copy, () => {
    // If the browser refuses the clipboard, the text is at least selected.
    getSelection()?.selectAllChildren(block);
    navigator.clipboard?.writeText(text).then(() => (button.textContent = words.copied), () => {});
  });
}

/**
 * @param {HTMLElement} section
 * @param {Picture[]} pictures
 */
function addPictures(section, pictures) {
  const row = add(section, "div", "row tracks pictures");
  for (const { label, width, cells, wrong } of pictures) {
    const figure = add(row, "figure");
    ["--columns", "--rows"].forEach((name) => figure.style.setProperty(name, String(width)));
    add(figure, "figcaption", "", label);
    const board = add(figure, "div", "board");
    cells.forEach((value, index) => addCell(board, width, index, value).classList.toggle("differs", wrong.includes(index)));
  }
}

/**
 * @param {HTMLElement} section
 * @param {Listing} listing
 */
function addListing(section, { file, lines }) {
  const block = add(section, "pre", "listing");
  block.tabIndex = 0;
  add(block, "span", "line faint", file);
  lines.forEach(({ number, pieces, labels }, index) => {
    if (index > 0 && lines[index - 1].number + 1 < number) add(block, "span", "line faint", "⋮");
    const line = add(block, "span", labels.length > 0 ? "line marked" : "line");
    line.dataset.number = String(number);
    pieces.forEach((piece, at) => piece && add(line, at === 1 ? "mark" : "span", "", piece));
    labels.forEach((label) => add(block, "span", "line marked label", `↑ ${label}`));
  });
}

function build() {
  const main = document.querySelector("main") ?? document.body;
  document.title = `${data.title} · slide2048`;
  add(main, "h1", data.tone, data.title);
  add(main, "p", "faint", data.subtitle);
  /** @type {Player[]} */
  const players = [];
  for (const content of data.sections) {
    const section = add(main, "section");
    if (content.heading) add(section, "h2", "", content.heading);
    for (const block of content.blocks) {
      if (block.facts) {
        const list = add(section, "dl");
        block.facts.forEach(([label, value]) => [add(list, "dt", "", label), add(list, "dd", "", value)]);
      }
      if (block.paragraph) add(section, "p", "", block.paragraph);
      if (block.list) {
        const list = add(section, "ul");
        block.list.forEach((text) => add(list, "li", "", text));
      }
      if (block.quotation) add(section, "pre", "", block.quotation);
      if (block.pictures) addPictures(section, block.pictures);
      if (block.listing) addListing(section, block.listing);
      if (block.replay) players.push(addPlayer(section, block.replay));
      if (block.board) addCopy(section, block.board);
    }
  }
  if (players.length === 0) return;
  add(main, "p", "faint keys", words.keys);

  // The keys drive the player that was last touched, and at first a comparison.
  let active = players.find((player) => player.compares) ?? players[0];
  for (const player of players) {
    ["pointerdown", "focusin"].forEach((type) => player.element.addEventListener(type, () => (active = player)));
  }
  document.addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    if (active.press(event.key)) event.preventDefault();
  });
}

build();
