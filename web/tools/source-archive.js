// The source code of the command as one file, so that a visitor can build it with no repository.
import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";

/** Only what the command is built from, and the manual that its messages point to. Whatever else lies in the checkout must not be published. */
const SOURCE = /^(Cargo\.(toml|lock)|LICENSE-\w+|README(\.ko)?\.md|(src|benches|docs|examples)\/.*\.\w+|crates\/\w+\/(Cargo\.toml|README\.md|(src|probes|player)\/.*\.\w+))$/;
/** With a fixed date, the same source gives the same file. */
const DATE = new Date(2026, 0, 1);

/**
 * @param {string} root
 * @returns {Uint8Array} A zip with no folder of its own: Windows and macOS both unpack it into one that has its name.
 */
export function sourceArchive(root) {
  const below = ["src", "benches", "crates", "docs", "examples"].flatMap((folder) =>
    fs.readdirSync(path.join(root, folder), { encoding: "utf8", recursive: true }).map((name) => `${folder}/${name.replaceAll(path.sep, "/")}`));
  const names = [...fs.readdirSync(root), ...below].filter((name) => SOURCE.test(name) && !/\/(\.|__pycache__)/.test(name)).sort();
  return zipSync(Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(root, name))])), { mtime: DATE });
}
