// The languages, and telling them apart.

/**
 * @typedef {"python" | "cpp" | "c" | "javascript"} Judged
 * @typedef {Judged | "java"} Language
 * @typedef {{file: string, kind: import("./runner.js").Kind, runtimes: import("./downloads.js").Runtime[]}} Needs
 */

/** @type {Record<Judged, Needs>} */
export const LANGUAGES = {
  python: { file: "main.py", kind: "python", runtimes: ["decoder", "judge", "runners", "python"] },
  cpp: { file: "main.cpp", kind: "wasm", runtimes: ["decoder", "judge", "runners", "clang"] },
  c: { file: "main.c", kind: "wasm", runtimes: ["decoder", "judge", "runners", "clang"] },
  javascript: { file: "main.js", kind: "javascript", runtimes: ["decoder", "judge", "runners"] },
};

/** @type {[Language, RegExp][]} */
const ENDINGS = [["python", /\.py$/i], ["cpp", /\.(cpp|cc|cxx|c\+\+)$/i], ["c", /\.c$/i], ["javascript", /\.[cm]?js$/i], ["java", /\.java$/i]];

/** @type {[Language, RegExp][]} The surest signs first. */
const SIGNS = [
  ["java", /^[ \t]*import java\.|\bstatic[ \t]+void[ \t]+main\b/m],
  ["cpp", /^[ \t]*#[ \t]*include[ \t]*<(\w+|bits\/.+)>|\busing namespace std\b/m],
  ["c", /^[ \t]*#[ \t]*include[ \t]*</m],
  ["javascript", /\brequire\(["']|\bconsole\.log\(|\bprocess\.std/],
  ["python", /^[ \t]*def \w+\(|\binput\(\)|\bsys\.stdin\b|^print\(/m],
];

/** @type {(name: string) => Language | undefined} */
export const languageOfFile = (name) => ENDINGS.find(([, ending]) => ending.test(name))?.[0];

/**
 * Line numbers, special spaces and curly quotes from a web page would hide the signs.
 * @param {string} text
 */
const plain = (text) => text.replace(/[^\S\n]/g, " ").replace(/\p{Cf}/gu, "").replace(/[‘’“”]/g, '"').replace(/^ *\d+(?:[.:)]| *\|)? */gm, "");

/**
 * @param {string} text
 * @param {Language} language
 * @returns {Judged | undefined} The other of C and C++, if only a compiler can tell which of them it is.
 */
export function otherLanguageOf(text, language) {
  if (languageOfText(text, "c") !== "c") return;
  return language === "c" ? "cpp" : language === "cpp" ? "c" : undefined;
}

/**
 * @param {string} pasted
 * @param {Language} chosen
 * @returns {Language}
 */
export function languageOfText(pasted, chosen) {
  const text = plain(pasted);
  const found = SIGNS.find(([, sign]) => sign.test(text))?.[0] ?? chosen;
  // C++ is often written with only the headers of C, and nearly all C is C++ too.
  return found === "c" && chosen !== "c" && (chosen === "cpp" || /\bbool\b|\bint ?&|\bnew \w/.test(text)) ? "cpp" : found;
}
