// Finding things in the text of a C or C++ program, but not in its comments or strings.

const NOT_CODE = /\/\/(?:\\\n|.)*|\/\*[^]*?(?:\*\/|$)|\bR"(\w*)\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])+'/g;

/** @type {(text: string) => string} The text with spaces for all that is not code, so that places stay the same. */
export const codeOf = (text) => text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, " "));

/** @type {(text: string, index: number) => number} */
export const lineAt = (text, index) => text.slice(0, index).split("\n").length;

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {number | undefined} The first line whose code has it.
 */
export function lineOf(text, pattern) {
  const index = codeOf(text).search(pattern);
  return index < 0 ? undefined : lineAt(text, index);
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(found: RegExpExecArray) => string | undefined} replacement Nothing leaves that place alone.
 * @returns {string} It has as many lines as before.
 */
export function replaceInCode(text, pattern, replacement) {
  let [result, done] = ["", 0];
  for (const found of codeOf(text).matchAll(pattern)) {
    const changed = replacement(found);
    if (changed === undefined) continue;
    result += text.slice(done, found.index) + changed.replaceAll("\n", " ") + found[0].replace(/[^\n]/g, "");
    done = found.index + found[0].length;
  }
  return result + text.slice(done);
}

/** @type {(text: string, change: (literal: string) => string) => string} */
export const replaceInStrings = (text, change) => text.replace(NOT_CODE, (found) => (found.startsWith('"') ? change(found) : found));
