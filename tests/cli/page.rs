//! `--html`. The page itself is tested in a browser by `tests/browser`.

use super::*;

#[test]
fn the_programs_output_cannot_become_markup() {
    let desk = Desk::new();
    desk.run(&["check", "-c", &check::misbehave("escape"), "--html", "page.html"], "");
    let page = desk.read("page.html");
    assert!(
        page.contains("onerror")
            && !page.contains("<img")
            && page.matches("</script>").count() == 2
    );
}

#[test]
fn only_a_page_is_overwritten() {
    let desk = Desk::new();
    desk.write("main.py", "mine");
    desk.write("board.html", SAMPLE);
    desk.run(&["--html", "main.py"], SAMPLE).is(2, "");
    desk.run(&["board.html", "--html", "./board.html"], "").is(2, "");
    desk.run(&["--html", "nowhere/page.html"], SAMPLE).is(2, "").says("nowhere");
    assert_eq!([desk.read("main.py"), desk.read("board.html")], ["mine", SAMPLE]);
    desk.run(&["play", "L", "--html", "board.html"], "2 2").is(0, "4 0\n");
    assert!(desk.read("board.html").starts_with("<!doctype html>"));
}

#[test]
fn the_cases_are_not_overwritten() {
    let desk = Desk::new();
    desk.write("a.html", SAMPLE);
    desk.run(&["check", "-c", "echo 2", "--cases", "a.html", "--html", "a.html"], "").is(2, "");
    assert_eq!(desk.read("a.html"), SAMPLE);
}

#[test]
fn the_page_is_written_though_nobody_reads_the_output() {
    for args in [&["--steps"][..], &["play", "L"]] {
        let desk = Desk::new();
        let mut child = desk.command(&[args, &["--html", "page.html"]].concat()).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(SAMPLE.repeat(3).as_bytes()).unwrap();
        desk.finish(child).is(0, "");
        assert_eq!(desk.read("page.html").matches("The board on line").count(), 3);
    }
}

#[test]
fn a_page_gives_k_and_wrong_claims_and_says_where_it_stops() {
    let desk = Desk::new();
    desk.run(&["-k", "7", "--html", "page.html"], "2 2/0 0 => 8\n\n".repeat(51));
    let page = desk.read("page.html");
    assert!(page.contains("only the first 50 boards"));
    for words in [r#"["Moves allowed (K)","7"]"#, r#"{"warning":"#] {
        assert_eq!(page.matches(words).count(), 50, "{words}");
    }
}
