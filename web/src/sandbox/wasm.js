// Runs a compiled C or C++ program. Each run has a new instance, and so new memory.
import { Fd, File, OpenFile, PreopenDirectory, WASI, WASIProcExit, wasi } from "@bjorn3/browser_wasi_shim";
import { SIGNALS, TRACE_FILE } from "./protocol.js";
import { End, Output, STACK_FULL, isStackFull, serve } from "./serve.js";

/** @typedef {import("./protocol.js").Ending} Ending */

/** The stack ends at address 0, and no program that the browser can run gets this far down it. */
const NULL_PAGE = 4096;
const encoder = new TextEncoder();

/** Takes what is written as a file does, so that the C library buffers it as on a judge. */
class Sink extends Fd {
  /** @param {{write: (bytes: Uint8Array) => void}} stream */
  constructor(stream) {
    super();
    this.stream = stream;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    this.stream.write(data);
    return { ret: 0, nwritten: data.length };
  }
}

/** The trace. The library's own file would be copied whole on each write. */
class Trace extends OpenFile {
  #decoder = new TextDecoder();

  /** @param {string} header */
  constructor(header) {
    super(new File(encoder.encode(header)));
    this.text = header;
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    this.text += this.#decoder.decode(data);
    return { ret: 0, nwritten: data.length };
  }
}

/** The current folder. Any path may be written to, and those of the input may be read. */
class Folder extends PreopenDirectory {
  /**
   * @param {import("./protocol.js").Job} job
   * @param {Output} output
   * @param {Trace} trace
   */
  constructor(job, output, trace) {
    super("/", new Map());
    this.job = job;
    this.output = output;
    this.trace = trace;
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(_, path, flags) {
    const { job } = this;
    /** @type {Fd | null} */
    let opened = null;
    if (path === TRACE_FILE && job.trace) opened = this.trace;
    else if (path === "dev/stdout") opened = new Sink(this.output.stdout);
    else if (flags & wasi.OFLAGS_CREAT) opened = new Sink({ write() {} });
    else if (["dev/stdin", ...job.inputFiles].some((name) => name.replace(/^\.\//, "") === path)) opened = inputOf(job);
    return { ret: opened ? 0 : wasi.ERRNO_NOENT, fd_obj: opened };
  }
}

/** @param {import("./protocol.js").Job} job */
const inputOf = (job) => new OpenFile(new File(encoder.encode(job.input)));

/** @type {any} The exports of the instance that is running. */
let exported;

/** For the probe: calls a function that may follow a wild pointer, and says whether it did. */
const probeImports = {
  /** @type {(reader: number, value: number) => number} */
  traps(reader, value) {
    try {
      exported.slide2048_call(reader, value);
      return 0;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) return 1;
      throw error;
    }
  },
};

/**
 * @param {unknown} error
 * @param {Output} output
 * @returns {Ending}
 */
function endingOf(error, output) {
  if (error instanceof End) return error.ending;
  if (error instanceof WASIProcExit) return { ending: "exited", status: error.code & 255 };
  if (isStackFull(error)) output.stderr.write(STACK_FULL);
  else if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  const isAbort = /unreachable/i.test(String(error));
  return { ending: "crashed", status: isAbort ? SIGNALS.abort : /zero|overflow/.test(String(error)) ? SIGNALS.arithmetic : SIGNALS.memory };
}

/** @type {WebAssembly.Module} That of the latest request with no job. */
let module;

serve(async ({ name, wasm }, job, reply) => {
  if (wasm) module = await WebAssembly.compile(wasm);
  if (!job) return reply({ ending: "exited", status: 0 });

  const [output, trace] = [new Output(job.kept), new Trace(job.trace ?? "")];
  const files = [inputOf(job), new Sink(output.stdout), new Sink(output.stderr), new Folder(job, output, trace)];
  const system = new WASI([name], [], files, { debug: false });
  const imports = { wasi_snapshot_preview1: system.wasiImport, slide2048: probeImports };
  exported = (await WebAssembly.instantiate(module, imports)).exports;
  /** @type {Ending} */
  let ending;
  try {
    ending = { ending: "exited", status: system.start({ exports: exported }) & 255 };
  } catch (error) {
    ending = endingOf(error, output);
  }
  // A build with checks goes on after some of what it finds.
  if (exported.slide2048_tell_finding?.()) ending = { ending: "crashed", status: SIGNALS.abort };
  if (ending.ending === "crashed" && job.trace) {
    try {
      exported.slide2048_crashed();
    } catch {
      // It ends the program, which is done by throwing.
    }
  }
  // In wasm a write through a null pointer succeeds, but it leaves a mark.
  if (ending.ending === "exited" && new Uint8Array(exported.memory.buffer, 0, NULL_PAGE).some(Boolean)) {
    ending = { ending: "crashed", status: SIGNALS.memory };
  }
  reply(output.outcome(ending, trace.text));
});
