// The script of the frame that holds the workers. It starts and ends them, and runs nothing else.
import { addressOf } from "../script-address.js";

/** @type {Map<number, Worker>} */
const workers = new Map();
/** @type {Map<string, string>} */
const addresses = new Map();

/**
 * @param {MessageEvent<{id?: number, name?: string, script?: string}>} event With no id, it asks if the frame is still there.
 * @param {MessagePort} page
 */
function obey({ data: { id, name, script }, ports }, page) {
  if (!id) return page.postMessage(null);
  if (!name) {
    workers.get(id)?.terminate();
    workers.delete(id);
    return;
  }
  if (script) addresses.set(name, addressOf(script));
  const worker = new Worker(addresses.get(name) ?? "");
  // What a program throws is its own affair, and not for the browser's console.
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(null, [...ports]);
  workers.set(id, worker);
}

addEventListener("message", ({ ports: [page] }) => (page.onmessage = (event) => obey(event, page)), { once: true });
