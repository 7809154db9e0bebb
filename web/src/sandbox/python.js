// Runs Python in Pyodide. Starting it takes seconds, so it is started once, and all of its memory
// and files are put back before each run.
import "./pyodide-in-a-classic-worker.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error Emscripten's output comes with no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import harness from "./harness.py";
import { SIGNALS, SLOWDOWN, TRACE_FILE } from "./protocol.js";
import { End, Output, STACK_FULL, isStackFull, serve } from "./serve.js";

/**
 * @typedef {import("./protocol.js").Ending} Ending
 * @typedef {import("./protocol.js").Program} Program
 * @typedef {import("./protocol.js").Job} Job
 */

/** Deep enough that an input file in a parent folder is still under it. */
const FOLDER = "/run/run/run";
const LACKS_A_MODULE = 1000;
const BLOATED = 256 << 20;

/** @type {any} Emscripten's module. Pyodide's own API keeps state that could not be put back. */
let python;
/** @type {Uint8Array} */
let cleanMemory;
/** @type {Set<string>} */
let cleanPaths;
/** @type {Map<number, Uint8Array>} The memory of the last few programs, ready to run. */
const prepared = new Map();
let output = new Output();
let [memoryLimit, wasRefusedMemory] = [Infinity, false];

const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  wasRefusedMemory = true;
  if (this.buffer.byteLength + pages * 65536 > memoryLimit) throw new RangeError("over the limit");
  const size = grow.call(this, pages);
  wasRefusedMemory = false;
  return size;
};

/** @returns {Uint8Array} */
const saveMemory = () => python.HEAPU8.slice(0, python._sbrk(0));

/**
 * @param {string} folder
 * @returns {string[]} All below it, each after what it holds.
 */
function pathsIn(folder) {
  const { FS } = python;
  /** @type {string[]} */
  const names = FS.readdir(folder || "/").filter((/** @type {string} */ name) => ![".", "..", "proc"].includes(name));
  return names.map((name) => `${folder}/${name}`).flatMap((path) => (FS.isDir(FS.lstat(path).mode) ? [...pathsIn(path), path] : [path]));
}

/**
 * @param {Uint8Array} memory
 * @param {[string, string][]} files
 * @param {{input: string, kept?: number}} job
 */
function reset(memory, files, { input, kept }) {
  const { FS } = python;
  // The stack holds nothing between runs, and is much of the memory.
  const [bottom, top] = [python._emscripten_stack_get_end(), python.stackSave()];
  python.HEAPU8.set(memory.subarray(0, bottom));
  python.HEAPU8.set(memory.subarray(top), top);
  [output, wasRefusedMemory] = [new Output(kept), false];
  FS.streams.forEach((/** @type {unknown} */ stream) => stream && FS.close(stream));
  FS.chdir("/");
  for (const path of pathsIn("").filter((path) => !cleanPaths.has(path))) {
    if (FS.isDir(FS.lstat(path).mode)) FS.rmdir(path);
    else FS.unlink(path);
  }
  FS.mkdirTree(FOLDER);
  FS.chdir(FOLDER);
  for (const [name, text] of [...files, ["/dev/stdin", input]]) {
    FS.mkdirTree(python.PATH.normalize(`${FOLDER}/${name}/..`));
    FS.writeFile(name, text);
  }
  FS.open("/dev/stdin", "r");
  FS.open("/dev/stdout", "w");
  FS.open("/dev/stderr", "w");
}

/**
 * @param {string} code
 * @returns {Ending | undefined} How the interpreter ended, if it did.
 */
function execute(code) {
  const stack = python.stackSave();
  try {
    if (python._PyRun_SimpleString(python.stringToNewUTF8(code)) !== 0) return { ending: "exited", status: 1 };
  } catch (error) {
    if (error instanceof End) return error.ending;
    if (error instanceof python.ExitStatus) return { ending: "exited", status: Object(error).status };
    output.stderr.write(isStackFull(error) ? STACK_FULL : `${error}\n`);
    return { ending: "crashed", status: isStackFull(error) ? SIGNALS.memory : SIGNALS.abort };
  } finally {
    python.stackRestore(stack);
  }
}

/** @param {import("./protocol.js").Files} files */
async function load(files) {
  globalThis.fetch = async (address) =>
    new Response(files[String(address).split("/").at(-1) ?? ""], { headers: { "Content-Type": "application/wasm" } });
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  const pyodide = await loadPyodide({ indexURL: "https://files.invalid/", lockFileContents, createPyodideModule, jsglobals: {} });
  python = Object(pyodide)._module;
  const { FS } = python;
  /** @type {const} */ (["stdout", "stderr"]).forEach((name, minor) => {
    /** @type {(stream: unknown, bytes: Int8Array, start: number, length: number) => number} */
    const write = (_, bytes, start, length) => {
      output[name].write(new Uint8Array(bytes.buffer, bytes.byteOffset + start, length));
      return length;
    };
    FS.registerDevice(FS.makedev(100, minor), { open: (/** @type {{seekable: boolean}} */ stream) => (stream.seekable = false), write });
    FS.unlink(`/dev/${name}`);
    FS.mkdev(`/dev/${name}`, FS.makedev(100, minor));
  });
  FS.unlink("/dev/stdin");
  FS.writeFile(`${python.API.sitePackages}/_harness.py`, harness);
  pyodide.runPython("import importlib; importlib.invalidate_caches(); import _harness; _harness.warm_up()");
  [cleanMemory, cleanPaths] = [saveMemory(), new Set(pathsIn(""))];
}

/**
 * @param {Program} program
 * @param {Job | null} job
 * @returns {import("./protocol.js").Outcome}
 */
function run({ id, name, text, files }, job) {
  /** @type {[string, string][]} */
  const sources = [[name, text], ...files];
  let memory = prepared.get(id);
  if (!memory) {
    reset(cleanMemory, sources, { input: "" });
    const names = sources.map(([path]) => path);
    const refusal = execute(`_harness.prepare(${JSON.stringify(names.at(-1))}, ${JSON.stringify(names)})`);
    if (refusal) return output.outcome(refusal);
    if (prepared.size >= 2) prepared.clear();
    prepared.set(id, (memory = saveMemory()));
  }
  if (!job) return { ending: "exited", status: 0 };

  job.inputFiles.forEach((path) => sources.push([path, job.input]));
  if (job.trace) sources.push([TRACE_FILE, job.trace]);
  reset(memory, sources, job);
  memoryLimit = job.memory;
  /** @type {Ending} */
  let ending = execute(`_harness.run(${SLOWDOWN.python})`) ?? { ending: "exited", status: 0 };
  if (ending.status === LACKS_A_MODULE) {
    const [line, module] = String(output.stderr).split("\n").slice(-2);
    ending = { ending: "lacking", lacked: { word: "lacksModule", name: module, line: Number(line) } };
  } else if (ending.status && wasRefusedMemory) {
    ending = { ending: "memory" };
  }
  const trace = job.trace ? python.FS.readFile(`${FOLDER}/${TRACE_FILE}`, { encoding: "utf8" }) : undefined;
  return { ...output.outcome(ending, trace), isBloated: python.HEAPU8.length > BLOATED };
}

serve((program, job, reply) => reply(run(program, job)), load);
