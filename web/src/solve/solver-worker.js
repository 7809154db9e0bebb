// Runs the search, so that the page stays alive.
import initialize, { solve } from "#solver";

/** @param {MessageEvent<{module: WebAssembly.Module, text: string, index: number, moves?: number}>} event */
onmessage = async ({ data }) => {
  /** @type {(json: string) => void} */
  const progress = (json) => postMessage({ soFar: JSON.parse(json) });
  try {
    await initialize({ module_or_path: data.module });
    postMessage({ solved: JSON.parse(solve(data.text, data.index, data.moves, progress)) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
