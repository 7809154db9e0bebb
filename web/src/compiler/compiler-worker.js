// Compiles C and C++ to wasm, with clang that is itself wasm. It reads a program and never runs it.
import checks from "./checks.c";
import { codeOf, lineOf } from "./code.js";
import { flagsFor } from "./flags.js";
import likeGccHeader from "./like-gcc.h";
import { inOwnWords, likeGcc, mended, withWideLongs } from "./like-gcc.js";
import { doubtsAbout, lackedIn, missingFunctions } from "./unlike-gcc.js";

/** @typedef {import("../sandbox/protocol.js").Build} Build */

/** @type {typeof import("@yowasp/clang") | undefined} */
let clang;

/**
 * @param {Build} build
 * @param {string} text In the place of the build's own.
 * @returns {Promise<{wasm?: Uint8Array<ArrayBuffer>, message: string}>}
 */
async function runClang(build, text) {
  /** @type {Record<string, any>} */
  const tree = { [build.name]: text, "checks.c": checks, "like-gcc.h": likeGccHeader };
  for (const [path, contents] of build.files) {
    const parts = path.split("/");
    parts.slice(0, -1).reduce((folder, part) => (folder[part] ??= {}), tree)[parts.at(-1) ?? ""] = contents;
  }
  let message = "";
  const decoder = new TextDecoder();
  /** @param {Uint8Array | null} bytes */
  const stderr = (bytes) => void (message += bytes ? decoder.decode(bytes, { stream: true }) : "");
  const driver = clang?.commands[build.name.endsWith(".c") ? "clang" : "clang++"];
  const words = [...build.flags, build.name, ...flagsFor(build, codeOf(text)), "-o", "program"];
  let wasm;
  try {
    wasm = Object(await driver?.(words, tree, { stdout: stderr, stderr, fetchProgress() {} })).program;
  } catch (error) {
    if (!clang || !(error instanceof clang.Exit)) throw error;
  }
  return { wasm, message: inOwnWords(message, text, build.text) };
}

/** @type {typeof runClang} */
async function compileAsGccWould(build, own) {
  const isC = build.name.endsWith(".c");
  const text = likeGcc(own, isC);
  const first = await runClang(build, text);
  const changed = first.wasm || isC ? text : mended(text, first.message);
  return changed === text ? first : runClang(build, changed);
}

/**
 * @param {Build} build
 * @returns {Promise<import("../sandbox/protocol.js").Compiled>}
 */
async function compile(build) {
  const { text } = build;
  const widened = withWideLongs(text);
  const wide = await compileAsGccWould(build, widened);
  // An overload or a template may need `long` to be another type than `long long`.
  const hasWideLongs = Boolean(wide.wasm) || widened === text;
  const narrow = hasWideLongs ? undefined : await compileAsGccWould(build, text);
  const { wasm, message } = narrow ?? wide;
  const remarks = wasm ? doubtsAbout(build, hasWideLongs) : missingFunctions(message, text);
  return { wasm, message, remarks, lacked: lackedIn(message, text), catchLine: lineOf(text, /\bcatch\s*\(/) };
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
