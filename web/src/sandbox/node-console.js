// The `console` of Node.js, and the clocks with which solutions time themselves.
import { format } from "./node-format.js";

/** @param {import("./serve.js").Output} output */
export function consoleOn(output) {
  /** @type {(stream: "stdout" | "stderr") => (...values: unknown[]) => void} */
  const printer = (stream) => (...values) => output[stream].write(`${format(...values)}\n`);
  const [log, error] = [printer("stdout"), printer("stderr")];
  /** @type {[Map<string, number>, Map<string, number>]} */
  const [starts, counts] = [new Map(), new Map()];
  const timeLog = (label = "default") => {
    const start = starts.get(label);
    if (start !== undefined) log(`${label}: ${(performance.now() - start).toFixed(3)}ms`);
  };
  /** @param {unknown[]} title */
  const group = (...title) => void (title.length > 0 && log(...title));
  return {
    log, info: log, debug: log, table: log, dir: log, error, warn: error, trace: error, timeLog, group,
    groupEnd() {},
    clear() {},
    time: (label = "default") => void starts.set(label, starts.get(label) ?? performance.now()),
    timeEnd: (label = "default") => void (timeLog(label), starts.delete(label)),
    count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    /** @type {(holds: unknown, ...values: unknown[]) => void} */
    assert: (holds, ...values) => void (holds || error("Assertion failed", ...values)),
  };
}

const nanoseconds = () => Math.round(performance.now() * 1e6);

/** @param {number[]} [since] */
function hrtime([seconds, rest] = [0, 0]) {
  const passed = nanoseconds() - seconds * 1e9 - rest;
  return [Math.floor(passed / 1e9), passed % 1e9];
}

/** For `process`. */
export const measures = { hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }), uptime: () => performance.now() / 1000 };
