// One check: the judge asks for builds and runs, and this has them made.
import { download, stopDownloads } from "./downloads.js";
import { LANGUAGES, otherLanguageOf } from "./languages.js";
import { timingOf } from "./timing.js";
import { endCompiler, prepare } from "./tools.js";
import { Lacking, Workshop } from "./workshop.js";

/**
 * @typedef {import("./languages.js").Judged} Judged
 * @typedef {"verdict" | "board" | "cause" | "line" | "fix"} Level
 * @typedef {{language: Judged, text: string, moves: number, show: Level, once?: {rows: number[][], play: string}}} Order With `once`, it is one run on that board.
 * @typedef {{stage: "downloading" | "starting" | "building" | "testing" | "running" | "shrinking" | "explaining" | "repairing" | "rechecking" | "watching" | "timing" | "ran", tests?: number | null}} News
 * @typedef {(news: News | {soFar: Result["sheets"]} | {accepted: Result}) => void} Tell It also hears the start of the report, as soon as that is sure.
 *
 * @typedef {object} Fix A change that was proved.
 * @property {string} changed The text with all of its steps made.
 * @property {number[]} lines Those of the learner's text that it changes.
 * @property {number} steps The report's first listings are theirs, one for each.
 *
 * @typedef {object} Result
 * @property {Record<string, import("#player/sheet.js").Sheet>} sheets The report, in each locale. It never gives a change away.
 * @property {Result["sheets"] | null} sheetsWithFix The report that does, if the check went as far as the line.
 * @property {Fix | null} fix
 * @property {[number, number] | null} place The first and the last line of the code that was seen to go wrong.
 * @property {string | null} verdict None if it was stopped.
 * @property {string} warnings The compiler's, of the serious kinds.
 * @property {boolean} hasFailedChecks It passed every test, but not with the compiler's checks.
 * @property {import("./workshop.js").Compilation} [compilation]
 * @property {import("./timing.js").Timing} [timing] Only for a program that passed.
 * @property {boolean} [hasTriedBoth] As C and as C++.
 * @property {number | null} refusedLine The first line that the compiler calls an error.
 * @property {import("../page.js").Word | null} caveat Why a judge may give another result.
 *
 * @typedef {{order: Order, result?: Result, error?: unknown}} Check With neither, it was stopped early.
 */

/**
 * @param {Order} order
 * @param {Tell} tell
 * @param {AbortSignal} signal Stops the check.
 * @returns {Promise<Result | undefined>} Nothing if it was stopped before the first test.
 */
async function judge(order, tell, signal) {
  /** @type {Promise<undefined>} */
  const stopped = new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  const { runtimes, file: name } = LANGUAGES[order.language];
  tell({ stage: "downloading" });
  await Promise.race([download(runtimes), stopped]);
  if (signal.aborted) return void stopDownloads();
  tell({ stage: "starting" });
  const tools = await Promise.race([prepare(order.language), stopped]);
  if (!tools) return;

  const { judge: { module, script }, compiler, runners } = tools;
  const [workshop, worker] = [new Workshop(runners, compiler), new Worker(script)];
  /** @type {Result | undefined} The report with all but a fix, or but the count of its moves. */
  let explained;
  /** @type {Promise<import("./timing.js").Timing> | undefined} */
  let timed;
  /** @type {(result: Result) => Promise<Result>} */
  const completed = async (result) => {
    const { slowest, compilation } = workshop;
    if (result.verdict !== "AC" || !slowest || order.once) return { ...result, compilation };
    if (!timed) tell({ stage: "timing" });
    timed ??= timingOf(slowest, LANGUAGES[order.language].kind, (job) => Promise.race([workshop.run(job), stopped]));
    return { ...result, compilation, timing: await timed };
  };
  try {
    /** @type {Result | undefined} */
    const result = await new Promise((resolve, fail) => {
      // Whatever ends the search for a fix costs only the fix.
      const reject = (/** @type {unknown} */ error) => (explained ? resolve(explained) : fail(error));
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if (data.news) return tell(data.news);
        if (data.soFar) return tell(data);
        if (data.explained) {
          explained = data.explained;
          if (data.explained.verdict === "AC") completed(data.explained).then((accepted) => tell({ accepted }), reject);
          // The search may work for long without asking for a run, so Stop does not wait for it.
          return void stopped.then(() => resolve(explained));
        }
        if (data.expectBuild) return void (signal.aborted || workshop.compile(data.expectBuild));
        if (data.expect) return workshop.expect(signal.aborted ? [] : data.expect);
        if ("result" in data) return resolve(data.result ?? undefined);
        if (data.failure) return reject(new Error(data.failure));
        const start = () => (signal.aborted ? stopped : data.build ? workshop.build(data.build) : workshop.run(data.run));
        // Nothing runs beside a test that is being timed.
        const work = timed ? timed.then(() => Promise.resolve(start())) : start();
        Promise.race([work, stopped]).then((reply) => worker.postMessage(signal.aborted ? null : reply), reject);
      };
      worker.postMessage({ ...order, name, module });
    });
    return result && (await completed(result));
  } finally {
    worker.terminate();
    workshop.pool.close();
    runners.forEach((runner) => runner.rest());
    if (workshop.isCompiling) endCompiler();
  }
}

/**
 * Where C or C++ was only a guess, the one that the compiler has less against counts.
 * @param {Order} order
 * @param {boolean} isGuess
 * @param {Tell} tell
 * @param {AbortSignal} signal
 * @returns {Promise<Check>}
 */
export async function checkProgram(order, isGuess, tell, signal) {
  /** @type {(order: Order) => Promise<Check>} */
  const attempt = (order) => judge(order, tell, signal).then((result) => ({ order, result }), (error) => ({ order, error }));
  const first = await attempt(order);
  const language = isGuess && first.result?.verdict === "CE" && otherLanguageOf(order.text, order.language);
  if (!language) return first;
  const second = await attempt({ ...order, language });
  /** @type {(check: Check) => number} */
  const errors = ({ result }) => result?.compilation?.message.match(/\berror: /g)?.length ?? 0;
  const isUntried = !second.result && !(second.error instanceof Lacking);
  // The first result alone might be a false CE.
  if (isUntried) return { ...second, order };
  const better = errors(second) >= errors(first) ? first : second;
  return { ...better, result: better.result && { ...better.result, hasTriedBoth: true } };
}
