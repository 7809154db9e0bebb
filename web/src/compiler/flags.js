// What the page's compiler is told, besides what the judge tells every compiler.

const MIB = 1 << 20;
const [STACK, HEAP] = [32 * MIB, 512 * MIB];
/** The shadow of `checks.c` lies at the far end of the stack. It is an eighth of all memory. */
const [SHADOW_START, SHADOW] = [0x3000, 80 * MIB];

const ALWAYS = [
  "-fno-exceptions",
  "-fno-color-diagnostics",
  // An object file holds every zero of a global array, and takes minutes to write. This makes none.
  "-flto",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-lwasi-emulated-process-clocks",
  // GCC only warns of these.
  ...["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types", "return-mismatch", "return-type", "c++11-narrowing", "register", "reserved-user-defined-literal"].map((name) => `-Wno-error=${name}`),
];

const CHECKS = [
  // Given to the compiler proper, since its driver would link a library that is not there.
  ...["-fsanitize=address,array-bounds,null,return,integer-divide-by-zero", "-fsanitize-recover=address,array-bounds", "-fsanitize-address-use-after-return=never"].flatMap((flag) => ["-Xclang", flag]),
  ...[`-asan-mapping-offset=${SHADOW_START}`, "-asan-instrumentation-with-call-threshold=-1"].flatMap((flag) => ["-mllvm", flag]),
  `-DSLIDE2048_SHADOW=${SHADOW_START}`,
  "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free",
  // Only in this mode does libc++ say which check failed.
  "-U_LIBCPP_HARDENING_MODE", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
  "checks.c",
];

/**
 * @param {import("../sandbox/protocol.js").Build} build
 * @param {string} code
 * @returns {string[]}
 */
export function flagsFor({ name, withChecks }, code) {
  const stack = STACK + (withChecks ? SHADOW : 0);
  const isCpp = !name.endsWith(".c");
  return [
    ...ALWAYS,
    // The stack comes first, so that running off its end is a crash.
    `-Wl,-z,stack-size=${stack},--stack-first,--max-memory=${stack + HEAP},--strip-all`,
    // This linker takes a program with no main, which then crashes, unless it is asked for one.
    ...(/\bmain\b/.test(code) ? [] : ["-Wl,--export=main"]),
    ...(isCpp ? ["-include", "like-gcc.h"] : []),
    ...(isCpp && /\b(try|throw)\b/.test(code) ? ["-fcxx-exceptions", "-fignore-exceptions"] : []),
    ...(withChecks ? CHECKS : []),
  ];
}
