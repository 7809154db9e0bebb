// Where programs run: workers in a hidden frame that has no origin, and so no way to the page or
// to what it has stored. The frame's policy blocks the network.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
/** After this many beats of the page's own timer with no answer, the frame is gone. */
const SILENT_BEATS = 8;

/** A worker, and the port that it answers on. */
export class Channel {
  /** @type {(reason: unknown) => void} */
  #reject = () => {};
  #isClosed = false;

  /**
   * @param {MessagePort | Worker} port
   * @param {() => void} end
   */
  constructor(port, end) {
    this.port = port;
    this.end = end;
  }

  /**
   * @param {unknown} request
   * @param {Transferable[]} [transfer]
   * @param {(printed: import("../sandbox/protocol.js").Printed) => void} [hear]
   * @returns {Promise<any>}
   */
  ask(request, transfer = [], hear) {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) return reject(new Error("the worker was ended"));
      this.#reject = reject;
      this.port.onmessage = ({ data }) => {
        if (data.printed) hear?.(data.printed);
        else if (data.failure) reject(new Error(data.failure));
        else resolve(data);
      };
      this.port.postMessage(request, transfer);
    });
  }

  close() {
    this.#isClosed = true;
    this.port.onmessage = null;
    this.end();
    this.#reject(new Error("the worker was ended"));
  }
}

export class Sandbox {
  #frame = document.createElement("iframe");
  #orders = new MessageChannel();
  #started = 0;
  #answers = 0;
  #sentScripts = new Set();

  constructor() {
    this.#frame.hidden = true;
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${BUILT.frameScript}</script>`;
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(null, "*", [this.#orders.port2]);
    this.#orders.port1.onmessage = () => this.#answers++;
    document.body.append(this.#frame);
  }

  /**
   * @param {string} name
   * @param {ArrayBuffer} script
   * @returns {Channel}
   */
  start(name, script) {
    const [id, { port1, port2 }] = [++this.#started, new MessageChannel()];
    const text = this.#sentScripts.has(name) ? undefined : new TextDecoder().decode(script);
    this.#sentScripts.add(name);
    this.#orders.port1.postMessage({ id, name, script: text }, [port2]);
    return new Channel(port1, () => {
      port1.close();
      this.#orders.port1.postMessage({ id });
    });
  }

  /**
   * Chromium ends the whole frame when a worker in it runs out of memory, and does not tell the page.
   * @param {() => void} onGone
   * @returns {() => void} Stops watching.
   */
  watch(onGone) {
    let [answers, silentBeats] = [this.#answers, 0];
    const timer = setInterval(() => {
      [answers, silentBeats] = [this.#answers, answers === this.#answers ? silentBeats + 1 : 0];
      this.#orders.port1.postMessage({});
      if (silentBeats === SILENT_BEATS) onGone();
    }, 1000);
    return () => clearInterval(timer);
  }

  remove() {
    this.#frame.remove();
  }
}
