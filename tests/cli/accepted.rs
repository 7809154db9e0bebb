//! What is said after AC.

use serde_json::json;

use super::*;

/// A busy computer meets this limit too.
fn check(desk: &Desk, name: &str, more: &[&str]) -> Output {
    let output = desk.run(&[&["check", name, "-t", "120"], more].concat(), "");
    assert_eq!(output.status, 0, "{output:#?}");
    output
}

fn guide_program(name: &str) -> String {
    std::fs::read_to_string(project(&format!("examples/ten-moves/{name}"))).unwrap()
}

/// The count in the guide's table, for one step on the `dense` board.
fn in_the_guide(step: usize) -> String {
    let page = std::fs::read_to_string(project("docs/ten-moves.md")).unwrap();
    let row = page.lines().find(|line| line.starts_with(&format!("| {step}. "))).unwrap();
    row.split(" | ").nth(1).unwrap().to_owned()
}

#[test]
fn the_limits_and_the_next_problem_are_told_even_if_moves_cannot_be_counted() {
    let output = run(&["check", "-c", &check::solver(5), "-t", "50"], "");
    output.shows("AC Accepted").shows("of the limit of 50 s").shows("We could not count its moves");
    output.shows("BOJ 12094").shows("-k 10");
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn five_moves_are_counted_beside_the_guide() {
    let desk = &Desk::new();
    let sequences = check(desk, &project("tests/programs/right/sequences.cpp"), &[]);
    sequences.shows(&format!("Your program 5,120 Step 1: try every sequence {}", in_the_guide(1)));
    let restore = &project("tests/programs/right/restore.c");
    assert_eq!(
        check(desk, restore, &["--json"]).json()["effort"],
        json!({"moves": 1364, "cuts": {}})
    );
    assert_eq!(check(desk, restore, &["--json", "--show", "board"]).json()["effort"], Value::Null);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn slow_ten_moves_are_counted_as_in_the_guide_and_each_cut_is_told() {
    let desk = &Desk::new();
    let source = guide_program("step5_useful_tiles.cpp");
    desk.write("both.cpp", &source);
    let both = check(desk, "both.cpp", &["-k", "10"]);
    both.shows(&format!("Your program {} Step 2", in_the_guide(5)));
    for step in 2..=6 {
        let line = both.stdout.lines().find(|line| line.contains(&format!("Step {step}: ")));
        assert!(line.unwrap().ends_with(&in_the_guide(step)), "{}", both.stdout);
    }
    assert_eq!(both.stdout.matches("This cut works").count(), 2, "{}", both.stdout);

    desk.write("skips.cpp", guide_program("step3_skip_unchanged.cpp"));
    let effort = &check(desk, "skips.cpp", &["-k", "10", "--json"]).json()["effort"];
    assert_eq!(effort["cuts"], json!({"skip-unchanged": true, "doubling-bound": false}));
    assert_eq!(effort["moves"].to_string(), in_the_guide(3).replace(',', ""));
}

#[test]
#[ignore = "needs Java"]
fn slow_a_cut_that_never_fires_is_pointed_at() {
    let desk = &Desk::new();
    let source = guide_program("step5_useful_tiles.java");
    desk.write(
        "Main.java",
        source.replace("Arrays.deepEquals(moved, board)", "moved.equals(board)"),
    );
    let output = check(desk, "Main.java", &["-k", "10"]);
    output.shows("This cut never fired: skip a move that changes nothing").shows("always false");
    output.shows("moved.equals(board)").shows("`Arrays.deepEquals` compares the tiles");
    output.shows("This cut works: stop when the best cannot be beaten");
}
