// The runtimes: large files that are fetched only when they are needed, and then kept for use offline.
// They are stored packed, so their size is the same from any file host.
import { fetchWhole, NotFetched } from "../network.js";

/**
 * @typedef {import("../sandbox/protocol.js").Files} Files
 * @typedef {keyof typeof BUILT.runtimes} Runtime
 * @typedef {{address: string, bytes: number}} Packed
 */

/** @type {Map<string, {done: number, blob: Promise<Blob>}>} Each packed file, from when it is first wanted. */
const downloads = new Map();
let stopper = new AbortController();

/** The browser refuses a cache in a private window, and on an address that is not secure. */
const openCache = async () => globalThis.caches?.open(BUILT.cache).catch(() => undefined);

/**
 * @param {Packed} file
 * @param {{done: number}} progress
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
async function fetchAndKeep({ address, bytes }, progress, signal) {
  const cache = await openCache();
  const kept = await cache?.match(address, { ignoreVary: true });
  const blob = await (kept?.blob() ?? fetchWhole(address, signal, (count) => (progress.done += count)));
  // A sign-in page of a public network must not be kept in the place of a runtime.
  if (blob.size !== bytes) throw new NotFetched(`wrong size: ${address}`);
  progress.done = bytes;
  if (!kept) await cache?.put(address, new Response(blob)).catch(() => {});
  return blob;
}

/**
 * @param {Packed} file
 * @returns {Promise<Blob>}
 */
function packed(file) {
  const known = downloads.get(file.address);
  if (known) return known.blob;
  const progress = { done: 0 };
  const blob = fetchAndKeep(file, progress, stopper.signal);
  blob.catch(() => downloads.delete(file.address));
  downloads.set(file.address, Object.assign(progress, { blob }));
  return blob;
}

/** The next to want these files asks for them anew. */
export function stopDownloads() {
  stopper.abort();
  stopper = new AbortController();
}

/** @type {(runtimes: Runtime[]) => Packed[]} */
const filesOf = (runtimes) => runtimes.flatMap((runtime) => BUILT.runtimes[runtime]);

/**
 * Fetches runtimes, without unpacking them.
 * @param {Runtime[]} runtimes
 * @returns {Promise<unknown>}
 */
export const download = (runtimes) => Promise.all(filesOf(runtimes).map(packed));

/**
 * @param {Runtime} runtime
 * @returns {Promise<Files>}
 */
export async function unpack(runtime) {
  const files = BUILT.runtimes[runtime].map(async (file) => {
    const stream = (await packed(file)).stream().pipeThrough(new DecompressionStream("gzip"));
    return [file.name, await new Response(stream).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}

/**
 * @param {Runtime[]} runtimes
 * @returns {{done: number, total: number}} Bytes.
 */
export function progressOf(runtimes) {
  /** @type {(count: (file: Packed) => number) => number} */
  const sum = (count) => filesOf(runtimes).reduce((total, file) => total + count(file), 0);
  return { done: sum(({ address }) => downloads.get(address)?.done ?? 0), total: sum(({ bytes }) => bytes) };
}

/**
 * @param {Runtime[]} runtimes
 * @returns {Promise<boolean>} Whether they are there without the network, on a later visit too.
 */
export async function areKept(runtimes) {
  const cache = await openCache();
  return (await Promise.all(filesOf(runtimes).map(({ address }) => cache?.match(address, { ignoreVary: true })))).every(Boolean);
}
