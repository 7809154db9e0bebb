/* What a build with the compiler's checks calls, since this toolchain has no sanitizer library. The
   words are those of the usual one. It is built as C or as C++.

   Each byte of the shadow describes 8 bytes of memory: 0 if all may be used, 1 to 7 if only the first
   so many may, and else what is there instead. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#pragma clang attribute push(__attribute__((no_sanitize("address", "undefined"))), apply_to = function)
#ifdef __cplusplus
extern "C" {
#endif

extern int slide2048_site;
void *__real_malloc(size_t);
void __real_free(void *);

enum { HEAP_EDGE = 0xfa, FREED = 0xfd, GLOBAL_EDGE = 0xf9, STACK_EDGE = 0xf3 };
enum { EDGE_BYTES = 32, FREED_BLOCKS_KEPT = 1024, UNSET_STACK_BYTES = 1 << 20 };
/* It makes a large number, which wins over any tile in a maximum that was never set. */
enum { UNSET = 0x3e };

static char finding[160];
static int site_of_finding;

static unsigned char *shadow(uintptr_t address) { return (unsigned char *)(address / 8 + SLIDE2048_SHADOW); }

static void fill(uintptr_t start, uintptr_t end, int kind) { memset(shadow(start), kind, (end - start) / 8); }

/* Allows `size` bytes from `start`, and nothing from there to `end`. */
static void fence(uintptr_t start, size_t size, uintptr_t end, int kind) {
    uintptr_t whole = start + size / 8 * 8;
    fill(start, whole, 0);
    fill(whole, end, kind);
    if (size % 8) *shadow(whole) = size % 8;
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

/* The first finding is kept, unless a bad write follows. So the run goes on for a while. */
#define FOUND(is_write, ...)                                          \
    do {                                                              \
        static double since;                                          \
        if (!since) since = seconds();                                \
        if (!*finding || (is_write)) {                                \
            snprintf(finding, sizeof finding, __VA_ARGS__);           \
            site_of_finding = slide2048_site;                         \
        }                                                             \
        if ((is_write) || seconds() > since + 0.3) __builtin_trap();  \
    } while (0)

/* The page calls this however the run has ended. */
__attribute__((export_name("slide2048_tell_finding"))) int slide2048_tell_finding(void) {
    if (!*finding) return 0;
    fprintf(stderr, "%s\n", finding);
    slide2048_site = site_of_finding;
    return 1;
}

static void check(uintptr_t start, size_t size, int is_write) {
    for (uintptr_t address = start; address - start < size; address = (address | 7) + 1) {
        int kind = *shadow(address);
        if (kind == 0 || (kind < 8 && size <= address / 8 * 8 + kind - start && address % 8 < (size_t)kind)) continue;
        if (kind < 8) kind = shadow(address)[1];
        const char *fault = kind == FREED         ? "heap-use-after-free"
                            : kind == HEAP_EDGE   ? "heap-buffer-overflow"
                            : kind == GLOBAL_EDGE ? "global-buffer-overflow"
                                                  : "stack-buffer-overflow";
        FOUND(is_write, "AddressSanitizer: %s, %s of size %zu", fault, is_write ? "WRITE" : "READ", size);
        return;
    }
}

#define OF_SIZE(size)                                                                    \
    void __asan_report_load##size##_noabort(uintptr_t at) { check(at, size, 0); }        \
    void __asan_report_store##size##_noabort(uintptr_t at) { check(at, size, 1); }
OF_SIZE(1) OF_SIZE(2) OF_SIZE(4) OF_SIZE(8) OF_SIZE(16)
void __asan_report_load_n_noabort(uintptr_t at, size_t size) { check(at, size, 0); }
void __asan_report_store_n_noabort(uintptr_t at, size_t size) { check(at, size, 1); }

void *__asan_memset(void *to, int byte, size_t size) {
    check((uintptr_t)to, size, 1);
    return memset(to, byte, size);
}

void *__asan_memmove(void *to, const void *from, size_t size) {
    check((uintptr_t)from, size, 0);
    check((uintptr_t)to, size, 1);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) { return __asan_memmove(to, from, size); }

/* Globals and the stack. */

extern char __stack_high[];

/* The last thing before main. In wasm this stack holds only variables, and none is in use yet. */
__attribute__((constructor)) static void unset_the_stack(void) {
    memset((void *)((uintptr_t)__stack_high - UNSET_STACK_BYTES), UNSET, UNSET_STACK_BYTES);
}

struct Global { uintptr_t start, size, size_with_edge, others[5]; };

void __asan_register_globals(const struct Global *all, size_t count) {
    for (; count--; all++) fence(all->start, all->size, all->start + all->size_with_edge, GLOBAL_EDGE);
}

#define OF_KIND(kind) \
    void __asan_set_shadow_##kind(void *start, size_t size) { memset(start, 0x##kind, size); }
OF_KIND(00) OF_KIND(f1) OF_KIND(f2) OF_KIND(f3)

void __asan_alloca_poison(uintptr_t start, size_t size) {
    fill(start - EDGE_BYTES, start, STACK_EDGE);
    fence(start, size, start + (size + 31) / 32 * 32 + EDGE_BYTES, STACK_EDGE);
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
    if (top && top < bottom) fill(top, bottom, 0);
}

/* The heap. A block has an edge on each side, and its size is in the first. */

static size_t *size_of(void *block) { return (size_t *)((char *)block - EDGE_BYTES); }
static uintptr_t end_of(void *block) { return (uintptr_t)block + (*size_of(block) + 7) / 8 * 8 + EDGE_BYTES; }

void *__wrap_malloc(size_t size) {
    char *start = size < 1u << 30 ? (char *)__real_malloc(size + 2 * EDGE_BYTES + 8) : NULL;
    /* It may be only the edges that do not fit, so this run shows nothing. */
    if (!start && size < 1u << 26) _Exit(1);
    if (!start) return NULL;
    char *block = start + EDGE_BYTES;
    *size_of(block) = size;
    fill((uintptr_t)start, (uintptr_t)block, HEAP_EDGE);
    fence((uintptr_t)block, size, end_of(block), HEAP_EDGE);
    return memset(block, UNSET, size);
}

void __wrap_free(void *block) {
    static void *freed[FREED_BLOCKS_KEPT];
    static unsigned count;
    if (!block) return;
    /* A block that the library made in another way is left alone. */
    if (*shadow((uintptr_t)block - 8) != HEAP_EDGE) return;
    if (*shadow((uintptr_t)block) == FREED) {
        FOUND(0, "AddressSanitizer: attempting double-free");
        return;
    }
    fill((uintptr_t)block, end_of(block), FREED);
    void **oldest = &freed[count++ % FREED_BLOCKS_KEPT];
    if (*oldest) {
        fill((uintptr_t)size_of(*oldest), end_of(*oldest), 0);
        __real_free(size_of(*oldest));
    }
    *oldest = block;
}

void *__wrap_calloc(size_t count, size_t size) {
    void *block = __builtin_mul_overflow(count, size, &size) ? NULL : __wrap_malloc(size);
    return block ? memset(block, 0, size) : NULL;
}

void *__wrap_realloc(void *old, size_t size) {
    void *block = __wrap_malloc(size);
    if (block && old) {
        memcpy(block, old, size < *size_of(old) ? size : *size_of(old));
        __wrap_free(old);
    }
    return block;
}

size_t __asan_load_cxx_array_cookie(const size_t *cookie) { return *cookie; }
void __asan_poison_cxx_array_cookie(void *cookie) {}
void __asan_init(void) {}
void __asan_version_mismatch_check_v8(void) {}
void __asan_unregister_globals(const void *all, size_t count) {}
void __asan_handle_no_return(void) {}
void __asan_before_dynamic_init(const char *module) {}
void __asan_after_dynamic_init(void) {}
void __sanitizer_annotate_contiguous_container(const void *a, const void *b, const void *c, const void *d) {}
void __sanitizer_annotate_double_ended_contiguous_container(const void *a, const void *b, const void *c,
                                                            const void *d, const void *e, const void *f) {}

/* The checks that know their line. */

struct Place { const char *file; unsigned line; };

#define UNDEFINED(place, what, ...) \
    FOUND(0, "%s:%u: runtime error: " what, place->file, place->line, ##__VA_ARGS__)

void __ubsan_handle_out_of_bounds(const struct Place *place, int index) { UNDEFINED(place, "index %d out of bounds", index); }

void __ubsan_handle_type_mismatch_v1_abort(const struct Place *place, void *pointer) {
    UNDEFINED(place, "use of a null pointer");
    __builtin_trap();
}

void __ubsan_handle_divrem_overflow_abort(const struct Place *place, int a, int b) {
    UNDEFINED(place, "division by zero");
    __builtin_trap();
}

void __ubsan_handle_missing_return(const struct Place *place) {
    UNDEFINED(place, "execution reached the end of a value-returning function without returning a value");
    __builtin_trap();
}

#ifdef __cplusplus
}
#endif
#pragma clang attribute pop
