// Runs JavaScript. A worker is used for one fresh run, or for many warm ones.
import { addressOf } from "../script-address.js";
import { rememberGlobals } from "./globals.js";
import { Emitter } from "./node-events.js";
import { Buffer, standInForNode } from "./node.js";
import { TRACE_FILE } from "./protocol.js";
import { End, Output, serve } from "./serve.js";

/**
 * @typedef {import("./protocol.js").Ending} Ending
 * @typedef {import("./protocol.js").Program} Program
 */

const IMPORT = /(?<=^[ \t]*|;[ \t]*)import\s*([\w$*{},\s]+?)\s*from\s*(["'][\w:/]+["'])/gm;
const PARAMETERS = "require, module, exports, __filename, __dirname";
const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);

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
 * @param {FunctionConstructor} kind
 * @param {string} body
 * @returns {boolean} Whether it is a whole body, so that no brace in it ends the function.
 */
function isBody(kind, body) {
  try {
    return Boolean(kind(PARAMETERS, body));
  } catch {
    return false;
  }
}

/**
 * As for Node.js, a file is a module only if it cannot be a script.
 * @param {string} text
 * @returns {{body: string, isModule: boolean}}
 */
function asFunction(text) {
  const script = text.replace(/^#!/, "//");
  const module = withoutImports(script);
  const isModule = module !== script && !isBody(Function, script);
  return { body: isModule ? `"use strict";${module}` : script, isModule };
}

/** @type {(file: ReturnType<typeof asFunction>) => string} */
const wrapped = ({ body, isModule }) => `globalThis.slide2048Main = ${isModule ? "async " : ""}function (${PARAMETERS}) {${body}\n}`;

/** @type {(address: string) => Function} Only for a script that has an address do all browsers give the lines of errors. */
const load = (address) => (importScripts(address), Object(globalThis).slide2048Main);

/**
 * @param {Error} error
 * @param {string} address
 * @returns {string[]} `:line:column` for the innermost calls in the learner's file.
 */
function placesOf(error, address) {
  const calls = (error.stack ?? "").split("\n").filter((line) => line.includes(`${address}:`)).slice(0, 10);
  return calls.map((call) => call.split(address)[1].replace(/\)$/, ""));
}

/**
 * An error as Node.js prints it.
 * @param {unknown} error
 * @param {string} address
 * @param {string} name
 * @returns {string}
 */
function describe(error, address, name) {
  if (!(error instanceof Error)) return `Uncaught ${String(error)}\n`;
  return `${error.name}: ${error.message}\n${placesOf(error, address).map((place) => `    at ${name}${place}\n`).join("")}`;
}

/**
 * @param {string} script It only defines a function.
 * @returns {{line?: number, message: string} | undefined}
 */
function syntaxError(script) {
  const address = addressOf(script);
  try {
    importScripts(address);
  } catch (error) {
    // The line is not in the error itself, but in the event that reports it.
    let line;
    addEventListener("error", (event) => (line = event.filename === address ? event.lineno : undefined), { once: true });
    reportError(error);
    return { line, message: String(error).replace(/Failed to execute 'importScripts' on '\w+': /, "") };
  }
}

/**
 * The browser would take it for the end of the function round the file, and complain only later.
 * @param {FunctionConstructor} kind
 * @param {string} body
 * @returns {ReturnType<typeof syntaxError>}
 */
function strayBrace(kind, body) {
  for (const { index } of body.matchAll(/\}/g)) {
    const before = body.slice(0, index);
    if (isBody(kind, before) && !isBody(kind, `${before}}`)) return { line: before.split("\n").length, message: "SyntaxError: Unexpected token '}'" };
  }
}

/**
 * @param {Program} program
 * @returns {import("./protocol.js").Outcome}
 */
function checkSyntax({ name, text }) {
  const file = asFunction(text);
  const kind = file.isModule ? AsyncFunction : Function;
  if (isBody(kind, file.body)) return { ending: "exited", status: 0 };
  const lines = text.split("\n");
  const { line, message } = strayBrace(kind, file.body) ?? syntaxError(wrapped(file)) ?? { message: "SyntaxError" };
  const quoted = line && lines[Math.min(line, lines.length) - 1];
  if (quoted && quoted.includes("import.meta")) return { ending: "lacking", lacked: { word: "lacksOfNode", name: "import.meta", line } };
  return { ending: "exited", status: 1, stderr: (line ? `${name}:${Math.min(line, lines.length)}\n${quoted}\n\n` : "") + message };
}

/** @type {{address: string, modules: Function[], restoreGlobals: () => boolean} | undefined} A worker runs only one program. */
let loaded;

/** @type {(program: Program, isWarm: boolean) => NonNullable<typeof loaded>} */
function loadProgram({ text, files }, isWarm) {
  const address = addressOf(wrapped(asFunction(text)));
  const modules = [...files.map(([, text]) => addressOf(wrapped(asFunction(text)))), address].map(load);
  return { address, modules, restoreGlobals: isWarm ? rememberGlobals([Buffer, Emitter, ...modules]) : () => false };
}

serve((program, job, reply) => {
  if (!job) return reply(checkSyntax(program));
  const files = new Map(job.inputFiles.map((path) => [path, job.input]));
  if (job.trace) files.set(TRACE_FILE, job.trace);
  const { address, modules, restoreGlobals } = (loaded ??= loadProgram(program, job.isWarm));
  let hasEnded = false;
  // The outcome is taken at once, so a program that catches the End gains nothing.
  /** @type {(ending: Ending) => never} */
  const end = (ending) => {
    if (!hasEnded) {
      const outcome = output.outcome(ending, files.get(TRACE_FILE));
      if (job.isWarm) node.loop.stop(() => reply({ ...outcome, isReusable: restoreGlobals() }));
      else reply(outcome);
    }
    hasEnded = true;
    throw new End(ending);
  };
  const output = new Output(job?.kept, end);
  /** @param {unknown} error */
  const crash = (error) => {
    if (/out of memory|allocation (size overflow|failed)/.test(String(Object(error).message ?? error))) end({ ending: "memory" });
    output.stderr.write(describe(error, address, program.name));
    node.exit(1);
  };
  /** @type {(name: string) => never} */
  const lack = (name) => end({ ending: "lacking", lacked: { word: "lacksOfNode", name, line: parseInt(placesOf(new Error(), address)[0]?.slice(1)) } });
  const node = standInForNode({ name: program.name, input: job.input, files, output, end, crash, lack });
  node.run(modules);
});
