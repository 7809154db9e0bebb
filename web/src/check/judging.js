// One check: the judge asks for builds and runs, and this has them made.
import { download } from "./downloads.js";
import { LANGUAGES } from "./languages.js";
import { endCompiler, prepare } from "./tools.js";
import { Workshop } from "./workshop.js";

/**
 * @typedef {import("./languages.js").Judged} Judged
 * @typedef {{language: Judged, text: string, moves: number}} Order
 * @typedef {{stage: "downloading" | "starting" | "building" | "testing" | "explaining" | "ran", tests?: number | null}} News
 *
 * @typedef {object} Result
 * @property {Record<string, import("#player/sheet.js").Sheet>} sheets The report, in each locale.
 * @property {[number, number] | null} place The first and the last line of the code that was seen to go wrong.
 * @property {number | null} refusedLine The first line that the compiler calls an error.
 * @property {import("../page.js").Word | null} caveat Why a judge may give another result.
 */

/**
 * @param {Order} order
 * @param {(news: News) => void} tell
 * @param {AbortSignal} signal Stops the check.
 * @returns {Promise<Result | undefined>} Nothing if it was stopped before the first test.
 */
export async function judge(order, tell, signal) {
  /** @type {Promise<undefined>} */
  const stopped = new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  const { runtimes, file: name } = LANGUAGES[order.language];
  tell({ stage: "downloading" });
  await Promise.race([download(runtimes), stopped]);
  if (signal.aborted) return;
  tell({ stage: "starting" });
  const tools = await Promise.race([prepare(order.language), stopped]);
  if (!tools) return;

  const { module, compiler, runners } = tools;
  const [workshop, worker] = [new Workshop(runners, compiler), new Worker(BUILT.judgeWorker)];
  try {
    return await new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if (data.news) return tell(data.news);
        if (data.expect) return workshop.expect(signal.aborted ? [] : data.expect);
        if ("result" in data) return resolve(data.result ?? undefined);
        if (data.failure) return reject(new Error(data.failure));
        const work = signal.aborted ? stopped : data.build ? workshop.build(data.build) : workshop.run(data.run);
        Promise.race([work, stopped]).then((reply) => worker.postMessage(signal.aborted ? null : reply), reject);
      };
      worker.postMessage({ ...order, name, module });
    });
  } finally {
    worker.terminate();
    workshop.expect([]);
    runners.forEach((runner) => runner.rest());
    if (workshop.isCompiling) endCompiler();
  }
}
