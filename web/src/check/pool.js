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

  /** @param {Runner[]} runners */
  constructor(runners) {
    this.size = runners.length;
    this.#free = [...runners];
  }

  /** @param {Task[]} tasks In the place of those that were expected before. */
  expect(tasks) {
    this.#expected = this.size > 1 ? tasks : [];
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
    const hasWork = () => this.#waiting || (this.#expected.length > 0 && this.#early.size < this.size);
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
