/* Read before every C and C++ source, so that other compilers take what the judge's GCC took. */

#if defined __clang__
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
#pragma clang diagnostic ignored "-Wincompatible-function-pointer-types"
#endif

/* These were warnings until GCC 14 and clang 16. */
#if !defined __cplusplus && (defined __clang__ || __GNUC__ >= 14)
#pragma GCC diagnostic warning "-Wimplicit-function-declaration"
#pragma GCC diagnostic warning "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wint-conversion"
#pragma GCC diagnostic warning "-Wincompatible-pointer-types"
#pragma GCC diagnostic warning "-Wreturn-type"
#pragma GCC diagnostic warning "-Wreturn-mismatch"
#endif

/* MinGW 8 cannot compile its own <filesystem>, which bits/stdc++.h includes. This is its guard. */
#if defined __MINGW32__ && !defined __clang__ && __GNUC__ == 8
#define _GLIBCXX_FILESYSTEM 1
#endif
