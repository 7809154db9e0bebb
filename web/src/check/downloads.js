// The runtimes: large files that are fetched only when they are needed, and then kept for use offline.
// They are stored packed, so their size is the same from any file host.

/**
 * @typedef {import("../sandbox/protocol.js").Files} Files
 * @typedef {keyof typeof BUILT.runtimes} Runtime
 */

/** A runtime could not be fetched. */
export class NotFetched extends Error {}

/** @type {Map<string, {done: number, blob: Promise<Blob>}>} Each packed file, from when it is first wanted. */
const downloads = new Map();

/** The browser refuses a cache in a private window, and on an address that is not secure. */
const openCache = async () => globalThis.caches?.open(BUILT.runtimeCache).catch(() => undefined);

/**
 * @param {string} address
 * @param {{done: number}} progress
 * @returns {Promise<Blob>}
 */
async function fetchAndKeep(address, progress) {
  const cache = await openCache();
  const kept = await cache?.match(address);
  const response = kept ?? (await fetch(address));
  if (!response.ok) throw new Error(`${response.status} ${address}`);
  const counter = new TransformStream({
    transform(bytes, stream) {
      progress.done += bytes.length;
      stream.enqueue(bytes);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counter)).blob();
  // A sign-in page of a public network must not be kept in the place of a runtime.
  if (blob.size !== sizes.get(address)) throw new Error(`wrong size: ${address}`);
  if (!kept) await cache?.put(address, new Response(blob)).catch(() => {});
  return blob;
}

const sizes = new Map(Object.values(BUILT.runtimes).flat().map(({ address, bytes }) => [address, bytes]));

/**
 * @param {string} address
 * @returns {Promise<Blob>}
 */
function packed(address) {
  const known = downloads.get(address);
  if (known) return known.blob;
  const progress = { done: 0 };
  const blob = fetchAndKeep(address, progress).catch((cause) => {
    downloads.delete(address);
    throw new NotFetched(String(cause));
  });
  downloads.set(address, Object.assign(progress, { blob }));
  return blob;
}

/**
 * Fetches runtimes, without unpacking them.
 * @param {Runtime[]} runtimes
 * @returns {Promise<unknown>}
 */
export const download = (runtimes) => Promise.all(runtimes.flatMap((runtime) => BUILT.runtimes[runtime].map(({ address }) => packed(address))));

/**
 * @param {Runtime} runtime
 * @returns {Promise<Files>}
 */
export async function unpack(runtime) {
  const files = BUILT.runtimes[runtime].map(async ({ name, address }) => {
    const stream = (await packed(address)).stream().pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(stream).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}

/**
 * @param {Runtime[]} runtimes
 * @returns {{done: number, total: number}} Bytes.
 */
export function progressOf(runtimes) {
  const files = runtimes.flatMap((runtime) => BUILT.runtimes[runtime]);
  /** @type {(count: (file: typeof files[0]) => number) => number} */
  const sum = (count) => files.reduce((total, file) => total + count(file), 0);
  return { done: sum(({ address }) => downloads.get(address)?.done ?? 0), total: sum(({ bytes }) => bytes) };
}

/**
 * @param {Runtime[]} runtimes
 * @returns {Promise<boolean>} Whether they are there without the network, on a later visit too.
 */
export async function areKept(runtimes) {
  const cache = await openCache();
  const files = runtimes.flatMap((runtime) => BUILT.runtimes[runtime]);
  return (await Promise.all(files.map(({ address }) => cache?.match(address)))).every(Boolean);
}
