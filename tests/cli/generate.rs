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
