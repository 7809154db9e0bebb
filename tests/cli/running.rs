//! `run`: one program on one board.

use super::*;

/// It answers with the largest tile of the input, and so is right only if nothing merges.
const LAZY: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let tiles = text.split_whitespace().skip(1).map(|tile| tile.parse::<u32>().unwrap());
    (0..2000).for_each(|line| eprintln!("debug {line} \u{1b}[2J"));
    println!("{}", tiles.max().unwrap());
}"#;
const BOARD: &str = "0 0 0/2 4 2/0 0 4";

fn with_source(name: &str, text: &str) -> Desk {
    let desk = Desk::new();
    desk.write(name, text);
    desk
}

fn project_text(path: &str) -> String {
    std::fs::read_to_string(project(path)).unwrap()
}

impl Output {
    /// The same words, however they are wrapped.
    #[track_caller]
    pub(super) fn shows(&self, words: &str) -> &Self {
        let flat = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        assert!(flat(&self.stdout).contains(&flat(words)), "no {words:?} in {}", self.stdout);
        self
    }
}

#[test]
fn all_that_is_printed_stands_beside_the_right_answer() {
    let desk = with_source("main.rs", LAZY);
    let wrong = desk.run(&["run", "main.rs", "-"], "[[2, 2], [0, 0]] => 8");
    wrong.shows("WA Wrong answer").shows("Right answer 4, by the moves L Your answer 2");
    wrong.says("the stored answer 8 is wrong");
    assert_eq!((wrong.status, wrong.stdout.matches("| debug ").count()), (1, 2000));
    assert!(!wrong.stdout.contains('\u{1b}'));

    desk.write("stuck.txt", "2\n2 4\n4 2\n");
    assert_eq!(
        desk.run(&["run", "main.rs", "stuck.txt"], "").shows("Right on this board").status,
        0
    );
    let unseen = desk.run(&["run", "main.rs", "stuck.txt", "--play", "L"], "");
    assert_eq!(unseen.shows("We cannot show move 1 (left)").status, 1);
    assert!(!desk.path("test").exists());
}

#[test]
fn the_board_is_by_default_the_counterexample_that_was_found_last() {
    let desk = with_source("main.rs", LAZY);
    desk.run(&["run", "main.rs"], "").is(2, "").says("has no counterexample");
    let long_ago = |name: &str, seconds| {
        desk.write(name, "2\n8 8\n0 0\n");
        let file = std::fs::File::options().write(true).open(desk.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds)).unwrap();
    };
    long_ago("test/counterexample-k5-2.in", 100);
    long_ago("test/counterexample-k10-1.in", 200);
    long_ago("test/mine.in", 300);
    desk.run(&["run", "main.rs"], "").says("counterexample-k10-1.in").shows("up to 10 moves");

    let check = || desk.run(&["check", "main.rs", "--show", "board"], "");
    check().says("saved as");
    // The next check finds the same board again, which makes it the last once more.
    let found = desk.path("test/counterexample-k5-1.in");
    let file = std::fs::File::options().write(true).open(found).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    check().says("counterexample-k5-1.in");
    desk.run(&["run", "main.rs"], "").says("counterexample-k5-1.in").shows("up to 5 moves");
}

#[test]
fn bad_input_is_refused_before_anything_is_built() {
    let desk = with_source("main.rs", "not Rust");
    let refused = |args: &[&str], input: &str, words: &str| {
        desk.run(&[&["run"], args].concat(), input).is(2, "").says(words);
    };
    refused(&["main.rs", "-"], "1\n2\n1\n4\n", "line 3: here a second board starts");
    refused(&["main.rs", "-"], "2 2 4 0", "line 1: the problem's boards are squares");
    refused(&["main.rs", "-"], "2 2/3 0", "line 1");
    refused(&["main.rs", "-", "--play", ""], BOARD, "at least one move");
    refused(&["main.rs", "-", "--play", &"L".repeat(21)], BOARD, "at most 20 moves");
    refused(&["mian.rs", "-"], BOARD, "cannot read mian.rs");
    desk.write("board.txt", BOARD);
    refused(&["board.txt", "main.rs"], "", "give the source first");
    refused(&["board.txt"], "", "cannot tell the language");
    refused(&[".", "-"], BOARD, "is a folder");
    assert_eq!(desk.run(&["run", "main.rs", "-"], BOARD).shows("CE Compile error").status, 1);
}

#[test]
#[ignore = "needs Python, a C and a C++ compiler, Java and Node.js"]
fn right_programs_make_the_boards_of_the_rules() {
    // Only its first moves fit in a trace, so each move needs a run of its own.
    let large = run(&["gen", "--family", "half", "--size", "7"], "").stdout;
    for (name, board) in [
        ("flags.py", &large[..]),
        ("restore.c", &large),
        ("flat.js", &large),
        ("Breadth.java", BOARD),
        ("sequences.cpp", &large),
    ] {
        let source = project(&format!("tests/programs/right/{name}"));
        let output = run(&["run", &source, "-", "--play", "RDLU"], board);
        assert_eq!(output.shows("makes the same board as the rules").status, 0, "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_first_board_that_differs_is_marked_though_the_answer_is_right() {
    let desk = with_source("main.py", &project_text("examples/typo.py"));
    let output = desk.run(&["run", "main.py", "-", "--play", "RD", "--html", "p.html"], "8 0/0 0");
    output.shows("The answer is right, but the board after move 2 is not");
    output.shows("Move 1: R (right) the rules your code . 8 . 8 . . . . Move 2");
    output.shows("Move 2: D (down) <- the first difference the rules your code . . . . . 8 8 .");
    assert!(output.status == 1 && desk.read("p.html").contains(r#""opensAt":2"#));
}

#[test]
#[ignore = "needs Python"]
fn a_move_that_crashes_is_not_shown_half_made() {
    let typo = project_text("examples/typo.py");
    let crashing = typo.replace("[size - 1 - row][row]", "[size - 1 - row][column + 1]");
    let desk = with_source("week1/main.py", &crashing);
    let output = desk.run(&["run", "week1/main.py", "-", "--play", "D"], BOARD);
    output.shows("week1/main.py:33:");
    output.shows("RTE Runtime error").shows("IndexError").shows("We cannot show move 1 (down)");
}

#[test]
#[ignore = "needs Python"]
fn a_search_of_ten_moves_that_skips_is_followed() {
    let source = project("examples/ten-moves/step6_remember_boards.py");
    let output =
        run(&["run", &source, "-", "-k", "10", "--play", "LLDRULD"], "2 4 8/16 32 64/0 2 128");
    assert_eq!(output.shows("Move 7: D (down)").status, 0, "{}", output.stdout);
}

#[test]
#[ignore = "needs Python"]
fn a_late_sequence_is_reached_though_all_of_them_are_too_long_to_watch() {
    let typo = project_text("examples/typo.py");
    let search = "
from itertools import product
best = 0
for pushes in product([up, left, right, down], repeat=5):
    moved = start
    for push in pushes:
        moved = push(moved)
    best = max(best, max(map(max, moved)))
print(best)
";
    let source = typo[..typo.find("def search").unwrap()].to_owned()
        + "size = int(input())\nstart = [list(map(int, input().split())) for _ in range(size)]"
        + search;
    let board = "2 2 4 0/0 4 4 8/2 0 2 16/8 8 0 2";
    let output =
        with_source("main.py", &source).run(&["run", "main.py", "-", "--play", "RD"], board);
    output.shows("Move 2: D (down) <- the first difference");
}
