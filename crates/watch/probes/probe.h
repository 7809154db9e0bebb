/* What a probed C or C++ program calls. It includes no header, since any name that one declares
   might also be a name of the learner's. */
#ifndef SLIDE2048_PROBE_H
#define SLIDE2048_PROBE_H

#ifdef __cplusplus
extern "C" {
#endif
/* The macros below are expanded after a line such as `#define int long long`. */
typedef int slide2048_int;
typedef long slide2048_long;
extern int slide2048_site, slide2048_is_on, slide2048_is_close;
extern long slide2048_size;
void slide2048_at(int site);
void slide2048_turn(int site);
void slide2048_finish(void);
int slide2048_is_too_deep(int function);
int slide2048_enter(int function, int count, const long *arguments);
void slide2048_leave(const int *caller);
void slide2048_cell(long long value);
void slide2048_next_grid(void);
void slide2048_read(int owner, const char *name, void (*reader)(const void *), const void *value);
/* Strides are in bytes. A row stride of 0 means that rows are pointers, and -1 that they are N
   cells apart. */
void slide2048_array(int owner, const char *name, const void *base, long grids, long rows, long row_stride,
                     long cell_stride, long cell_size);
void slide2048_showing(int site, int is_after);
void slide2048_number(const char *name, long long value, int is_truth);
void slide2048_line(const char *name, void (*reader)(const void *), const void *value);
void slide2048_row(const char *name, const void *base, long length, long cell_size);
#ifdef __cplusplus
}
#endif

#define SLIDE2048_ENTER(function, count, ...)                                                      \
    const slide2048_long slide2048_arguments[] = {__VA_ARGS__};                                    \
    const slide2048_int slide2048_caller __attribute__((cleanup(slide2048_leave), unused)) =       \
        slide2048_enter(function, count, slide2048_arguments);

/* A look may read memory that was never set, which a build with checks would blame on the program. */
#ifdef SLIDE2048_CHECKED
#define SLIDE2048_LOOK(...)
#define SLIDE2048_SHOW(...)
#else
#define SLIDE2048_LOOK(...)                                                                        \
    if (slide2048_is_on) {                                                                         \
        __VA_ARGS__                                                                                \
    }
#define SLIDE2048_SHOW(site, is_after, ...)                                                        \
    if (slide2048_is_close) {                                                                      \
        slide2048_showing(site, is_after);                                                         \
        __VA_ARGS__                                                                                \
    }
#endif

#ifdef __cplusplus
namespace slide2048 {
/* A larger collection is a queue of boards, and each is seen when it is taken out. */
constexpr long most_grids = 12;
constexpr int deepest = 3;

template <class T> const T &any();
template <class...> using Void = void;
#define SLIDE2048_CAN(name, expression)                                                            \
    template <class T, class = void> constexpr bool name = false;                                  \
    template <class T> constexpr bool name<T, Void<decltype(expression)>> = true;
SLIDE2048_CAN(is_multiplied, (any<T>() * 2, static_cast<long long>(any<T>())))
SLIDE2048_CAN(has_items, &any<T>()[0])
SLIDE2048_CAN(is_adaptor, any<typename T::container_type>()[0])
SLIDE2048_CAN(has_size, any<T>().size())
SLIDE2048_CAN(is_pair, any<T>().second)
SLIDE2048_CAN(has_fields, any<T>().slide2048_fields(0))
SLIDE2048_CAN(points_to_fields, any<T>()->slide2048_fields(0))
SLIDE2048_CAN(has_tile, any<T>().slide2048_tile())
#undef SLIDE2048_CAN

/* The operators of a program's own class are its code, which a probe must not run. */
template <class T> constexpr bool is_number = is_multiplied<T> && !__is_class(T);
template <class T> constexpr bool is_indexed = has_items<T> && !has_fields<T> && !has_tile<T>;
template <class T> constexpr bool is_fraction = false;
template <> inline constexpr bool is_fraction<float> = true;
template <> inline constexpr bool is_fraction<double> = true;
template <class T> constexpr bool is_truth = false;
template <> inline constexpr bool is_truth<bool> = true;

template <class T> constexpr bool is_text = false;
template <> inline constexpr bool is_text<char> = true;
template <class T> constexpr long length = 0;
template <class T, decltype(sizeof 0) n> constexpr long length<T[n]> = n;

/* A pointer does not tell, so it is taken to hold what a board needs. */
template <class T> long count(const T &items) {
    if constexpr (has_size<T>) return static_cast<long>(items.size());
    else if constexpr (length<T> > 0) return length<T>;
    else return slide2048_size + 1;
}

template <class T> constexpr bool is_cell(const T *) {
    if constexpr (is_pair<T>) return is_number<decltype(T::first)>;
    else return has_tile<T> || (is_number<T> && !is_text<T>);
}

template <class T> long long tile(const T &cell) {
    if constexpr (is_pair<T>) return tile(cell.first);
    else if constexpr (has_tile<T>) return cell.slide2048_tile();
    else return static_cast<long long>(cell);
}

template <class T> constexpr bool is_row(const T *) {
    if constexpr (is_indexed<T>) return is_cell(decltype(&any<T>()[0]){});
    else return false;
}

template <class T> void read_grid(const T &rows) {
    long side = count(rows) > slide2048_size ? slide2048_size + 1 : count(rows);
    if constexpr (!has_size<T> && length<T> == 0) side = slide2048_size;
    for (long row = 0; row < side && side >= slide2048_size; row++)
        if (count(rows[row]) < side) side = row < slide2048_size ? count(rows[row]) : row;
    if (side < slide2048_size) return;
    slide2048_next_grid();
    for (long row = 0; row < side; row++)
        for (long column = 0; column < side; column++) slide2048_cell(tile(rows[row][column]));
}

template <class T> void find(const T &value, int depth) {
    if (depth > deepest) return;
    if constexpr (has_fields<T>) value.slide2048_fields(depth + 1);
    else if constexpr (points_to_fields<T> && length<T> == 0) value->slide2048_fields(depth + 1);
    else if constexpr (is_pair<T>) find(value.first, depth + 1), find(value.second, depth + 1);
    else if constexpr (is_indexed<T>) {
        constexpr decltype(&value[0]) item{};
        if constexpr (is_row(item)) read_grid(value);
        else if constexpr (is_cell(item) && has_size<T>) {
            if (count(value) != slide2048_size * slide2048_size) return;
            slide2048_next_grid();
            for (long index = 0; index < count(value); index++) slide2048_cell(tile(value[index]));
        } else if constexpr (has_size<T> || length<T> > 0) {
            for (long index = 0; index < count(value) && count(value) <= most_grids; index++)
                find(value[index], depth + 1);
        }
    }
}

template <class T> void see(int owner, const char *name, const T &value) {
    auto reader = [](const void *found) { find(*static_cast<const T *>(found), 0); };
    slide2048_read(owner, name, reader, __builtin_addressof(value));
}

/* A queue or a stack keeps its items in a member that only a class made from it may name. */
template <class T> struct Opened : T {
    static const typename T::container_type &items(const T &adaptor) { return adaptor.*&Opened::c; }
};

template <class T> void show(const char *name, const T &value) {
    if constexpr (is_number<T>) {
        if (!is_fraction<T>) slide2048_number(name, static_cast<long long>(value), is_truth<T>);
    } else if constexpr (is_adaptor<T>) show(name, Opened<T>::items(value));
    else if constexpr (is_row(static_cast<const T *>(nullptr))) {
        auto reader = [](const void *found) {
            const T &items = *static_cast<const T *>(found);
            for (long index = 0; index < count(items) && index < 64; index++) slide2048_cell(tile(items[index]));
        };
        slide2048_line(name, reader, __builtin_addressof(value));
    }
}
} // namespace slide2048
#endif
#endif
