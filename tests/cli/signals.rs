//! `check`, when it is interrupted.

use super::check::misbehave;
use super::*;

/// A time limit that no test reaches.
const NO_LIMIT: &str = "86400";

/// Waits for as long as it takes.
fn wait_until(mut holds: impl FnMut() -> bool) {
    while !holds() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

/// Sends a signal to the judge once its program has shown that it runs.
fn signal_when(has_started: impl Fn() -> bool, name: &str, judge: &mut Child) {
    wait_until(|| has_started() || judge.try_wait().unwrap().is_some());
    assert!(has_started() && signal(name, judge.id()), "the judge ended by itself");
}

#[test]
fn no_child_outlives_a_time_out_or_a_signal() {
    for sent in [None, Some("INT"), Some("QUIT"), Some("TERM")] {
        let desk = Desk::new();
        std::fs::create_dir(desk.path("children")).unwrap();
        let limit = if sent.is_some() { NO_LIMIT } else { "0.2" };
        let mut judge =
            desk.start(&["check", "--no-save", "-t", limit, "-c", &misbehave("fork")], "");
        let children = || desk.path("children").read_dir().unwrap();
        if let Some(name) = sent {
            signal_when(|| children().next().is_some(), name, &mut judge);
        }
        assert_eq!(desk.finish(judge).status, if sent.is_some() { 130 } else { 1 });

        // A child that is still there now leaves a file, and ends.
        desk.write("go", "");
        assert!(children().next().is_some());
        for child in children().map(|file| file.unwrap().file_name().into_string().unwrap()) {
            // In a container nothing may reap an orphan.
            let is_zombie = || {
                std::fs::read_to_string(format!("/proc/{child}/stat"))
                    .is_ok_and(|stat| stat.contains(") Z "))
            };
            wait_until(|| is_zombie() || !signal("0", &child));
        }
        assert!(!desk.path("survived").exists(), "after {sent:?}");
    }
}

#[test]
fn ctrl_c_says_what_was_already_found() {
    let desk = Desk::new();
    // It is right on the first board, wrong on the second, and then waits.
    let program = format!("read size; [ $size = 1 ] && echo 2 || {}", misbehave("wait"));
    let mut judge = desk.start(&["check", "-t", NO_LIMIT, "-j", "1", "-c", &program], "");
    signal_when(|| desk.path("started").exists(), "INT", &mut judge);
    desk.finish(judge).is(130, "").says("(1 of ").says("Already found: WA").says("1024");
    assert!(!desk.path("test").exists());
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let desk = Desk::new();
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_slide2048"), "check", "--json", "-t", NO_LIMIT]);
    nohup.args(["-c", &misbehave("wait")]);
    let judge = nohup.current_dir(&desk.folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut judge = judge.spawn().unwrap();
    signal_when(|| desk.path("started").exists(), "HUP", &mut judge);
    desk.write("go", "");
    assert_eq!(desk.finish(judge).json()["verdict"], "WA");
}

#[test]
fn ctrl_c_keeps_the_rows_so_far() {
    let desk = Desk::new();
    let mark = format!("std::fs::write({:?}, []).unwrap()", desk.path("started"));
    desk.write("b.rs", format!("fn main() {{ {mark}; loop {{}} }}"));
    let args = ["check", "a.go", "b.rs", "c.go", "-t", NO_LIMIT, "--json", "--html", "page.html"];
    let mut judge = desk.start(&args, "");
    signal_when(|| desk.path("started").exists(), "INT", &mut judge);
    let output = desk.finish(judge);
    assert_eq!((output.status, &output.says("1 of 3").json()["file"]), (130, &"a.go".into()));
    assert_eq!(desk.read("page.html").matches("not judged: interrupted").count(), 2);
}
