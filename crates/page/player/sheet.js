// Draws the data that `sheet.rs` writes.
import { BoardView, addLegend } from "./board.js";
import { add, addButton } from "./dom.js";
import { addPlayer } from "./player.js";

/**
 * @typedef {{label: string, width: number, cells: number[], wrong: number[]}} Picture
 * @typedef {{file: string, lines: {number: number, pieces: string[], labels: string[]}[]}} Listing
 * @typedef {{file: string, hunks: {sign: " " | "-" | "+", number: number | null, pieces: string[]}[][]}} Diff
 * @typedef {{facts?: [string, string][], figures?: [string, string][], paragraph?: string, warning?: string,
 *   list?: string[], quotation?: string, replay?: import("./frames.js").Replay, board?: string,
 *   pictures?: Picture[], listing?: Listing, diff?: Diff, nextHint?: {level: string, text: string}}} Block
 * @typedef {{heading: string | null, isFinding: boolean, blocks: Block[]}} Section
 * @typedef {import("./dom.js").Words} Words
 * @typedef {{title: string, subtitle: string, tone: string, sections: Section[], words: Words}} Sheet
 */

/**
 * Copies text, and says so on the button for a moment.
 * @param {HTMLElement} button
 * @param {string} text
 * @param {string} copied
 * @returns {Promise<void>} Rejected if the browser refuses.
 */
export async function copy(button, text, copied) {
  await navigator.clipboard.writeText(text);
  const label = button.textContent;
  if (label === copied) return;
  button.textContent = copied;
  setTimeout(() => button.textContent === copied && (button.textContent = label), 2000);
}

/**
 * @param {HTMLElement} parent
 * @param {string} className
 * @param {string} text
 * @returns {HTMLElement}
 */
function addPre(parent, className, text) {
  const block = add(parent, "pre", className, text);
  // It may scroll, which must work by keys too.
  block.tabIndex = 0;
  return block;
}

/**
 * @param {HTMLElement} parent
 * @param {string} text
 * @param {Words} words
 */
function addInput(parent, text, words) {
  const row = add(parent, "div", "copy");
  const block = addPre(row, "", text);
  const select = () => getSelection()?.selectAllChildren(block);
  const button = addButton(add(row, "div", "actions"), words.copy, () => copy(button, text, words.copied).catch(select));
}

/**
 * @param {HTMLElement} parent
 * @param {string} className
 * @param {[string, string][]} facts
 */
function addFacts(parent, className, facts) {
  const list = add(parent, "dl", className);
  for (const [label, value] of facts) {
    const pair = add(list, "div");
    add(pair, "dt", "", label);
    add(pair, "dd", "", value);
  }
}

/**
 * @param {HTMLElement} parent
 * @param {Picture[]} pictures
 * @param {Words} words
 */
function addPictures(parent, pictures, words) {
  const row = add(parent, "div", "boards pictures");
  for (const { label, width, cells, wrong } of pictures) {
    const view = new BoardView(row, width, cells, label, words);
    view.caption.textContent = label;
    view.show({ cells, slides: [] }, { differs: (index) => wrong.includes(index) });
  }
  if (pictures.some(({ wrong }) => wrong.length > 0)) addLegend(parent, ["differs"], words);
}

/** @type {(pieces: string[]) => number} */
const indentOf = ([before, marked, after]) => (marked ? before : before + after).search(/[^ ]|$/);

/** @type {(parent: HTMLElement, className: string, file: string, lines: {pieces: string[]}[]) => HTMLElement} */
function addCode(parent, className, file, lines) {
  const block = add(parent, "pre", className);
  block.style.setProperty("--deepest", String(Math.max(1, ...lines.map(({ pieces }) => indentOf(pieces)))));
  add(block, "span", "line faint", file);
  return block;
}

/** @type {(line: HTMLElement, number: number | null, pieces: string[]) => void} */
function fillLine(line, number, pieces) {
  const indent = indentOf(pieces);
  if (number) line.dataset.number = String(number);
  line.style.setProperty("--indent", String(indent));
  add(line, "span", "indent", " ".repeat(indent));
  if (pieces[1]) line.append(pieces[0].slice(indent), add(line, "mark", "", pieces[1]), pieces[2]);
  else line.append(pieces.join("").slice(indent));
}

/**
 * @param {HTMLElement} parent
 * @param {Listing} listing
 */
function addListing(parent, { file, lines }) {
  const block = addCode(parent, "listing", file, lines);
  lines.forEach(({ number, pieces, labels }, index) => {
    if (index > 0 && lines[index - 1].number + 1 < number) add(block, "span", "line faint", "⋮");
    fillLine(add(block, "span", labels.length > 0 ? "line marked" : "line"), number, pieces);
    for (const label of labels) add(block, "span", "line marked label", `↑ ${label}`).style.setProperty("--indent", String(indentOf(pieces)));
  });
}

/**
 * @param {HTMLElement} parent
 * @param {Diff} diff
 */
function addDiff(parent, { file, hunks }) {
  const block = addCode(parent, "diff", file, hunks.flat());
  const tags = /** @type {const} */ ({ " ": "span", "-": "del", "+": "ins" });
  hunks.forEach((lines, index) => {
    if (index > 0) add(block, "span", "line faint", "⋮");
    lines.forEach(({ sign, number, pieces }) => fillLine(add(block, tags[sign], "line"), number, pieces));
  });
}

/**
 * A terminal shows a word of code between backticks.
 * @param {HTMLElement} element
 * @param {string} text
 */
function fillProse(element, text) {
  text.split(/`([^`]+)`/).forEach((piece, at) => element.append(at % 2 ? add(element, "code", "", piece) : piece));
}

/**
 * @param {HTMLElement} parent
 * @param {Block} block
 * @param {Words} words
 */
export function addBlock(parent, block, words) {
  if (block.facts) addFacts(parent, "facts", block.facts);
  if (block.figures) addFacts(parent, "figures", block.figures);
  if (block.paragraph) fillProse(add(parent, "p"), block.paragraph);
  if (block.warning) add(parent, "p", "warning", block.warning);
  if (block.list) {
    const list = add(parent, "ul");
    block.list.forEach((text) => fillProse(add(list, "li"), text));
  }
  if (block.quotation) addPre(parent, "quotation", block.quotation);
  if (block.pictures) addPictures(parent, block.pictures, words);
  if (block.listing) addListing(parent, block.listing);
  if (block.diff) addDiff(parent, block.diff);
  if (block.nextHint) add(parent, "p", "next-hint", block.nextHint.text).dataset.level = block.nextHint.level;
  if (block.replay) addPlayer(parent, block.replay, words);
  if (block.board) addInput(parent, block.board, words);
}

/**
 * @param {HTMLElement} parent
 * @param {Sheet} sheet
 * @param {["h1", "h2"] | ["h2", "h3"]} headings The tags of its title and of its sections.
 */
export function addSheet(parent, sheet, headings) {
  add(parent, headings[0], `title ${sheet.tone}`, sheet.title);
  if (sheet.subtitle) add(parent, "p", "subtitle faint", sheet.subtitle);
  // What was found is often below the screen, so its heading stands at the top too.
  const findings = sheet.sections.filter(({ heading, isFinding }) => heading && isFinding);
  const found = findings.find(({ blocks }) => blocks.some(({ listing }) => listing)) ?? findings[0];
  const shortcut = found && found !== sheet.sections[0] && add(parent, "button", "shortcut", `${found.heading} ↓`);
  for (const { heading, isFinding, blocks } of sheet.sections) {
    const section = add(parent, "section", isFinding ? "card finding" : "card");
    if (shortcut && blocks === found.blocks) shortcut.onclick = () => section.scrollIntoView();
    if (heading) add(section, headings[1], "heading", heading);
    blocks.forEach((block) => addBlock(section, block, sheet.words));
  }
}
