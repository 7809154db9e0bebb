// Runs one script on many boards. `process/warm.rs` has the protocol.
//
// Each board gets a new context, and so new globals. Its streams, its `readline` and its `console` are
// Node.js's own, made anew. This process ends if a script asks for more, or changes what all share.
"use strict";
const { Console } = require("console");
const fs = require("fs");
const path = require("path");
const readline = require("readline");
const { Readable, Writable } = require("stream");
const v8 = require("v8");
const vm = require("vm");

const LONGEST_OUTPUT = 2 << 20;
/** Optimised code is of no use in the next context, so it pays only if runs take more than this. */
const LONG_RUN_MS = 30;
/** Node.js makes each use of a context's global slow, so these are passed as arguments. */
const OFTEN_USED = "Array, Boolean, Infinity, Int32Array, JSON, Map, Math, Number, Object, Set, String, parseInt, undefined";
const PARAMETERS = "exports, require, module, __filename, __dirname";
/** `await` and `console.log` look for these on any object. */
const ASKED_OF_ANYTHING = ["then", "constructor", "__esModule"];

const [file, ...inputFiles] = process.argv.slice(2).map((name) => path.resolve(name));
const text = fs.readFileSync(file, "utf8").replace(/^\uFEFF?#!/, "//");
const giveUp = () => process.exit(0);

/** @returns {vm.Script | undefined} None for an ES module. */
function asScript() {
  if (file.endsWith(".mjs") || fs.existsSync("package.json")) return;
  try {
    return new vm.Script(`((${OFTEN_USED}) => function (${PARAMETERS}) {${text}\n})(${OFTEN_USED})`, { filename: file });
  } catch {
    // Its syntax has been checked, so it can only be a module.
  }
}
const script = asScript();

/** The globals that Node.js adds to the language's own. A run replaces those that it has. */
const lacking = Object.create(null);
const standard = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
for (const name of Object.getOwnPropertyNames(globalThis).filter((name) => !standard.includes(name))) {
  Object.defineProperty(lacking, name, { get: giveUp, set: giveUp });
}

const SHARED_CLASSES = [Array, Buffer, Console, Function, Object, Promise, Readable, Uint8Array, Writable, readline.Interface, require("events")];
const shared = [performance, ...SHARED_CLASSES, ...SHARED_CLASSES.map(({ prototype }) => prototype)];
const sharedState = () => shared.flatMap((one) => Reflect.ownKeys(one).map((key) => Object.getOwnPropertyDescriptor(one, key)?.value));
const untouched = sharedState();

/** @type {<T extends object>(known: T) => T} */
const only = (known) =>
  new Proxy(known, { get: (_, key) => (key in known || typeof key === "symbol" || ASKED_OF_ANYTHING.includes(key) ? Reflect.get(known, key) : giveUp()) });

/**
 * The real `structuredClone` would give this context's arrays, which a script can tell from its own.
 * @param {any} value
 * @param {typeof globalThis} theirs
 * @param {Map<object, object>} copies
 * @returns {unknown}
 */
function clone(value, theirs, copies = new Map()) {
  if (Object(value) !== value) return typeof value === "symbol" ? giveUp() : value;
  if (copies.has(value)) return copies.get(value);
  const isArray = Array.isArray(value);
  if (Object.getPrototypeOf(value) !== (isArray ? theirs.Array : theirs.Object).prototype) giveUp();
  /** @type {any} */
  const copy = isArray ? new theirs.Array(value.length) : new theirs.Object();
  copies.set(value, copy);
  for (const key of Object.keys(value)) copy[key] = clone(value[key], theirs, copies);
  return copy;
}

/** @type {(name: string, options?: any) => unknown} An error would be of this context too. */
function readFile(name, options) {
  try {
    return fs.readFileSync(name, options);
  } catch {
    return giveUp();
  }
}

/** One board's run. */
class Run {
  /** @type {string | undefined} It is set once, when a process would have ended. */
  reply;
  started = performance.now();
  /** @type {Buffer[]} */
  #output = [];
  #written = 0;
  /** @type {NodeJS.Timeout[]} */
  #timers = [];
  /** @type {((status: number) => void)[]} */
  #atExit = [];

  /** @param {string} board */
  constructor(board) {
    let unread = board;
    /** @type {(options?: any) => any} */
    const take = (options) => {
      const bytes = Buffer.from(unread);
      unread = "";
      return typeof options === "string" || options?.encoding ? bytes.toString(options.encoding ?? options) : bytes;
    };
    const stdin = Object.assign(new Readable({ read: () => stdin.push(unread ? take() : null) }), { fd: 0 });
    const [stdout, stderr] = [this.#stream(this.#output), this.#stream([])];
    this.process = {
      stdin, stdout, stderr,
      argv: [process.argv[0], file],
      env: { ...process.env },
      platform: process.platform,
      exitCode: 0,
      cwd: () => process.cwd(),
      /** @type {(task: Function, ...values: unknown[]) => void} */
      nextTick: (task, ...values) => process.nextTick(task, ...values),
      /** @type {(event: string, listener: () => void) => unknown} */
      on: (event, listener) => (event === "exit" ? this.#atExit.push(listener) : giveUp()),
      /** @param {number} [status] */
      exit: (status) => {
        this.exit(status);
        throw new Error("exit");
      },
    };
    /** @type {Record<string, object>} */
    this.modules = {
      fs: {
        /** @type {(name: any, options?: any) => unknown} */
        readFileSync: (name, options) => (name === 0 || name === "/dev/stdin" ? take(options) : readFile(name, options)),
        existsSync: (/** @type {string} */ name) => fs.existsSync(name),
        /** @type {(descriptor: number, data: string) => unknown} */
        writeSync: (descriptor, data) => (descriptor === 1 ? stdout.write(data) : giveUp()),
      },
      os: { EOL: "\n" },
      /** @type {Record<string, (...parts: string[]) => string>} */
      path: { join: (...parts) => path.join(...parts), resolve: (...parts) => path.resolve(...parts) },
      process: this.process,
      readline: { createInterface: (/** @type {any} */ input, /** @type {any} */ output) => readline.createInterface(input, output) },
    };
    /** @type {(task: () => void, delay?: number, ...values: []) => NodeJS.Timeout} */
    const later = (task, delay, ...values) => this.#timers[this.#timers.push(setTimeout(() => this.reply ?? task(...values), delay)) - 1];
    const globals = {
      Buffer, performance,
      console: new Console(stdout, stderr),
      global: undefined,
      process: only(this.process),
      setTimeout: later,
      structuredClone: (/** @type {unknown} */ value) => clone(value, classes),
    };
    this.context = vm.createContext(Object.setPrototypeOf(globals, lacking));
    const classes = vm.runInContext("global = globalThis; ({ Array, Object })", this.context);
  }

  /** @param {Buffer[]} kept */
  #stream(kept) {
    return new Writable({
      write: (bytes, _, done) => {
        if ((this.#written += bytes.length) > LONGEST_OUTPUT) giveUp();
        kept.push(bytes);
        done();
      },
    });
  }

  /** @param {string} name */
  #module(name) {
    return this.modules[name.replace(/^node:/, "")] ?? giveUp();
  }

  async start() {
    const { context } = this;
    if (script) {
      const module = { exports: {} };
      const require = Object.assign((/** @type {string} */ name) => only(this.#module(name)), { main: module });
      return void script.runInContext(context).call(module.exports, module.exports, require, module, file, path.dirname(file));
    }
    const main = new vm.SourceTextModule(text, { context });
    await main.link((name) => {
      const exported = Object.entries({ ...this.#module(name), default: only(this.#module(name)) });
      return new vm.SyntheticModule(exported.map(([key]) => key), function () {
        exported.forEach(([key, value]) => this.setExport(key, value));
      }, { context });
    });
    // A module that waits for ever fails.
    this.process.exitCode = 1;
    await main.evaluate();
    this.process.exitCode = 0;
  }

  /** @param {number} [status] */
  exit(status) {
    this.process.exitCode = status ?? this.process.exitCode;
    if (!this.reply) this.#atExit.splice(0).forEach((listener) => listener(this.process.exitCode));
    this.end(this.process.exitCode === 0);
  }

  /** @param {boolean} isClean */
  end(isClean) {
    this.reply ??= isClean ? `=${Buffer.concat(this.#output).toString("hex")}` : "?";
    this.#timers.forEach(clearTimeout);
  }
}

/** It blocks, so that the event loop is empty exactly when a fresh process would end. */
function nextRequest() {
  const piece = Buffer.alloc(4096);
  for (let request = ""; ; ) {
    request += piece.toString("utf8", 0, fs.readSync(0, piece) || giveUp());
    if (request.endsWith("\n")) return request.trim().replaceAll("/", "\n");
  }
}

/** @type {Run | undefined} */
let run;
process.on("uncaughtException", () => run?.end(false));
process.on("beforeExit", () => {
  try {
    run?.exit();
  } catch {
    run?.end(false);
  }
  if (sharedState().some((value, index) => !Object.is(value, untouched[index]))) giveUp();
  v8.setFlagsFromString(run && performance.now() - run.started > LONG_RUN_MS ? "--opt" : "--no-opt");
  if (!run) nextRequest();
  fs.writeFileSync(1, `${run?.reply ?? "="}\n`);
  const board = nextRequest();
  inputFiles.forEach((name) => fs.writeFileSync(name, board));
  const next = (run = new Run(board));
  setImmediate(() => next.start());
});
