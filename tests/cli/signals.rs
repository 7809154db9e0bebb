//! `check`, when it is interrupted.

use super::check::misbehave;
use slide2048_judge::Problem;

use super::*;

/// A time limit that no test reaches.
const NO_LIMIT: &str = "86400";

/// Waits for as long as it takes.
fn wait_until(mut holds: impl FnMut() -> bool) {
    while !holds() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

/// The text of a file that a program has left in its own folder.
fn left(desk: &Desk, name: &str) -> Option<String> {
    let mut files = walkdir::WalkDir::new(desk.scratch.path()).into_iter().flatten();
    std::fs::read_to_string(files.find(|file| file.file_name() == name)?.path()).ok()
}

/// Sends a signal to the judge once its program has shown that it runs. Gives what that wrote.
fn signal_when_started(desk: &Desk, name: &str, judge: &mut Child) -> String {
    wait_until(|| left(desk, "started").is_some() || judge.try_wait().unwrap().is_some());
    let started = left(desk, "started").expect("the judge ended by itself");
    assert!(signal(name, judge.id()));
    started
}

fn wait_for_the_end_of(process: &str) {
    // In a container nothing may reap an orphan.
    let is_zombie = || {
        std::fs::read_to_string(format!("/proc/{process}/stat"))
            .is_ok_and(|stat| stat.contains(") Z "))
    };
    wait_until(|| is_zombie() || !signal("0", process));
}

#[test]
fn no_child_outlives_a_signal() {
    for sent in ["INT", "QUIT", "TERM"] {
        let desk = Desk::new();
        // A confined survivor would have no folder left to show itself in.
        let mut judge =
            desk.start(&["check", "--no-sandbox", "-t", NO_LIMIT, "-c", &misbehave("fork")], "");
        let child = signal_when_started(&desk, sent, &mut judge);
        assert_eq!(desk.finish(judge).status, 130);
        wait_for_the_end_of(&child);
        assert!(!desk.path("survived").exists(), "after {sent}");
    }
}

#[test]
fn no_child_outlives_a_time_out() {
    let desk = Desk::new();
    let line = format!("{} & echo $! >> children; while true; do :; done", misbehave("linger"));
    assert_eq!(desk.run(&["check", "--no-sandbox", "-t", "0.2", "-c", &line], "").status, 1);
    desk.read("children").lines().for_each(wait_for_the_end_of);
    assert!(!desk.path("survived").exists());
}

#[test]
fn after_kill_9_the_programs_end_and_the_next_check_tidies_up() {
    let desk = Desk::new();
    let mut judge = desk.start(&["check", "-j", "1", "-t", NO_LIMIT, "-c", &misbehave("fork")], "");
    let child = signal_when_started(&desk, "KILL", &mut judge);
    judge.wait().unwrap();
    wait_for_the_end_of(&child);
    // It ends the first process, should that still run.
    desk.write("go", "");
    assert_eq!([left(&desk, "started"), left(&desk, "survived")], [Some(child), None]);
    // This asserts that no folder is left.
    desk.run(&["check", "-c", "echo 0"], "");
}

#[test]
fn ctrl_c_says_what_was_already_found() {
    let desk = Desk::new();
    // It is right on the first board, wrong on the second, and then waits.
    let program = format!("read size; [ $size = 1 ] && echo 2 || {}", misbehave("wait"));
    let mut judge = desk.start(&["check", "-t", NO_LIMIT, "-j", "1", "-c", &program], "");
    signal_when_started(&desk, "INT", &mut judge);
    let verdict = format!("WA  Wrong answer (test 2 of {})\n", Problem::FiveMoves.suite().len());
    desk.finish(judge).is(130, &verdict).says("(1 of ").says("Already found: WA").says("1024");
    assert!(!desk.path("test").exists());
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let desk = Desk::new();
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_slide2048"), "check", "--json", "-t", NO_LIMIT]);
    nohup.args(["-c", &misbehave("wait")]);
    let judge = nohup.current_dir(&desk.folder).env("TMPDIR", desk.scratch.path());
    let judge = judge.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut judge = judge.spawn().unwrap();
    signal_when_started(&desk, "HUP", &mut judge);
    desk.write("go", "");
    assert_eq!(desk.finish(judge).json()["verdict"], "WA");
}

#[test]
fn ctrl_c_keeps_the_rows_so_far() {
    let desk = Desk::new();
    let mark = r#"std::fs::write("started", []).unwrap()"#;
    desk.write("b.rs", format!("fn main() {{ {mark}; loop {{}} }}"));
    let args = ["check", "a.go", "b.rs", "c.go", "-t", NO_LIMIT, "--json", "--html", "page.html"];
    let mut judge = desk.start(&args, "");
    signal_when_started(&desk, "INT", &mut judge);
    let output = desk.finish(judge);
    assert_eq!((output.status, &output.says("1 of 3").json()["file"]), (130, &"a.go".into()));
    assert_eq!(desk.read("page.html").matches("not judged: interrupted").count(), 2);
}

#[test]
#[ignore = "needs a C compiler"]
fn ctrl_c_in_the_search_for_a_fix_keeps_the_cause() {
    let (desk, path) = (Desk::new(), std::env::var("PATH").unwrap());
    desk.write("a.c", include_str!("../programs/right/restore.c").replace("== 5", "== 4"));
    // This compiler never ends on the repaired copy.
    let script = r#"grep -qs 'depth == 5' -- "$@" && touch started && exec sleep 86400
        PATH=${PATH#*:} exec gcc "$@""#;
    desk.write_script("bin/gcc", script);
    let mut check = desk.command(&["check", "a.c", "--no-sandbox"]);
    let path = format!("{}:{path}", desk.path("bin").display());
    let mut judge = check.env("PATH", path).spawn().unwrap();
    signal_when_started(&desk, "INT", &mut judge);
    let Output { status, stdout, .. } = desk.finish(judge);
    assert!(status == 130 && stdout.contains("plays four moves, not five"), "{stdout}");
    assert!(stdout.contains("The search for a fix was stopped"), "{stdout}");
}
