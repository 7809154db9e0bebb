//! `check`, on programs that need only Rust.

use std::sync::LazyLock;

use serde_json::json;

use super::*;

pub fn compile(source: &Path, program: &Path) {
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Cstrip=symbols"]).arg(source).arg("-o").arg(program);
    assert!(rustc.status().unwrap().success());
}

/// A command that runs the misbehaving program in this mode.
pub fn misbehave(mode: &str) -> String {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        // Some runners start a process for each test.
        let name = format!("misbehave-{}{}", std::process::id(), std::env::consts::EXE_SUFFIX);
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        compile(project("tests/programs/misbehave.rs").as_ref(), &program);
        program
    });
    format!("\"{}\" {mode}", PROGRAM.display())
}

pub fn solver(moves: u16) -> String {
    format!("\"{}\" -k {moves}", env!("CARGO_BIN_EXE_slide2048"))
}

#[test]
fn the_example_submission_is_accepted() {
    let output = run(
        &["check", &project("examples/submission.rs"), "--json", "--rounds", "2", "--seed", "5"],
        "",
    );
    let report = output.says("--seed 5").json();
    assert_eq!(
        (output.status, &report["verdict"], &report["counterexample"]),
        (0, &json!("AC"), &Value::Null)
    );
    assert_eq!(report["file"], project("examples/submission.rs"));
    assert!(report["tests"] == report["tests_run"] && report["cpu_seconds"].is_f64());
}

#[test]
fn a_counterexample_is_saved_and_tried_first_with_the_same_moves() {
    let desk = Desk::new();
    let check =
        |args: &[&str]| desk.run(&[&["check", "--json", "-c", &solver(4)], args].concat(), "");
    let first = check(&["--no-save"]).json();
    assert!(first["tests_run"].as_u64() > Some(1) && !desk.path("test").exists());
    assert_eq!(first["mistakes"], json!(["too-few-moves"]));

    let mut again = check(&["-j", "3"]).says("counterexample-k5-1.in").json();
    for measured in ["cpu_seconds", "memory_mib"] {
        again[measured] = first[measured].clone();
    }
    assert_eq!(again, first);
    run(&[], desk.read("test/counterexample-k5-1.in"))
        .is(0, &desk.read("test/counterexample-k5-1.out"));
    assert_eq!(check(&[]).json()["tests_run"], 1);
    assert_eq!(desk.path("test").read_dir().unwrap().count(), 2);
    assert!(check(&["-k", "10"]).json()["tests_run"].as_u64() > Some(1));
}

#[test]
fn faulty_cases_are_not_held_against_the_program() {
    let desk = Desk::new();
    desk.write("test/mine.in", SAMPLE);
    // PowerShell's `>` writes UTF-16.
    desk.write("test/mine.out", b"\xFF\xFE3\x002\x00\r\x00\n\x00");
    desk.write("test/other-problem.in", "7 11\n");
    desk.write("list.txt", "2 2/4 4 => 16\n\n2 2 2 => 2");
    let output = desk.run(&["check", "-c", &solver(5), "--cases", "list.txt"], "");
    output
        .says("mine.out: the stored answer 32")
        .says("other-problem.in")
        .says("list.txt, line 1")
        .says("line 3: skipped");
    assert_eq!(output.status, 0);
}

#[test]
fn each_limit_has_its_verdict() {
    for (mode, limit, verdict) in [
        ("spin", ["-t", "0.2"], "TLE"),
        ("sleep", ["-t", "0.2"], "TLE"),
        ("hoard", ["--mle", "100"], "MLE"),
        ("flood", ["-t", "5"], "OLE"),
        ("crash", ["-t", "5"], "RTE"),
    ] {
        let output = run(&[&["check", "--json", "-c", &misbehave(mode)], &limit[..]].concat(), "");
        assert_eq!((output.status, &output.json()["verdict"]), (1, &json!(verdict)), "{mode}");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for (mode, shown) in [("escape", "]0;title"), ("crash", "[31mboom")] {
        for format in [&["--json"][..], &["--color", "always"]] {
            let stdout = run(&[&["check", "-c", &misbehave(mode)], format].concat(), "").stdout;
            assert!(
                stdout.contains(shown)
                    && !stdout.contains(&format!("\x1b{shown}"))
                    && !stdout.contains(['\x07', '\u{9b}'])
            );
        }
    }
}

#[test]
fn what_cannot_be_built_or_started_is_explained() {
    let desk = Desk::new();
    desk.write("-main.rs", "fn main() { missing }");
    let output = desk.run(&["check", "--json", "--", "-main.rs"], "");
    assert_eq!((output.status, &output.json()["verdict"]), (1, &json!("CE")));
    assert!(output.json()["message"].as_str().unwrap().contains("missing"));
    desk.run(&["check", "main.go"], "").is(2, "").says("-c");
    desk.run(&["check", "main.py"], "").is(2, "").says("no such file");
    desk.run(&["check", "-c", "no-such-program-2048"], "").is(2, "").says("could not be started");
    desk.write("Main.java", "");
    desk.finish(desk.command(&["check", "Main.java"]).env("PATH", desk.path("")).spawn().unwrap())
        .is(2, "")
        .says("javac");
}

#[test]
fn an_answer_that_ignores_the_board_is_called_that() {
    let report = run(&["check", "--json", "-c", "echo 0"], "").json();
    assert_eq!((&report["pattern"], &report["mistakes"]), (&json!("same-output"), &json!([])));
}

#[test]
fn one_slow_start_is_not_held_against_the_program() {
    let command = misbehave("slow-start once");
    let args = ["check", "--json", "--no-sandbox", "-t", "0.2", "-j", "1", "-c", &command];
    let report = run(&args, "").json();
    // It is right on the first board only.
    assert_eq!((&report["verdict"], &report["tests_run"]), (&json!("WA"), &json!(2)));
}

#[test]
fn a_command_that_fails_on_every_board_saves_none() {
    let desk = Desk::new();
    let output = desk.run(&["check", "-c", &misbehave("crash")], "");
    assert_eq!(output.says("Check that the command").status, 1);
    assert!(!desk.path("test").exists());
}
