/* The probe for C and C++. It is built as either. The events are those of `trace.rs`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

#ifdef __wasm__
/* A browser's stack holds only some thousands of calls. */
enum { DEEPEST = 1000 };
#else
#include <setjmp.h>
#include <signal.h>
enum { DEEPEST = 10000 };
#endif

enum { MOST_NAMES = 4096, MOST_CELLS = 8192, MOST_GRIDS = 12 };
static const long long NEXT_GRID = -0x7fffffffffffffffLL;

int slide2048_site, slide2048_is_on;
long slide2048_size;

static FILE *trace;
static long bytes_left;
static int depth, endless_call;
static long long cells[MOST_CELLS];
static size_t count;
static struct {
    int owner;
    const char *name;
    size_t count;
    long long *cells;
} known[MOST_NAMES];

static void spend(int bytes) {
    bytes_left -= bytes;
    if (bytes_left <= 0) slide2048_is_on = 0;
}

static void stop(char event, int site) {
    fprintf(trace, "\n%c %d\n", event, site);
    fflush(trace);
    _Exit(1);
}

typedef void (*Reader)(const void *);

#ifdef __wasm__
/* There are no signals. The page catches a crash, and calls back. */
__attribute__((import_module("slide2048"), import_name("traps"))) int slide2048_traps(Reader, const void *);
__attribute__((export_name("slide2048_call"))) void slide2048_call(Reader reader, const void *value) { reader(value); }
__attribute__((export_name("slide2048_crashed"))) void slide2048_crashed(void) { stop('!', slide2048_site); }

static int crashes(Reader reader, const void *value) { return slide2048_traps(reader, value); }
static void catch_crashes(void) {}
#else
#ifdef _WIN32
#define SAVE setjmp
#define RESUME longjmp
#else
#define SAVE _setjmp
#define RESUME _longjmp
#endif

static jmp_buf before_reading;
static volatile sig_atomic_t is_reading;

static int crashes(Reader reader, const void *value) {
    is_reading = 1;
    if (SAVE(before_reading)) {
        is_reading = 0;
        return 1;
    }
    reader(value);
    is_reading = 0;
    return 0;
}

static void on_signal(int number) {
    if (!is_reading) stop('!', slide2048_site);
    signal(number, on_signal);
#ifndef _WIN32
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
#endif
    RESUME(before_reading, 1);
}

static void catch_crashes(void) {
    signal(SIGSEGV, on_signal);
    signal(SIGABRT, on_signal);
    signal(SIGFPE, on_signal);
    signal(SIGILL, on_signal);
#ifndef _WIN32
    signal(SIGBUS, on_signal);
    signal(SIGTRAP, on_signal);
#endif
}
#endif

static void finish(void) {
    if (slide2048_is_on) fputs(".\n", trace);
    slide2048_is_on = 0;
    fflush(trace);
}

__attribute__((constructor(101))) static void start(void) {
    trace = fopen("slide2048.trace", "r+b");
    if (!trace || fscanf(trace, "%ld %ld", &slide2048_size, &bytes_left) != 2) _Exit(1);
    fseek(trace, 0, SEEK_END);
    slide2048_is_on = bytes_left > 0;
    atexit(finish);
    catch_crashes();
}

void slide2048_at(int site) {
    slide2048_site = site;
    if (slide2048_is_on) spend(fprintf(trace, "%d\n", site));
}

int slide2048_enter(int function, int arguments, const long *values) {
    int caller = slide2048_site;
    /* The deepest calls may be of helpers. One further up is part of what never ends. */
    if (++depth == DEEPEST - 100) endless_call = caller;
    if (depth > DEEPEST) stop('^', endless_call);
    slide2048_site = function;
    if (!slide2048_is_on) return caller;
    spend(fprintf(trace, "> %d", function));
    for (int index = 0; index < arguments; index++) spend(fprintf(trace, " %ld", values[index]));
    fputc('\n', trace);
    return caller;
}

void slide2048_leave(const int *caller) {
    depth--;
    slide2048_site = *caller;
    if (slide2048_is_on) spend(fprintf(trace, "<\n"));
}

void slide2048_cell(long long value) {
    if (count < MOST_CELLS) cells[count++] = value;
}

void slide2048_next_grid(void) { slide2048_cell(NEXT_GRID); }

static void report_if_changed(int owner, const char *name) {
    int slot = (owner * 61 + (unsigned char)name[0]) % MOST_NAMES;
    while (known[slot].cells && (known[slot].owner != owner || strcmp(known[slot].name, name)))
        slot = (slot + 1) % MOST_NAMES;
    size_t bytes = count * sizeof *cells;
    if (known[slot].count == count && (!count || !memcmp(known[slot].cells, cells, bytes))) return;
    known[slot].owner = owner;
    known[slot].name = name;
    known[slot].count = count;
    known[slot].cells = (long long *)realloc(known[slot].cells, bytes + 1);
    memcpy(known[slot].cells, cells, bytes);
    spend(fprintf(trace, "= %d.%s", owner, name));
    for (size_t index = 0; index < count; index++)
        spend(cells[index] == NEXT_GRID ? fprintf(trace, " |") : fprintf(trace, " %lld", cells[index]));
    fputc('\n', trace);
}

/* A pointer may not point anywhere yet. Then the variable holds no grid. */
void slide2048_read(int owner, const char *name, void (*reader)(const void *), const void *value) {
    count = 0;
    if (crashes(reader, value)) count = 0;
    report_if_changed(owner, name);
}

struct array {
    const char *base;
    long grids, rows, row_stride, cell_stride, cell_size;
};

static long long number_at(const char *cell, long size) {
    if (size == 1) return *(const signed char *)cell;
    if (size == 2) return *(const short *)cell;
    return size == 4 ? *(const int *)cell : *(const long long *)cell;
}

static void read_array(const void *value) {
    const struct array *array = (const struct array *)value;
    long stride = array->row_stride < 0 ? slide2048_size * array->cell_stride : array->row_stride;
    long side = slide2048_size + 1;
    if (array->rows < side) side = array->rows;
    if (stride > 0 && stride / array->cell_stride < side) side = stride / array->cell_stride;
    if (!array->base || side < slide2048_size || array->grids > MOST_GRIDS) return;
    for (long grid = 0; grid < array->grids; grid++) {
        slide2048_next_grid();
        for (long index = 0; index < side; index++) {
            const char *row = stride ? array->base + (grid * array->rows + index) * stride
                                     : ((const char *const *)array->base)[index];
            for (long column = 0; column < side; column++)
                slide2048_cell(number_at(row + column * array->cell_stride, array->cell_size));
        }
    }
}

void slide2048_array(int owner, const char *name, const void *base, long grids, long rows, long row_stride,
                     long cell_stride, long cell_size) {
    struct array array = {(const char *)base, grids, rows, row_stride, cell_stride, cell_size};
    slide2048_read(owner, name, read_array, &array);
}
