// Fetching a file from a network that may go silent.

/** A file could not be fetched. */
export class NotFetched extends Error {}

/** A timer that ticks each second does not count time spent asleep. */
const SILENT_TICKS = 20;

/** Of all files together, since on a slow line one may wait long for its turn. */
let bytesHeard = 0;

/**
 * @param {string} address
 * @param {AbortSignal} [signal]
 * @param {(bytes: number) => void} [heard]
 * @returns {Promise<Blob>}
 */
export async function fetchWhole(address, signal, heard) {
  const request = new AbortController();
  signal?.addEventListener("abort", () => request.abort());
  let [before, ticks] = [bytesHeard, 0];
  const timer = setInterval(() => {
    [before, ticks] = [bytesHeard, before === bytesHeard ? ticks + 1 : 0];
    if (ticks === SILENT_TICKS) request.abort();
  }, 1000);
  try {
    signal?.throwIfAborted();
    const response = await fetch(address, { signal: request.signal });
    if (!response.ok || !response.body) throw new Error(`${response.status} ${address}`);
    const reader = response.body.getReader();
    /** @type {BlobPart[]} */
    const parts = [];
    for (let part; (part = (await reader.read()).value); parts.push(part)) {
      bytesHeard += part.length;
      heard?.(part.length);
    }
    return new Blob(parts);
  } catch (cause) {
    throw new NotFetched(String(cause));
  } finally {
    clearInterval(timer);
  }
}
