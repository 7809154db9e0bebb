//! What is said about ten moves, and about a program in another format.

use serde_json::json;

use super::*;

fn step(name: &str) -> String {
    project(&format!("examples/ten-moves/{name}"))
}

/// A report on one line, so that it does not matter where its lines break.
fn unwrapped(output: Output) -> String {
    Vec::from_iter(output.stdout.split_whitespace()).join(" ")
}

/// Checks the guide's quickest program, made to go on until it has used half a second of CPU time
/// wherever `is_slow` holds. So its times are the same on every computer.
#[cfg(unix)]
fn check_paced(is_slow: &str, more: &[&str]) -> Output {
    let (desk, source) = (Desk::new(), std::fs::read_to_string(step("step5_useful_tiles.cpp")));
    let pace = format!("while ({is_slow} && std::clock() < CLOCKS_PER_SEC / 2) {{}}\nstd::cout");
    desk.write(
        "a.cpp",
        format!("#include <ctime>\n{}", source.unwrap().replace("std::cout", &pace)),
    );
    desk.run(&[&["check", "a.cpp", "-k", "10", "-t", "0.2", "--show=cause"], more].concat(), "")
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C++ compiler"]
fn each_cut_is_told_from_the_times_of_a_process() {
    // A board with no empty cell is one on which the doubling bound is tried.
    for (is_slow, skips) in [("n > 1", false), ("n > 1 && board[0][0] > 0", true)] {
        let found = check_paced(is_slow, &["--json"]).json();
        let slow = &found["slowness"];
        assert!(found["verdict"] == "TLE" && slow["cpu_seconds"].as_f64() > Some(0.2), "{found}");
        assert_eq!(slow["cuts"], json!({"skip-unchanged": skips, "doubling-bound": false}));
        assert_eq!(slow["cpython"], false);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C++ compiler"]
fn a_slow_program_with_both_cuts_is_taught_and_not_accused() {
    let report = unwrapped(check_paced("n == 20 && largest_tile(board) == 1024", &[]));
    assert!(report.contains("times the limit") && report.contains("ten-moves.md"), "{report}");
    assert!(report.contains("both cuts") && !report.contains("is missing"), "{report}");
    assert!(!report.contains("1024 1024"), "{report}");
}

#[test]
#[ignore = "needs a C compiler"]
fn an_endless_loop_is_not_called_a_slow_search() {
    let desk = Desk::new();
    desk.write("a.c", "int main() { for (;;) {} }\n");
    let report =
        unwrapped(desk.run(&["check", "a.c", "-k", "10", "-t", "0.02", "--show=cause"], ""));
    assert!(report.starts_with("TLE") && report.contains("loop"), "{report}");
    assert!(!report.contains("too slow for ten") && !report.contains("is missing"), "{report}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_other_number_of_moves_is_suggested() {
    let report = unwrapped(run(&["check", &step("step5_useful_tiles.cpp"), "--show=cause"], ""));
    assert!(report.contains("right for 10 moves") && report.contains("-k 10"), "{report}");
    let five = step("step1_five_moves.cpp");
    let found = run(&["check", &five, "-k", "10", "--json", "--show=cause"], "").json();
    assert_eq!(
        [&found["right_for_moves"], &found["mistakes"]],
        [&json!(5), &json!(["too-few-moves"])]
    );
}

#[test]
#[ignore = "needs Python, a JDK and a C compiler"]
fn a_program_in_another_format_is_shown_the_input_and_the_output() {
    let right = std::fs::read_to_string(project("tests/programs/right/flags.py")).unwrap();
    let after = |first_line: &str| format!("{first_line}\n{right}");
    for (name, source, said) in [
        ("a.py", "def solution(board):\n    return 2\n".to_owned(), "Nothing calls a function"),
        ("a.py", after("cases = int(input())"), "a count of boards"),
        ("a.c", "int solution(int size) { return size; }\n".to_owned(), "has no main"),
        ("a.java", "class Solution { int solution() { return 2; } }\n".to_owned(), "has no main"),
        ("a.java", "public class Main { void start() {} }\n".to_owned(), "has no main"),
    ] {
        let desk = Desk::new();
        desk.write(name, source);
        let report = unwrapped(desk.run(&["check", name, "--show=cause"], ""));
        assert!(report.contains(said) && report.contains("its size N"), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_only_crashes_is_not_told_about_formats() {
    let desk = Desk::new();
    desk.write("a.py", "print(size)\n");
    let report = unwrapped(desk.run(&["check", "a.py", "--show=cause"], ""));
    assert!(report.contains("NameError") && !report.contains("its size N"), "{report}");
}
