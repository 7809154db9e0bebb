// Whether a program that passed is clearly too slow for the real limit.

/**
 * @typedef {import("./workshop.js").Job} Job
 * @typedef {{seconds: number, limit: number, isTooSlow: boolean}} Timing The slowest test in this browser, and BOJ's limit.
 */

/** BOJ's limit in seconds, and how many times as long as on a judge the language usually takes in a browser. */
const LIMITS = { python: [5, 2], javascript: [5, 1], wasm: [1, 1.25] };

/**
 * The clock cannot tell a slow program from a slow device, so a slow test is run again beside the pacer.
 * @param {{job: Job, seconds: number}} slowest
 * @param {import("./runner.js").Kind} kind
 * @param {(job: Job) => Promise<{ending: string, elapsed: number} | undefined>} run Gives nothing if the check was stopped.
 * @returns {Promise<Timing>}
 */
export async function timingOf({ job, seconds }, kind, run) {
  const [limit, slowdown] = LIMITS[kind];
  if (seconds <= limit * slowdown) return { seconds, limit, isTooSlow: false };
  const { ending, elapsed = seconds } = (await run({ ...job, paced: limit * slowdown })) ?? {};
  return ending === "time" ? { seconds, limit, isTooSlow: true } : { seconds: Math.min(seconds, elapsed), limit, isTooSlow: false };
}
