/* The probe for C and C++. It is built as either. The events are those of `trace.rs`.
   A program may have its own memcpy, strcmp or malloc, so the probe calls none of their kind. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "probe.h"

#ifndef __wasm__
#include <setjmp.h>
#include <signal.h>
#endif

enum { MOST_SITES = 8192, MOST_NAMES = 16384, MOST_CELLS = 8192, MOST_GRIDS = 12 };
enum { LONGEST_LINE = 24, DEEPEST_SEARCH = 5, SAMPLE_EVERY = 85, TAIL = 3000, TAIL_CALLS = 100 };
static const long long NEXT_GRID = -0x7fffffffffffffffLL;

int slide2048_site, slide2048_is_on, slide2048_is_close;
long slide2048_size;

static FILE *trace;
static long bytes_left, most_turns, most_calls, search, search_depth, sampled, passes, depth;
static long long reached, first, last;
static char followed[256];
static long turns[MOST_SITES + 1], search_depths[DEEPEST_SEARCH + 1];
static int searches, shown_site, shown_kind;
/* The library may call a function of the program's, which must then report nothing. */
static int is_busy = 1;
static long long cells[MOST_CELLS];
static size_t count;
static struct {
    unsigned long long name, cells;
} known[MOST_NAMES];

static void say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    is_busy++;
    bytes_left -= vfprintf(trace, format, values);
    is_busy--;
    va_end(values);
    if (bytes_left <= 0) slide2048_is_on = 0;
}

static void stop(void) {
    is_busy++;
    fflush(trace);
    _Exit(1);
}

static void crash(void) {
    say("\n! %d\n", slide2048_site);
    stop();
}

typedef void (*Reader)(const void *);

#ifdef __wasm__
/* There are no signals. The page catches a crash, and calls back. */
__attribute__((import_module("slide2048"), import_name("traps"))) int slide2048_traps(Reader, const void *);
__attribute__((export_name("slide2048_call"))) void slide2048_call(Reader reader, const void *value) { reader(value); }
__attribute__((export_name("slide2048_crashed"))) void slide2048_crashed(void) { crash(); }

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
    if (!is_reading) crash();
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

void slide2048_finish(void) {
    if (slide2048_is_on) say(".\n");
    slide2048_is_on = 0;
    is_busy++;
    fflush(trace);
}

__attribute__((constructor(101))) static void start(void) {
    trace = fopen("slide2048.trace", "r+b");
    if (!trace || fscanf(trace, "%ld %ld %lld %lld %ld %ld %ld %ld %ld %*d %255s", &slide2048_size, &bytes_left, &first,
                         &last, &most_turns, &most_calls, &search, &search_depth, &sampled, followed) != 10)
        _Exit(1);
    fseek(trace, 0, SEEK_END);
    atexit(slide2048_finish);
    catch_crashes();
    slide2048_is_on = bytes_left > 0;
    is_busy = 0;
}

/* The run is given up, after a close look at what it does next. */
static void give_up(char event, int site) {
    if (last) return;
    say("%c %d\n", event, site);
    first = reached + 1;
    last = first + TAIL;
}

void slide2048_at(int site) {
    if (is_busy) return;
    slide2048_site = site;
    turns[site + 1] = 0;
    if (++reached == last) stop();
    if (site == sampled) slide2048_is_on = bytes_left > 0 && passes++ % SAMPLE_EVERY < 2;
    slide2048_is_close = first && reached >= first;
    if (slide2048_is_on) say("%d\n", site);
    if (slide2048_is_close && most_calls) say("%d %ld\n", site, depth);
}

void slide2048_turn(int site) {
    if (!is_busy && ++turns[site] == most_turns) give_up('@', site);
    slide2048_at(site);
}

int slide2048_is_too_deep(int function) { return function == search && searches == search_depth; }

int slide2048_enter(int function, int arguments, const long *values) {
    int caller = slide2048_site;
    if (is_busy) return caller;
    if (++depth == most_calls) give_up('^', function);
    if (most_calls && depth > most_calls + TAIL_CALLS) stop();
    if (function == search && searches < DEEPEST_SEARCH) search_depths[++searches] = depth;
    slide2048_site = function;
    if (!slide2048_is_on) return caller;
    say("> %d", function);
    for (int index = 0; index < arguments; index++) say(" %ld", values[index]);
    say("\n");
    return caller;
}

void slide2048_leave(const int *caller) {
    if (is_busy) return;
    if (searches && search_depths[searches] == depth) searches--;
    depth--;
    slide2048_site = *caller;
    if (slide2048_is_on) say("<\n");
}

void slide2048_cell(long long value) {
    if (count < MOST_CELLS) cells[count++] = value;
}

void slide2048_next_grid(void) { slide2048_cell(NEXT_GRID); }

static unsigned long long mixed(unsigned long long hash, long long value) {
    hash = (hash ^ (unsigned long long)value) * 0x9e3779b97f4a7c15ULL + 1;
    return hash ^ hash >> 29;
}

static void report_if_changed(int owner, const char *name) {
    unsigned long long key = mixed(1, owner), hash = 0;
    for (const char *letter = name; *letter; letter++) key = mixed(key, *letter);
    for (size_t index = 0; index < count; index++) hash = mixed(hash, cells[index]);
    size_t slot = key % MOST_NAMES;
    for (int tried = 0; tried < 64 && known[slot].name && known[slot].name != key; tried++)
        slot = (slot + 1) % MOST_NAMES;
    if (known[slot].cells == hash) return;
    known[slot].name = key;
    known[slot].cells = hash;
    say("= %d.%s", owner, name);
    for (size_t index = 0; index < count; index++) say(cells[index] == NEXT_GRID ? " |" : " %lld", cells[index]);
    say("\n");
}

/* A pointer may not point anywhere yet. Then the variable holds nothing. */
static void read_cells(Reader reader, const void *value) {
    count = 0;
    is_busy++;
    if (crashes(reader, value)) count = 0;
    is_busy--;
}

void slide2048_read(int owner, const char *name, void (*reader)(const void *), const void *value) {
    if (is_busy) return;
    read_cells(reader, value);
    report_if_changed(owner, name);
}

void slide2048_showing(int site, int is_after) {
    shown_site = site;
    shown_kind = is_after ? ';' : ':';
}

static int starts_value(const char *name) {
    size_t same = 0;
    while (name[same] && name[same] == followed[same]) same++;
    if (is_busy || (followed[0] != '*' && name[same] != followed[same])) return 0;
    say("%c %lld %d %s ", shown_kind, reached, shown_site, name);
    return 1;
}

void slide2048_number(const char *name, long long value, int is_truth) {
    if (starts_value(name)) say(!is_truth ? "%lld\n" : value ? "true\n" : "false\n", value);
}

void slide2048_line(const char *name, void (*reader)(const void *), const void *value) {
    if (!starts_value(name)) return;
    read_cells(reader, value);
    say("[");
    for (size_t index = 0; index < count && index < LONGEST_LINE; index++) say(index ? ", %lld" : "%lld", cells[index]);
    say("]\n");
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

static void read_row(const void *value) {
    const struct array *row = (const struct array *)value;
    for (long index = 0; index < row->rows && index < LONGEST_LINE; index++)
        slide2048_cell(number_at(row->base + index * row->cell_size, row->cell_size));
}

void slide2048_row(const char *name, const void *base, long length, long cell_size) {
    struct array row = {(const char *)base, 1, length, cell_size, cell_size, cell_size};
    slide2048_line(name, read_row, &row);
}
