// Bundles the scripts, packs the runtimes, and writes the site. `web/build` runs it.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { licences } from "./licences.js";

const SITE = "../target/web";
const BUILD = "../target/web-build";
const RUNTIME_CACHE = "slide2048-runtimes";

/** @type {Set<string>} The files that went into any bundle. */
const bundled = new Set();
/** @type {Map<string, string | Uint8Array>} */
const site = new Map();

/** @type {(contents: string | Uint8Array) => string} */
const digest = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [values] For the names in `src/built.d.ts`.
 * @returns {string}
 */
function bundle(entry, values = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [`src/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    charset: "utf8",
    legalComments: "none",
    loader: { ".py": "text" },
    alias: { "#player": "../crates/page/player", ...Object.fromEntries(["decoder", "judge", "solver"].map((name) => [`#${name}`, `${BUILD}/bound/${name}.js`])) },
    // The runtimes name these for Node.js, and find their files by this address.
    external: ["node:*", "ws", "fs/promises"],
    define: { "import.meta.url": '"https://files.invalid/"', ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)])) },
  });
  Object.keys(metafile.inputs).forEach((input) => bundled.add(input));
  return outputFiles[0].text;
}

/**
 * Adds a file whose name changes with its contents, so that a kept copy is never out of date.
 * @param {string} name
 * @param {string | Uint8Array} contents
 * @returns {string} Its address.
 */
function addFile(name, contents) {
  const address = name.replace(/\.\w+$/, (ending) => `.${digest(contents)}${ending}`);
  site.set(address, contents);
  return address;
}

/**
 * The ending is not `.gz`, which some hosts would have the browser unpack on the way.
 * @param {string} runtime
 * @param {string[]} scripts
 * @param {string[]} paths
 */
function addRuntime(runtime, scripts, paths) {
  const files = [...scripts.map((entry) => ({ entry, contents: bundle(entry) })), ...paths.map((entry) => ({ entry, contents: fs.readFileSync(entry) }))];
  return files.map(({ entry, contents }) => {
    const [name, packed] = [path.basename(entry), gzipSync(contents)];
    return { name, address: addFile(`runtimes/${runtime}/${name}.bin`, packed), bytes: packed.length };
  });
}

const [PYODIDE, CLANG] = ["node_modules/pyodide", "node_modules/@yowasp/clang"];
/** @type {(file: string) => any} */
const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));
const clangFiles = fs.readdirSync(`${CLANG}/gen`).filter((name) => name !== "bundle.js");
const runtimes = {
  decoder: addRuntime("decoder", [], [`${BUILD}/bound/decoder.wasm`]),
  judge: addRuntime("judge", [], [`${BUILD}/bound/judge.wasm`]),
  runners: addRuntime("runners", ["sandbox/pacer.js", "sandbox/javascript.js", "sandbox/wasm.js"], []),
  python: addRuntime("python", ["sandbox/python.js"], ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => `${PYODIDE}/${name}`)),
  clang: addRuntime("clang", ["check/compiler-worker.js"], clangFiles.map((name) => `${CLANG}/gen/${name}`)),
};
const runtimeAddresses = [...site.keys()];

const frameScript = bundle("sandbox/frame.js").trim();
/** @type {typeof BUILT} */
const built = {
  runtimes,
  runtimeCache: RUNTIME_CACHE,
  frameScript,
  judgeWorker: addFile("judge-worker.js", bundle("check/judge-worker.js")),
  solverWorker: addFile("solver-worker.js", bundle("solve/solver-worker.js")),
  solverModule: addFile("solver.wasm", fs.readFileSync(`${BUILD}/bound/solver.wasm`)),
  pythonVersion: readJson(`${PYODIDE}/pyodide-lock.json`).info.python.split(".", 2).join("."),
  clangVersion: readJson(`${CLANG}/package.json`).version.split(".")[0],
  repository: process.env.SLIDE2048_REPOSITORY ?? "",
};
/** @type {Record<string, string>} */
const inPage = {
  check: fs.readFileSync("src/check/view.html", "utf8"),
  solve: fs.readFileSync("src/solve/view.html", "utf8"),
  script: addFile("site.js", bundle("main.js", { BUILT: built })),
  style: addFile("site.css", bundle("site.css")),
  icon: addFile("icon.svg", fs.readFileSync("src/icon.svg")),
  // The frame takes on the page's policy, which must allow its script.
  frameHash: `sha256-${createHash("sha256").update(frameScript).digest("base64")}`,
};
const page = fs.readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => inPage[name]);
/** @type {typeof SHELL} */
const shell = {
  cache: `slide2048-shell-${digest(page)}`,
  files: ["./", ...[...site.keys()].filter((address) => !runtimeAddresses.includes(address))],
  runtimeCache: RUNTIME_CACHE,
  runtimes: runtimeAddresses,
};
site.set("index.html", page);
site.set("service-worker.js", bundle("service-worker.js", { SHELL: shell }));
site.set("licenses.txt", licences(bundled, readJson(`${BUILD}/crates.json`)));

fs.rmSync(SITE, { recursive: true, force: true });
for (const [address, contents] of site) {
  fs.mkdirSync(path.dirname(`${SITE}/${address}`), { recursive: true });
  fs.writeFileSync(`${SITE}/${address}`, contents);
}
console.log("The site is in target/web.");
