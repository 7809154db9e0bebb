// From the steps that `replay.rs` writes to whole boards.

/**
 * @typedef {string | number[]} Step
 * @typedef {{label: string | null, ended: string | null, steps: Step[]}} Track
 * @typedef {{width: number, cells: number[], moves: string, tracks: Track[], opensAt?: number}} Replay
 * @typedef {{cells: number[], slides: [number, number][]}} Frame The cells, and how tiles came there.
 */

/** @type {Record<string, string>} */
export const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/**
 * @param {number[]} before
 * @param {Step} step
 * @param {number} stride How the index of a cell changes with each cell that its tile moves.
 * @returns {Frame}
 */
function advance(before, step, stride) {
  if (typeof step !== "string") return { cells: step, slides: [] };
  /** @type {Frame} */
  const frame = { cells: before.map(() => 0), slides: [] };
  before.forEach((tile, from) => {
    if (!tile) return;
    const to = from + stride * ((step.codePointAt(frame.slides.length) ?? 48) - 48);
    frame.cells[to] += tile;
    frame.slides.push([from, to]);
  });
  return frame;
}

/**
 * The frame after some of the steps of a track. Frames are not kept, since a page may hold millions
 * of cells.
 * @param {Replay} replay
 * @param {Track} track
 * @param {number} count
 * @returns {Frame}
 */
export function frameAt({ width, cells, moves }, { steps }, count) {
  /** @type {Record<string, number>} */
  const strides = { U: -width, D: width, L: -1, R: 1 };
  /** @type {Frame} */
  let frame = { cells, slides: [] };
  steps.slice(0, count).forEach((step, index) => (frame = advance(frame.cells, step, strides[moves[index]])));
  return frame;
}
