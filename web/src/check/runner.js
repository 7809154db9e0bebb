// Runs programs in the sandbox, and ends those that do not end by themselves.
import { SLOWDOWN } from "../sandbox/protocol.js";
import { unpack } from "./downloads.js";
import { Sandbox } from "./sandbox.js";

/**
 * @typedef {import("../sandbox/protocol.js").Program} Program
 * @typedef {import("../sandbox/protocol.js").Job} Job
 * @typedef {import("../sandbox/protocol.js").Outcome} Outcome
 * @typedef {import("./sandbox.js").Channel} Channel
 * @typedef {keyof typeof SLOWDOWN} Kind
 */

/** The time to check a program's syntax, or to load its wasm. */
const SYNTAX_SECONDS = 60;
const TINY = 3;

export class Runner {
  /** @type {{sandbox: Sandbox, scripts: import("../sandbox/protocol.js").Files, pacer: Channel} | undefined} */
  #place;
  /** @type {Promise<Channel> | undefined} */
  #worker;
  /** @type {{worker: Channel, program: number} | undefined} For JavaScript, the worker of the latest warm run. */
  #warm;
  #runs = 0;
  #loadedProgram = 0;
  #isBloated = false;
  /** @type {((outcome: Outcome) => void) | undefined} Ends the run that is under way. */
  #cutShort;
  /** How long its latest start took. */
  startMs = 0;

  /** @param {Kind} kind */
  constructor(kind) {
    this.kind = kind;
  }

  get isStarted() {
    return this.#worker !== undefined;
  }

  /** @returns {Promise<Channel>} A worker that is ready, started now unless there is one. */
  ready() {
    const worker = (this.#worker ??= this.#start());
    worker.catch(() => this.#worker === worker && (this.#worker = undefined));
    return worker;
  }

  /**
   * @param {boolean} [isSecondTry]
   * @returns {Promise<Channel>}
   */
  async #start(isSecondTry = false) {
    const scripts = this.#place?.scripts ?? (await unpack("runners"));
    const { "python.js": ownScript, ...files } = this.kind === "python" ? await unpack("python") : /** @type {typeof scripts} */ ({});
    if (!this.#place) {
      const sandbox = new Sandbox();
      this.#place = { sandbox, scripts, pacer: sandbox.start("pacer", scripts["pacer.js"]) };
    }
    const { sandbox } = this.#place;
    const worker = sandbox.start(this.kind, ownScript ?? scripts[`${this.kind}.js`]);
    let isGone = false;
    const stopWatching = sandbox.watch(() => {
      isGone = true;
      worker.close();
    });
    try {
      const started = performance.now();
      await worker.ask({ files }, Object.values(files)).finally(stopWatching);
      this.startMs = performance.now() - started;
      return worker;
    } catch (error) {
      if (!isGone || this.#place?.sandbox !== sandbox) throw error;
      sandbox.remove();
      this.#place = undefined;
      if (isSecondTry) throw error;
      return this.#start(true);
    }
  }

  /**
   * @param {Program} program
   * @param {Job | null} job With none, only the syntax is checked.
   * @returns {Promise<Outcome & {seconds: number, elapsed: number}>} `elapsed` is its time here, and `seconds` the least that this may be on a judge.
   */
  async run(program, job) {
    // A browser also ends a frame for reasons of its own, so that must happen twice.
    const outcome = await this.#loadAndAttempt(program, job);
    return this.#place || outcome.ending === "stopped" ? outcome : this.#loadAndAttempt(program, job);
  }

  /** @type {Runner["run"]} */
  async #loadAndAttempt(program, job) {
    if (this.kind === "wasm" && (this.#loadedProgram !== program.id || !this.isStarted)) {
      // This is not the program's time: in WebKit it can wait for seconds behind the compiler's own code.
      const loading = await this.#attempt(program, null);
      if (loading.ending !== "exited") return loading;
      this.#loadedProgram = program.id;
    }
    return this.#attempt(program, job);
  }

  /** @type {Runner["run"]} */
  async #attempt(program, job) {
    /** @type {Promise<Outcome>} */
    const cutShort = new Promise((resolve) => (this.#cutShort = resolve));
    const warm = job?.isWarm ? this.#takeWarmWorker(program) : undefined;
    const worker = warm ?? (await Promise.race([this.ready(), cutShort]));
    if ("ending" in worker) return { ...worker, seconds: 0, elapsed: 0 };
    // The next worker starts while this one runs.
    const isSingleUse = this.kind === "javascript";
    if (isSingleUse && !warm) this.#replaceWorker();

    const [started, stopClock] = [performance.now(), this.#startClock(this.#timeFor(job))];
    let hasAnswered = false;
    const early = { stdout: "", stderr: "" };
    try {
      const asking = worker.ask({ program: job ? { ...program, wasm: undefined } : program, job }, [], ({ name, text }) => (early[name] += text));
      /** @type {Outcome} */
      const outcome = await Promise.race([asking.then((answer) => ((hasAnswered = true), answer)), cutShort]);
      this.#isBloated ||= outcome.isBloated === true;
      if (outcome.isReusable) this.#warm = { worker, program: program.id };
      const elapsed = (performance.now() - started) / 1000;
      return { ...early, ...outcome, elapsed, seconds: elapsed / SLOWDOWN[this.kind] };
    } finally {
      stopClock();
      if ((isSingleUse && this.#warm?.worker !== worker) || !hasAnswered) worker.close();
      if (!isSingleUse && !hasAnswered) this.#worker = undefined;
    }
  }

  /** @param {Program} [program] With none, or with another than it has run, that worker is ended. */
  #takeWarmWorker(program) {
    const warm = this.#warm;
    this.#warm = undefined;
    return warm?.program === program?.id ? warm?.worker : void warm?.worker.close();
  }

  #replaceWorker() {
    this.#worker = undefined;
    this.ready();
  }

  /**
   * @param {Job | null} job
   * @returns {number} Seconds.
   */
  #timeFor(job) {
    if (!job) return SYNTAX_SECONDS;
    // A program that needs all of its time for a tiny board cannot pass the large ones.
    const isTiny = !job.trace && parseInt(job.input) <= TINY;
    return job.paced ?? job.seconds * (isTiny ? 1 : SLOWDOWN[this.kind]);
  }

  /**
   * A run is out of time once its seconds have passed, and the pacer has done their work too.
   * @param {number} seconds
   * @returns {() => void} Stops the clock.
   */
  #startClock(seconds) {
    const [pacer, run] = [this.#place?.pacer.port, ++this.#runs];
    // One wait for the timer, and one for the pacer.
    let waits = 2;
    const endWait = () => --waits === 0 && this.#cutShort?.({ ending: "time" });
    if (pacer) pacer.onmessage = ({ data }) => data === run && endWait();
    pacer?.postMessage({ run, seconds });
    const timer = setTimeout(endWait, 1000 * seconds);
    const stopWatching = this.#place?.sandbox.watch(() => {
      this.#cutShort?.({ ending: "memory" });
      this.dispose();
    });
    return () => {
      clearTimeout(timer);
      stopWatching?.();
      pacer?.postMessage({ run: 0, seconds: 0 });
    };
  }

  /** Ends the run that is under way, and gives back the memory of a program that took much. */
  rest() {
    this.#cutShort?.({ ending: "stopped" });
    this.#takeWarmWorker();
    if (this.#isBloated) this.dispose();
  }

  dispose() {
    this.#takeWarmWorker();
    this.#place?.sandbox.remove();
    [this.#place, this.#worker, this.#isBloated] = [undefined, undefined, false];
  }
}
