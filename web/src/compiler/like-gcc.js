// Changes to a copy of a program, so that clang for wasm does with it what a judge's GCC does.
// No line moves, so every message and mark still has the learner's line.
import { codeOf, lineAt, replaceInCode, replaceInStrings } from "./code.js";

const LONG = /\blong\b(\s+(?:(?:int|signed|unsigned)\s+)*(?:long|double)\b)?/g;
const LONG_NUMBER = /(?<![\w.])(\d+|0x[\da-f]+)(u?)l(u?)\b/gi;
const LONG_FUNCTION = /\b(?:atol|strtou?l|stou?l|__builtin_(?:popcount|clz|ctz|ffs|parity)l)\b/g;
const ALLOCATION = /\b(?:m|c|re)alloc\s*\([^;]*/g;
const POINTER_SIZE = /\bsizeof\s*\([^()]*\*\s*\)/g;
const ZEROED_ARRAY = /\b(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{(?:[\s,{}0]|false)*\}/g;
export const VOID_MAIN = /\bvoid\s+main\s*\(/g;

/**
 * `long` has 32 bits in wasm, and 64 on a judge.
 * @param {string} text
 * @returns {string}
 */
export function withWideLongs(text) {
  const hasWideNumbers = /\b(long|u?int64_t)\b/.test(codeOf(text));
  if (hasWideNumbers) text = replaceInStrings(text, (literal) => literal.replace(/%%|(%[-+ #*.\d]*l)([diuxXo])/g, (all, start, kind) => (start ? `${start}l${kind}` : all)));
  text = replaceInCode(text, LONG, ([, more]) => (more ? undefined : "long long"));
  text = replaceInCode(text, LONG_NUMBER, ([, digits, before, after]) => `${digits}${before}${after}LL`);
  text = replaceInCode(text, /\b(U?)(LONG_(?:MAX|MIN))\b/g, ([, sign, name]) => `${sign}L${name}`);
  return replaceInCode(text, LONG_FUNCTION, ([name]) => `${name}l`);
}

/**
 * @param {string} text
 * @param {boolean} isC
 * @returns {string}
 */
export function likeGcc(text, isC) {
  // Room that is counted in pointers holds twice as much on a judge.
  text = replaceInCode(text, ALLOCATION, (call) => {
    const own = text.slice(call.index, call.index + call[0].length);
    return own.includes("\n") ? undefined : own.replace(POINTER_SIZE, "(2 * $&)");
  });
  // Here such a main could not be called. In C++ it is an error for GCC too.
  if (isC) return replaceInCode(text, VOID_MAIN, () => "int main(");
  return replaceInCode(text, /\b__(gcd|lg)\b/g, ([, name]) => `slide2048_${name}`);
}

/**
 * @param {string} text C++ that was refused.
 * @param {string} message
 * @returns {string} The text without those of its errors that GCC lets pass.
 */
export function mended(text, message) {
  /** @type {(error: string, index: number) => boolean} */
  const isAt = (error, index) => new RegExp(`:${lineAt(text, index)}:\\d+: error: ${error}`).test(message);
  text = replaceInCode(text, /\bmain\s*\(/g, ({ index }) => (isAt("a type specifier is required", index) ? "int main(" : undefined));
  // A second name in the same declaration, since more may follow.
  return replaceInCode(text, ZEROED_ARRAY, ({ 1: name, 2: sizes, index }) =>
    isAt("variable-sized object", index) ? `${name}${sizes}, *slide2048_zeroed_${name} = (__builtin_memset(${name}, 0, sizeof ${name}), nullptr)` : undefined);
}

/**
 * @param {string} message
 * @param {string} built The text that the message is about.
 * @param {string} own
 * @returns {string} The message, with the learner's own names and lines in the place of those that were changed.
 */
export function inOwnWords(message, built, own) {
  message = message.replace(/\bslide2048_(gcd|lg)\b/g, "__$1");
  if (built !== own && !/\blong\s+long\b|%ll/.test(own)) message = message.replaceAll("long long", "long").replaceAll("%ll", "%l");
  const [builtLines, ownLines] = [built.split("\n"), own.split("\n")];
  return message.replace(/^(main\.\w+:(\d+):.*\n *\2 \| ).*\n(?: +\| .*\n)*/gm, (all, start, line) =>
    builtLines[line - 1] === ownLines[line - 1] ? all : `${start}${ownLines[line - 1]}\n`);
}
