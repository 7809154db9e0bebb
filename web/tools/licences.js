// The licences of everything that the site serves, as one text.
import fs from "node:fs";
import path from "node:path";

/**
 * @typedef {{id: string, name: string, version: string, license: string, source: string | null, manifest_path: string}} Crate
 * @typedef {{id: string, deps: {pkg: string, dep_kinds: {kind: string | null}[]}[]}} Node
 * @typedef {{packages: Crate[], resolve: {nodes: Node[]}}} Metadata What `cargo metadata` prints.
 */

/** These packages hold other projects' work, and come without its licences. Those are in `licenses/`. */
const RUNTIMES = [
  ["Pyodide (source code: https://github.com/pyodide/pyodide)", "pyodide.txt"],
  ["CPython, in Pyodide", "python.txt"],
  ["Emscripten, in Pyodide", "emscripten.txt"],
  ["LLVM, clang, lld and libc++, in @yowasp/clang", "llvm.txt"],
  ["wasi-libc, in @yowasp/clang, and musl, in it and in Pyodide", "wasi-libc.txt"],
];

/** @type {(folder: string, options?: {recursive: boolean}) => string[]} */
const textsIn = (folder, options) =>
  fs.readdirSync(folder, { encoding: "utf8", ...options })
    .map((name) => path.join(folder, name))
    .filter((file) => /^(licen[cs]e|copying|copyright|notice)/i.test(path.basename(file)) && fs.statSync(file).isFile())
    .map((file) => fs.readFileSync(file, "utf8"));

/**
 * @param {Metadata} metadata
 * @returns {Crate[]} Those from outside this project that the wasm modules are built with.
 */
function cratesInModules({ packages, resolve }) {
  const wanted = new Set(packages.filter(({ name }) => name.startsWith("slide2048-web-")).map(({ id }) => id));
  for (const id of wanted) {
    const { deps = [] } = resolve.nodes.find((node) => node.id === id) ?? {};
    deps.filter(({ dep_kinds }) => dep_kinds.some(({ kind }) => !kind)).forEach(({ pkg }) => wanted.add(pkg));
  }
  return packages.filter(({ id, source }) => source && wanted.has(id));
}

/**
 * @param {Set<string>} bundled The paths of all files in the scripts.
 * @param {Metadata} metadata
 * @returns {string}
 */
export function licences(bundled, metadata) {
  /** @type {Map<string, string[]>} Each text, and what it covers. */
  const covered = new Map();
  /** @type {(title: string, texts: string[]) => void} */
  const add = (title, texts) => {
    for (const text of texts.length > 0 ? texts : ["These come with only the name of their licence."]) {
      covered.set(text.trim(), [...(covered.get(text.trim()) ?? []), title]);
    }
  };
  add("slide2048 (MIT OR Apache-2.0)", textsIn(".."));
  RUNTIMES.forEach(([title, file]) => add(title, [fs.readFileSync(`licenses/${file}`, "utf8")]));
  for (const folder of new Set([...bundled].flatMap((file) => file.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []))) {
    const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8"));
    add(`${name} ${version} (${license})`, textsIn(folder));
  }
  for (const { name, version, license, manifest_path } of cratesInModules(metadata)) {
    // A crate may hold another project's work in a subfolder.
    add(`${name} ${version} (${license})`, textsIn(path.dirname(manifest_path), { recursive: true }));
  }
  const rule = "=".repeat(80);
  // The mark at the start tells a browser that this is UTF-8, whatever the host says.
  return `\uFEFF${[...covered].map(([text, titles]) => `${rule}\n${titles.join("\n")}\n${rule}\n\n${text}\n`).join("\n")}`;
}
