// Runs the judge's module for one check. `judge/src/lib.rs` is the other side.
import initialize, { check, reserve } from "#judge";

/** Room for the calls that are under way when the module pauses. */
const PAUSE_BYTES = 1 << 20;
const [RUNNING, PAUSING] = [0, 1];

/** @type {any} */
let module;
let [received, pauseData] = ["", 0];

Object.assign(globalThis, {
  judgeHost: {
    send: (/** @type {string} */ message) => postMessage(JSON.parse(message)),
    receive: () => received,
    // It is called twice for each wait: once to pause, and again when the calls have been made anew.
    wait: () => (module.asyncify_get_state() === RUNNING ? module.asyncify_start_unwind(pauseData) : module.asyncify_stop_rewind()),
  },
});

/** @param {MessageEvent<{module?: WebAssembly.Module} | null>} event First the order, and then each reply. Null stops the check. */
onmessage = async ({ data }) => {
  try {
    if (data?.module) {
      module = await initialize({ module_or_path: data.module });
      pauseData = reserve(PAUSE_BYTES);
      new Uint32Array(module.memory.buffer, pauseData, 2).set([pauseData + 8, pauseData + PAUSE_BYTES]);
    } else {
      module.asyncify_start_rewind(pauseData);
    }
    received = JSON.stringify(data);
    check();
    if (module.asyncify_get_state() === PAUSING) module.asyncify_stop_unwind();
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
