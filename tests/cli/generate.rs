//! `gen`.

use super::*;

#[test]
fn boards_feed_the_solver() {
    let boards =
        run(&["gen", "--family", "tight", "--size", "5", "--count", "3", "--seed", "9"], "").stdout;
    let solutions = run(&["--json"], &boards).stdout;
    let lengths = solutions
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["moves"].as_str().unwrap().len());
    assert_eq!(Vec::from_iter(lengths), [5, 5, 5]);
    run(&["gen", "--family", "tight", "--size", "1"], "").is(2, "").says("no tight board");
}

#[test]
fn cases_are_written_with_answers_and_never_over_another_file() {
    let (desk, args) = (Desk::new(), ["gen", "--out", "cases", "-k", "3"]);
    desk.run(&args, "").is(0, "");
    run(&["-k", "3"], desk.read("cases/dense-n4-k3-s1-001.in"))
        .is(0, &desk.read("cases/dense-n4-k3-s1-001.out"));
    desk.run(&args, "").is(0, "");
    desk.write("cases/dense-n4-k3-s1-001.out", "mine");
    desk.run(&args, "").is(2, "").says("001.out");
    assert_eq!(desk.read("cases/dense-n4-k3-s1-001.out"), "mine");
}

#[test]
fn the_suite_is_in_the_judges_exact_format() {
    let desk = Desk::new();
    desk.run(&["gen", "--suite", "--out", "."], "").is(0, "");
    assert_eq!([desk.read("suite-k5-001.in"), desk.read("suite-k5-001.out")], ["1\n2\n", "2\n"]);
    desk.run(&["gen", "--suite", "--out", ".", "-k", "7"], "").is(2, "");
}

#[test]
fn numbered_cases_count_from_one() {
    let desk = Desk::new();
    desk.run(&["gen", "--suite", "--out", "oj", "--layout", "oj", "-k", "10"], "").is(0, "");
    desk.run(&["gen", "--suite", "--out", "n", "--layout", "numbered", "-k", "10"], "").is(0, "");
    let count = |folder| desk.path(folder).read_dir().unwrap().count();
    assert_eq!(count("n"), count("oj"));
    for (number, ending) in
        (1..=count("n") / 2).flat_map(|number| [(number, "in"), (number, "out")])
    {
        let same = desk.read(&format!("oj/suite-k10-{number:03}.{ending}"));
        assert_eq!(desk.read(&format!("n/{number}.{ending}")), same);
    }
    desk.run(&["gen", "--out", "n", "--layout", "numbered"], "").is(2, "").says("--suite");
}

const PACKAGE: [&str; 6] = ["gen", "--suite", "--layout", "icpc", "--out", "slide"];

#[test]
fn a_package_is_for_its_number_of_moves() {
    for (moves, plain) in [("5", "accepted"), ("10", "time_limit_exceeded")] {
        let desk = Desk::new();
        desk.run(&[&PACKAGE[..], &["-k", moves]].concat(), "").is(0, "");
        for (name, words) in [
            ("problem_statement/problem.en.tex", format!("up to {moves} moves")),
            ("problem_statement/problem.ko.tex", format!("{moves}번까지")),
            ("problem.html", format!("up to {moves} moves")),
            (&format!("submissions/{plain}/plain.cpp"), format!("MOVES = {moves};")),
        ] {
            assert!(desk.read(&format!("slide/{name}")).contains(&words), "{name}");
        }
        for case in ["sample/3", "sample/4", "secret/100"] {
            let read = |ending| desk.read(&format!("slide/data/{case}.{ending}"));
            run(&["-k", moves], read("in")).is(0, &read("ans"));
        }
    }
    run(&[&PACKAGE[..5], &["My-Problem"]].concat(), "").is(0, "").says("a-z");
}

#[test]
fn a_package_is_written_whole_or_not_at_all() {
    let desk = Desk::new();
    desk.write("slide/data/secret/100.ans", "mine");
    desk.run(&PACKAGE, "").is(2, "").says("100.ans").says("Nothing was written");
    assert_eq!(desk.read("slide/data/secret/100.ans"), "mine");
    assert_eq!(desk.path("slide").read_dir().unwrap().count(), 1);
    std::fs::remove_file(desk.path("slide/data/secret/100.ans")).unwrap();
    // A broken link looks like no file, until its turn comes to be written.
    #[cfg(unix)]
    {
        let link = desk.path("slide/data/secret/100.in");
        std::os::unix::fs::symlink("nowhere", &link).unwrap();
        desk.run(&PACKAGE, "").is(2, "").says("100.in");
        let count = |folder| desk.path(folder).read_dir().unwrap().count();
        assert_eq!(["slide", "slide/data", "slide/data/secret"].map(count), [1, 1, 1]);
        std::fs::remove_file(link).unwrap();
    }
    desk.run(&PACKAGE, "").is(0, "");
    desk.run(&PACKAGE, "").is(0, "");
}

#[test]
#[ignore = "needs g++"]
fn the_validator_takes_only_the_exact_format() {
    let desk = Desk::new();
    desk.run(&PACKAGE, "").is(0, "");
    let mut compiler = Command::new("g++");
    compiler.args([
        "-Wall",
        "-Wextra",
        "-Werror",
        "slide/input_validators/validate.cpp",
        "-o",
        "v",
    ]);
    assert!(compiler.current_dir(&desk.folder).status().unwrap().success());
    let status = |input: &str| {
        desk.write("input", input);
        let input = std::fs::File::open(desk.path("input")).unwrap();
        Command::new(desk.path("v")).stdin(input).output().unwrap().status.code()
    };
    let square = |side| format!("{side}\n{}", format!("{}2\n", "0 ".repeat(side - 1)).repeat(side));
    assert_eq!([status("1\n1024\n"), status(&square(20))], [Some(42); 2]);
    let cells = ["0", "1", "6", "2048", "02", "-2", "2 ", " 2", "2\r", "2\n", "4294967298"];
    let others = ["0\n", "1\n2", "2\n2 2\n", "2\n2 2 2 2\n", &square(21)].map(String::from);
    for input in cells.map(|cell| format!("1\n{cell}\n")).iter().chain(&others) {
        assert_eq!(status(input), Some(43), "{input:?}");
    }
}

/// Runs the command after a line of shell, such as `ulimit -f 1`. A block there has 512 bytes.
#[cfg(unix)]
pub fn run_after(line: &str, desk: &Desk, args: &[&str]) -> Output {
    let command = desk.command(args);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{line}; exec "$@""#), "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    shell.current_dir(&desk.folder).env("TMPDIR", desk.scratch.path()).env_remove("CLICOLOR_FORCE");
    shell.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    desk.finish(shell.spawn().unwrap())
}

/// All that is in a folder, with what is hidden.
#[cfg(unix)]
pub fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = folder.as_ref().read_dir().unwrap();
    let mut names =
        Vec::from_iter(entries.map(|one| one.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
#[cfg(unix)]
fn a_file_that_is_too_large_leaves_nothing_behind() {
    let case = ["gen", "--family", "at-the-limits", "--size", "20", "--out", "slide"];
    for args in [&PACKAGE[..], &case] {
        let desk = Desk::new();
        let refused = run_after("ulimit -f 1", &desk, args);
        refused.is(2, "").says("ulimit -f");
        assert!(!refused.stderr.contains("another folder"), "that would not help");
        assert_eq!(names_in(&desk.folder), [""; 0]);
        desk.run(args, "").is(0, "");
    }
}

#[test]
#[cfg(unix)]
fn a_limit_on_the_size_of_files_is_an_error_in_every_subcommand() {
    for args in [&["--help"][..], &["gen"], &["completions", "bash"], &["check", "-c", "echo 2"]] {
        run_after("ulimit -f 0; exec > printed", &Desk::new(), args).is(2, "").says("ulimit -f");
    }
    let korean = ["--locale", "ko", "gen", "--out", "."];
    run_after("ulimit -f 0", &Desk::new(), &korean).is(2, "").says("파일 크기");
}

#[test]
#[cfg(unix)]
fn a_program_under_test_can_still_be_ended_by_sigxfsz() {
    let desk = Desk::new();
    desk.run(
        &[
            "check",
            "-c",
            "touch started; kill -XFSZ $$; touch survived",
            "--no-sandbox",
            "--no-save",
        ],
        "",
    );
    assert_eq!(names_in(&desk.folder), ["started"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named_in_both_languages() {
    for (locale, words) in [("en", "the disk is full"), ("ko", "남은 공간이 없습니다")] {
        let args = ["--locale", locale, "gen"];
        run_after("exec > /dev/full", &Desk::new(), &args).is(2, "").says(words);
    }
}

#[test]
#[cfg(unix)]
fn cases_get_their_permissions_from_the_umask() {
    use std::os::unix::fs::MetadataExt;
    let desk = Desk::new();
    run_after("umask 002", &desk, &["gen", "--out", "."]).is(0, "");
    assert_eq!(desk.path("dense-n4-k5-s1-001.in").metadata().unwrap().mode() & 0o777, 0o664);
}

#[test]
fn what_a_killed_run_left_is_completed() {
    let desk = Desk::new();
    desk.run(&PACKAGE, "").is(0, "");
    let answer = desk.read("slide/data/secret/100.ans");
    std::fs::remove_file(desk.path("slide/data/secret/100.ans")).unwrap();
    desk.write("slide/data/secret/.slide2048-AbC123", &answer[..1]);
    desk.run(&PACKAGE, "").is(0, "");
    assert_eq!(desk.read("slide/data/secret/100.ans"), answer);
}

#[test]
#[cfg(unix)]
fn ctrl_c_stops_between_two_cases() {
    let desk = Desk::new();
    let mut child = desk.start(&["gen", "--out", ".", "--count", "100000"], "");
    while !desk.path("dense-n4-k5-s1-002.in").exists() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    assert!(signal("INT", child.id()));
    desk.finish(child).is(130, "");
    let names = names_in(&desk.folder);
    let count = |ending| names.iter().filter(|name| name.ends_with(ending)).count();
    assert_eq!([count(".in") * 2, count(".out") * 2], [names.len(); 2]);
}
