// What all the workers that run programs have in common.

/**
 * @typedef {import("./protocol.js").Ending} Ending
 * @typedef {import("./protocol.js").Outcome} Outcome
 * @typedef {import("./protocol.js").Program} Program
 * @typedef {import("./protocol.js").Job} Job
 */

/** The command's limits: on standard output, and on what is usually kept from each end of it. */
const MAX_OUTPUT = 16 << 20;
const KEPT = 4 << 10;
/** A judge overlooks blank space around an answer, so only this much of it is kept. */
const KEPT_BLANK = 1 << 10;
/** What a worker has and a judge does not. The frame blocks them too, but less clearly. */
const HIDDEN = ["postMessage", "close", "Worker", "XMLHttpRequest", "WebSocket", "WebTransport", "EventSource", "BroadcastChannel"];

/** So many writes are passed on at once, when the learner wants to read them. A worker that is ended sends nothing more. */
const EARLY_WRITES = 200;

/** @type {((printed: import("./protocol.js").Printed) => void) | undefined} */
let passOn;

/** Thrown through a program to end its run. */
export class End {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

/** @type {(text: string) => string} JSON cannot hold half of a character. */
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

/** One output stream, of which both ends are kept. */
class Stream {
  #length = 0;
  #head = "";
  #tail = "";
  /** What has come since the last thing that can be seen. */
  #blank = "";
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #writes = 0;

  /**
   * @param {"stdout" | "stderr"} name
   * @param {number} limit
   * @param {number} kept
   * @param {(ending: Ending) => never} end
   */
  constructor(name, limit, kept, end) {
    this.name = name;
    this.limit = limit;
    this.kept = kept;
    this.end = end;
  }

  /** @param {string | Uint8Array} data */
  write(data) {
    const text = typeof data === "string" ? data : this.#decoder.decode(data, { stream: true });
    if (passOn && ++this.#writes <= EARLY_WRITES + 1) passOn({ name: this.name, text: this.#writes > EARLY_WRITES ? "…" : wellFormed(text.slice(0, KEPT)) });
    const seen = text.trimEnd();
    if (seen) {
      this.#keep(this.#blank + (this.#head ? seen : seen.slice(-(seen.trimStart().length + KEPT_BLANK))));
      this.#blank = "";
    }
    this.#blank = (this.#blank + text.slice(seen.length)).slice(0, KEPT_BLANK);
    this.#length += data.length;
    if (this.#length > this.limit) this.end({ ending: "flood" });
  }

  /** @param {string} text */
  #keep(text) {
    const room = this.kept - this.#head.length;
    if (room > 0) this.#head += text.slice(0, room);
    this.#tail += room > 0 ? text.slice(room) : text;
    if (this.#tail.length > 16 * this.kept) this.#tail = this.#tail.slice(-2 * this.kept);
  }

  toString() {
    const kept = this.#tail.length > this.kept ? `${this.#head}…\n…${this.#tail.slice(-this.kept)}` : this.#head + this.#tail;
    return wellFormed(kept + this.#blank);
  }
}

/** What one run prints. */
export class Output {
  /**
   * @param {number} [kept]
   * @param {(ending: Ending) => never} [end] Ends the run.
   */
  constructor(kept = KEPT, end = (ending) => { throw new End(ending); }) {
    this.stdout = new Stream("stdout", MAX_OUTPUT, kept, end);
    this.stderr = new Stream("stderr", 4 * MAX_OUTPUT, kept, end);
  }

  /**
   * @param {Ending} ending
   * @param {string} [trace]
   * @returns {Outcome}
   */
  outcome(ending, trace) {
    return { ...ending, stdout: String(this.stdout), stderr: String(this.stderr), trace };
  }
}

/**
 * Whether the browser threw this because calls went too deep. Each browser has its own words.
 * @param {unknown} error
 * @returns {boolean}
 */
export const isStackFull = (error) => error instanceof Error && /call stack|too much recursion/i.test(error.message);

export const STACK_FULL = "The browser's call stack is full. It is smaller than a judge's.\n";

/**
 * Answers the page's requests.
 * @param {(program: Program, job: Job | null, reply: (outcome: Outcome) => void) => unknown} run
 * @param {(files: import("./protocol.js").Files) => Promise<void>} [load]
 */
export function serve(run, load) {
  onmessage = ({ ports: [port] }) => {
    onmessage = null;
    const reply = port.postMessage.bind(port);
    /** @param {MessageEvent<import("./protocol.js").Request>} event */
    port.onmessage = async ({ data }) => {
      try {
        passOn = "job" in data && (data.job?.kept ?? 0) > KEPT ? (printed) => reply({ printed }) : undefined;
        if ("program" in data) return await run(data.program, data.job, reply);
        await load?.(data.files);
        HIDDEN.forEach((name) => Reflect.deleteProperty(globalThis, name));
        reply({});
      } catch (error) {
        reply({ failure: String(error) });
      }
    };
  };
}
