// Makes the builds and the runs that one check asks for.
import { Pool } from "./pool.js";

/**
 * @typedef {import("../sandbox/protocol.js").Build} Build
 * @typedef {import("../sandbox/protocol.js").Program} Program
 * @typedef {import("../sandbox/protocol.js").Job & {program: number}} Job
 * @typedef {import("../sandbox/protocol.js").Remark} Remark
 * @typedef {{message: string, remarks: Remark[]}} Compilation
 */

/** The program needs something that a judge has and the page does not. */
export class Lacking extends Error {
  /** @param {Remark} remark */
  constructor(remark) {
    super();
    this.remark = remark;
  }
}

/** The compiler did not come to an end. */
export class CompilerStuck extends Error {}

/** Many times what a phone needs. A timer that ticks each second does not count time spent asleep. */
const COMPILER_TICKS = 300;

/** @type {import("./pool.js").Outcome} The judge takes this as a run that could not be made. */
const NOT_RUN = { ending: "stopped", seconds: 0, elapsed: 0 };

let programsBuilt = 0;

/** @type {<T>(compiling: Promise<T>) => Promise<T>} */
const inTime = (compiling) =>
  new Promise((resolve, reject) => {
    let ticks = 0;
    const timer = setInterval(() => ++ticks === COMPILER_TICKS && reject(new CompilerStuck()), 1000);
    compiling.then(resolve, reject).finally(() => clearInterval(timer));
  });

/** @type {Promise<unknown>} The compiler takes one build at a time, and may still have one of an earlier check. */
let lastCompiling = Promise.resolve();

export class Workshop {
  /** @type {Map<string, Promise<import("../sandbox/protocol.js").Compiled>>} */
  #compiled = new Map();
  /** @type {Map<number, Program>} */
  #programs = new Map();
  /** @type {Map<string, import("./pool.js").Outcome>} The judge tries such runs twice, for fear of a busy computer. The pacer allows for that. */
  #outOfTime = new Map();
  isCompiling = false;
  /** @type {Compilation | undefined} What the compiler made of the learner's own text. */
  compilation;
  /** @type {{job: Job, seconds: number} | undefined} Of the fresh runs of the learner's own text. */
  slowest;

  /**
   * @param {import("./runner.js").Runner[]} runners
   * @param {import("./sandbox.js").Channel | undefined} compiler
   */
  constructor(runners, compiler) {
    this.pool = new Pool(runners);
    this.compiler = compiler;
  }

  /** @param {Build} build It may be one that is only expected. */
  compile(build) {
    const key = JSON.stringify(build);
    const compiling = this.#compiled.get(key) ?? lastCompiling.then(() => this.compiler?.ask(build));
    if (!this.#compiled.has(key)) lastCompiling = compiling.catch(() => {});
    this.#compiled.set(key, compiling);
    return compiling;
  }

  /**
   * What goes wrong with a copy says nothing of the learner's program, so it never ends the check.
   * @param {Build} build
   */
  async build(build) {
    // A compiler that is still at work on an earlier copy is stuck.
    if (build.isCopy && this.isCompiling) return { program: null };
    return this.#build(build).catch((error) => (build.isCopy ? { program: null } : Promise.reject(error)));
  }

  /** @param {Build} build */
  async #build(build) {
    /** @type {Program} */
    const program = { ...build, id: ++programsBuilt };
    this.#programs.set(program.id, program);
    let message, lacked, isBuilt;
    if (this.compiler) {
      this.isCompiling = true;
      const compiled = await inTime(this.compile(build));
      const { wasm, catchLine } = compiled;
      [this.isCompiling, isBuilt, message, lacked] = [false, Boolean(wasm), compiled.message, compiled.lacked];
      // Of the tries with each standard, the first says what is wrong, unless a later one gets further.
      if (!build.isCopy && (wasm || compiled.remarks.length > 0 || !this.compilation)) this.compilation = { message, remarks: compiled.remarks };
      // The text would be sent along with every run.
      Object.assign(program, { wasm, catchLine, text: "", files: [] });
    } else {
      const outcome = await this.pool.run({ key: "syntax", start: (runner) => runner.run(program, null) });
      if (!["exited", "lacking"].includes(outcome.ending) && !build.isProbed) throw new Error(outcome.stderr || outcome.ending);
      [message, lacked, isBuilt] = [outcome.stderr, outcome.lacked, outcome.status === 0];
    }
    if (lacked && !build.isCopy) throw new Lacking(lacked);
    return { program: isBuilt ? program.id : null, message };
  }

  /**
   * @param {Job} job
   * @returns {import("./pool.js").Task}
   */
  #task(job) {
    const program = this.#programs.get(job.program);
    if (!program) throw new Error("no such program");
    return { key: JSON.stringify(job), start: (runner) => runner.run(program, job) };
  }

  /** @param {Job[]} jobs */
  expect(jobs) {
    this.pool.expect(jobs.map((job) => this.#task(job)));
  }

  /** @param {Job} job */
  async run(job) {
    const task = this.#task(job);
    const known = this.#outOfTime.get(task.key);
    if (known) return known;
    const { isCopy, catchLine: line } = this.#programs.get(job.program) ?? {};
    const outcome = await this.pool.run(task).catch((error) => (isCopy ? NOT_RUN : Promise.reject(error)));
    // A warm run decides nothing.
    if (!isCopy && !job.trace && !job.isWarm) {
      if (outcome.lacked) throw new Lacking(outcome.lacked);
      if (line && outcome.ending === "crashed" && outcome.stderr?.includes("was thrown")) throw new Lacking({ word: "lacksCatch", line });
      if (outcome.elapsed > (this.slowest?.seconds ?? -1)) this.slowest = { job, seconds: outcome.elapsed };
    }
    if (outcome.ending === "time") this.#outOfTime.set(task.key, outcome);
    return outcome;
  }
}
