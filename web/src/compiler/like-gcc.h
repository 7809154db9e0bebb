// What GCC's C++ library has, and that of the page lacks. `like-gcc.js` puts these names in.

namespace std {
template <class T> constexpr T slide2048_gcd(T a, T b) { return b == 0 ? a : slide2048_gcd(b, T(a % b)); }
template <class T> constexpr T slide2048_lg(T number) { return 63 - __builtin_clzll(number); }
}

#ifdef __cpp_exceptions
// `try` and `catch` are compiled, but nothing can be caught: a throw ends the run.
void slide2048_abort(const char *, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");

#define SLIDE2048_SUPPLY(result, name, parameters)              \
    result slide2048##name parameters __asm__(#name);           \
    __attribute__((weak, used)) result slide2048##name parameters

SLIDE2048_SUPPLY(void *, __cxa_allocate_exception, (__SIZE_TYPE__ size)) { return ::operator new(size); }
SLIDE2048_SUPPLY(void, __cxa_throw, (void *, void *, void *)) {
    slide2048_abort("terminate called after an exception was thrown\n");
}
#endif
