// The judge, the compiler and the runners. They take long to start, so they stay between checks.
import { addressOf } from "../script-address.js";
import { unpack } from "./downloads.js";
import { LANGUAGES } from "./languages.js";
import { Runner } from "./runner.js";
import { Channel } from "./sandbox.js";

/**
 * @typedef {import("./languages.js").Judged} Judged
 * @typedef {{module: WebAssembly.Module, script: string}} Judge
 * @typedef {{judge: Judge, compiler: Channel | undefined, runners: Runner[]}} Tools
 */

/** @type {Promise<Judge> | undefined} */
let judge;
/** @type {Promise<Channel> | undefined} */
let compiler;
/** @type {Runner[]} */
let runners = [];

/** Each runner of Python takes some 100 MB, which a phone has less of. */
const PYTHON_RUNNERS = Math.min(navigator.hardwareConcurrency || 1, matchMedia("(pointer: coarse)").matches ? 2 : 4);
const RUNNERS = { python: PYTHON_RUNNERS, wasm: Math.min(PYTHON_RUNNERS, 2), javascript: 1 };
/** In WebKit, runners that start together are all ready as late as the last would be. */
const STARTED_AT_ONCE = navigator.vendor.startsWith("Apple") ? 1 : PYTHON_RUNNERS;

async function loadJudge() {
  const files = await unpack("judge");
  return { module: await WebAssembly.compile(files["judge.wasm"]), script: addressOf(files["judge-worker.js"]) };
}

async function startCompiler() {
  const { "compiler-worker.js": script, ...files } = await unpack("clang");
  const worker = new Worker(addressOf(script));
  const channel = new Channel(worker, () => worker.terminate());
  await channel.ask({ files }, Object.values(files));
  return channel;
}

/**
 * Fetches and starts all that a language needs, and waits for only one runner. What is started stays, for the next check.
 * @param {Judged} language
 * @returns {Promise<Tools>}
 */
export async function prepare(language) {
  const { kind } = LANGUAGES[language];
  if (runners[0]?.kind !== kind) {
    runners.forEach((runner) => runner.dispose());
    runners = Array.from({ length: RUNNERS[kind] }, () => new Runner(kind));
  }
  judge ??= loadJudge();
  if (kind === "wasm") compiler ??= startCompiler();
  judge.catch(() => (judge = undefined));
  compiler?.catch(() => (compiler = undefined));
  const own = runners;
  own.slice(0, STARTED_AT_ONCE).forEach((runner) => runner.ready());
  const [ownJudge, ownCompiler] = await Promise.all([judge, kind === "wasm" ? compiler : undefined, own[0].ready()]);
  return { judge: ownJudge, compiler: ownCompiler, runners: own };
}

/**
 * Python takes seconds to start, which can pass while the code is looked over.
 * @param {() => boolean} isIdle
 */
export async function preparePython(isIdle) {
  const { runners: own } = await prepare("python");
  for (const runner of own) if (isIdle() && own === runners) await runner.ready();
}

/** A compiler cannot be stopped in any other way. */
export function endCompiler() {
  compiler?.then((channel) => channel.close());
  compiler = undefined;
}
