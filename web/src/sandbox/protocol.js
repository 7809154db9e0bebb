// What passes between the page and a worker that runs programs.

/**
 * @typedef {object} Build A program to build. `Build` in the judge's `toolchain.rs` has the details.
 * @property {string} name
 * @property {string} text
 * @property {[string, string][]} files
 * @property {string[]} flags
 * @property {boolean} isCopy It is not the learner's own text, but a probed, a cleaned or a repaired one.
 * @property {boolean} isProbed
 * @property {boolean} withChecks
 *
 * @typedef {{word: import("../page.js").Word, name?: string, line?: number}} Remark
 * Something that the site says of a program, and the line that it is about.
 *
 * @typedef {object} Compiled
 * @property {Uint8Array<ArrayBuffer>} [wasm]
 * @property {string} message
 * @property {Remark[]} remarks
 * @property {Remark} [lacked]
 * @property {number} [catchLine] Where it first has a `catch`.
 *
 * @typedef {Build & {id: number, wasm?: Uint8Array<ArrayBuffer>, catchLine?: number}} Program No two have the same id.
 *
 * @typedef {object} Job One run.
 * @property {string} input
 * @property {string[]} inputFiles
 * @property {string | null} trace
 * @property {number} seconds
 * @property {number} memory
 * @property {boolean} isWarm Whether it may use a worker in which the program has run before.
 * @property {number} [kept] How much is kept from each end of a long output, if not the usual.
 * @property {number} [paced] The seconds that it gets in the browser, in the place of those that follow from `seconds`.
 *
 * @typedef {object} Ending
 * @property {"exited" | "crashed" | "time" | "memory" | "flood" | "lacking" | "stopped"} ending
 * @property {number} [status] The exit status, or for a crash the signal that a process would get.
 * @property {Remark} [lacked] What the program needs and the page does not have.
 *
 * @typedef {Ending & {stdout?: string, stderr?: string, trace?: string, isBloated?: boolean, isReusable?: boolean}} Outcome
 * A bloated worker holds much memory that it cannot give back. A reusable one has nothing left of its warm run.
 *
 * @typedef {{name: "stdout" | "stderr", text: string}} Printed A piece of output that is sent before the outcome.
 *
 * @typedef {Record<string, ArrayBuffer>} Files
 * @typedef {{files: Files} | {program: Program, job: Job | null}} Request
 * A worker first gets the files of its runtime. With no job, it checks the program's syntax, or loads its wasm.
 */

export const TRACE_FILE = "slide2048.trace";
export const SIGNALS = { abort: 6, arithmetic: 8, memory: 11 };

/** How many times as long as on a judge a language may take in a browser. */
export const SLOWDOWN = { python: 3, javascript: 2, wasm: 3 };
