// Where clang for wasm refuses a program that a judge's GCC takes. That must not become a CE.

/** @type {[RegExp, string?][]} Complaints, each with the name of what is lacking, unless it holds that. */
const LACKED = [
  [/with exceptions disabled/, "try, catch, throw"],
  [/variable-sized object may not be initialized/, "int a[n] = {…}"],
  [/type specifier is required.*\n.*\bmain\s*\(|parameter of 'main' .* must be of type/, "main(…)"],
  // These two are only warnings, but the call would crash.
  [/return type of 'main' is not 'int'/, "void main()"],
  [/function signature mismatch: (\w+)/],
  [/'((?:ext|sys|bits|tr1)\/[\w./+]+|\w*intrin\.h|signal\.h|csignal|setjmp\.h)' file not found/],
  [/(?:undeclared identifier|no member named) '(__gcd|__lg|__gnu_\w+|_Find_\w+)'/],
  [/maximum memory too small/, "> 512 MiB"],
  // A name was changed, and the program uses the library's too.
  [/error: .*'(\w+)_renamed'/],
];

/** Names that the headers of libc++ pass on to each other, each with those that bring it for GCC: if empty, its own. */
const HEADERS_OF = {
  array: "array|functional|tuple|map|set|unordered_map|unordered_set",
  vector: "vector|queue|functional",
  deque: "deque|queue|stack",
  "queue|stack|list|map|set|bitset|optional": "",
  "visit|variant": "variant",
  function: "functional",
  "count|find|merge|reverse|rotate|search|sort|unique": "algorithm|functional",
  "[yj][01n]|gamma|round|floor|remainder": "cmath|math\\.h|complex|random",
  index: "cstring|string\\.h|memory\\.h",
};

/**
 * @param {string} message The compiler's.
 * @returns {string | undefined} What the program needs, and this compiler does not have.
 */
export function lackedIn(message) {
  for (const [complaint, what] of LACKED) {
    const found = message.match(complaint);
    if (found) return what ?? found[1];
  }
}

/**
 * @param {string} message The compiler's.
 * @param {string} text The source.
 * @returns {string[]} The program's own names that are taken here, and free for GCC.
 */
export function clashesIn(message, text) {
  const taken = Array.from(message.matchAll(/error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different)/g), (found) => found[1] ?? found[2]);
  /** @param {string} name */
  const isFree = (name) =>
    Object.entries(HEADERS_OF).some(([names, headers]) =>
      new RegExp(`^(${names})$`).test(name) && !new RegExp(`#\\s*include\\s*[<"](${headers || name}|bits/)`).test(text));
  return [...new Set(taken)].filter(isFree);
}

/**
 * @param {string} text The source.
 * @param {string[]} names
 * @returns {string} A header that reads the source's own headers first, and then changes the names.
 */
export function renaming(text, names) {
  const headers = Array.from(text.matchAll(/^\s*#\s*include\s*(<.+?>)/gm), ([, header]) => `#if __has_include(${header})\n#include ${header}\n#endif\n`);
  return [...headers, ...names.map((name) => `#define ${name} ${name}_renamed\n`)].join("");
}
