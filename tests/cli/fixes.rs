//! Proved fixes, with the real compilers and interpreters. Each test is a whole check and more.

use serde_json::json;

use super::*;

const PYTHON: (&str, &str) = ("a.py", include_str!("../programs/right/flags.py"));
const C: (&str, &str) = ("a.c", include_str!("../programs/right/restore.c"));
const JAVA: (&str, &str) = ("Main.java", include_str!("../programs/right/Breadth.java"));
const JAVASCRIPT: (&str, &str) = ("a.js", include_str!("../programs/right/flat.js"));

/// The `fix` of a right program with some faults, and the text that its diff gives.
fn fix((name, right): (&str, &str), faults: &[(&str, &str)]) -> (Value, String) {
    let planted = |text: String, &(old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    };
    let (desk, wrong) = (Desk::new(), faults.iter().fold(right.to_owned(), planted));
    desk.write(name, &wrong);
    let fix =
        desk.run(&["check", name, "--json", "--no-save", "--show", "fix"], "").json()["fix"].take();
    assert_eq!(desk.read(name), wrong, "the file was changed");
    desk.write("a.diff", fix["diff"].as_str().unwrap_or_default());
    Command::new("patch").args([name, "a.diff"]).current_dir(&desk.folder).output().unwrap();
    (fix, desk.read(name))
}

fn kinds_and_proofs(fix: &Value) -> Value {
    fix["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| json!([step["kind"], step["proof"]]))
        .collect()
}

#[test]
#[ignore = "needs Python and patch"]
fn several_faults_are_steps_and_the_move_has_a_proof_of_its_own() {
    let faults = [("    merged.clear()\n", ""), ("*map(max, board)", "max(max(board))")];
    let (fix, text) = fix(PYTHON, &faults);
    assert!(text.contains("across):\n    merged.clear()"), "{text}");
    let steps = json!([["reset", "move"], ["max-of-rows", "accepted"]]);
    assert_eq!((&fix["complete"], kinds_and_proofs(&fix)), (&json!(true), steps));
}

#[test]
#[ignore = "needs Python and patch"]
fn a_move_on_shared_rows_is_proved_together_with_the_copy() {
    let faults = [("    merged.clear()\n", ""), ("[row[:] for row in board]", "board[:]")];
    let (fix, _) = fix(PYTHON, &faults);
    let steps = json!([["reset", "accepted"], ["copy-rows", "accepted"]]);
    assert_eq!((&fix["complete"], kinds_and_proofs(&fix)), (&json!(true), steps));
}

#[test]
#[ignore = "needs Python and patch"]
fn a_program_too_slow_for_a_whole_check_still_gets_the_proof_of_its_move() {
    let slow = ("print(best)", "import time\ntime.sleep(0.1)\nprint(best)");
    let desk = Desk::new();
    desk.write("a.py", PYTHON.1.replace("    merged.clear()\n", "").replace(slow.0, slow.1));
    let fix = &desk.run(&["check", "a.py", "--json", "--no-save", "--jobs", "2"], "").json()["fix"];
    assert_eq!(
        (&fix["complete"], kinds_and_proofs(fix)),
        (&json!(false), json!([["reset", "move"]]))
    );
}

#[test]
#[ignore = "needs Python and patch"]
fn a_repaired_move_is_shown_though_no_whole_fix_is_found() {
    let faults =
        [("                    board[r][c] = 0\n", ""), ("print(best)", "print(best % 1000 + 7)")];
    let (fix, text) = fix(PYTHON, &faults);
    assert_eq!(
        (&fix["complete"], kinds_and_proofs(&fix)),
        (&json!(false), json!([["clear-cell", "move"]]))
    );
    assert_eq!(text, PYTHON.1.replace(faults[1].0, faults[1].1));
}

#[test]
#[ignore = "needs Python and patch"]
fn a_crash_that_is_gone_is_proved_by_itself() {
    let (fix, _) =
        fix(PYTHON, &[("    global best\n", ""), ("print(best)", "print(best % 1000 + 7)")]);
    assert_eq!(kinds_and_proofs(&fix), json!([["missing-global", "no-crash"]]));
}

#[test]
#[ignore = "needs a C compiler, Java, Node.js and patch"]
fn a_slip_in_each_language_is_changed_back() {
    for (program, fault, kind) in [
        (
            C,
            ("memcpy(board, saved, sizeof board)", "memcpy(board, saved, sizeof(int) * n * n)"),
            "copy-size",
        ),
        (JAVA, ("Math.max(best", "Math.min(best"), "running-maximum"),
        (JAVASCRIPT, ("way < 4", "way < 3"), "loop-range"),
    ] {
        let (fix, text) = fix(program, &[fault]);
        assert_eq!(kinds_and_proofs(&fix), json!([[kind, "accepted"]]));
        assert_eq!(text.replace("sizeof(board)", "sizeof board"), program.1);
    }
}

#[test]
#[ignore = "needs a C compiler and patch"]
fn a_change_that_passes_only_small_boards_is_no_fix() {
    let (fix, _) =
        fix(C, &[("depth == 5", "depth == 4"), ("\", best);", "\", n > 12 ? 3 * best : best);")]);
    assert_eq!(fix, json!(null));
}

/// The simulator has no `Integer` objects, so it sees nothing wrong here.
#[test]
#[ignore = "needs Java and patch"]
fn a_trap_that_only_a_real_run_shows_is_found() {
    let faults = [
        ("int filled = 0, last = 0;", "int filled = 0;\nInteger last = 0;"),
        ("int tile = way", "Integer tile = way"),
    ];
    let (fix, text) = fix(JAVA, &faults);
    assert_eq!(kinds_and_proofs(&fix), json!([["boxed-equality", "accepted"]]));
    assert_eq!(text.matches("tile.equals(last)").count(), 2, "{text}");
}
