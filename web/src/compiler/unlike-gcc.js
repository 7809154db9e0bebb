// What stays different from a judge's GCC, with the line that it concerns. It must become neither a CE nor a plain AC.
import { codeOf, lineAt, lineOf } from "./code.js";
import { VOID_MAIN } from "./like-gcc.js";

/** @typedef {import("../sandbox/protocol.js").Remark} Remark */

/** @type {[Remark["word"], RegExp][]} Errors that GCC does not give. */
const LACKED = [
  ["lacksArray", /\.cpp:(?<line>\d+):\d+: error: variable-sized object may not be initialized/],
  ["lacksMain", /:(?<line>\d+):\d+: error: \w+ parameter of 'main' .* must be of type/],
  ["lacksDeclaration", /error: conflicting types for '(?<name>\w+)'\n.*\bvoid\s+\1\b.*\n.*\n.*?:(?<line>\d+):\d+: note: previous implicit/],
  // This is only a warning, but the call would crash.
  ["lacksDeclaration", /function signature mismatch: (?<name>\w+)/],
  ["lacksHeader", /:(?<line>\d+):\d+: fatal error: '(?<name>(?:ext|sys|bits|tr1)\/[\w./+]+|\w*intrin\.h|signal\.h|csignal|setjmp\.h)' file not found/],
  ["lacksName", /:(?<line>\d+):\d+: error: .*(?:undeclared identifier|no member named) '(?<name>__gnu_\w+|_Find_\w+)'/],
  ["lacksMemory", /maximum memory too small/],
];
/** @type {[string, RegExp, RegExp][]} Headers that libc++ brings with others, what needs each, and what may bring it in GCC. */
const OFTEN_LEFT_OUT = [
  ["cstring", /\bmem(?:set|cpy|move|cmp)\b/, /cstring|string\.h|memory\.h|regex/],
  ["climits", /\b(?:INT|LLONG|LONG)_M(?:AX|IN)\b/, /limits\.h|climits|regex/],
  ["vector", /\bvector(?=\s*<)/, /vector|queue|algorithm|functional|random|regex/],
  ["algorithm", /\b(?:sort|reverse|m(?:ax|in)_element)(?=\s*\()/, /algorithm|functional|regex/],
];
const ALLOCATION = /(?:(\w+)((?:\s*\[[^\]]*\])*)\s*=|\breturn\b)\s*(?:\(([^()]*)\)\s*)?(?:m|c|re)alloc\s*\(([^;]*)/g;
const NUMBER_SIZE = /\bsizeof\s*\(\s*(?:unsigned\s+)?(?:int|unsigned|short|char|float|u?int32_t)\s*\)|\b4\s*\*|[*,]\s*4\b/;

/** @type {(text: string, name: string) => number | undefined} */
const lineOfCall = (text, name) => lineOf(text, new RegExp(`\\b${name}\\s*\\(`));

/**
 * @param {string} message The compiler's.
 * @param {string} text
 * @returns {Remark | undefined} What the program needs, and this compiler does not have.
 */
export function lackedIn(message, text) {
  for (const [word, complaint] of LACKED) {
    const found = message.match(complaint);
    if (!found) continue;
    const { line, name } = found.groups ?? {};
    return { word, name, line: Number(line) || (name ? lineOfCall(text, name) : undefined) };
  }
}

/**
 * @param {string} message
 * @param {string} text
 * @returns {Remark[]} The linker names no line for a function that has no body.
 */
export function missingFunctions(message, text) {
  const names = new Set(Array.from(message.matchAll(/undefined symbol: (?:\w+::)*(\w+)/g), ([, name]) => name));
  const remarks = Array.from(names, (name) => ({ word: /** @type {const} */ ("missingFunction"), name, line: lineOfCall(text, name) }));
  return remarks.filter(({ name, line }) => line && name !== "main");
}

/**
 * @param {string} text
 * @returns {number | undefined} The line that makes room for pointers, but counts it in numbers.
 */
function lineOfSmallPointers(text) {
  const code = codeOf(text);
  /** @type {(text: string | undefined, mark: string) => number} */
  const count = (text = "", mark) => text.split(mark).length - 1;
  for (const { 1: name, 2: indices, 3: cast, 4: size, index } of code.matchAll(ALLOCATION)) {
    const declared = name && [...code.slice(0, index + name.length).matchAll(new RegExp(`((?:\\*\\s*)+)${name}\\b((?:\\s*\\[[^\\]]*\\])*)`, "g"))].at(-1);
    const stars = cast ? count(cast, "*") : declared ? count(declared[1], "*") + count(declared[2], "[") - count(indices, "[") : 0;
    if (stars >= 2 && NUMBER_SIZE.test(size) && count(size, "sizeof") <= 1 && !/\*\s*\)/.test(size)) return lineAt(code, index);
  }
}

/**
 * @param {string} text C++.
 * @returns {Remark[]}
 */
function missingHeaders(text) {
  const [code, included] = [codeOf(text), String(text.match(/^\s*#\s*include\s*[<"].*?[>"]/gm))];
  return OFTEN_LEFT_OUT.flatMap(([name, use, suppliers]) => {
    const used = code.match(use)?.[0];
    // The learner may have made one of that name.
    const isOwn = new RegExp(`(?:\\b(?!return|else)\\w+\\s+|[\\w>][*&]*\\s*[*&>]\\s*|\\.)${used}\\s*[(=]|(?:define|class|struct)\\s+${used}\\b`).test(code);
    return !used || isOwn || included.includes("bits/") || suppliers.test(included) ? [] : [{ word: "missingHeader", name, line: lineOf(text, use) }];
  });
}

/**
 * @param {import("../sandbox/protocol.js").Build} build One that worked.
 * @param {boolean} hasWideLongs
 * @returns {Remark[]} Why a judge may give it another verdict.
 */
export function doubtsAbout({ name, text }, hasWideLongs) {
  /** @type {Remark[]} */
  const doubts = [
    { word: "smallPointers", line: lineOfSmallPointers(text) },
    { word: "voidMain", line: lineOf(text, VOID_MAIN) },
    { word: "narrowLong", line: hasWideLongs ? undefined : lineOf(text, /(?<!\blong\s+)\blong\b(?!\s+long\b)|\b\d+u?l\b/i) },
    ...(name.endsWith(".c") ? [] : missingHeaders(text)),
  ];
  return doubts.filter(({ line }) => line);
}
