// The script of the frame that holds the workers. It starts and ends them, and runs nothing else.

/** @type {Map<number, Worker>} */
const workers = new Map();
/** @type {Map<string, string>} */
const addresses = new Map();

/** @param {MessageEvent<{id: number, name?: string, script?: string}>} event */
function obey({ data: { id, name, script }, ports }) {
  if (!name) {
    workers.get(id)?.terminate();
    workers.delete(id);
    return;
  }
  if (script) addresses.set(name, URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const worker = new Worker(addresses.get(name) ?? "");
  // What a program throws is its own affair, and not for the browser's console.
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(null, [...ports]);
  workers.set(id, worker);
}

addEventListener("message", ({ ports }) => (ports[0].onmessage = obey), { once: true });
