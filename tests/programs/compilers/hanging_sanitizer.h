// As with Apple's clang 17, a program with AddressSanitizer hangs before main.
#if __has_feature(address_sanitizer)
extern "C" int pause();
static int never_starts = pause();
#endif
