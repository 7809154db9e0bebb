// Compiles C and C++ to wasm, with clang that is itself wasm. It reads a program and never runs it.
import { lackedIn } from "./unlike-gcc.js";

/** @typedef {import("../sandbox/protocol.js").Build} Build */

const FLAGS = [
  "-fno-exceptions",
  "-fno-color-diagnostics",
  // An object file holds every zero of a global array, and takes minutes to write. This makes none.
  "-flto",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-lwasi-emulated-process-clocks",
  // 32 MiB of stack and 512 MiB more. The stack comes first, so that running off its end is a crash.
  "-Wl,-z,stack-size=33554432,--stack-first,--max-memory=570425344,--strip-all",
  // GCC only warns of these.
  ...["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types", "return-mismatch", "return-type", "c++11-narrowing", "register", "reserved-user-defined-literal"].map((name) => `-Wno-error=${name}`),
];
/** Given to the compiler proper, since its driver would link a library that is not there. */
const CHECKS = [
  "-Xclang", "-fsanitize=array-bounds,null,return,integer-divide-by-zero",
  "-Wl,--allow-undefined",
  // Only in this mode does libc++ say which check failed.
  "-U_LIBCPP_HARDENING_MODE", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
/** @type {typeof import("@yowasp/clang") | undefined} */
let clang;

/**
 * @param {Build} build
 * @returns {Promise<{wasm?: Uint8Array, message: string, lacked?: string}>}
 */
async function compile({ name, text, files, flags, withChecks }) {
  /** @type {Record<string, any>} */
  const tree = { [name]: text };
  for (const [path, contents] of files) {
    const parts = path.split("/");
    parts.slice(0, -1).reduce((folder, part) => (folder[part] ??= {}), tree)[parts.at(-1) ?? ""] = contents;
  }
  let message = "";
  const decoder = new TextDecoder();
  /** @param {Uint8Array | null} bytes */
  const stderr = (bytes) => void (message += bytes ? decoder.decode(bytes, { stream: true }) : "");
  const driver = clang?.commands[name.endsWith(".c") ? "clang" : "clang++"];
  // This linker takes a program with no main, which then crashes, unless it is asked for one.
  const needMain = /\bmain\b/.test(text) ? [] : ["-Wl,--export=main"];
  const words = [...flags, name, ...FLAGS, ...needMain, ...(withChecks ? CHECKS : []), "-o", "program"];
  let wasm;
  try {
    wasm = Object(await driver?.(words, tree, { stdout: stderr, stderr, fetchProgress() {} })).program;
  } catch (error) {
    if (!clang || !(error instanceof clang.Exit)) throw error;
  }
  return { wasm, message, lacked: lackedIn(message) };
}

/** @param {import("../sandbox/protocol.js").Files} files */
async function load(files) {
  // The library takes `fetch` for its own when it is imported.
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    const response = new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
    delete files[name];
    return response;
  };
  clang = await import("@yowasp/clang");
  await clang.runLLVM(undefined, {}, { fetchProgress() {} });
  return {};
}

/** @param {MessageEvent<{files: import("../sandbox/protocol.js").Files} | Build>} event */
onmessage = ({ data }) =>
  ("name" in data ? compile(data) : load(data.files)).then((result) => postMessage(result), (error) => postMessage({ failure: String(error) }));
