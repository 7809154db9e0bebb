// One check: the judge asks for builds and runs, and this has them made.
import { download, unpack } from "./downloads.js";
import { LANGUAGES } from "./languages.js";
import { Runner } from "./runner.js";
import { Channel } from "./sandbox.js";

/**
 * @typedef {import("../sandbox/protocol.js").Build} Build
 * @typedef {import("../sandbox/protocol.js").Program} Program
 * @typedef {import("../sandbox/protocol.js").Job} Job
 * @typedef {import("./languages.js").Judged} Judged
 * @typedef {{language: Judged, text: string, moves: number}} Order
 * @typedef {{stage: "downloading" | "starting" | "building" | "testing" | "explaining" | "ran", tests?: number}} News
 * @typedef {{verdict: string | null, lines: [number, number] | null, sheets: Record<string, string>}} Result
 * One that was stopped has no verdict.
 */

/** The program needs something that a judge has and the page does not. The message names it. */
export class Lacking extends Error {}

/** @type {Promise<WebAssembly.Module> | undefined} */
let judgeModule;
/** @type {Promise<Channel> | undefined} */
let compiler;
/** @type {Runner | undefined} */
let runner;
let programsBuilt = 0;

async function startCompiler() {
  const { "compiler-worker.js": script, ...files } = await unpack("clang");
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const channel = new Channel(worker, () => worker.terminate());
  await channel.ask({ files }, Object.values(files));
  return channel;
}

/**
 * Fetches and starts all that a language needs. What is started stays, for the next check.
 * @param {Judged} language
 * @returns {Promise<[WebAssembly.Module, Runner, Channel | undefined]>}
 */
export async function prepare(language) {
  const { kind } = LANGUAGES[language];
  if (runner?.kind !== kind) {
    runner?.dispose();
    runner = new Runner(kind);
  }
  judgeModule ??= unpack("judge").then((files) => WebAssembly.compile(files["judge.wasm"]));
  if (kind === "wasm") compiler ??= startCompiler();
  judgeModule.catch(() => (judgeModule = undefined));
  compiler?.catch(() => (compiler = undefined));
  const ownRunner = runner;
  const [module, , ownCompiler] = await Promise.all([judgeModule, runner.ready(), kind === "wasm" ? compiler : undefined]);
  return [module, ownRunner, ownCompiler];
}

/** Makes the builds and runs of one check. */
class Workshop {
  /** @type {Map<number, Program>} */
  #programs = new Map();
  /** @type {Map<string, object>} The judge tries such runs twice, for fear of a busy computer. The pacer allows for that. */
  #outOfTime = new Map();
  isCompiling = false;

  /**
   * @param {Runner} runner
   * @param {Channel | undefined} compiler
   */
  constructor(runner, compiler) {
    this.runner = runner;
    this.compiler = compiler;
  }

  /** @param {Build} build */
  async build(build) {
    /** @type {Program} */
    const program = { ...build, id: ++programsBuilt };
    this.#programs.set(program.id, program);
    let message, lacked, isBuilt;
    if (this.compiler) {
      this.isCompiling = true;
      ({ message, lacked, wasm: program.wasm } = await this.compiler.ask(build));
      [this.isCompiling, isBuilt] = [false, Boolean(program.wasm)];
      // These would be sent along with every run.
      Object.assign(program, { text: "", files: [] });
    } else {
      const outcome = await this.runner.run(program, null);
      if (!["exited", "lacking", "stopped"].includes(outcome.ending) && !build.isProbed) throw new Error(outcome.stderr ?? outcome.ending);
      [message, lacked, isBuilt] = [outcome.stderr, outcome.lacked, outcome.status === 0];
    }
    if (lacked && !build.isProbed) throw new Lacking(lacked);
    return { program: isBuilt ? program.id : null, message };
  }

  /** @param {Job & {program: number}} job */
  async run(job) {
    const [program, key] = [this.#programs.get(job.program), JSON.stringify(job)];
    if (!program) throw new Error("no such program");
    const known = this.#outOfTime.get(key);
    if (known) return known;
    const outcome = await this.runner.run(program, job);
    if (outcome.ending === "lacking" && !program.isProbed) throw new Lacking(outcome.lacked);
    if (outcome.ending === "time") this.#outOfTime.set(key, outcome);
    return outcome;
  }
}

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

  const [module, ownRunner, ownCompiler] = tools;
  const [workshop, worker] = [new Workshop(ownRunner, ownCompiler), new Worker(BUILT.judgeWorker)];
  try {
    return await new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if (data.news) return tell(data.news);
        if ("result" in data) return resolve(data.result ?? undefined);
        if (data.failure) return reject(new Error(data.failure));
        const work = signal.aborted ? stopped : data.build ? workshop.build(data.build) : workshop.run(data.run);
        Promise.race([work, stopped]).then((reply) => worker.postMessage(signal.aborted ? { ending: "stopped" } : reply), reject);
      };
      worker.postMessage({ ...order, name, module });
    });
  } finally {
    worker.terminate();
    ownRunner.stop();
    ownRunner.tidy();
    if (workshop.isCompiling) {
      ownCompiler?.close();
      compiler = undefined;
    }
  }
}
