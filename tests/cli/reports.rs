//! What a report says and marks, on right programs that have a few lines changed.

use super::*;

/// The report on a program of `tests/programs/right/`, with each text changed to the next.
fn report(file: &str, changes: &[(&str, &str)], flags: &[&str]) -> String {
    let source = std::fs::read_to_string(project(&format!("tests/programs/right/{file}"))).unwrap();
    report_on(file, &source, changes, flags)
}

fn report_on(file: &str, source: &str, changes: &[(&str, &str)], flags: &[&str]) -> String {
    let mut source = source.to_owned();
    for (old, new) in changes {
        assert!(source.contains(old), "no {old:?} in {file}");
        source = source.replace(old, new);
    }
    let desk = Desk::new();
    desk.write(file, source);
    desk.run(&[&["check", file, "--no-save", "--show=cause"], flags].concat(), "").stdout
}

/// Asserts that the report has these words, wherever its lines break.
#[track_caller]
fn says(report: &str, sentences: &[&str]) {
    let text = Vec::from_iter(report.split_whitespace()).join(" ");
    for words in sentences {
        assert!(text.contains(words), "no {words:?} in\n{report}");
    }
}

/// Asserts that a line with this code has a mark with these words.
#[track_caller]
fn marks(report: &str, code: &str, label: &str) {
    let lines = Vec::from_iter(report.lines());
    let is_marked =
        |pair: &[&str]| pair[0].contains(code) && pair[1].contains("^ ") && pair[1].contains(label);
    assert!(lines.windows(2).any(is_marked), "no {label:?} under {code:?} in\n{report}");
}

const FOUR_MOVES: (&str, &str) = ("depth == 5", "depth == 4");
const C_READS: &str = "    search(0);";

#[test]
#[ignore = "needs a C compiler"]
fn a_board_of_exponents_is_read_as_its_tiles() {
    let encoding = "for (int i = 0; i < n * n; i++) { int *cell = &board[1 + i / n][1 + i % n]; \
        if (*cell) *cell = __builtin_ctz(*cell); } search(0); best = 1 << best;";
    let report = report("restore.c", &[FOUR_MOVES, ("*= 2", "+= 1"), (C_READS, encoding)], &[]);
    says(&report, &["plays four moves, not five", "keeps other numbers"]);
    marks(&report, "depth == 4", "was true, with depth = 4");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_probe_calls_no_function_of_the_program_and_outlives_its_exit() {
    let own = "void _Exit(int); void *memcpy(void *to, const void *from, size_t size) \
        { while (size--) ((volatile char *)to)[size] = ((const char *)from)[size]; return to; } int n,";
    let exit = ("return 0;", "fflush(stdout); _Exit(0);");
    let report = report("restore.c", &[("int n,", own), FOUR_MOVES, exit], &[]);
    marks(&report, "depth == 4", "was true");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_line_may_end_in_a_cr_alone() {
    marks(
        &report("restore.c", &[FOUR_MOVES, ("\n", "\r")], &[]),
        "21 |     if (depth == 4)",
        "was true",
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn a_bound_is_marked_with_its_values_and_the_loop_that_made_it() {
    let bound = "int hope = 0; for (int i = 0; i < n * n; i++) hope += board[1 + i / n][1 + i % n];\n\
        for (int i = n; i <= depth; i++) hope = 0;\nif (hope == 0 && n > 1) return;\nmemcpy(saved";
    let update = ("if (depth == 5) {", "{");
    let stop = ("        return;\n    }", "    }\n    if (depth == 5) return;");
    let report = report("restore.c", &[update, stop, ("memcpy(saved", bound)], &[]);
    marks(&report, "hope == 0", "was true, with hope = 0, n = 2");
    marks(&report, "i <= depth", "this loop ran once, with i = 2, n = 2, depth = 2");
}

#[test]
#[ignore = "needs a C compiler"]
fn the_fault_of_the_failing_board_comes_before_a_wrong_move_elsewhere() {
    let skip = ("search(depth + 1);", "if (memcmp(board, saved, sizeof board)) search(depth + 1);");
    let report = report("restore.c", &[skip, ("*= 2", "*= 4")], &[]);
    says(&report, &["has the right tile", "a separate fault"]);
    marks(&report, "depth == 5", "was false, with depth = 0");
}

#[test]
#[ignore = "needs a C compiler"]
fn an_endless_loop_has_its_lines_and_the_variable_that_never_changes() {
    let stuck =
        "int at = 0;\nwhile (at < n) {\nif (board[1][1 + at]) continue;\nat++;\n}\nsearch(0);";
    let report = report("restore.c", &[(C_READS, stuck)], &["-t", "0.3"]);
    says(&report, &["has an endless loop", "`at` never changes: it stays 0"]);
    marks(&report, "continue;", "each time");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_wrong_move_is_found_in_a_search_of_ten_moves() {
    let report = report(
        "restore.c",
        &[("depth == 5", "depth == 10"), ("push(n, i, -1, 0)", "push(n, 1, -1, 0)")],
        &["-k", "10"],
    );
    says(&report, &["makes a wrong move", "Moving down"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn many_arrays_are_watched_and_too_many_cost_only_that() {
    let arrays = String::from_iter((0..2000).map(|index| format!("int spare{index}[2][2];\n")));
    let declared = ("void search(", &*format!("{arrays}void search("));
    says(&report("restore.c", &[declared, FOUR_MOVES], &[]), &["four moves, not five"]);
    let used =
        String::from_iter((0..9000).map(|index| format!("spare{}[0][0] = n;\n", index % 2000)))
            + C_READS;
    let report = report("restore.c", &[declared, FOUR_MOVES, (C_READS, &used)], &[]);
    says(&report, &["WA ", "did not watch"]);
}

#[test]
#[ignore = "needs Python"]
fn python_is_watched_with_a_future_import_a_changing_debug_line_and_a_hard_exit() {
    let start = ("STEPS =", "from __future__ import annotations\nimport os, time\nSTEPS =");
    let end =
        ("print(best)", "print(f'at {time.time_ns()}s')\nprint(best, flush=True)\nos._exit(0)");
    let report = report("flags.py", &[start, FOUR_MOVES, end], &[]);
    says(&report, &["four moves, not five", "prints more than the plain answer"]);
    marks(&report, "time_ns", "printed");
}

#[test]
#[ignore = "needs Python"]
fn a_deep_recursion_that_ends_is_not_endless() {
    let deep = "def deep(k):\n    return 0 if k == 3000 else deep(k + 1)\n\n\ndeep(0)\n";
    let crashing = report("flags.py", &[("print(best)", &format!("{deep}print(best)"))], &[]);
    says(&crashing, &["recursion goes too deep"]);
    let looping = format!("import sys\nsys.setrecursionlimit(9999)\n{deep}while best:\n    pass");
    let looping = report("flags.py", &[("print(best)", &looping)], &["-t", "0.5"]);
    marks(&looping, "while best", "this loop did not end");
}

#[test]
#[ignore = "needs Python"]
fn the_line_that_changes_a_right_answer_is_marked() {
    let report = report("flags.py", &[("print(best)", "best //= size\nprint(best)")], &[]);
    marks(&report, "best //= size", "changed best from 2 to 1");
    assert!(!report.contains("in search()"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn rows_that_are_one_list_are_marked_where_they_are_made() {
    let copy = "[[0] * size] * size\n        for r in range(size):\n            for c in range(size):\n                moved[r][c] = board[r][c]";
    let report = report("flags.py", &[("[row[:] for row in board]", copy)], &[]);
    marks(&report, "[[0] * size] * size", "moved[0] and moved[1] share a row");
}

#[test]
#[ignore = "needs Python"]
fn tiles_as_text_are_blamed_only_if_numbers_mend_the_answer() {
    let text = [
        ("list(map(int, input().split()))", "input().split()"),
        ("*map(max, board)", "*(int(x) for r in board for x in r)"),
    ];
    marks(&report("flags.py", &text, &[]), "input().split()", "the tiles are text");
    let report =
        report("flags.py", &[text[0], text[1], ("print(best)", "print(best + size - 1)")], &[]);
    assert!(!report.contains("holds text"), "{report}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_wrong_tile_is_followed_into_the_list_that_made_it() {
    // A bare `count` is ambiguous here, except where a local one hides both.
    let names = (
        "int main() {",
        "using namespace std;\nint count;\nint main() {\nint count = 0;\ncount++;",
    );
    let report = report("sequences.cpp", &[("*= 2", "*= 4"), names], &[]);
    marks(&report, "*= 4", "wrote the 8");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_wrong_move_is_found_where_a_recursion_only_picks_ten_moves() {
    let picks = "Game start, game;\nint best, ways[10];\nvoid pick(int at) {\n\
        if (at < 10) { REP(way, at < 4 ? 1 : 4) { ways[at] = way; pick(at + 1); } return; }\n\
        game = start;\nREP(move, 10) { REP(turn, ways[move]) game.rotate(); game.push(); }\n\
        REP(r, n) REP(c, n) best = std::max(best, game.cells[r][c]);\n}\n\
        int main() {\nstd::cin >> n;\nstart.cells.assign(n, std::vector<int>(n));\n\
        REP(r, n) REP(c, n) std::cin >> start.cells[r][c];\npick(0);\nstd::cout << best;\n}\n\
        void unused() {";
    let report =
        report("sequences.cpp", &[("*= 2", "*= 4"), ("int main() {", picks)], &["-k", "10"]);
    marks(&report, "*= 4", "wrote the");
}

#[test]
#[ignore = "needs Python"]
fn a_first_move_or_a_limit_that_the_caller_gives_is_marked_there() {
    let starts = "start = [list(map(int, input().split())) for _ in range(size)]\n\
        for step in STEPS[1:]:\n    first = [row[:] for row in start]\n    move(first, *step)\n    search(first, 1)";
    let call = "search([list(map(int, input().split())) for _ in range(size)], 0)";
    marks(&report("flags.py", &[(call, starts)], &[]), "STEPS[1:]", "this loop ran 3 times");
    let limit = [
        ("depth):", "depth, limit):"),
        ("depth == 5", "depth == limit"),
        ("depth + 1", "depth + 1, limit"),
        ("], 0)", "], 0, 4)"),
    ];
    marks(&report("flags.py", &limit, &[]), "], 0, 4)", "the search starts here");
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_watched_in_constructors_and_lambdas() {
    let lambda = "int[] first; first = new int[1];\nRunnable bump = () -> {\nfirst[0]++;\n};\nbump.run();\nint best = 0;";
    let constructor = (
        "class State {",
        "class State { State() { this(0); } State(int moves) { this.moves = moves; }",
    );
    let report = report(
        "Breadth.java",
        &[("int best = 0;", lambda), constructor, ("moves < 5", "moves < 4")],
        &[],
    );
    marks(&report, "state.moves < 4", "this loop did not run, with state.moves = 4");
}

/// A queue whose moves are lambdas, each made from the one before.
const LAMBDAS: &str = "\
def push(line):
    tiles, out = [tile for tile in line if tile], []
    while tiles:
        tile = tiles.pop(0)
        out.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return out + [0] * (len(line) - len(out))
left = lambda rows: [push(row) for row in rows]
right = lambda rows: [push(row[::-1])[::-1] for row in rows]
swap = lambda rows: [list(column) for column in zip(*rows)]
up = lambda rows: swap(left(swap(rows)))
down = lambda rows: swap(right(swap(rows)))
waiting, best = [([list(map(int, input().split())) for _ in range(int(input()))], 0)], 0
while waiting:
    board, depth = waiting.pop(0)
    best = max(best, *map(max, board))
    for move in (left, right, up, down) if depth < 5 else ():
        moved = move(board)
        waiting.append((moved, depth + 1))
print(best)
";

#[test]
#[ignore = "needs Python"]
fn moves_that_are_lambdas_are_not_accused_of_what_others_do() {
    let report = |old, new| report_on("main.py", LAMBDAS, &[(old, new)], &[]);
    let stops = report(
        "        waiting.append",
        "        if moved == board:\n            break\n        waiting.append",
    );
    marks(&stops, "moved == board", "was true");
    assert!(!stops.contains("separate fault"), "{stops}");
    let mirrors = report("push(row[::-1])", "push(row)");
    marks(&mirrors, "right = lambda", "go the same way");
}

/// Five nested loops, and a move that takes three calls.
const NESTED: &str = "\
def slide(rows):
    slid = [[0] * len(rows) for _ in rows]
    for row, into in zip(rows, slid):
        for at, tile in enumerate(tile for tile in row if tile):
            into[at] = tile
    return slid
def merge(rows):
    for row in rows:
        for at in range(len(row) - 1):
            if row[at] == row[at + 1]:
                row[at], row[at + 1] = 2 * row[at], 0
    return rows
# gap
def left(rows):
    moved = slide(rows)
    moved = merge(moved)
    moved = slide(moved)
    return moved
def right(rows):
    return [row[::-1] for row in left([row[::-1] for row in rows])]
def up(rows):
    return [list(row) for row in zip(*left(list(zip(*rows))))]
def down(rows):
    return up(rows[::-1])[::-1]
def moves(rows):
    return [left(rows), right(rows), up(rows), down(rows)]
best = 0
for a in moves([list(map(int, input().split())) for _ in range(int(input()))]):
    for b in moves(a):
        for c in moves(b):
            for d in moves(c):
                for e in moves(d):
                    best = max(best, *map(max, e))
print(best)
";

#[test]
#[ignore = "needs Python"]
fn a_missing_flip_among_nested_loops_is_a_fault_of_that_move() {
    let report = report_on("main.py", NESTED, &[("up(rows[::-1])", "up(rows)")], &[]);
    marks(&report, "def down", "go the same way");
}

#[test]
#[ignore = "needs Python"]
fn a_move_that_lacks_a_call_shows_those_that_it_makes() {
    let changes = [("    moved = slide(moved)\n", ""), ("# gap", &"\n".repeat(30))];
    let report = report_on("main.py", NESTED, &changes, &[]);
    marks(&report, "moved = merge(moved)", "one of the calls in this move");
}

#[test]
#[ignore = "needs Python"]
fn flags_of_an_earlier_move_are_marked_where_they_were_last_cleared() {
    let once = ("    for down, across in", "    merged.clear()\n    for down, across in");
    let report = report("flags.py", &[("    merged.clear()\n", ""), once], &[]);
    marks(&report, "not in merged", "was never true");
    marks(&report, "merged.clear()", "an earlier move has written to it since");
}

#[test]
#[ignore = "needs Python"]
fn a_move_at_the_start_of_a_call_counts_towards_the_limit() {
    let changes = [
        ("depth):", "depth, step):\n    board = [row[:] for row in board]\n    move(board, *step)"),
        ("        moved = [row[:] for row in board]\n        move(moved, down, across)\n", ""),
        ("if moved != board:\n            search(moved,", "search(board,"),
        ("depth + 1", "depth + 1, (down, across)"),
        ("search([list", "start = ([list"),
        (", 0)\nprint", ")\nfor first in STEPS:\n    search(start, 0, first)\nprint"),
    ];
    let six = report("flags.py", &changes, &[]);
    says(&six, &["plays six moves, not five"]);
    marks(&six, "search(start, 0, first)", "the search starts here");

    let wrong_move = [("start, 0", "start, 1"), ("not in merged", "not in merged and across != 1")];
    let five = report("flags.py", &[&changes[..], &wrong_move].concat(), &[]);
    says(&five, &["makes a wrong move"]);
    assert!(!five.contains("does not explain"), "{five}");
}

/// A search whose calls leave no trace when the cache has their answer.
const CACHED: &str = "\
from functools import lru_cache
def push(line):
    tiles, out = [tile for tile in line if tile], []
    while tiles:
        tile = tiles.pop(0)
        out.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return tuple(out + [0] * (len(line) - len(out)))
def move(rows, way):
    lines = rows if way < 2 else tuple(zip(*rows))
    step = -1 if way % 2 else 1
    lines = tuple(push(line[::step])[::step] for line in lines)
    return lines if way < 2 else tuple(zip(*lines))
@lru_cache(maxsize=None)
def search(rows, left):
    if left == 0:
        return max(map(max, rows))
    best = 0
    for way in range(4):
        best = max(best, search(move(rows, way), left - 1))
    return best
print(search(tuple(tuple(map(int, input().split())) for _ in range(int(input()))), 5))
";

#[test]
#[ignore = "needs Python"]
fn moves_whose_search_a_cache_answers_are_not_taken_for_one_move() {
    let report = report_on("main.py", CACHED, &[("range(4)", "range(3)")], &[]);
    says(&report, &["Every move that we saw was right"]);
    marks(&report, "range(3)", "this loop ran 3 times");
}

#[test]
#[ignore = "needs Python"]
fn generators_that_feed_each_other_are_not_taken_for_a_move() {
    let chain = "def after(boards):\n    for rows in boards:\n        for way in range(4):\n            \
        yield move(rows, way)\n\
        boards = [tuple(tuple(map(int, input().split())) for _ in range(int(input())))]\n\
        for _ in range(4):\n    boards = after(boards)\n\
        print(max(max(map(max, rows)) for rows in boards))\n";
    let (moves, _) = CACHED.split_once("@lru_cache").unwrap();
    let report = report_on("main.py", &format!("{moves}{chain}"), &[], &[]);
    says(&report, &["plays four moves, not five", "Every move that we saw was right"]);
}

/// A board in an object, whose constructor copies only the outer list.
const OBJECTS: &str = "\
class Game:
    def __init__(self, rows):
        self.rows = rows[:]
        self.size = len(rows)
    def push(self, cells):
        tiles, out = [self.rows[r][c] for r, c in cells if self.rows[r][c]], []
        while tiles:
            tile = tiles.pop(0)
            out.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
        for (r, c), tile in zip(cells, out + [0] * self.size):
            self.rows[r][c] = tile
    def move(self, way):
        for line in range(self.size):
            cells = [(line, at) if way < 2 else (at, line) for at in range(self.size)]
            self.push(cells[::-1] if way % 2 else cells)
def search(game, depth):
    best = max(map(max, game.rows))
    if depth < 5:
        for way in range(4):
            other = Game(game.rows)
            other.move(way)
            best = max(best, search(other, depth + 1))
    return best
print(search(Game([list(map(int, input().split())) for _ in range(int(input()))]), 0))
";

#[test]
#[ignore = "needs Python"]
fn a_shallow_copy_in_a_constructor_is_marked_with_both_names() {
    let report = report_on("main.py", OBJECTS, &[], &[]);
    marks(&report, "rows[:]", "self.rows and rows share a row");
    marks(&report, "self.rows[r][c] = tile", "wrote to both");
}

#[test]
#[ignore = "needs Python"]
fn a_recursion_that_runs_past_its_limit_has_that_test_marked() {
    let changes = [("        return\n", "        pass\n"), ("moved != board", "moved")];
    let report = report("flags.py", &changes, &[]);
    marks(&report, "depth + 1", "deeper and deeper");
    marks(&report, "depth == 5", "was false, with depth = ");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_line_that_only_copies_a_wrong_tile_is_not_said_to_make_it() {
    let push = "void push() {\nstd::vector<int> lines[20];\nREP(r, n) REP(c, n) {\n\
        int tile = cells[r][c];\ncells[r][c] = 0;\n\
        if (tile && lines[r].size() && lines[r].back() == tile)\nlines[r].back() *= 2;\n\
        else if (tile)\nlines[r].push_back(tile);\n}\n\
        REP(r, n) REP(c, (int)lines[r].size())\ncells[r][c] = lines[r][c];\n}\nvoid unused() {";
    let report = report("sequences.cpp", &[("void push() {", push)], &[]);
    assert!(!report.contains("made the 8"), "{report}");
    marks(&report, "*= 2", "before the 8 was written");
}

#[test]
#[ignore = "needs Python"]
fn a_board_may_be_left_rotated_by_as_much_as_its_size() {
    let rotating = "def turn(rows, times):\n    for _ in range(times % 4):\n        \
        rows = tuple(zip(*rows[::-1]))\n    return rows\n\
        def move(rows, way):\n    \
        return turn(tuple(push(row) for row in turn(rows, way)), len(rows) - way)\n\
        def unused(rows, way):";
    let changes = [
        ("def move(rows, way):", rotating),
        ("@lru_cache(maxsize=None)\n", ""),
        ("return max(map(max, rows))", "return max(map(max, rows)) * (len(rows) != 2)"),
    ];
    let report = report_on("main.py", CACHED, &changes, &[]);
    says(&report, &["has the right tile, but prints another number"]);
}

#[test]
#[ignore = "needs Python"]
fn text_that_marks_a_merged_tile_is_not_blamed() {
    let changes = [
        FOUR_MOVES,
        (" and (nr, nc) not in merged", ""),
        ("merged.add((nr, nc))", "board[nr][nc] = str(board[nr][nc])"),
        (
            "        if moved !=",
            "        moved = [list(map(int, row)) for row in moved]\n        if moved !=",
        ),
    ];
    says(&report("flags.py", &changes, &[]), &["four moves, not five"]);
}

#[test]
#[ignore = "needs Python"]
fn a_loop_over_directions_is_not_taken_for_a_sequence() {
    let queue = "def go(rows, way):\n    if way < 2:\n        \
        return [*map(list, zip(*go([*map(list, zip(*rows))], way + 2)))]\n    \
        step = -1 if way % 2 else 1\n    for at, row in enumerate(rows):\n        \
        rows[at] = list(push(row[::step])[::step])\n    return rows\n\
        boards, best = [[list(map(int, input().split())) for _ in range(int(input()))]], 0\n\
        for _ in range(5):\n    level, boards = boards, []\n    for board in level:\n        \
        for way in range(4):\n            moved = board\n            moved = go(moved, way)\n            \
        boards.append(moved)\n            best = max(best, *map(max, moved))\nprint(best)\n";
    let (push, _) = CACHED.split_once("def move").unwrap();
    let report = report_on("main.py", &format!("{push}{queue}"), &[], &[]);
    marks(&report, "moved = board", "moved and board share a row");
}

#[test]
#[ignore = "needs Python"]
fn flags_that_another_direction_left_are_marked_or_else_nothing_is_blamed() {
    let cleared_if = |test: &str| {
        let clears = format!("        if {test}:\n            merged.clear()\n        if moved !=");
        report("flags.py", &[("    merged.clear()\n", ""), ("        if moved !=", &clears)], &[])
    };
    marks(&cleared_if("down == 0"), "merged.clear()", "an earlier move has written to it since");
    // Here the wrong move changes nothing, and so the search drops it.
    let dropped = cleared_if("down != -1");
    assert!(dropped.starts_with("WA") && !dropped.contains("skips a move"), "{dropped}");
}
