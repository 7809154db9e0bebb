//! `check --on-save`.

use std::fs;

use super::*;

fn on_save(desk: &Desk, more: &[&str]) -> Running {
    Running::start(desk.command(&[&["check", "a.py", "--on-save"], more].concat()))
}

/// As an editor does that writes another file and renames it.
fn save(desk: &Desk, name: &str, text: &str) {
    desk.write("draft", text);
    fs::rename(desk.path("draft"), desk.path(name)).unwrap();
}

/// The answer in the next line of JSON.
fn next_answer(running: &mut Running) -> Value {
    let text = running.next_check();
    let lines = Vec::from_iter(text.lines().filter(|line| line.starts_with('{')));
    assert_eq!(lines.len(), 1, "{text}");
    serde_json::from_str::<Value>(lines[0]).unwrap()["counterexample"]["answer"].clone()
}

#[test]
fn it_takes_one_file_that_is_there() {
    let desk = Desk::new();
    let run = |args: &[&str]| desk.run(&[&["check", "--on-save"], args].concat(), "");
    run(&["."]).is(2, "").says("one source file, but . is a folder");
    run(&["a.py", "b.py"]).is(2, "").says("one source file, but 2 were given");
    run(&["-c", "echo 2"]).is(2, "").says("--on-save");
    run(&["a.py"]).is(2, "").says("cannot read a.py");
}

#[test]
#[ignore = "needs Python"]
fn it_says_what_became_of_the_last_board() {
    let desk = Desk::new();
    desk.write("a.py", "print(0)");
    let mut running = on_save(&desk, &["--show", "board", "--no-save"]);
    assert!(!running.next_check().contains("last failing"));
    let mut after = |text: &str| {
        save(&desk, "a.py", text);
        running.next_check().replace('\n', " ")
    };
    assert_has(&after("print(0) # again"), &["still fails. Your result, as before: 0."]);
    let refused = after("print(");
    assert!(refused.contains("CE") && !refused.contains("last failing"), "{refused}");
    assert_has(&after("print(3)"), &["still fails. Your result changed: 0 → 3 (right answer: 2)."]);
    assert_has(&after("1 / 0"), &["changed: 3 → Runtime error"]);
    assert_has(&after(TYPO), &["The last failing board passes now.  WA"]);
    // That board is not the first of the suite, and it is in no file.
    assert_has(&after(&format!("{TYPO}#")), &["as before: 4.", "(test 1 of "]);
    let right = TYPO.replace("row][row]", "row][column]");
    assert_has(&after(&format!("print('hi')\n{right}")), &["still fails. The value is right"]);
    assert_has(&after(&right), &["passes now.  AC"]);
    assert!(!after("print(0)").contains("last failing") && !desk.path("test").exists());
}

#[test]
#[ignore = "needs Python"]
fn one_good_run_says_little_after_runs_that_differed() {
    let desk = Desk::new();
    desk.write("a.py", "import random\nprint(-random.getrandbits(60))");
    let mut running = on_save(&desk, &["--show", "board"]);
    running.next_check();
    save(&desk, "a.py", "print(2)");
    assert_has(&running.next_check(), &["The last failing board passed this time, but"]);
}

#[test]
#[ignore = "needs Python"]
fn the_verdict_alone_gives_no_board_away() {
    let desk = Desk::new();
    desk.write("a.py", "print(77)");
    let mut running = on_save(&desk, &["--show", "verdict"]);
    running.next_check();
    save(&desk, "a.py", "print(88)");
    let text = running.next_check();
    assert_has(&text, &["The test that failed last time still fails.\n\nWA"]);
    assert!(!text.contains("77") && !text.contains("88") && !desk.path("test").exists(), "{text}");
}

/// A check that should not have been would come before the next answer, and repeat the last.
#[test]
#[ignore = "needs Python"]
fn each_way_to_save_gives_one_check() {
    let desk = Desk::new();
    desk.write("a.py", "print(10)");
    let running =
        &mut on_save(&desk, &["--json", "--show", "board", "--html", "page.txt", "-d", "."]);
    assert_eq!(next_answer(running), 10);
    save(&desk, "a.py", "print(10)");
    save(&desk, "a.py", "print(11)");
    assert_eq!(next_answer(running), 11);
    fs::remove_file(desk.path("a.py")).unwrap();
    desk.write("a.py", "print(12)");
    assert_eq!(next_answer(running), 12);
    let mut emptied = fs::File::create(desk.path("a.py")).unwrap();
    desk.write("lib/own.py", "answer = 13");
    emptied.write_all(b"from lib.own import answer\nprint(answer)").unwrap();
    drop(emptied);
    assert_eq!(next_answer(running), 13);
    save(&desk, "lib/own.py", "answer = 987654");
    assert_eq!(next_answer(running), 987_654);
    assert!(desk.read("page.txt").contains("987654"));
}

#[test]
#[ignore = "needs Python"]
fn a_later_error_does_not_end_it() {
    let desk = Desk::new();
    desk.write("a.py", "print(10)");
    let running = &mut on_save(&desk, &["--json", "--show", "board"]);
    assert_eq!(next_answer(running), 10);
    save(&desk, "a.py", &"#".repeat(2 << 20));
    assert_has(&running.next_check(), &[r#""error":"unreadable""#, "cannot read a.py"]);
    save(&desk, "a.py", "print(11)");
    assert_eq!(next_answer(running), 11);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn it_asks_only_once_about_the_sandbox() {
    let desk = Desk::new();
    desk.write("a.py", "print(10)");
    let mut terminal = Command::new("python3");
    terminal.args(["-c", "import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) >> 8)"]);
    terminal.args([env!("CARGO_BIN_EXE_slide2048"), "--locale=en", "--color=never"]);
    terminal.args(["check", "a.py", "--on-save", "--show=verdict"]);
    terminal.current_dir(&desk.folder).stdin(Stdio::piped());
    let mut running = Running::start_by(terminal, crate::sandbox::without_landlock);
    let mut keys = running.child.stdin.take().unwrap();
    // With a second answer ready, a second question fails the test and does not hang it.
    keys.write_all(b"y\ny\n").unwrap();
    assert_has(&running.next_check(), &["after each save", "[y/N]", "WA"]);
    save(&desk, "a.py", "print(11)");
    let second = running.next_check();
    assert!(second.contains("WA") && !second.contains("[y/N]"), "{second}");
    keys.write_all(b"\x03").unwrap();
    assert_eq!(running.child.wait().unwrap().code(), Some(130));
}

#[cfg(unix)]
mod on_unix {
    use super::*;

    const ENDLESS: &str = "import os\nopen(f'{os.getpid()}.pid', 'w')\nwhile True: pass";

    /// The process of [`ENDLESS`], once it runs.
    fn started(desk: &Desk) -> String {
        loop {
            let mut files = walkdir::WalkDir::new(desk.scratch.path()).into_iter().flatten();
            let process = |name: &str| name.strip_suffix(".pid").map(str::to_owned);
            match files.find_map(|file| process(file.file_name().to_str()?)) {
                Some(process) => return process,
                None => std::thread::sleep(std::time::Duration::from_millis(5)),
            }
        }
    }

    fn press_ctrl_c(desk: &Desk, mut running: Running) {
        assert!(signal("INT", running.child.id()));
        assert_eq!(running.child.wait().unwrap().code(), Some(130));
        assert_eq!(desk.scratch.path().read_dir().unwrap().count(), 0, "scratch files were left");
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_save_or_ctrl_c_ends_the_check_that_runs() {
        let desk = Desk::new();
        desk.write("a.py", ENDLESS);
        let mut running = on_save(&desk, &["--json", "--show", "board", "-t", "86400", "-j", "1"]);
        let first = started(&desk);
        save(&desk, "a.py", "print(10)");
        let stopped = running.until(|line| line.starts_with("Stopped, since the file has changed"));
        assert!(!stopped.contains('{') && !signal("0", first), "{stopped}");
        assert_eq!(next_answer(&mut running), 10);
        save(&desk, "a.py", ENDLESS);
        let second = started(&desk);
        press_ctrl_c(&desk, running);
        assert!(!signal("0", second));
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_link_is_followed_wherever_it_leads_now() {
        let desk = Desk::new();
        let link_to = |target: &str, text: &str| {
            desk.write(target, text);
            std::os::unix::fs::symlink(target, desk.path("link")).unwrap();
            fs::rename(desk.path("link"), desk.path("a.py")).unwrap();
        };
        link_to("one/real.py", "print(10)");
        let mut running = on_save(&desk, &["--json", "--show", "board"]);
        assert_eq!(next_answer(&mut running), 10);
        save(&desk, "one/real.py", "print(11)");
        assert_eq!(next_answer(&mut running), 11);
        link_to("two/real.py", "print(12)");
        assert_eq!(next_answer(&mut running), 12);
        press_ctrl_c(&desk, running);
    }
}
