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
