// Bundles the scripts, packs the runtimes, and writes the site. `web/build` runs it.
// An argument names another folder for the site.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { licences } from "./licences.js";
import { problemTexts } from "./problem-texts.js";
import { sourceArchive } from "./source-archive.js";

const SITE = process.argv[2] ?? "../target/web";
const BUILD = "../target/web-build";
/** The browser's store of files. A new name would make visitors fetch them all again. */
const CACHE = "slide2048-runtimes";
const SOURCE_ARCHIVE = "slide2048-source.zip";

/** @type {Set<string>} The files that went into any bundle. */
const bundled = new Set();
/** @type {Map<string, string | Uint8Array>} */
const site = new Map();

/** @type {(contents: string | Uint8Array, form: "hex" | "base64") => string} */
const sha256 = (contents, form) => createHash("sha256").update(contents).digest(form);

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
    loader: { ".py": "text", ".c": "text", ".h": "text" },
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
  const address = name.replace(/\.\w+$/, (ending) => `.${sha256(contents, "hex").slice(0, 12)}${ending}`);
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
  judge: addRuntime("judge", ["check/judge-worker.js"], [`${BUILD}/bound/judge.wasm`]),
  runners: addRuntime("runners", ["sandbox/pacer.js", "sandbox/javascript.js", "sandbox/wasm.js"], []),
  python: addRuntime("python", ["sandbox/python.js"], ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => `${PYODIDE}/${name}`)),
  clang: addRuntime("clang", ["compiler/compiler-worker.js"], clangFiles.map((name) => `${CLANG}/gen/${name}`)),
};
const runtimeAddresses = [...site.keys()];

const frameScript = bundle("sandbox/frame.js").trim();
/** @type {typeof BUILT} */
const built = {
  runtimes,
  cache: CACHE,
  frameScript,
  solverWorker: addFile("solver-worker.js", bundle("solve/solver-worker.js")),
  solverModule: addFile("solver.wasm", fs.readFileSync(`${BUILD}/bound/solver.wasm`)),
  pythonVersion: readJson(`${PYODIDE}/pyodide-lock.json`).info.python.split(".", 2).join("."),
  clangVersion: readJson(`${CLANG}/package.json`).version.split(".")[0],
  repository: process.env.SLIDE2048_REPOSITORY?.replace(/(\.git)?\/*$/, "") ?? "",
  sourceArchive: SOURCE_ARCHIVE,
  problem: await problemTexts(`${BUILD}/bound`),
};
/** @type {Record<string, string>} */
const inPage = {
  check: fs.readFileSync("src/check/view.html", "utf8"),
  solve: fs.readFileSync("src/solve/view.html", "utf8"),
  script: addFile("site.js", bundle("main.js", { BUILT: built })),
  style: addFile("site.css", bundle("site.css")),
  icon: addFile("icon.svg", fs.readFileSync("src/icon.svg")),
  // The frame takes on the page's policy, which must allow its script.
  frameHash: `sha256-${sha256(frameScript, "base64")}`,
};
const page = fs.readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => inPage[name]);
/** @type {(address: string) => SiteFile} */
const withHash = (address) => ({ address, integrity: `sha256-${sha256(site.get(address) ?? "", "base64")}` });
/** @type {typeof SHELL} */
const shell = {
  cache: CACHE,
  page,
  files: [...site.keys()].filter((address) => !runtimeAddresses.includes(address)).map(withHash),
  runtimes: Object.fromEntries(Object.entries(runtimes).map(([name, files]) => [name, files.map(({ address }) => withHash(address))])),
};
site.set("index.html", page);
site.set("service-worker.js", bundle("service-worker.js", { SHELL: shell }));
site.set(SOURCE_ARCHIVE, sourceArchive(".."));
site.set("licenses.txt", licences(bundled, readJson(`${BUILD}/crates.json`)));

fs.rmSync(SITE, { recursive: true, force: true });
for (const [address, contents] of site) {
  fs.mkdirSync(path.dirname(`${SITE}/${address}`), { recursive: true });
  fs.writeFileSync(`${SITE}/${address}`, contents);
}
console.log(`The site is in ${path.relative("..", SITE)}.`);
