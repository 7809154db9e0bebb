// As much of Node.js as solutions use to read and print. If a program asks for more, its check
// ends with no verdict, since that is not its fault.
import { Emitter, EventLoop } from "./node-events.js";
import { consoleOn, measures } from "./node-console.js";
import { format } from "./node-format.js";

/**
 * @typedef {object} Machine
 * @property {string} name The program's file.
 * @property {string} input
 * @property {Map<string, string>} files
 * @property {import("./serve.js").Output} output
 * @property {(ending: import("./protocol.js").Ending) => never} end
 * @property {(error: unknown) => void} crash
 * @property {(what: string) => never} lack Ends the run with no verdict.
 */

const FOLDER = "/run";
/** `await` and the probe look for these on any object. */
const ASKED_OF_ANYTHING = ["then", "length"];
const OTHER_MODULES = /^(assert|buffer|child_process|console|crypto|events|fs|module|readline|stream|string_decoder|timers|tty|url|v8|vm|worker_threads)\b/;

export class Buffer extends Uint8Array {
  /** @param {any} data */
  static from = (data) => new Buffer(typeof data === "string" ? new TextEncoder().encode(data) : data);
  /** @param {number} length */
  static alloc = (length) => new Buffer(length);
  static allocUnsafe = Buffer.alloc;
  /** @param {Uint8Array[]} parts */
  static concat = (parts) => new Buffer(parts.flatMap((part) => [...part]));

  /** @type {(encoding?: string, start?: number, end?: number) => string} */
  toString = (_, start, end) => new TextDecoder().decode(this.subarray(start, end));
}

/**
 * Standard input, as the stream that `process.stdin` is and the lines that `readline` gives.
 * @param {string} input
 * @param {EventLoop} loop
 */
function readers(input, loop) {
  let [isText, unread] = [false, input];
  const take = () => {
    const text = unread;
    unread = "";
    return text ? (isText ? text : Buffer.from(text)) : null;
  };
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    isTTY: undefined,
    read: take,
    setEncoding: () => ((isText = true), stdin),
    resume: () => stdin,
    pause: () => stdin,
    async *[Symbol.asyncIterator]() {
      yield take();
    },
  });
  // Input flows once someone listens for it.
  stdin.onListener = () => {
    stdin.onListener = () => {};
    loop.later(() => {
      stdin.emit("readable");
      if (stdin.has("data")) stdin.emit("data", take());
      loop.later(() => unread || ["end", "close"].forEach((event) => stdin.emit(event)));
    });
  };

  const createInterface = () => {
    const lines = input.split("\n").slice(0, -1);
    /** @type {((line: string) => void) | undefined} */
    let asker;
    let isClosed = false;
    const reader = Object.assign(new Emitter(), {
      /** @type {(query: string, answer: (line: string) => void) => void} */
      question: (_, answer) => void (asker = answer),
      close() {
        if (!isClosed) (isClosed = true), reader.emit("close");
      },
      pause: () => reader,
      [Symbol.asyncIterator]() {
        const all = lines.values();
        return { next: () => new Promise((resolve) => loop.later(() => resolve(all.next()))), [Symbol.asyncIterator]() { return this; } };
      },
    });
    loop.later(() => {
      // Node.js gives all the lines that it has read, even after `close`.
      for (const line of lines) {
        const answer = asker ?? ((line) => reader.emit("line", line));
        asker = undefined;
        answer(line);
      }
      loop.later(reader.close);
    });
    return reader;
  };
  return { stdin, createInterface };
}

/**
 * @param {Machine} machine
 */
function fileSystem({ input, files, output }) {
  let position = 0;
  /** @param {unknown} path */
  const key = (path) => String(path).replace(/\/+/g, "/").replace(new RegExp(`^${FOLDER}/`), "").replace(/^(\.\/)+/, "");
  /** @param {unknown} path */
  const find = (path) => (path === 0 || path === "/dev/stdin" ? input : [...files].find(([name]) => key(name) === key(path))?.[1]);
  /** @type {(path: unknown, data: string | Uint8Array, before?: string) => number} */
  const write = (path, data, before = "") => {
    if (path === 1 || path === "/dev/stdout") output.stdout.write(data);
    else if (path === 2 || path === "/dev/stderr") output.stderr.write(data);
    else files.set(key(path), before + data);
    return data.length;
  };
  return {
    /** @type {(path: unknown, options?: any) => string | Buffer} */
    readFileSync(path, options) {
      const text = find(path);
      if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
      return (options?.encoding ?? typeof options === "string") ? text : Buffer.from(text);
    },
    /** @type {(descriptor: number, buffer: Uint8Array, offset?: number, length?: number) => number} */
    readSync(_, buffer, offset = 0, length = buffer.length - offset) {
      const bytes = Buffer.from(input.slice(position, (position += length)));
      buffer.set(bytes, offset);
      return bytes.length;
    },
    existsSync: (/** @type {unknown} */ path) => find(path) !== undefined,
    /** @type {(path: unknown, data: string) => number} */
    writeSync: (path, data) => write(path, data),
    /** @type {(path: unknown, data: string) => number} */
    writeFileSync: (path, data) => write(path, data),
    /** @type {(path: unknown, data: string) => number} */
    appendFileSync: (path, data) => write(path, data, find(path)),
  };
}

/**
 * Sets the globals of Node.js.
 * @param {Machine} machine
 * @returns {{run: (modules: Function[]) => void, exit: (status?: number) => never, loop: EventLoop}}
 */
export function standInForNode(machine) {
  const { name, input, output, end, crash, lack } = machine;
  /** @type {<T extends object>(title: string, known: T) => T} */
  const only = (title, known) =>
    new Proxy(known, { get: (_, key) => (key in known || typeof key === "symbol" || ASKED_OF_ANYTHING.includes(key) ? Reflect.get(known, key) : lack(`${title}.${key}`)) });

  const events = new Emitter();
  /** @type {(status?: number) => never} */
  const exit = (status) => {
    events.emitOnce("exit");
    return end({ ending: "exited", status: (status ?? process.exitCode ?? 0) & 255 });
  };
  const loop = new EventLoop(exit, crash);
  const { stdin, createInterface } = readers(input, loop);
  /** @type {(title: "stdout" | "stderr", fd: number) => object} */
  const writer = (title, fd) => {
    /** @param {string | Uint8Array} data */
    const write = (data) => {
      if (typeof data !== "string" && !(data instanceof Uint8Array)) throw new TypeError('The "chunk" argument must be of type string or an instance of Buffer or Uint8Array.');
      output[title].write(data);
      return true;
    };
    return only(`process.${title}`, { fd, isTTY: undefined, write });
  };
  const process = Object.assign(events, {
    stdin: only("process.stdin", stdin),
    stdout: writer("stdout", 1),
    stderr: writer("stderr", 2),
    platform: "linux",
    argv: ["node", `${FOLDER}/${name}`],
    env: {},
    exitCode: /** @type {number | undefined} */ (undefined),
    exit,
    cwd: () => FOLDER,
    nextTick: queueMicrotask.bind(globalThis),
    ...measures,
  });
  /** @param {string[]} parts */
  const join = (...parts) => parts.join("/").replaceAll("/./", "/");
  /** @type {Record<string, object>} */
  const modules = {
    fs: fileSystem(machine),
    readline: { createInterface: () => only("readline.Interface", createInterface()) },
    path: { join, resolve: join, sep: "/" },
    os: { EOL: "\n", platform: () => "linux" },
    util: { format },
    perf_hooks: { performance },
    process,
  };
  /** @param {string} wanted */
  const require = (wanted) => {
    const module = wanted.replace(/^node:/, "");
    if (Object.hasOwn(modules, module)) return only(module, modules[module]);
    if (OTHER_MODULES.test(module) || /^(\.|node:)/.test(wanted)) lack(`require("${wanted}")`);
    throw new Error(`Cannot find module '${wanted}'`);
  };

  const console = only("console", consoleOn(output));
  Object.assign(globalThis, loop.timers(), { process: only("process", process), console, Buffer, global: globalThis });
  // A program that tests for a browser, or forgets to declare one of these, must find what it would in Node.js.
  for (const global of ["self", "name", "location", "origin"]) Object.defineProperty(globalThis, global, { value: undefined, writable: true, configurable: true });

  /** @param {Function} main */
  const start = (main) => {
    const module = { exports: {} };
    main.call(module.exports, Object.assign(require, { main: module }), module, module.exports, `${FOLDER}/${name}`, FOLDER);
  };
  return { run: (all) => loop.later(() => all.forEach(start)), exit, loop };
}
