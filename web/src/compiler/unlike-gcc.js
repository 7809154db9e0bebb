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
];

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
