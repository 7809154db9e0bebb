// The judge asks for one run at a time, but says which it expects to need. Free runners do those early.

/**
 * @typedef {import("./runner.js").Runner} Runner
 * @typedef {Awaited<ReturnType<Runner["run"]>>} Outcome
 * @typedef {{key: string, start: (runner: Runner) => Promise<Outcome>}} Task
 */

export class Pool {
  /** @type {Runner[]} */
  #free;
  /** @type {Task[]} */
  #expected = [];
  /** @type {Map<string, Promise<Outcome>>} Runs that were started early, and have not been asked for. */
  #early = new Map();
  /** @type {((runner: Runner) => void) | undefined} A run that is needed now, and has no runner. */
  #waiting;
  #isClosed = false;
  size = 1;

  /** @param {Runner[]} runners The first must be ready. */
  constructor([first, ...others]) {
    this.#free = [first];
    // A check goes on without one that does not start.
    this.#takeOn(others, first.startMs).catch(() => {});
  }

  /**
   * To start a runner takes a core from the check, in WebKit for many seconds. So one is started only
   * after the check has gone on for as long as that takes.
   * @param {Runner[]} runners
   * @param {number} startMs
   */
  async #takeOn(runners, startMs) {
    for (const runner of runners) {
      if (!runner.isStarted) await new Promise((resolve) => setTimeout(resolve, startMs));
      if (this.#isClosed) return;
      await runner.ready();
      this.size++;
      this.#free.push(runner);
      this.#fill();
    }
  }

  close() {
    this.#isClosed = true;
    this.expect([]);
  }

  /** @param {Task[]} tasks In the place of those that were expected before. */
  expect(tasks) {
    this.#expected = tasks;
    this.#early.clear();
    this.#fill();
  }

  /**
   * @param {Task} task
   * @returns {Promise<Outcome>}
   */
  async run(task) {
    let outcome = this.#early.get(task.key);
    this.#early.delete(task.key);
    this.#expected = this.#expected.filter(({ key }) => key !== task.key);
    outcome ??= new Promise((resolve) => (this.#waiting = (runner) => resolve(this.#start(task, runner))));
    this.#fill();
    return outcome;
  }

  #fill() {
    // Not far ahead, since the judge stops at the first failure and the boards get larger.
    const hasWork = () => this.#waiting || (this.size > 1 && this.#expected.length > 0 && this.#early.size < 2 * this.size);
    for (let runner; hasWork() && (runner = this.#free.shift()); ) {
      const waiting = this.#waiting;
      this.#waiting = undefined;
      const task = waiting ? undefined : this.#expected.shift();
      if (task) this.#early.set(task.key, this.#start(task, runner));
      else waiting?.(runner);
    }
  }

  /** @type {(task: Task, runner: Runner) => Promise<Outcome>} */
  #start(task, runner) {
    const outcome = task.start(runner);
    /** @param {boolean} hasEnded Whether the program came to its end by itself. */
    const release = (hasEnded) => {
      if (!hasEnded) this.#expected = [];
      this.#free[hasEnded ? "unshift" : "push"](runner);
      this.#fill();
    };
    outcome.then(({ ending }) => release(ending === "exited"), () => release(false));
    return outcome;
  }
}
