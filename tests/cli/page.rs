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
