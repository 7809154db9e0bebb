// Runs JavaScript. A worker is used for one run only, since a program can change anything in it.
import { standInForNode } from "./node.js";
import { TRACE_FILE } from "./protocol.js";
import { End, Output, serve } from "./serve.js";

/**
 * @typedef {import("./protocol.js").Ending} Ending
 * @typedef {import("./protocol.js").Program} Program
 */

const IMPORT = /\bimport\s+([\w$*{},\s]+?)\s+from\s+(["'][\w:/]+["'])/g;

/**
 * Turns imports into calls of `require`, on the same lines.
 * @param {string} text
 * @returns {string}
 */
function withoutImports(text) {
  return text.replace(IMPORT, (_, /** @type {string} */ clause, module) => {
    const bindings = clause.replace(/\*\s*as\s/, "").replace(/\sas\s/g, ": ").split(/,(?![^{]*\})/);
    return `const ${bindings.map((binding) => `${binding} = require(${module})`).join(",")};`;
  });
}

/**
 * Compiles a file as Node.js does, to a function. It is loaded from an address, since only then do
 * all browsers give the lines of its errors.
 * @param {string} text
 * @param {(address: string) => void} onAddress
 * @returns {Function}
 */
function compile(text, onAddress) {
  const script = withoutImports(text);
  const [kind, prologue] = script === text ? ["function", ""] : ["async function", '"use strict";'];
  const body = script.replace(/^#!/, "//");
  const wrapped = `globalThis.slide2048Main = ${kind} (require, module, exports, __filename, __dirname) {${prologue}${body}\n}`;
  const address = URL.createObjectURL(new Blob([wrapped], { type: "text/javascript" }));
  onAddress(address);
  importScripts(address);
  return Object(globalThis).slide2048Main;
}

/**
 * An error as Node.js prints it, with only the calls that are in the learner's file.
 * @param {unknown} error
 * @param {string} address
 * @param {string} name
 * @returns {string}
 */
function describe(error, address, name) {
  if (!(error instanceof Error)) return `Uncaught ${String(error)}\n`;
  const calls = (error.stack ?? "").split("\n").filter((line) => line.includes(`${address}:`)).slice(0, 10);
  const places = calls.map((call) => `    at ${name}${call.split(address)[1].replace(/\)$/, "")}\n`);
  return `${error.name}: ${error.message}\n${places.join("")}`;
}

/**
 * @param {Program} program
 * @param {(outcome: import("./protocol.js").Outcome) => void} reply
 */
function checkSyntax({ name, text }, reply) {
  let address = "";
  try {
    compile(text, (found) => (address = found));
    reply({ ending: "exited", status: 0 });
  } catch (error) {
    if (text.includes("import.meta")) return reply({ ending: "lacking", lacked: "import.meta" });
    // The line is not in the error itself, but in the event that reports it.
    addEventListener("error", ({ lineno, filename }) => {
      const line = filename === address ? text.split("\n")[lineno - 1] : undefined;
      reply({ ending: "exited", status: 1, stderr: (line === undefined ? "" : `${name}:${lineno}\n${line}\n\n`) + String(error) });
    });
    reportError(error);
  }
}

serve((program, job, reply) => {
  if (!job) return checkSyntax(program, reply);
  const files = new Map(job.inputFiles.map((path) => [path, job.input]));
  if (job.trace) files.set(TRACE_FILE, job.trace);
  let [address, hasEnded] = ["", false];
  // The page ends this worker once it has the reply, so a program that catches the End gains nothing.
  /** @type {(ending: Ending) => never} */
  const end = (ending) => {
    if (!hasEnded) reply(output.outcome(ending, files.get(TRACE_FILE)));
    hasEnded = true;
    throw new End(ending);
  };
  const output = new Output(end);
  /** @param {unknown} error */
  const crash = (error) => {
    if (/out of memory|allocation (size overflow|failed)/.test(String(Object(error).message ?? error))) end({ ending: "memory" });
    output.stderr.write(describe(error, address, program.name));
    node.exit(1);
  };
  const node = standInForNode({ name: program.name, input: job.input, files, output, end, crash });
  const probes = program.files.map(([, text]) => compile(text, () => {}));
  node.run([...probes, compile(program.text, (found) => (address = found))]);
});
