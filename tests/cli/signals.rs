//! `check`, when it is interrupted or suspended.

use std::time::Duration;

use super::check::misbehave;
use super::*;

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..2000).any(|_| {
        holds() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

#[test]
fn no_child_outlives_a_time_out_or_a_signal() {
    for sent in [None, Some("INT"), Some("QUIT"), Some("TERM")] {
        let desk = Desk::new();
        let limit = if sent.is_some() { "100" } else { "0.2" };
        let judge =
            desk.start(&["check", "--no-save", "-t", limit, "-c", &misbehave("fork .")], "");
        let children = || {
            Vec::from_iter(desk.path("").read_dir().unwrap().map(|file| file.unwrap().file_name()))
        };
        assert!(eventually(|| !children().is_empty()));
        assert!(sent.is_none_or(|name| signal(name, judge.id())));
        assert_eq!(desk.finish(judge).status, if sent.is_some() { 130 } else { 1 });
        for child in children().iter().map(|name| name.to_str().unwrap()) {
            // In a container nothing may reap an orphan.
            let zombie = || {
                std::fs::read_to_string(format!("/proc/{child}/stat"))
                    .is_ok_and(|stat| stat.contains(") Z "))
            };
            assert!(eventually(|| zombie() || !signal("0", child)));
        }
    }
}

#[test]
fn ctrl_c_says_what_was_already_found() {
    let desk = Desk::new();
    // It is right on the first board, wrong on the second, and then waits.
    let program = format!("read size; [ $size = 1 ] && echo 2 || {}", misbehave("wait"));
    let judge = desk.start(&["check", "-t", "100", "-j", "1", "-c", &program], "");
    assert!(eventually(|| desk.path("started").exists()) && signal("INT", judge.id()));
    desk.finish(judge).is(130, "").says("(1 of ").says("Already found: WA").says("1024");
    assert!(!desk.path("test").exists());
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let desk = Desk::new();
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_slide2048"), "check", "--json", "-c", &misbehave("wait")]);
    let judge = nohup.current_dir(&desk.folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let judge = judge.spawn().unwrap();
    assert!(eventually(|| desk.path("started").exists()) && signal("HUP", judge.id()));
    desk.write("go", "");
    assert_eq!(desk.finish(judge).json()["verdict"], "WA");
}

#[test]
fn time_spent_suspended_is_not_the_programs() {
    let desk = Desk::new();
    // The program counts its runs, since a second chance would hide a false time-out.
    let program = format!("echo run >> runs; {}", misbehave("wait"));
    let judge = desk.start(&["check", "-t", "0.2", "-j", "1", "-c", &program], "");
    assert!(eventually(|| desk.path("started").exists()) && signal("STOP", judge.id()));
    std::thread::sleep(Duration::from_secs(3));
    assert!(signal("CONT", judge.id()));
    std::thread::sleep(Duration::from_millis(200));
    assert!(signal("INT", judge.id()));
    assert_eq!((desk.finish(judge).status, &desk.read("runs")[..]), (130, "run\n"));
}

#[test]
fn ctrl_c_keeps_the_rows_so_far() {
    let desk = Desk::new();
    let mark = format!("std::fs::write({:?}, []).unwrap()", desk.path("started"));
    desk.write("b.rs", format!("fn main() {{ {mark}; loop {{}} }}"));
    let args = ["check", "a.go", "b.rs", "c.go", "-t", "100", "--json", "--html", "page.html"];
    let judge = desk.start(&args, "");
    assert!(eventually(|| desk.path("started").exists()) && signal("INT", judge.id()));
    let output = desk.finish(judge);
    assert_eq!((output.status, &output.says("1 of 3").json()["file"]), (130, &"a.go".into()));
    assert_eq!(desk.read("page.html").matches("not judged: interrupted").count(), 2);
}
