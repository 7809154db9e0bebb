// The solver's module. Reading and playing are quick, and are done here. A search has a worker.
import initialize, * as engine from "#solver";
import { fetchWhole } from "../network.js";
import { locale } from "../page.js";
import { addressOf } from "../script-address.js";

/**
 * @typedef {{line: number, width: number, cells: number[], isOfTheProblem?: boolean}} Board
 * @typedef {{line: string | null, cause: string, quoted: string[] | null, hint: string | null}} Misread
 * @typedef {{boards: Board[], notes: string[], error: Misread | null}} Reading
 * @typedef {{largest: number, bound: number, proven: boolean, sheets: Record<string, import("#player/sheet.js").Sheet>}} Solved
 * @typedef {{soFar?: Solved, solved?: Solved, failure?: string}} News
 */

/** @type {WebAssembly.Module} */
let module;
/** @type {string} */
let workerAddress;
let isLoaded = false;

/** Both files are fetched now, so that losing the network later does no harm. */
export async function loadSolver() {
  const [wasm, script] = await Promise.all([BUILT.solverModule, BUILT.solverWorker].map(async (file) => (await fetchWhole(file)).arrayBuffer()));
  module = await WebAssembly.compile(wasm);
  workerAddress = addressOf(script);
  await initialize({ module_or_path: module });
  isLoaded = true;
}

export const isSolverLoaded = () => isLoaded;

/** @type {(text: string) => Reading} */
export const read = (text) => JSON.parse(engine.read(text, locale));

/** @type {(board: string, moves: string) => import("#player/sheet.js").Sheet} */
export const play = (board, moves) => JSON.parse(engine.play(board, moves, locale));

export const playerWords = () => play("[[0]]", "").words;

/**
 * @param {{text: string, index: number, moves?: number}} question
 * @param {(news: News) => void} hear
 * @returns {() => void} Stops the search.
 */
export function search(question, hear) {
  const worker = new Worker(workerAddress);
  const stop = () => {
    worker.onmessage = null;
    worker.terminate();
  };
  worker.onerror = ({ message }) => hear({ failure: message });
  worker.onmessage = ({ data }) => {
    if (!data.soFar) stop();
    hear(data);
  };
  worker.postMessage({ ...question, module });
  return stop;
}
