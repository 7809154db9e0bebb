// Events and the event loop of Node.js, as far as a solution can tell.
import { End } from "./serve.js";

/** @typedef {(...values: any[]) => unknown} Listener */

const [set, clear] = [setInterval.bind(globalThis), clearInterval.bind(globalThis)];

export class Emitter {
  /** @type {Map<string, Listener[]>} */
  listeners = new Map();
  onListener = () => {};

  /** @type {(event: string, listener: Listener) => this} */
  on(event, listener) {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    this.onListener();
    return this;
  }

  /** @type {(event: string, listener: Listener) => this} */
  off(event, listener) {
    this.listeners.set(event, this.listeners.get(event)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  /** @type {(event: string, listener: Listener) => this} */
  once(event, listener) {
    /** @type {Listener} */
    const first = (...values) => (this.off(event, first), listener(...values));
    return this.on(event, first);
  }

  /** @type {(event: string) => this} */
  removeAllListeners(event) {
    this.listeners.delete(event);
    return this;
  }

  /** @type {(event: string) => boolean} */
  has(event) {
    return this.listeners.has(event);
  }

  /** @type {(event: string, ...values: unknown[]) => void} */
  emit(event, ...values) {
    this.listeners.get(event)?.forEach((listener) => listener.apply(this, values));
  }

  /** @param {string} event One whose listeners may cause it again. */
  emitOnce(event) {
    const listeners = this.listeners.get(event);
    this.listeners.delete(event);
    listeners?.forEach((listener) => listener());
  }
}

/** Keeps count of what is still to happen, since a program ends when nothing is. */
export class EventLoop {
  #pending = 0;
  /** @type {(() => void)[]} */
  #tasks = [];
  #channel = new MessageChannel();
  /** @type {Set<any>} */
  #timers = new Set();
  #stopping = new AbortController();

  /**
   * @param {() => void} exit
   * @param {(error: unknown) => void} crash
   */
  constructor(exit, crash) {
    this.exit = exit;
    this.crash = crash;
    this.#channel.port2.onmessage = () => this.#guard(() => this.#tasks.shift()?.());
    const { signal } = this.#stopping;
    addEventListener("error", ({ error }) => error instanceof End || this.#guard(() => crash(error)), { signal });
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      if (!(event.reason instanceof End)) this.#guard(() => crash(event.reason));
    }, { signal });
  }

  /**
   * Drops all that is still to happen.
   * @param {() => void} then It is called once the program's promises have done what they can.
   */
  stop(then) {
    this.#channel.port2.onmessage = () => {
      this.#timers.forEach((timer) => clear(timer));
      this.#stopping.abort();
      this.#channel.port2.close();
      then();
    };
    this.#channel.port1.postMessage(null);
  }

  /** @param {() => void} task */
  #guard(task) {
    try {
      task();
    } catch (error) {
      if (!(error instanceof End)) this.#guard(() => this.crash(error));
    }
  }

  /** @param {() => void} task */
  #queue(task) {
    this.#tasks.push(task);
    this.#channel.port1.postMessage(null);
  }

  /** Ends the program if nothing is pending, once the browser has told of any rejected promise. */
  #done() {
    /** @param {number} turns */
    const wait = (turns) => this.#pending === 0 && (turns > 0 ? this.#queue(() => wait(turns - 1)) : this.exit());
    this.#pending--;
    wait(3);
  }

  /** @param {() => void} task */
  later(task) {
    this.#pending++;
    this.#queue(() => (task(), this.#done()));
  }

  timers() {
    const waiting = new Set();
    /** @param {any} timer */
    const release = (timer) => waiting.delete(timer) && this.#done();
    /** @param {any} timer */
    const cancel = (timer) => (clear(Number(timer)), release(Number(timer)));
    /** @type {(repeats: boolean) => (task: Listener, delay?: number, ...values: unknown[]) => unknown} */
    const setter = (repeats) => (task, delay, ...values) => {
      const timer = set(() => this.#guard(() => (task(...values), repeats || cancel(timer))), delay);
      this.#pending++;
      [waiting, this.#timers].forEach((timers) => timers.add(timer));
      const handle = { valueOf: () => timer, unref: () => (release(timer), handle) };
      return handle;
    };
    return {
      /** @type {(task: Listener, ...values: unknown[]) => void} */
      setImmediate: (task, ...values) => this.later(() => task(...values)),
      setTimeout: setter(false),
      setInterval: setter(true),
      clearTimeout: cancel,
      clearInterval: cancel,
    };
  }
}
